// From the lab's settings to what the two eyes are given.
import { eraOf } from '#lib/eras/index.js';
import { takenMm } from '#lib/model/dive.js';
import type { Era, Lighting } from '#lib/model/era.js';
import { DEFAULT_PERSON } from '#lib/model/person.js';
import { defaults } from '#lib/model/schema.js';
import type { Snapshot } from '#lib/model/snapshot.js';
import type { Stage } from '#lib/model/stage.js';
import { AS_TRACED, CLEAN } from '#lib/render/media/clean.js';
import { Rig } from '#lib/rig/rig.js';
import { LAB_SCHEMA, LIGHT, type MOMENT, type POSE } from './schema.js';
import type { Given, Settings } from './settings.js';

/** A stage that has not been given its canvas yet. */
export type Scene = Omit<Stage, 'width' | 'height' | 'pixelRatio'>;

export const DEFAULTS: Readonly<Settings> = defaults(LAB_SCHEMA);

/** Those of the settings that `shape` has a name for. */
export function pick<Shape extends Given>(shape: Shape, given: Given): Shape {
  return {
    ...shape,
    ...Object.fromEntries(Object.entries(given).filter(([name]) => name in shape)),
  };
}

export function chosenEra({ era = DEFAULTS.era }: Given): Era {
  return eraOf(era);
}

function whiteDisc({ lightAz, lightEl, lightSize, lightStrength }: Settings): Lighting {
  return {
    screen: {
      azimuthDeg: lightAz,
      elevationDeg: lightEl,
      sizeDeg: [lightSize, lightSize],
      colour: '#ffffff',
      strength: lightStrength,
    },
    room: { colour: '#ffffff', strength: 0.16 },
  };
}

/** How the lab's stage differs from the loader's, in any era. */
export function overrides(given: Given): Omit<Scene, 'era' | 'lighting'> & Partial<Scene> {
  const settings = { ...DEFAULTS, ...given };
  const subject = settings.view === 'eras' ? 'face' : settings.view;
  const clean = subject === 'face' ? CLEAN : AS_TRACED;
  return {
    person: pick(DEFAULT_PERSON, given),
    subject,
    medium: settings.medium ? undefined : clean,
    reliefSteps: settings.reliefSteps,
    sceneScale: settings.sceneScale,
    ...(Object.keys(LIGHT).some((name) => name in given) && { lighting: whiteDisc(settings) }),
  };
}

export function sceneOf(given: Given, era: Era): Scene {
  return { era, lighting: era.lighting, ...overrides(given) };
}

type Readings = Pick<Settings, keyof typeof POSE | keyof typeof MOMENT>;

/** A snapshot under the lab's names. */
export function readings(snapshot: Snapshot): Readings {
  const { blink, enter, hover, press, interest, flash, redReflex } = snapshot;
  return {
    ...{ blink, enter, hover, press, interest, flash, redReflex },
    pupil: snapshot.pupilMm,
    yaw: snapshot.gazeDeg[0],
    pitch: snapshot.gazeDeg[1],
    wobble: snapshot.wobbleMm[0],
    pointerX: snapshot.pointer[0],
    pointerY: snapshot.pointer[1],
    arrival: snapshot.arrivalSeconds,
    time: snapshot.seconds,
    calm: snapshot.calm ? 1 : 0,
  };
}

/** The snapshot, with whatever has been given held fixed. */
export function pose(snapshot: Snapshot, given: Given): Snapshot {
  const { pupil, yaw, pitch, wobble, pointerX, pointerY, arrival, time, calm, ...sameName } = pick(
    readings(snapshot),
    given,
  );
  return {
    ...snapshot,
    ...sameName,
    pupilMm: pupil,
    gazeDeg: [yaw, pitch],
    wobbleMm: 'wobble' in given ? [wobble, 0] : snapshot.wobbleMm,
    pointer: [pointerX, pointerY],
    arrivalSeconds: arrival,
    seconds: time,
    calm: Boolean(calm),
  };
}

export interface Shot {
  scene: Scene;
  snapshot: Snapshot;
}

/** An era's eye long after it arrived, with the pupil that its screen settles on. */
export function steadyShot(given: Given, era: Era): Shot {
  const scene = sceneOf(given, era);
  const rig = new Rig(scene.person.seed, era.luminance);
  // A calm rig goes straight to its target.
  Object.assign(rig, { rest: scene.person.rest, calm: true });
  rig.attention.interest = given.interest ?? 0;
  rig.step(0);
  const snapshot = pose({ ...rig.snapshot, calm: false }, given);
  snapshot.pupilMm += takenMm(snapshot.pupilMm, snapshot);
  return { scene, snapshot };
}

/** Whether the view is made of repeatable frames rather than played by the rig. */
export function isFrozen({ still, view, enter }: Given): boolean {
  return Boolean(still || enter) || view === 'eras';
}
