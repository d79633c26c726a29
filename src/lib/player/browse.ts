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

const WHEEL_PX = 20;
const WHEEL_QUIET_MS = 180;

export interface BrowseHooks {
  signal: AbortSignal;
  onmove(stops: number): void;
}

export function watchKeys(hooks: BrowseHooks & { onenter(): void; onescape(): void }): void {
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

/** One gesture is one stop, however long its inertia runs. */
export function watchWheel(element: HTMLElement, { signal, onmove }: BrowseHooks): void {
  let travelPx = 0;
  let timer: ReturnType<typeof setTimeout>;
  let request = 0;

  function keepGesture(): void {
    clearTimeout(timer);
    cancelAnimationFrame(request);
  }

  function turn({ deltaX, deltaY, deltaMode, ctrlKey, metaKey }: WheelEvent): void {
    if (ctrlKey || metaKey) return;
    const delta = Math.abs(deltaX) > Math.abs(deltaY) ? deltaX : deltaY;
    const spent = Math.abs(travelPx) >= WHEEL_PX;
    // A wheel that counts in lines or pages always means it.
    if (!spent) travelPx += deltaMode ? delta * WHEEL_PX : delta;
    if (!spent && Math.abs(travelPx) >= WHEEL_PX) onmove(Math.sign(travelPx));
    keepGesture();
    // A stalled page also looks quiet, but it delivers its held events before the next frame.
    timer = setTimeout(() => {
      request = requestAnimationFrame(() => (travelPx = 0));
    }, WHEEL_QUIET_MS);
  }

  element.addEventListener('wheel', turn, { signal, passive: true });
  signal.addEventListener('abort', keepGesture);
}
