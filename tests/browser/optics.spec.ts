// The real shaders' pixels against exact ray traces through Navarro's eye.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { arc, correlation, inMillimetres, lch, mean, type Reader, spaced } from './measure.js';
import { expect, pixel, still, stillTest as test } from './support.js';

const SIZE = 602;
test.use({ viewport: { width: SIZE, height: SIZE } });

async function globe(page: Page, parameters: Record<string, number>) {
  return inMillimetres(await still(page, { view: 'iris', medium: 0, ...parameters }), SIZE / 14);
}

const ACROSS_MM = spaced(-6.99, 6.99, 1400);

/** Redder than the iris is even in its caustic. */
const isRed = ([red, green]: number[]) => red - green > 70 && red > 2.2 * green;

/** The red reflex lights the pupil up, which makes its edges unmistakable. */
function pupilExtent(at: Reader) {
  const extent = (read: (mm: number) => number[]) => {
    const inside = ACROSS_MM.filter((mm) => isRed(read(mm)));
    return { size: inside.at(-1)! - inside[0], centre: (inside.at(-1)! + inside[0]) / 2 };
  };
  const across = extent((x) => at(x, 0));
  return {
    width: across.size,
    centre: across.centre,
    height: extent((y) => at(across.centre, y)).size,
  };
}

/** The centre of whatever is bright within 0.3 mm of a point, or nothing. */
function spotNear(at: Reader, x: number, y: number) {
  const offsets = spaced(-0.3, 0.3, 61);
  const bright = offsets
    .flatMap((dx) => offsets.map((dy) => [x + dx, y + dy]))
    .filter(([px, py]) => at(px, py)[2] > 150);
  return bright.length ? [0, 1].map((axis) => mean(bright.map((point) => point[axis]))) : null;
}

test('the cornea magnifies and foreshortens the pupil', async ({ page }) => {
  const lit = { redReflex: 1, lightEl: 75, lightSize: 1 };
  for (const [pupil, apparent] of [
    [2, 2.2605],
    [4, 4.4899],
    [6, 6.6557],
    [8, 8.7235],
  ]) {
    const { width, height } = pupilExtent(await globe(page, { ...lit, pupil }));
    expect(Math.abs(width / apparent - 1), `width at ${pupil} mm`).toBeLessThan(0.02);
    expect(Math.abs(height / apparent - 1), `height at ${pupil} mm`).toBeLessThan(0.02);
  }
  for (const [yaw, ...expected] of [
    [10, 4.4395, 4.4953],
    [20, 4.2903, 4.5124],
  ]) {
    const { width, height } = pupilExtent(await globe(page, { ...lit, pupil: 4, yaw }));
    expect(Math.abs(width / expected[0] - 1), `width at ${yaw}°`).toBeLessThan(0.02);
    expect(Math.abs(height / expected[1] - 1), `height at ${yaw}°`).toBeLessThan(0.02);
  }
});

test('the Purkinje images lie where exact traces put them, with P4 inverted', async ({ page }) => {
  const rows = [
    { lightAz: 10, images: { P1: 0.6735, P3: 1.3958, P4: -0.5214 } },
    { lightAz: 20, images: { P1: 1.3459, P3: 3.1118, P4: -1.0427 } },
    { lightAz: 30, images: { P1: 2.0157, P4: -1.5634 } },
  ];
  for (const { lightAz, images } of rows) {
    const at = await globe(page, { pupil: 8, lightAz, lightSize: 2 });
    for (const [name, x] of Object.entries(images)) {
      const [foundX, foundY] = spotNear(at, x, 0)!;
      expect(Math.hypot(foundX - x, foundY), `${name} at ${lightAz}°`).toBeLessThan(0.05);
    }
  }
  const above = await globe(page, { pupil: 8, lightEl: 20, lightSize: 2 });
  expect(spotNear(above, 0, 1.3459)![1]).toBeCloseTo(1.3459, 1);
  expect(spotNear(above, 0, -1.0427)![1]).toBeCloseTo(-1.0427, 1);
});

test('the pupil cuts P3 and P4, and moves neither', async ({ page }) => {
  // With the light at 20°, P3 needs a pupil of 5.82 mm and P4 one of 1.84 mm.
  const seen = async (pupil: number) => {
    const at = await globe(page, { pupil, lightAz: 20, lightSize: 2 });
    return [3.1118, -1.0427].map((x) => Math.abs((spotNear(at, x, 0)?.[0] ?? Infinity) - x) < 0.05);
  };
  expect(await seen(6.6)).toEqual([true, true]);
  expect(await seen(5.1)).toEqual([false, true]);
  expect(await seen(2.2)).toEqual([false, true]);
  expect(await seen(1.5)).toEqual([false, false]);
});

test('P3 and P4 are between 3% and 4% as bright as P1', async ({ page }) => {
  // Dimming the light until P1 matches them takes the camera's curve out of the comparison.
  const blueAt = async (lightStrength: number, ...places: number[]) => {
    const at = await globe(page, { pupil: 8, lightAz: 15, lightSize: 8, lightStrength });
    return places.map((x) => at(x, 0)[2]);
  };
  const [dimmer] = await blueAt(0.03, 1.01);
  const [brighter] = await blueAt(0.04, 1.01);
  for (const image of await blueAt(1, 2.18, -0.78)) {
    expect(image).toBeGreaterThan(dimmer);
    expect(image).toBeLessThan(brighter);
  }
});

test('the collarette moves out by the area rule as the pupil opens', async ({ page }) => {
  // Apparent diameters of physical ones of 2, 3, … 10 mm.
  const APPARENT_MM = [2.2605, 3.3811, 4.4899, 5.5829, 6.6557, 7.7041, 8.7235, 9.7094, 10.6575];
  const apparentRadius = (share: number) => {
    const row = Math.min(Math.floor(share * 11.7 - 2), APPARENT_MM.length - 2);
    const [below, above] = APPARENT_MM.slice(row);
    return (below + (above - below) * (share * 11.7 - 2 - row)) / 2;
  };
  // Near the horizontal, where the limbus is widest. The area rule holds along each radius.
  const ring = (at: Reader, pupil: number, share: number) =>
    [0, Math.PI].flatMap((side) =>
      spaced(side - 0.4, side + 0.4, 200).map((angle) => {
        const margin =
          1 +
          0.024 * Math.sin(2 * angle) +
          0.015 * Math.sin(3 * angle) +
          0.008 * Math.sin(5 * angle);
        const radius = apparentRadius(Math.sqrt(share ** 2 + pupil ** 2 * (margin ** 2 - 1)));
        // The limbus's haze and the mirrored room are grey and stay put; the difference leaves them out.
        const [red, , blue] = at(radius * Math.cos(angle), radius * Math.sin(angle));
        return red - blue;
      }),
    );
  const opened = (share: number) => globe(page, { pupil: share * 11.7, lightSize: 1 });
  const atRest = ring(await opened(0.34), 0.34, 0.5644);

  for (const [pupil, collarette] of [
    [0.2, 0.4929],
    [0.5, 0.673],
    [0.64, 0.7827],
    [0.75, 0.8749],
  ]) {
    const at = await opened(pupil);
    const matches = spaced(collarette - 0.06, collarette + 0.03, 46)
      .map((share) => ({ share, match: correlation(atRest, ring(at, pupil, share)) }))
      .sort((a, b) => b.match - a.match);
    expect(matches[0].match).toBeGreaterThan(0.6);
    expect(Math.abs(matches[0].share - collarette), `pupil ${pupil}`).toBeLessThan(0.012);
  }
});

test('the caustic lies on the side away from the light', async ({ page }) => {
  const lightness = async (parameters: Record<string, number>) => {
    const at = await globe(page, { pupil: 3, lightSize: 2, ...parameters });
    return [0, 90, 180, 270].map((side) =>
      mean(arc(at, [4.2, 4], side - 30, side + 30, 90).map((rgb) => lch(rgb).lightness)),
    );
  };
  const [right, , left] = await lightness({ lightAz: -45 });
  expect(right).toBeGreaterThan(left + 8);
  const [nearRight, , farLeft] = await lightness({ lightAz: 45 });
  expect(farLeft).toBeGreaterThan(nearRight + 8);
  const [, top, , bottom] = await lightness({ lightEl: -45 });
  expect(top).toBeGreaterThan(bottom + 8);
});

test('the iris has no seam where its angle wraps, at any size', async ({ page }) => {
  // Derivatives are taken within 2×2 blocks of pixels. One more row above and below moves the wrap
  // from inside a block, where it could choose a wrong mip level, to between two, where it cannot.
  for (const width of [140, 300, 900]) {
    const rows = [];
    for (const height of [width + 2, width + 4]) {
      await page.setViewportSize({ width, height });
      const image = await still(page, {
        view: 'iris',
        medium: 0,
        pupil: 2,
        lightEl: 40,
        lightSize: 2,
      });
      const columns = spaced(1.4, 5, 80).flatMap((mm) =>
        [-mm, mm].map((x) => width * (0.5 + x / 14)),
      );
      rows.push(columns.flatMap((x) => [-1, 0].map((y) => pixel(image, x, height / 2 + y)[0])));
    }
    expect(mean(rows[0].map((red, at) => Math.abs(red - rows[1][at]))), `${width} px`).toBeLessThan(
      3,
    );
  }

  await page.setViewportSize({ width: 2048, height: 128 });
  const map = await still(page, { view: 'colour', medium: 0 });
  const step = (x: number) =>
    mean(
      spaced(0, 127, 128).map((y) =>
        Math.abs(pixel(map, x, y)[0] - pixel(map, (x + 1) % 2048, y)[0]),
      ),
    );
  expect(step(2047)).toBeLessThan(1.5 * mean(spaced(0, 2040, 205).map(step)));
});

test('the bake’s Kubelka–Munk layers match direct integration', async ({ page }) => {
  // Each colour channel carries one case.
  const fragment = `#version 300 es
    precision highp float;
    ${readFileSync('shaders/bake/kubelka-munk.glsl', 'utf8')}
    out vec4 result;
    void main() {
      Layer top = layer(vec3(20, 60, 0.5), vec3(5, 8, 10), 0.05);
      Layer bottom = layer(vec3(1, 4, 0.2), vec3(5, 8, 10), 0.35);
      vec3 stack = over(top, over(bottom, vec3(0.02)));
      result.rgb = vec3[](top.reflectance, top.transmittance, bottom.reflectance, bottom.transmittance, stack)[int(gl_FragCoord.x)];
    }`;
  const vertex = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

  const rows = await page.evaluate(
    (sources) => {
      const gl = new OffscreenCanvas(5, 1).getContext('webgl2')!;
      gl.getExtension('EXT_color_buffer_float');
      const program = gl.createProgram();
      [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((kind, index) => {
        const shader = gl.createShader(kind)!;
        gl.shaderSource(shader, sources[index]);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      });
      gl.linkProgram(program);
      gl.useProgram(program);
      const floats = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, floats);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, 5, 1);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, floats);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const values = new Float32Array(20);
      gl.readPixels(0, 0, 5, 1, gl.RGBA, gl.FLOAT, values);
      return [0, 1, 2].map((channel) => [0, 1, 2, 3, 4].map((at) => values[4 * at + channel]));
    },
    [vertex, fragment],
  );

  const expected = [
    [0.0924, 0.2911, 0.4981, 0.2295, 0.1367],
    [0.059, 0.0341, 0.3813, 0.0373, 0.0594],
    [0.326, 0.6493, 0.74, 0.1949, 0.7378],
  ];
  expect(rows).toEqual(expected.map((row) => row.map((value) => expect.closeTo(value, 3))));
});

test('the wobble moves the middle of the iris by its whole amount, and its edges less', async ({
  page,
}) => {
  const [steady, wobbling] = [
    await globe(page, { pupil: 3, lightSize: 1 }),
    await globe(page, { pupil: 3, lightSize: 1, wobble: 0.25 }),
  ];
  // Straight below the pupil a sideways wobble slides the fibres past.
  const slideMm = (y: number) => {
    const row = (at: Reader, shift: number) =>
      spaced(-0.6, 0.6, 60).map((x) => at(x + shift, y)[0]);
    const match = (shift: number) => correlation(row(steady, 0), row(wobbling, shift));
    return Math.abs(spaced(-0.35, 0.35, 71).sort((a, b) => match(b) - match(a))[0]);
  };
  // The cornea magnifies 0.25 mm to about 0.28.
  expect(Math.abs(slideMm(-4.1) - 0.28)).toBeLessThan(0.04);
  expect(slideMm(-2)).toBeLessThan(0.14);
});
