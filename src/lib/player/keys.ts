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

/** Takes the keys pressed in `element` or with nothing focused, and leaves a host's own dialogs theirs. */
export function watchKeys(element: HTMLElement, hooks: Hooks): void {
  function press(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as Element;
    if (!element.contains(target) && !target.contains(element)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (Object.hasOwn(KEY_STOPS, key)) hooks.onmove(KEY_STOPS[key]);
    else if (key === 'Escape') hooks.onescape();
    // A focused button or link keeps its own Enter; a repeat belongs to the press that opened the door.
    else if (key !== 'Enter' || target.closest('a, button')) return;
    else if (!event.repeat) hooks.onenter();
    event.preventDefault();
  }
  addEventListener('keydown', press, { signal: hooks.signal });
}
