import type { Vec2 } from '#lib/model/math.js';
import { EyeRenderer } from '#lib/render/renderer.js';
import type { Shot } from './scene.js';

const PICTURE_PX: Vec2 = [1440, 900];
const SHEET_CELL_PX: Vec2 = [576, 480];
const SHEET_COLUMNS = 5;

async function rasterise(svg: Element, [width, height]: Vec2): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as Element;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Downloads the traced shots, drawn afresh at full quality, and then the flat eyes, as one picture. */
export async function savePng(name: string, traced: Shot[], flat: Element[]): Promise<void> {
  const count = traced.length + flat.length;
  const size = count > 2 ? SHEET_CELL_PX : PICTURE_PX;
  const [width, height] = size;
  const columns = Math.min(count, SHEET_COLUMNS);
  const images = await Promise.all(flat.map((svg) => rasterise(svg, size)));

  const sheet = new OffscreenCanvas(width * columns, height * Math.ceil(count / columns));
  let pasted = 0;
  function paste(image: CanvasImageSource): void {
    const [column, row] = [pasted % columns, Math.floor(pasted++ / columns)];
    sheet.getContext('2d')?.drawImage(image, column * width, row * height);
  }

  const canvas = document.createElement('canvas');
  let renderer: EyeRenderer | undefined;
  try {
    for (const { scene, snapshot } of traced) {
      const stage = { ...scene, width, height, pixelRatio: 1 };
      renderer ??= new EyeRenderer(canvas, stage, []);
      renderer.stage = stage;
      renderer.finish();
      renderer.draw(snapshot);
      paste(canvas);
    }
  } finally {
    renderer?.dispose();
  }
  images.forEach(paste);

  const href = URL.createObjectURL(await sheet.convertToBlob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
