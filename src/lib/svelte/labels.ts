export const DEFAULT_LABELS = {
  /** The overlay's accessible name. */
  door: 'Welcome',
  timeline: 'Era',
  enter: 'Enter',
  /** Replaces `enter` while the visitor waits for the site's tasks. */
  entering: 'Entering…',
  pause: 'Pause',
  play: 'Play',
  /** These three are spoken, not shown. */
  loading: 'Loading.',
  ready: 'Loaded. Press Enter to go in.',
  waiting: 'Entering as soon as the site has loaded.',
  failed: 'Part of this site did not load.',
  timedOut: 'This site is taking a long time to load.',
  retry: 'Retry',
  continue: 'Continue',
};

/** Every string that the loader shows or speaks. A year as the key renames that era's medium. */
export type Labels = typeof DEFAULT_LABELS & { [year: number]: string | undefined };
