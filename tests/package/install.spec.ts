import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { seeEyeAndEnter } from '../browser/short-visit.js';
import { expect, test } from '../browser/support.js';
import { serveStatic } from '../static-host.js';
import { OLDEST, run, Workshop } from './consumer.js';
import { withDevServer } from './dev-server.js';

const TIMEOUT_MS = 300_000;
const TSC = `node "${resolve('node_modules/typescript/bin/tsc')}"`;

let workshop: Workshop;
let tarball: string;

test.describe.configure({ timeout: TIMEOUT_MS });
test.beforeAll(async () => {
  test.setTimeout(TIMEOUT_MS);
  workshop = new Workshop();
  tarball = await workshop.tarball();
});
test.afterAll(() => workshop.clear());

async function visitShop(page: Page, url: string) {
  await seeEyeAndEnter(page, url);
  await expect(page.getByRole('heading', { name: 'The shop' })).toBeFocused();
}

async function visitBuild(page: Page, app: string) {
  const host = await serveStatic(`${app}/build`);
  await visitShop(page, host.url).finally(host.close);
}

test('publint has nothing to say', async () => {
  expect(await run(`npx publint run "${tarball}" --strict`)).toContain('All good');
});

test('the tarball runs in a SvelteKit app', async ({ page }) => {
  const app = await workshop.app('kit', tarball);

  await test.step('the server renders the flat eye over the site', () => {
    const html = readFileSync(`${app}/build/index.html`, 'utf8');
    expect(html).toMatch(/data-eye-loader[^]*data-flat-eye[^]*<h1>The shop/);
  });
  await test.step('the types accept what is right and refuse what is wrong', () =>
    run(`${TSC} types.ts --noEmit --strict --module preserve --skipLibCheck`, app));
  await test.step('built', () => visitBuild(page, app));
  await test.step('in development', () =>
    withDevServer('npx vite dev', app, async (url) => {
      await visitShop(page, url);
      await page.close();
    }));
});

test(`the tarball runs in a Vite app on Svelte ${OLDEST.svelte}`, async ({ page }) => {
  await visitBuild(page, await workshop.app('vite', tarball, OLDEST));
});

test('a git URL builds the same package, which runs in a Vite app', async ({ page }) => {
  const app = await workshop.app('vite', await workshop.gitUrl());
  const contents = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.includes('.'))
      .sort()
      .map((path) => [path, readFileSync(`${folder}/${path}`, 'utf8')]);
  expect(contents(`${app}/node_modules/era-eye/dist`)).toEqual(contents('dist'));
  await visitBuild(page, app);
});
