import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

/** `CHROMIUM_PATH`, or Chromium or Chrome on PATH. Without either, Playwright uses its own download. */
export const chromiumPath = process.env.CHROMIUM_PATH || onPath(...CHROMIUM_NAMES);

/** Fetches Playwright's Chromium, once, if there is no other. */
export default function ensureChromium() {
  if (!chromiumPath) execSync('npx playwright install chromium', { stdio: 'inherit' });
}

export const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
export const MESA = [
  '--use-gl=angle',
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
];

/** Where Mesa's EGL driver announces itself on Linux. */
export const hasMesa = existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json');
