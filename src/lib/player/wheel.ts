const WHEEL_PX = 20;
const WHEEL_QUIET_MS = 180;

interface Hooks {
  signal: AbortSignal;
  onmove(stops: number): void;
}

/** One gesture is one stop, however long its inertia runs. */
export function watchWheel(element: HTMLElement, { signal, onmove }: Hooks): void {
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
