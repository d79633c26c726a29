import type { Block, Colour, Light, Lighting } from '../model/era.js';
import { frameToward } from '../model/frame.js';
import { direction, RADIANS_PER_DEGREE, type Vec3 } from '../model/math.js';
import { PICTURE_SIZE } from './constants.js';
import type { Gpu } from './gpu.js';
import { Texture } from './ogl.js';
import type { Pass } from './pass.js';
import { bytes, meanLight, paintPicture } from './picture.js';
import { scenePass } from './scene-pass.js';
import type { Target } from './target.js';

const EXPOSURE = 1.4;
/** The cornea spreads the surroundings over 13 mm. They are soft, so their map is a little coarser. */
const MIRROR_MAP_MM = 8.5;
const LARGEST_MIRROR_MAP = 512;
/** The white is a poorer mirror, and has a coarse map of its own. */
const SOFT_MIRROR_MAP = 64;
/** A dark picture's few lit parts would burn out, so none counts as darker than this. */
const DARKEST_PICTURE = 0.2;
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

/** Turns a lighting into uniforms, and into the map of what the cornea mirrors. */
export class Lights {
  key: Vec3 = [0, 0, 1];
  readonly pass: Pass;
  readonly #gpu: Gpu;
  readonly #surroundings: Target;
  readonly #soft: Target;
  readonly #picture: Texture;
  #blocks?: Block[];
  #litShare = 1;

  constructor(gpu: Gpu) {
    const [width, height] = PICTURE_SIZE;
    this.#gpu = gpu;
    this.#picture = new Texture(gpu.gl, {
      width,
      height,
      flipY: false,
      minFilter: gpu.gl.LINEAR_MIPMAP_NEAREST,
    });
    this.pass = scenePass(gpu, 'eye/surroundings');
    this.#surroundings = gpu.target(1, 1);
    this.#soft = gpu.target(SOFT_MIRROR_MAP, SOFT_MIRROR_MAP);
    gpu.set({
      uPicture: this.#picture,
      uMirrorMap: this.#surroundings.texture,
      uSoftMirrorMap: this.#soft.texture,
    });
  }

  /** While a flash fires, it takes the lamp's place. */
  set(
    { screen, picture = PLAIN, lamp = NO_LAMP, room }: Lighting,
    flash: number,
    pxPerMm: number,
  ): void {
    if (picture !== this.#blocks) {
      const pixels = (this.#picture.image = paintPicture(picture));
      this.#litShare = Math.max(meanLight(pixels), DARKEST_PICTURE);
    }
    this.#blocks = picture;
    const flashing = FLASH.strength * flash > lamp.strength;
    const second = flashing ? { ...FLASH, strength: FLASH.strength * flash } : lamp;
    this.key = direction(screen.azimuthDeg, screen.elevationDeg);
    this.#gpu.set({
      uLightSpread: [
        this.#setPanel('uKey', screen, this.#litShare),
        this.#setPanel('uLamp', second),
      ],
      uKeyRound: Number(picture === PLAIN),
      uRoomColour: linear(room.colour, room.strength),
    });
    const side = Math.min(Math.ceil(MIRROR_MAP_MM * pxPerMm), LARGEST_MIRROR_MAP);
    this.#surroundings.setSize(side, side);
    this.#gpu.draw(this.pass, this.#surroundings);
    this.#gpu.draw(this.pass, this.#soft);
  }

  /** All of a panel's light comes from its `litShare`. Returns the tangent of its angular radius. */
  #setPanel(name: string, light: Light, litShare = 1): number {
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
      [`${name}Radiance`]: linear(colour, (strength * Math.PI) / (solidAngle * litShare)),
      [`${name}Frame`]: toward.flatMap((along, axis) => [
        right[axis] / halfWidth,
        up[axis] / halfHeight,
        along,
      ]),
    });
    return Math.sqrt(halfWidth * halfHeight);
  }
}
