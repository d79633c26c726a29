import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter(),
    // Tests are linted and run, but only the source is type-checked.
    typescript: {
      config: (config) => {
        config.include = config.include.filter((path) => !/\/tests?\//.test(path));
      },
    },
  },
};
