// Regenerates every picture in the docs from the production build.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { chromiumPath, SWIFTSHADER } from '../tests/browsers.js';
import { serveStatic } from '../tests/static-host.js';
import { still } from '../tests/still.js';

const FOLDER = 'docs/pictures';
const JPEG = { quality: 84, mozjpeg: true };
const SCREEN = { width: 1440, height: 900 };

const site = await serveStatic('build');
const browser = await chromium.launch({ executablePath: chromiumPath, args: SWIFTSHADER });
const page = await browser.newPage({ baseURL: site.url, viewport: SCREEN });
page.setDefaultTimeout(180_000);

/** The loader as a visitor sees it, in each era. Reduced motion holds it still for the camera. */
async function loaderInEachEra() {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('?quality=high');
  await page.locator('[data-renderer=traced][data-state=ready]').waitFor();
  const slider = page.getByRole('slider');
  const shots = [];
  for (let stop = 0; stop <= Number(await slider.getAttribute('max')); stop++) {
    await slider.fill(String(stop));
    const [year] = (await slider.getAttribute('aria-valuetext')).match(/\d+/);
    await page.locator(`[data-era="${year}"]`).waitFor();
    await slider.blur();
    await page.locator('.veil').waitFor({ state: 'detached' });
    shots.push(await page.screenshot({ animations: 'disabled' }));
  }
  return shots;
}

/** Blurred a little first, or the media's cells would beat against the smaller grid. */
const shrunk = (shots, width) =>
  Promise.all(
    shots.map(async (shot) => {
      const soft = await sharp(shot)
        .blur((0.45 * SCREEN.width) / width)
        .toBuffer();
      return sharp(soft).resize(width).toBuffer();
    }),
  );

mkdirSync(FOLDER, { recursive: true });
const eras = await loaderInEachEra();
await sharp(await shrunk(eras, 1080), { join: { animated: true } })
  .webp({ quality: 72, loop: 0, delay: eras.map(() => 1400) })
  .toFile(`${FOLDER}/loader.webp`);
await sharp(await shrunk(eras, 720), { join: { across: 2, shim: 8 } })
  .jpeg(JPEG)
  .toFile(`${FOLDER}/eras.jpg`);
await sharp(await still(page, { medium: 0 }))
  .jpeg(JPEG)
  .toFile(`${FOLDER}/eye.jpg`);
await page.setViewportSize({ width: 1200, height: 630 });
await sharp(await still(page, { era: 2026 }))
  .jpeg(JPEG)
  .toFile('static/share.jpg');

await browser.close();
site.close();
