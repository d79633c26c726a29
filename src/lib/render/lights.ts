import type { Block, Colour, Light, Lighting } from '../model/era.js';
import { frameToward } from '../model/frame.js';
import { direction, RADIANS_PER_DEGREE, type Vec3 } from '../model/math.js';
import { PICTURE_SIZE } from './constants.js';
import type { Gpu } from './gpu.js';
import { Texture } from './ogl.js';
import { bytes, paintPicture } from './picture.js';

const EXPOSURE = 1.4;
/** Reflections are drawn this much above their true strength, as a photograph's shoulder shows them. */
const REFLECTION_GAIN = 2.3;
const DISPLAY_GAMMA = 2.2;

const NO_LAMP: Light = {
  azimuthDeg: 0,
  elevationDeg: 0,
  sizeDeg: [10, 10],
  colour: '#000000',
  strength: 0,
};
const FLASH: Light = {
  azimuthDeg: 3,
  elevationDeg: 5,
  sizeDeg: [7, 5],
  colour: '#f4f8ff',
  strength: 1.6,
};
const PLAIN: Block[] = [[0, 0, 100, 100, '#ffffff']];

function linear(colour: Colour, strength: number): number[] {
  return bytes(colour).map((byte) => (byte / 255) ** DISPLAY_GAMMA * strength * EXPOSURE);
}

/** Turns a lighting into uniforms, and keeps the screen's picture. */
export class Lights {
  key: Vec3 = [0, 0, 1];
  readonly #gpu: Gpu;
  readonly #picture: Texture;
  #blocks?: Block[];

  constructor(gpu: Gpu) {
    const [width, height] = PICTURE_SIZE;
    this.#gpu = gpu;
    this.#picture = new Texture(gpu.gl, {
      width,
      height,
      flipY: false,
      minFilter: gpu.gl.LINEAR_MIPMAP_NEAREST,
    });
    gpu.set({ uPicture: this.#picture });
  }

  /** While a flash fires, it takes the lamp's place. */
  set({ screen, picture = PLAIN, lamp = NO_LAMP, room }: Lighting, flash: number): void {
    if (picture !== this.#blocks) this.#picture.image = paintPicture(picture);
    this.#blocks = picture;
    const flashing = FLASH.strength * flash > lamp.strength;
    const second = flashing ? { ...FLASH, strength: FLASH.strength * flash } : lamp;
    this.key = direction(screen.azimuthDeg, screen.elevationDeg);
    this.#gpu.set({
      uLightSpread: [this.#setPanel('uKey', screen), this.#setPanel('uLamp', second)],
      uKeyRound: Number(picture === PLAIN),
      uRoomColour: linear(room.colour, room.strength),
    });
  }

  /** Returns the tangent of the panel's angular radius. */
  #setPanel(name: string, light: Light): number {
    const { sizeDeg, colour, strength } = light;
    const toward = direction(light.azimuthDeg, light.elevationDeg);
    const [halfWidth, halfHeight] = sizeDeg.map((degrees) =>
      Math.tan((degrees * RADIANS_PER_DEGREE) / 2),
    );
    const solidAngle = 4 * Math.atan(halfWidth) * Math.atan(halfHeight);
    const [right, up] = frameToward(toward);
    const [x, y, z] = toward;
    const length = Math.hypot(x, y, z + 1);
    this.#gpu.set({
      [`${name}Direction`]: toward,
      [`${name}Halfway`]: [x / length, y / length, (z + 1) / length],
      [`${name}Colour`]: linear(colour, strength),
      [`${name}Radiance`]: linear(colour, (strength * REFLECTION_GAIN * Math.PI) / solidAngle),
      [`${name}Frame`]: toward.flatMap((along, axis) => [
        right[axis] / halfWidth,
        up[axis] / halfHeight,
        along,
      ]),
    });
    return Math.sqrt(halfWidth * halfHeight);
  }
}
