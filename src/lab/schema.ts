// One entry here is a control in the panel, a checked URL parameter and a reason to redraw.
import { YEARS } from '#lib/eras/index.js';
import { FLAT_SCHEMA } from '#lib/flat/schema.js';
import { PERSON_SCHEMA } from '#lib/model/person.js';
import type { ChoiceParameter, NumberParameter, Schema } from '#lib/model/schema.js';
import { ARRIVED_SECONDS, CLOCK_WRAP_SECONDS } from '#lib/model/snapshot.js';
import { MAX_RELIEF_STEPS, SUBJECTS } from '#lib/model/stage.js';

function range(
  label: string,
  min: number,
  max: number,
  initial = 0,
  unit?: string,
): NumberParameter {
  return { label, min, max, step: max - min > 20 ? 0.1 : 0.01, default: initial, unit };
}

function choice<const Choice>(
  label: string,
  choices: readonly Choice[],
  initial: NoInfer<Choice> = choices[0],
): ChoiceParameter<Choice> {
  return { label, choices, default: initial };
}

const VIEW = {
  renderer: choice('Renderer', ['traced', 'flat', 'both']),
  view: choice('Subject', [...SUBJECTS, 'eras']),
  paused: choice('Paused', [0, 1]),
} satisfies Schema;

const ERA = {
  era: choice('Era', YEARS, Math.max(...YEARS)),
  medium: choice('Medium', [0, 1], 1),
  reliefSteps: { ...range('Relief steps', 1, MAX_RELIEF_STEPS, MAX_RELIEF_STEPS), step: 1 },
  sceneScale: range('Scene scale', 0.1, 1, 1),
} satisfies Schema;

export const POSE = {
  pupil: range('Pupil', 1, 11, 4, 'mm'),
  yaw: range('Yaw', -60, 60, 0, '°'),
  pitch: range('Pitch', -60, 60, 0, '°'),
  blink: range('Blink', 0, 1),
  wobble: range('Wobble', -0.25, 0.25, 0, 'mm'),
  enter: range('Enter', 0, 1),
} satisfies Schema;

export const MOMENT = {
  hover: range('Hover', 0, 1),
  press: range('Press', 0, 1),
  interest: range('Interest', 0, 1),
  flash: range('Flash', 0, 1),
  redReflex: range('Red reflex', 0, 1),
  pointerX: range('Pointer x', -1, 1),
  pointerY: range('Pointer y', -1, 1),
  arrival: range('Arrival', 0, ARRIVED_SECONDS, ARRIVED_SECONDS, 's'),
  time: range('Clock', 0, CLOCK_WRAP_SECONDS, 0, 's'),
  calm: choice('Reduced motion', [0, 1]),
} satisfies Schema;

export const LIGHT = {
  lightAz: range('Azimuth', -90, 90, 0, '°'),
  lightEl: range('Elevation', -90, 90, 0, '°'),
  lightSize: range('Diameter', 0.1, 90, 20, '°'),
  lightStrength: range('Strength', 0, 2, 1),
} satisfies Schema;

export const GROUPS: { title: string; schema: Schema; note?: string }[] = [
  { title: 'View', schema: VIEW },
  { title: 'Era and medium', schema: ERA },
  { title: 'Person', schema: PERSON_SCHEMA },
  { title: 'Pose', schema: POSE, note: 'Each follows the rig until you move it.' },
  {
    title: 'Light',
    schema: LIGHT,
    note: 'Moving one replaces the era’s lights with a white disc.',
  },
  {
    title: 'Moment',
    schema: MOMENT,
    note: 'What the media read. The pointer tilts the 2000 panel.',
  },
  { title: 'Flat eye', schema: FLAT_SCHEMA, note: 'The limits are shares of the white’s height.' },
];

export const LAB_SCHEMA = {
  still: choice('Still', [0, 1]),
  ...VIEW,
  ...ERA,
  ...PERSON_SCHEMA,
  ...POSE,
  ...LIGHT,
  ...MOMENT,
  ...FLAT_SCHEMA,
} satisfies Schema;
