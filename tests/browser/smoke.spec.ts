import { chromium, expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { chromiumPath, hasMesa, MESA, onPath, SWIFTSHADER } from '../browsers.js';
import { seeEyeAndEnter } from './short-visit.js';

const viewport = { width: 640, height: 400 };
const firefoxPath = onPath('firefox-esr', 'firefox');

/** Firefox has no WebGL2 without a display, and Playwright cannot drive the system's copy. */
async function launchFirefox() {
  const screen = spawn('Xvfb', ['-displayfd', '1'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(screen.stdout, 'data');
  try {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: firefoxPath,
      headless: false,
      defaultViewport: viewport,
      timeout: 90_000,
      env: { ...process.env, DISPLAY: `:${parseInt(display)}` },
    });
    browser.process()!.once('exit', () => screen.kill());
    return browser;
  } catch (error) {
    screen.kill();
    throw error;
  }
}

const launchChromium = (args: string[]) => chromium.launch({ executablePath: chromiumPath, args });

const SET_UPS = [
  ['Chromium on SwiftShader', true, () => launchChromium(SWIFTSHADER)],
  ['Chromium on Mesa', hasMesa, () => launchChromium(MESA)],
  ['Firefox on Mesa', hasMesa && firefoxPath && onPath('Xvfb'), launchFirefox],
] as const;

function driverName() {
  const gl = document.createElement('canvas').getContext('webgl2')!;
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL);
}

for (const [name, installed, launch] of SET_UPS) {
  test(`${name} traces the eye and lets the visitor in`, async ({ baseURL }) => {
    test.skip(!installed && !process.env.CI, `${name} is not installed.`);
    await using browser = await launch();
    const page: any = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error: Error) => errors.push(String(error)));
    page.on('console', (message: any) => {
      const serious = message.type() === 'error' || message.text().startsWith('era-eye:');
      if (serious) errors.push(message.text());
    });
    await seeEyeAndEnter(page, `${baseURL}?era=2003`);
    expect(errors).toEqual([]);
    expect(/SwiftShader/.test(await page.evaluate(driverName))).toBe(/SwiftShader/.test(name));
  });
}
