import { expect, test } from './loader.js';

test.use({ viewport: { width: 400, height: 300 } });

test('progress counts each task and the eye, and never falls', async ({ page, loader }) => {
  await loader.host({ taskCount: 3, eras: [1991], motion: 'reduced' });
  await page.evaluate(() => {
    host.seen = [];
    host.stores().progress.subscribe((share: number) => host.seen.push(share));
  });
  await expect.poll(() => loader.store('progress')).toBe(0.25);
  await loader.set({ eras: [1981, 1991] });
  for (const [index, share] of [0.5, 0.75, 1].entries()) {
    await expect(loader.root).toHaveAttribute('data-state', 'loading');
    await page.evaluate((index) => host.attempts[index].resolve(), index);
    await expect.poll(() => loader.store('progress')).toBe(share);
    const bar = loader.root.locator('.track path');
    const [all, filled] = await bar.evaluateAll((paths) =>
      paths.map((p: any) => p.getBBox().width),
    );
    expect(filled / all).toBeCloseTo(share, 1);
  }
  await expect(loader.root).toHaveAttribute('data-state', 'ready');
  const seen: number[] = await page.evaluate(() => host.seen);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
});

test('Enter waits for the tasks, but never for the eye', async ({ page, loader }) => {
  await page.route('**/traced.js', () => {});
  await loader.host({ taskCount: 1 });
  await page.keyboard.press('Enter');
  await expect(loader.enter).toHaveText('Entering…');
  await expect(page.getByRole('status')).toHaveText('Entering as soon as the site has loaded.');
  await loader.frames(5);
  expect(await loader.store('enter')).toBe(0);
  await page.evaluate(() => host.attempts[0].resolve());
  await page.keyboard.press('Enter');
  await loader.isGone();
  await expect(page.locator('#entries')).toHaveText('1');
  await expect(page.locator('main')).toBeFocused();
  expect([await loader.store('enter'), await loader.store('progress')]).toEqual([1, 1]);
});

test('a task that throws or rejects can be retried', async ({ page, loader }) => {
  await loader.flatHost({ taskCount: 1, throws: true });
  const alert = page.getByRole('alert');
  await expect(alert).toHaveText('Part of this site did not load.');
  await loader.set({ throws: false });
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(alert).toBeHidden();
  await page.evaluate(() => host.attempts[0].reject('offline'));
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.evaluate(() => host.attempts[1].resolve());
  await loader.has('state', 'ready');
  expect(await page.evaluate(() => host.errors.filter((e: string) => /^task/.test(e)))).toEqual([
    'task: tasks[0] failed: no catalogue',
    'task: tasks[0] failed: offline',
  ]);
});

test('a task that outlasts the timeout offers Continue', async ({ page, loader }) => {
  await loader.flatHost({ taskCount: 1, timeout: 50, motion: 'reduced' });
  await expect(page.getByRole('alert')).toHaveText('This site is taking a long time to load.');
  expect(await page.evaluate(() => host.errors)).toContain('timeout: tasks[0] took over 50 ms');
  await page.getByRole('button', { name: 'Continue' }).click();
  await loader.isGone();
});

test('Escape goes in at once, tasks or no tasks', async ({ page, loader }) => {
  await loader.flatHost({ taskCount: 1 });
  await page.keyboard.press('Escape');
  expect(await loader.root.count()).toBe(0);
  await expect(page.locator('#entries')).toHaveText('1');
});

test('`remember` shows the door once in a visit', async ({ page, loader }) => {
  await loader.flatHost({ remember: true });
  await page.keyboard.press('Escape');
  await loader.host({ remember: true, taskCount: 1 });
  await loader.isGone();
  expect(await page.evaluate(() => host.attempts.length)).toBe(1);
  const fetched = () => performance.getEntriesByType('resource').map(({ name }) => name);
  expect(String(await page.evaluate(fetched))).not.toMatch(/traced|live/);
  await page.getByRole('button', { name: 'Back to the eye' }).click();
  await expect(loader.root).toBeFocused();
  await loader.host();
  await expect(loader.root).toBeVisible();
});

test('`era` and `open` bind both ways', async ({ page, loader }) => {
  const bound = () => page.evaluate(() => [host.settings.era, host.settings.open]);
  await loader.flatHost();
  expect(await bound()).toEqual([1970, undefined]);
  await loader.set({ era: ' 1997 ' });
  await loader.has('era', 1997);
  await expect(page.locator('#year')).toHaveText('1997');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  expect(await bound()).toEqual([2000, false]);
  await loader.set({ era: 2013, open: true });
  await loader.has('era', 2013);
  await loader.set({ open: false });
  await expect(page.locator('main')).toBeFocused();
  await expect(page.locator('#entries')).toHaveText('1');
});

test('`eras`, `labels`, `motion`, `person` and `quality` change live', async ({ page, loader }) => {
  await loader.host({ eras: [1991] });
  await loader.has('renderer', 'traced');
  const labels = { enter: '<b>Entrer</b>', timeline: 'Époque', 2009: 'Filtre' };
  await loader.set({ eras: [2009, 2026], labels, motion: 'reduced' });
  await loader.has('era', 2009);
  await expect(page.getByRole('slider', { name: 'Époque' })).toHaveAttribute('max', '1');
  await expect(loader.slider).toHaveAttribute('aria-valuetext', '2009, Filtre');
  await expect(loader.root.getByRole('link')).toHaveText('<b>Entrer</b>');
  for (const props of [{ quality: 'low' }, { person: { seed: 3, melanin: 0.3 } }]) {
    await loader.comesToRest();
    const before = await page.screenshot();
    await loader.set(props);
    await loader.comesToRest();
    expect(before.equals(await page.screenshot())).toBe(false);
  }
  expect(await page.evaluate(() => [host.errors, probe.contexts.length])).toEqual([[], 1]);
});

test('a bad prop is named once, and the visitor still gets in', async ({ page, loader }) => {
  await loader.flatHost({ era: 1850, quality: 'ultra', eras: [1981, 1991], motion: 'reduced' });
  await loader.set({ labels: { door: 'Hello' } });
  expect(await page.evaluate(() => host.errors.filter((e: string) => /^prop/.test(e)))).toEqual([
    'prop: quality must be one of auto, high, low, not "ultra". Using auto.',
    'prop: era must be one of 1981, 1991, not "1850". Using 1981.',
  ]);
  await loader.enter.click();
  await loader.isGone();
});

test('before the script arrives, Enter is a link that stays followed', async ({ page, loader }) => {
  const held = new Promise<any>((resolve) => page.route('**/client.js', resolve));
  await page.goto('host/?props={}', { waitUntil: 'commit' });
  await expect(page.locator('h1')).toHaveText('The site');
  await expect(loader.root.locator('[data-flat-eye]')).toBeVisible();
  await loader.enter.click();
  await expect(loader.root).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Back to the eye' })).toBeFocused();
  await (await held).fallback();
  await loader.isGone();
  await page.getByRole('button', { name: 'Back to the eye' }).click();
  await expect(loader.root).toBeVisible();
});

test('the host’s styles and the loader’s leave each other alone', async ({ page, loader }) => {
  await loader.flatHost({ motion: 'reduced' });
  const looks = () =>
    page.locator('[data-eye-loader], [data-eye-loader] :not(svg *)').evaluateAll((all) =>
      all.map((element) => {
        const { color, background, border, font, letterSpacing } = getComputedStyle(element);
        const box = JSON.stringify(element.getBoundingClientRect());
        return `${element.classList} ${[box, color, background, border, font, letterSpacing]}`;
      }),
    );
  const before = await looks();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      html { font: italic 62.5%/3 serif; letter-spacing: 4px; direction: rtl; color: red }
      div, span, a, button, input, svg, .year, .name, .action, .stop, .track, .controls {
        margin: 7px; padding: 9px; border: 3px solid lime; background: pink; color: blue;
        text-transform: uppercase; float: left; max-width: 50% }`);
    document.adoptedStyleSheets = [sheet];
  });
  expect(await looks()).toEqual(before);

  const reachesHost = await page.evaluate(() =>
    [...document.styleSheets[0].cssRules]
      .map((rule: any) => rule.selectorText)
      .filter((selector) => selector && !selector.startsWith('main'))
      .filter((selector) => document.querySelector(`main :is(${selector})`)),
  );
  expect(reachesHost).toEqual([]);
});
