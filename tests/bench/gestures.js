// Each runs in the page, on the probe's stepped clock, and returns the frames that it timed.

/** Sweeps the pointer round the eye. Frames with a blink in them are passed over. */
export async function follow({ count, byPass }) {
  const { bench } = window;
  const frames = [];
  await bench.settle();
  for (let tries = 0; frames.length < count; tries++) {
    if (tries > count + 200) throw new Error('The eye stopped drawing.');
    const { x, y, width, height } = bench.canvas().getBoundingClientRect();
    const angle = (bench.pointerAngle = (bench.pointerAngle ?? 0) + 0.04);
    const clientX = x + width * (0.5 + 0.3 * Math.cos(angle));
    const clientY = y + height * (0.5 + 0.3 * Math.sin(angle));
    const event = { clientX, clientY, bubbles: true, pointerType: 'mouse', isPrimary: true };
    bench.canvas().dispatchEvent(new PointerEvent('pointermove', event));
    const frame = await bench.step(1 / 60, byPass);
    if (frame.drew && !frame.blink) frames.push(frame);
  }
  return frames;
}

/** Plays the cut that a key has begun: the old era's blink, then the new one's arrival. */
export async function cut(year) {
  const { bench } = window;
  const [blink, arrival] = [[], []];
  await bench.settle();
  while (!document.querySelector(`[data-era="${year}"]`)) {
    if (blink.length > 200) throw new Error(`${year} never came.`);
    blink.push(await bench.step(1 / 30));
  }
  arrival.push(blink.pop());
  for (const seconds of [0.05, 0.05, 0.05, 0.1, 0.25, 0.5, 1, 1])
    arrival.push(await bench.step(seconds));
  return { blink, arrival };
}

/** Shows one of the lab's stills. Enter is timed this way because the real one ends the renderer. */
export async function still(query) {
  const { bench } = window;
  history.replaceState(history.state, '', `?still=1&${query}`);
  dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
  for (let tries = 0; tries < 200; tries++) {
    await bench.settle();
    const frame = await bench.step(1 / 60);
    if (frame.drew) return frame;
  }
  throw new Error(`The lab never drew ${query}.`);
}
