import { defineConfig } from '@playwright/test';
import { chromiumPath, SWIFTSHADER } from './tests/browsers.js';

const port = process.env.TEST_PORT ?? '4173';
const baseURL = `http://127.0.0.1:${port}/some/path/`;

export default defineConfig({
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/browsers.js',
  forbidOnly: Boolean(process.env.CI),
  // A software renderer compiles on one core, and compiling is most of a test.
  workers: 2,
  projects: [
    // These build and serve from the same folders, so they take turns.
    { name: 'package', testDir: 'tests/package', workers: 1 },
    { name: 'browser', testDir: 'tests/browser' },
  ],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 640, height: 400 },
    launchOptions: { executablePath: chromiumPath, args: SWIFTSHADER },
  },
  webServer: { command: `node tests/serve.js ${port} /some/path`, url: baseURL },
});
