import which from 'which';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** `CHROMIUM_PATH`, or Chromium or Chrome on PATH. Without either, Playwright uses its own download. */
export const chromiumPath =
  process.env.CHROMIUM_PATH ??
  CHROMIUM_NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ??
  undefined;

export const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
export const MESA = [
  '--use-gl=angle',
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
];
