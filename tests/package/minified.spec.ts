import { ERAS } from '../../src/lib/eras/index.js';
import { expect, still, test } from '../browser/support.js';
import { withDevServer } from './dev-server.js';

const POSE = { yaw: 9, pitch: -4, blink: 0.1, hover: 1 };
const STILLS = [{ medium: 0 }, { view: 'relief' }, ...ERAS.map(({ year }) => ({ era: year }))];

test('npm start draws from the readable shaders what the build draws from the minified', async ({
  page,
  browser,
}) => {
  test.slow();
  // Vite would refuse a second server while the developer's own `npm start` is running.
  await withDevServer('npm start --ignore-scripts -- --bypass-lock', '.', async (baseURL) => {
    const readable = await browser.newPage({ baseURL, viewport: page.viewportSize() });
    for (const settings of STILLS) {
      const expected = await still(readable, { ...POSE, ...settings });
      const built = await still(page, { ...POSE, ...settings });
      await expect(page.getByRole('alert')).toHaveCount(0);
      expect(
        new Set(new Uint32Array(Uint8Array.from(built.data).buffer)).size,
        'a blank frame',
      ).toBeGreaterThan(1);
      expect(built.data.equals(expected.data), JSON.stringify(settings)).toBe(true);
    }
    await readable.close();
  });
});
