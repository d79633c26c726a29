import type { Vec2 } from './math.js';
import type { Medium } from './medium.js';

/** An sRGB colour, `#rrggbb`. */
export type Colour = `#${string}`;

/** A distant glowing panel, placed as the viewer sees it: positive to screen right and up. */
export interface Light {
  azimuthDeg: number;
  elevationDeg: number;
  /** Angular width and height. */
  sizeDeg: Vec2;
  colour: Colour;
  /** The light it puts on the face, after exposure; 1 is a well-lit frame. */
  strength: number;
}

/**
 * One block of a screen's picture, in percent of the screen from its top left.
 * With `lines`, the block is that many lines of text instead of a solid fill.
 */
export type Block = [
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
  lines?: number,
];

export interface Lighting {
  /** The era's display: the key light. */
  screen: Light;
  /** What the display shows, back to front. Without a picture the key light is a plain disc. */
  picture?: Block[];
  /** A lamp or window. */
  lamp?: Light;
  /** The light that the room returns from all sides. */
  room: Pick<Light, 'colour' | 'strength'>;
}

/** The dress of the controls, the flat eye and the demo page. */
export interface Palette {
  ground: Colour;
  /** At least 4.5:1 against `ground`, as is `accent`. */
  ink: Colour;
  accent: Colour;
  /** A CSS stack of system fonts. */
  font: string;
  /** The medium's rendering of pupil, iris, shaded skin, lit skin and sclera. */
  tones: [pupil: Colour, iris: Colour, shade: Colour, skin: Colour, sclera: Colour];
}

export interface Era {
  year: number;
  name: string;
  /** The screen's luminance as the pupil rig takes it: 0 is black, 1 a white page. */
  luminance: number;
  /** Whether a camera flash fires as the era arrives. */
  flash?: boolean;
  lighting: Lighting;
  palette: Palette;
  medium: Medium;
}
