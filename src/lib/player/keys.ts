/** Stops moved by each key, as on a native slider. */
const KEY_STOPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 3,
  PageDown: -3,
  End: Infinity,
  Home: -Infinity,
};

interface Hooks {
  signal: AbortSignal;
  onmove(stops: number): void;
  onenter(): void;
  onescape(): void;
}

export function watchKeys(hooks: Hooks): void {
  function press(event: KeyboardEvent): void {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (Object.hasOwn(KEY_STOPS, key)) hooks.onmove(KEY_STOPS[key]);
    else if (key === 'Escape') hooks.onescape();
    // A focused button or link keeps its own Enter; a repeat belongs to the press that opened the door.
    else if (key !== 'Enter' || (event.target as Element).closest('a, button')) return;
    else if (!event.repeat) hooks.onenter();
    event.preventDefault();
  }
  addEventListener('keydown', press, { signal: hooks.signal });
}
