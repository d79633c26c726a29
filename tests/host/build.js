import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { packShaders } from '../../tools/pack-shaders.js';

const OUT = resolve('node_modules/.cache/era-eye-host');
const CSP = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'";

function bundle(name, options) {
  const output = { entryFileNames: '[name].js', chunkFileNames: '[name].js' };
  return build({
    configFile: false,
    publicDir: false,
    base: './',
    logLevel: 'error',
    plugins: [packShaders(), svelte()],
    build: {
      outDir: `${OUT}/${name}`,
      cssCodeSplit: false,
      rolldownOptions: {
        input: `tests/host/${name}.js`,
        output: { ...output, assetFileNames: '[name][extname]' },
      },
      ...options,
    },
  });
}

/** Builds the host for production. Returns a Playwright route that serves it under a strict CSP. */
export async function buildHost() {
  await bundle('client');
  await bundle('server', { ssr: true });
  const { page } = await import(pathToFileURL(`${OUT}/server/server.js`).href);
  return (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    const file = pathname.split('/').pop();
    if (file.includes('.')) return route.fulfill({ path: `${OUT}/client/${file}` });
    const body = file ? '' : page(JSON.parse(searchParams.get('props')));
    const headers = { 'content-type': 'text/html', 'content-security-policy': CSP };
    return route.fulfill({ body, headers });
  };
}
