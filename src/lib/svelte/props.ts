import type { Snippet } from 'svelte';
import { ERAS, YEARS } from '../eras/index.js';
import type { Era } from '../model/era.js';
import { PERSON_SCHEMA, type Person } from '../model/person.js';
import { readValue, readValues, type Complain } from '../model/schema.js';
import type { EyeError } from '../player/error.js';
import type { Quality } from '../player/governor.js';
import type { Task } from '../player/tasks.js';
import { DEFAULT_LABELS, type Labels } from './labels.js';

type Motion = 'auto' | 'full' | 'reduced';

export interface EyeLoaderProps {
  /** The site. It is rendered at once, under the overlay. */
  children?: Snippet;
  /** Work to finish before entry, started once on mount. */
  tasks?: readonly Task[];
  /** Milliseconds that each task may take before Retry and Continue appear. Default 15000. */
  timeout?: number;
  /** The selected year. Bindable. */
  era?: number | string;
  /** The years on the timeline. Default: all ten. */
  eras?: readonly (number | string)[];
  /** Whether the overlay is showing. Bindable: set it again for a way back. Default true. */
  open?: boolean;
  /** Play the eras forward until the visitor takes over. Default true. */
  tour?: boolean;
  /** Skip the overlay for the rest of this tab's visit once it has been entered. Default false. */
  remember?: boolean;
  /** Whose eye it is. Any subset of the fields. */
  person?: Partial<Person>;
  /** `auto` adapts to the device, `high` pins full resolution, `low` is the least work. */
  quality?: Quality;
  /** `auto` follows the visitor's `prefers-reduced-motion`. */
  motion?: Motion;
  /** Any subset of the strings, for translation. */
  labels?: Partial<Labels>;
  /** The visitor has gone in. */
  onenter?: () => void;
  /** A task failed, a prop is invalid or the traced eye cannot run. The visitor can still get in. */
  onerror?: (error: EyeError) => void;
}

const SCHEMA = {
  timeout: { label: '', min: 1, max: 600_000, step: 0, unit: 'ms', default: 15_000 },
  quality: { label: '', choices: ['auto', 'high', 'low'] as Quality[], default: 'auto' as Quality },
  motion: {
    label: '',
    choices: ['auto', 'full', 'reduced'] as Motion[],
    default: 'auto' as Motion,
  },
};

export interface Config {
  timeout: number;
  quality: Quality;
  motion: Motion;
  eras: readonly Era[];
  person: Person;
  labels: Labels;
  tasks: Task[];
  /** One sentence for each value that had to be replaced or left out. */
  complaints: string[];
}

/** The props with every bad value replaced by its default. */
export function readProps(props: EyeLoaderProps): Config {
  const complaints: string[] = [];
  const complain: Complain = (message) => complaints.push(message);
  const person = known('person', props.person, Object.keys(PERSON_SCHEMA), complain);
  const labelNames = [...Object.keys(DEFAULT_LABELS), ...YEARS.map(String)];
  return {
    ...readValues(SCHEMA, { ...props }, complain),
    eras: readEras(props.eras, complain),
    person: readValues(PERSON_SCHEMA, person, (message) => complain(`person.${message}`)),
    labels: { ...DEFAULT_LABELS, ...known('labels', props.labels, labelNames, complain) },
    tasks: [props.tasks ?? []].flat().filter((task, index) => {
      const valid = typeof task === 'function' || task?.then;
      if (!valid) complain(`tasks[${index}] must be a function or a promise. Skipping it.`);
      return valid;
    }),
    complaints,
  };
}

/** The era for a year. A year that is not on this timeline gives the first era. */
export function readEra(given: unknown, eras: readonly Era[], complain: Complain): Era {
  const choices = eras.map((era) => era.year);
  const year = readValue('era', { label: '', choices, default: choices[0] }, given, complain);
  return eras[choices.indexOf(year)];
}

function readEras(given: EyeLoaderProps['eras'], complain: Complain): readonly Era[] {
  const years = String(given ?? YEARS).split(',');
  const strays = years.filter((year) => !YEARS.includes(Number(year)));
  if (strays.length) complain(`eras must list some of ${YEARS.join(', ')}, not "${strays}".`);
  const eras = ERAS.filter((era) => years.map(Number).includes(era.year));
  return eras.length ? eras : ERAS;
}

/** The fields that have a value and a known name. */
function known(
  prop: string,
  given: object | undefined,
  names: string[],
  complain: Complain,
): Record<string, unknown> {
  const fields = Object.entries(given ?? {}).filter(([name, value]) => {
    if (names.includes(name)) return (value ?? '') !== '';
    complain(`${prop} has no field "${name}". Its fields are ${names.join(', ')}.`);
  });
  return Object.fromEntries(fields);
}
