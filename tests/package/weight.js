import { svelte } from '@sveltejs/vite-plugin-svelte';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { packShaders } from '../../tools/pack-shaders.js';
import { trimOgl } from '../../tools/trim-ogl.js';

export const BUDGETS_KB = { eager: 20, component: 65, demo: 110 };

/** What a Svelte site has already: the framework, and Vite's loader for lazy chunks. */
const FRAMEWORK = /node_modules\/(svelte|clsx|esm-env)\/|vite\/preload-helper/;

function gzippedKb(files) {
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
}

/** The script and style that the component adds to a host, built as a host would build them. */
export async function weighComponent() {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [packShaders(), trimOgl(), svelte()],
    build: {
      write: false,
      rolldownOptions: {
        input: 'src/lib/index.ts',
        preserveEntrySignatures: 'allow-extension',
        output: { codeSplitting: { groups: [{ name: 'framework', test: FRAMEWORK }] } },
      },
    },
  });
  const weigh = (keep) => gzippedKb(output.filter(keep).map(({ code, source }) => code ?? source));
  const isOwn = ({ name }) => name !== 'framework';
  return {
    eager: weigh((file) => isOwn(file) && !file.isDynamicEntry),
    component: weigh(isOwn),
    framework: weigh((file) => !isOwn(file)),
  };
}

/** Starts noting what a page downloads. Returns a function that weighs it so far. */
export function watchDownloads(page) {
  const requests = [];
  page.on('request', (request) => request.url().endsWith('/favicon.svg') || requests.push(request));
  // Fetched again, because the browser withholds a body that the page never read.
  const download = async (request) => (await page.request.get(request.url())).body();
  return async () => ({
    kb: gzippedKb(await Promise.all(requests.map(download))),
    types: [...new Set(requests.map((request) => request.resourceType()))].sort(),
  });
}

/** Everything that the demo downloads, from first paint through every era and into the site. */
export async function weighDemo(page, url) {
  const weigh = watchDownloads(page);
  // Without motion the same files load, and sooner.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${url}?era=1970`);
  await page.waitForSelector('[data-renderer=traced][data-state=ready]', { timeout: 90_000 });
  const door = page.locator('[data-eye-loader]');
  for (let year = '1970'; year !== '2026'; year = await door.getAttribute('data-era')) {
    await page.keyboard.press('ArrowRight');
    await page.waitForFunction((year) => !document.querySelector(`[data-era="${year}"]`), year);
  }
  await page.keyboard.press('Escape');
  await door.waitFor({ state: 'detached' });
  return weigh();
}
