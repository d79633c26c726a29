import { readValue, type Values } from '#lib/model/schema.js';
import { LAB_SCHEMA } from './schema.js';

export type Settings = Values<typeof LAB_SCHEMA>;

/** The lab's whole state: only what the URL, or a control, has set. */
export type Given = Partial<Settings>;

const NAMES = Object.keys(LAB_SCHEMA) as (keyof Settings)[];

/** A bad parameter is left out, as if it had not been given, and explained in `problems`. */
export function readQuery(query: string): { given: Given; problems: string[] } {
  const given: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [key, text] of new URLSearchParams(query)) {
    const name = NAMES.find((known) => known.toLowerCase() === key.trim().toLowerCase());
    if (!name) {
      problems.push(`The lab has no parameter named "${key}".`);
    } else if (text.trim()) {
      const known = problems.length;
      const value = readValue(name, LAB_SCHEMA[name], text, (problem) => problems.push(problem));
      if (problems.length === known) given[name] = value;
    }
  }
  return { given, problems };
}

export function writeQuery(given: Given): string {
  return String(
    new URLSearchParams(Object.entries(given).map(([name, value]) => [name, String(value)])),
  );
}
