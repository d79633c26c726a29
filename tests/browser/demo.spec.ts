import AxeBuilder from '@axe-core/playwright';
import { ERAS } from '../../src/lib/eras/index.js';
import { expect, pixel, screenshot, test } from './support.js';

const loader = (page) => page.locator('[data-eye-loader]');
const enter = (page) => page.getByRole('link', { name: /^Enter/ });
const bytes = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

test.describe('without WebGL', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
  );

  test('a whole visit: the flat eye tracks, changes era, dilates and lets the visitor in', async ({
    page,
  }) => {
    await page.goto('?era=2013');
    await expect(loader(page)).toHaveAttribute('data-state', 'ready');
    await expect(loader(page)).toHaveAttribute('data-renderer', 'flat');
    const pupil = page.locator('[data-layer=pupil]');
    const box = async () => (await pupil.boundingBox())!;
    const centre = async () => box().then(({ x, width }) => x + width / 2);

    await page.mouse.move(630, 200);
    await expect.poll(centre).toBeGreaterThan(375);
    await page.mouse.move(10, 200);
    await expect.poll(centre).toBeLessThan(295);

    const constricted = (await box()).width;
    await page.keyboard.press('Home');
    await expect(loader(page)).toHaveAttribute('data-era', '1970');
    await expect(pupil.locator('path')).toHaveAttribute('fill', ERAS[0].palette.tones[0]);
    await expect.poll(async () => (await box()).width).toBeGreaterThan(1.3 * constricted);

    await page.keyboard.press('Enter');
    await expect(loader(page)).toHaveCount(0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('1970 Phosphor terminal');

    await page.getByRole('button', { name: '1997' }).click();
    await page.getByRole('link', { name: 'Back to the eye' }).click();
    await expect(loader(page)).toHaveAttribute('data-era', '1997');
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Open the lab' }).click();
    await expect(page).toHaveURL(/\/some\/path\/lab\/\?era=1997$/);
    await expect(page.getByRole('alert')).toContainText('Showing the flat eye');
    await expect(pupil).toBeVisible();
  });

  test('a bad parameter gets a message, and the visitor still gets in', async ({ page }) => {
    await page.goto('?era=1984&quality=+HIGH');
    await expect(page.getByText(/^era must be one of 1970, .* not "1984"/)).toBeVisible();
    await expect(page.getByText(/^quality must/)).toHaveCount(0);
    await enter(page).click();
    await expect(loader(page)).toHaveCount(0);
  });

  test('every era dresses the site its own way, fits a phone and passes axe', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('?era=1970');
    await expect(loader(page)).toHaveAttribute('data-state', 'ready');
    await page.keyboard.press('Escape');
    const dresses = new Set();
    for (const { year, name } of ERAS) {
      await page.getByRole('button', { name: String(year) }).click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
      dresses.add(
        await page.locator('.site').evaluate((site) => getComputedStyle(site).background),
      );
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      expect.soft((await new AxeBuilder({ page }).analyze()).violations, name).toEqual([]);
    }
    expect(dresses.size).toBe(ERAS.length);
  });

  test('the page has its icon and share image, and downloads nothing of the lab', async ({
    page,
  }) => {
    const bodies: Promise<string>[] = [];
    page.on('response', (response) => bodies.push(response.text()));
    await page.goto('?era=1970');
    await expect(loader(page)).toHaveAttribute('data-state', 'ready');
    const downloaded = (await Promise.all(bodies)).join();
    expect(downloaded).toContain('Back to the eye');
    for (const words of ['Save PNG', 'Focal distance', 'Relief steps'])
      expect(downloaded.includes(words), words).toBe(false);

    await expect(page).toHaveTitle(/^era-eye/);
    for (const [tag, attribute] of [
      ['link[rel=icon]', 'href'],
      ['meta[property="og:image"]', 'content'],
    ]) {
      const url = new URL((await page.locator(tag).getAttribute(attribute))!, page.url());
      expect((await page.request.get(url.href)).headers()['content-type']).toMatch(/^image/);
    }
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a whole visit: the flat eye is the first paint, and Enter uncovers the site', async ({
    page,
  }) => {
    await page.goto('');
    const [pupil, , , , sclera] = ERAS[0].palette.tones.map(bytes);
    const firstPaint = await screenshot(page);
    expect(pixel(firstPaint, 345, 185)).toEqual(pupil);
    expect(pixel(firstPaint, 234, 205)).toEqual(sclera);
    // A strict CSP would drop style attributes, and ids would clash between eyes.
    await expect(
      page.locator('[data-flat-eye][style], [data-flat-eye] :is([style], [id])'),
    ).toHaveCount(0);

    await enter(page).click();
    await expect(loader(page)).toBeHidden();
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
    await page.getByRole('link', { name: 'Back to the eye' }).click();
    await expect(loader(page)).toBeVisible();
  });
});

test('the script takes over the prerendered page instead of replacing it', async ({ page }) => {
  const script = new Promise<any>((resolve) => page.route('**/hydrate.js', resolve));
  await page.goto('./', { waitUntil: 'commit' });
  const door = await page.waitForSelector('[data-eye-loader]');
  await (await script).continue();
  await page.waitForSelector('[data-eye-loader][data-live]');
  expect(await door.evaluate((element) => element.isConnected)).toBe(true);
});
