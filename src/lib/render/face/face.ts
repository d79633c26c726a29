import type { View } from '../../model/framing.js';
import { clamp, smoothstep, type Vec2 } from '../../model/math.js';
import type { Person } from '../../model/person.js';
import type { Gpu } from '../gpu.js';
import type { Geometry } from '../ogl.js';
import type { Blend, Pass } from '../pass.js';
import { scenePass } from '../scene-pass.js';
import type { Target } from '../target.js';
import { type Groom, groom, UPPER_LASHES_PER_SHADOW } from './groom.js';
import { type Sheets, skinSheets } from './sheets.js';

const LOWER_SHADOW = 0.41;
/** The lower lashes fade by this much under the shut fringe, or the two rows would cross in a hatch. */
const LOWER_FADE = 0.6;
const UPPER_SHADOW = 0.1 * UPPER_LASHES_PER_SHADOW;
/** On the shut lid those shadows fade by this much, or they would look like a second row of lashes. */
const SHADOW_FADE = 0.5;
/** From here the upper lid's down and shortest lashes fade in. The lower lashes' finer parts are gone by then. */
const NEARLY_SHUT = 0.88;
/** Hair is grown up to the view's top, within these heights: the brow's mesh may not be empty, and ends below 22. */
const GROOM_TOP_MM: Vec2 = [12, 22];

/** How some hairs are drawn: as themselves, or as a tint of what is under them, such as their shadow. */
type Coat = [hairs: Geometry, blend?: Blend, opacity?: number, shadow?: 1];

/** Skin, lids and hair: all of the scene but the globe. */
export class Face {
  readonly passes: Record<'skin' | 'hair' | 'kept', Pass>;
  readonly #gpu: Gpu;
  readonly #sheets: Sheets;
  /** The face at rest, without the upper lid and its lashes. */
  readonly #kept: Target;
  /** The same without the lower lashes, which a blink draws afresh. */
  readonly #lashless: Target;
  #hairs!: Groom;
  /** All that the hairs were grown from. */
  #grownFor?: string;

  constructor(gpu: Gpu) {
    this.passes = {
      skin: scenePass(gpu, 'face/skin', { vertex: 'face/skin' }),
      hair: scenePass(gpu, 'face/hair', { vertex: 'face/hair' }),
      kept: scenePass(gpu, 'common/copy', { vertex: 'face/kept' }),
    };
    this.#gpu = gpu;
    this.#sheets = skinSheets(gpu.gl);
    this.#kept = gpu.target(1, 1);
    this.#lashless = gpu.target(1, 1);
  }

  /** Lights the face at rest, at the scene's size, and keeps the picture. */
  keep(person: Person, { width, height }: Target, { centreMm, pxPerMm }: View): void {
    const topMm = clamp(Math.ceil(centreMm[1] + height / pxPerMm / 2), ...GROOM_TOP_MM);
    const key = [person.seed, person.lashes, topMm].join();
    if (key !== this.#grownFor) {
      for (const geometry of Object.values(this.#hairs ?? {})) geometry.remove();
      this.#hairs = groom(this.#gpu.gl, person, topMm);
      this.#grownFor = key;
    }

    const [kept, lashless] = [this.#kept, this.#lashless];
    kept.setSize(width, height);
    lashless.setSize(width, height);
    lashless.clear();
    this.#gpu.set({
      uSkinDepth: person.skin,
      uRestingViewMm: [...centreMm, width / pxPerMm, height / pxPerMm],
    });
    this.#gpu.draw(this.passes.skin, lashless, this.#sheets.keptFace);
    this.#drawHair(lashless, [this.#hairs.tints, 'tint'], [this.#hairs.brow]);
    kept.copy(lashless);
    this.#drawLowerLashes(kept, 0);
  }

  /** The kept face with its lids posed. The opening is left black. */
  drawSkin(target: Target, blink: number, zoomed: boolean): void {
    const sheets = this.#sheets;
    const kept = blink ? this.#lashless : this.#kept;
    if (zoomed) target.clear();
    else target.copy(kept);
    this.#gpu.set({ uSource: kept.texture });
    if (zoomed) this.#gpu.draw(this.passes.kept, target, sheets.keptFace);
    else if (!blink) this.#gpu.draw(this.passes.kept, target, sheets.lowerLid);
    this.#gpu.draw(this.passes.skin, target, blink ? sheets.blinkingLid : sheets.upperLid);
    if (!blink) return;
    this.#gpu.draw(this.passes.skin, target, sheets.underFringe);
    this.#drawLowerLashes(target, blink);
  }

  drawUpperLidHair(target: Target, blink: number): void {
    const { upper, upperShadows, shutTints, underRow } = this.#hairs;
    const shown = smoothstep(NEARLY_SHUT, 1, blink);
    this.#drawHair(
      target,
      [shutTints, 'tint', shown],
      [underRow, 'over', shown],
      [upperShadows, 'tint', UPPER_SHADOW * (1 - SHADOW_FADE * blink), 1],
      [upper],
    );
  }

  #drawLowerLashes(target: Target, blink: number): void {
    const { lowerTints, companions, lower } = this.#hairs;
    const shown = smoothstep(NEARLY_SHUT, 0.5, blink);
    this.#drawHair(
      target,
      [lowerTints, 'tint', shown],
      [companions, 'over', shown],
      [lower, 'tint', LOWER_SHADOW * shown, 1],
      [lower, 'over', 1 - LOWER_FADE * blink ** 8],
    );
  }

  #drawHair(target: Target, ...coats: Coat[]): void {
    for (const [hairs, blend = 'over', uOpacity = 1, uShadow = 0] of coats) {
      if (!uOpacity) continue;
      this.#gpu.set({ uOpacity, uShadow, uTinting: Number(blend === 'tint') });
      this.passes.hair.setBlend(blend);
      this.#gpu.draw(this.passes.hair, target, hairs);
    }
    // Until a flush, SwiftShader keeps the hairs' extra attributes and recompiles each later pass for them.
    this.#gpu.gl.flush();
  }
}
