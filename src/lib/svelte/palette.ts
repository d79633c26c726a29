import type { Palette } from '../model/era.js';

/** An attachment that sets `--era-ink` and its fellows from script, as a strict CSP refuses style attributes. */
export function wearPalette(palette: Palette): (element: HTMLElement) => void {
  return ({ style }) => {
    for (const part of ['ground', 'ink', 'accent', 'font'] as const) {
      style.setProperty(`--era-${part}`, palette[part]);
    }
  };
}
