import { expect, test } from 'vitest';
import { packedModule } from '../../tools/pack-shaders.js';

const load = (code: string) => import(`data:text/javascript,${encodeURIComponent(code)}`);

test('stores the commonest words as codes, and gives every shader back in full', async () => {
  const { shader, FILES, PIECES } = await load(`${packedModule()}\nexport { FILES, PIECES };`);
  expect(PIECES.join()).not.toMatch(/\breturn /);
  for (const path in FILES) expect(shader(path), path).toMatch(/^[\n -~]+$/);
  expect(shader('common/screen.vert')).toMatch(/^in vec2 aCorner;out vec2 \w+;void main\(\)/);
});
