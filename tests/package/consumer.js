// Does what a site's owner would: gets the package, makes an app, pastes the README's snippet.
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const VITE = ['svelte', 'vite', '@sveltejs/vite-plugin-svelte'];
const APPS = {
  kit: {
    snippet: 'src/routes/+layout.svelte',
    tools: [...VITE, '@sveltejs/kit', '@sveltejs/adapter-static'],
  },
  vite: { snippet: 'Layout.svelte', tools: VITE },
};
const NOT_SOURCE = /^(\.git|\.svelte-kit|node_modules|build|dist|test-results)$/;
const SOURCE_ONLY = { recursive: true, filter: (path) => !NOT_SOURCE.test(basename(path)) };

/** The lowest Svelte that the package accepts, with the tools of its day. */
export const OLDEST = {
  svelte: readJson('package.json').peerDependencies.svelte.replace('^', ''),
  vite: '6.3.5',
  '@sveltejs/vite-plugin-svelte': '5.0.3',
};

/** Runs a command as if from a fresh shell, without what `npm test` put in the environment. */
export async function run(command, cwd = '.') {
  const inherited = /^(npm_(package|lifecycle|config_(local_prefix|ignore_scripts))|NODE_ENV)/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !inherited.test(key)),
  );
  const quick = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  try {
    return (await promisify(exec)(command, { cwd, env: { ...env, ...quick } })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

/** A temporary folder for packages and the apps that install them. */
export class Workshop {
  folder = mkdtempSync(join(tmpdir(), 'era-eye-'));

  async tarball() {
    const name = await run(`npm pack --silent --pack-destination "${this.folder}"`);
    return join(this.folder, name.trim().split('\n').at(-1));
  }

  /** The working tree as a repository of its own, so that uncommitted work is tested too. */
  async gitUrl() {
    const repository = join(this.folder, 'repository');
    mkdirSync(repository);
    cpSync('.', repository, SOURCE_ONLY);
    const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
    await run(`git init -q && git add . && ${git} commit -qm "Copy the source"`, repository);
    return `git+${pathToFileURL(repository)}`;
  }

  /** Makes, installs and builds an app. Returns its folder; the site is in `build`. */
  async app(kind, source, versions = {}) {
    const { snippet, tools } = APPS[kind];
    const folder = mkdtempSync(join(this.folder, `${kind}-`));
    const pinned = tools.map((name) => [
      name,
      readJson(`node_modules/${name}/package.json`).version,
    ]);
    const devDependencies = { ...Object.fromEntries(pinned), ...versions };
    const [, layout] = readFileSync('README.md', 'utf8').match(/```svelte\r?\n([^]*?)```/);
    cpSync(`tests/package/apps/${kind}`, folder, SOURCE_ONLY);
    writeFileSync(join(folder, snippet), layout);
    writeFileSync(
      join(folder, 'package.json'),
      JSON.stringify({ type: 'module', devDependencies }),
    );
    await run(`npm install "${source}" && npx vite build`, folder);
    return folder;
  }

  clear() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
