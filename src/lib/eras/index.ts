import type { Era } from '../model/era.js';
import era1970 from './records/1970.js';
import era1981 from './records/1981.js';
import era1991 from './records/1991.js';
import era1995 from './records/1995.js';
import era1997 from './records/1997.js';
import era2000 from './records/2000.js';
import era2003 from './records/2003.js';
import era2009 from './records/2009.js';
import era2013 from './records/2013.js';
import era2026 from './records/2026.js';

export const ERAS: readonly Era[] = [
  era1970,
  era1981,
  era1991,
  era1995,
  era1997,
  era2000,
  era2003,
  era2009,
  era2013,
  era2026,
];

export const YEARS: readonly number[] = ERAS.map(({ year }) => year);

/** `year` must be one of `YEARS`. */
export function eraOf(year: number): Era {
  return ERAS[YEARS.indexOf(year)];
}
