/** Runs in the page before its scripts, and counts what they hold and draw in `window.probe`. */
export function installProbe() {
  const nextFrame = requestAnimationFrame.bind(window);
  const probe = {
    draws: 0,
    /** Shader links and mip builds: a compile or a bake adds to this. */
    builds: 0,
    contexts: [] as WebGL2RenderingContext[],
    frames: new Set(),
    timers: new Set(),
    observers: new Set(),
    listeners: [] as { target: unknown; type: string; listener: unknown; signal?: AbortSignal }[],
    /** Resolves after this many of the browser's own frames, uncounted. */
    async wait(frames: number) {
      while (frames--) await new Promise(nextFrame);
    },
    held: () => ({
      contexts: probe.contexts.filter((gl) => !gl.isContextLost()).length,
      frames: probe.frames.size,
      timers: probe.timers.size,
      observers: probe.observers.size,
      listeners: probe.listeners.filter(({ signal }) => !signal?.aborted).map(({ type }) => type),
    }),
  };
  Object.assign(window, { probe });

  function after(owner: any, name: string, note: (this: any, result: any, ...args: any[]) => void) {
    const original = owner[name];
    owner[name] = function (...args: any[]) {
      const result = original.apply(this, args);
      note.call(this, result, ...args);
      return result;
    };
  }

  function trackPending(start: string, cancel: string, pending: Set<unknown>) {
    const original = (window as any)[start];
    (window as any)[start] = (callback: (time: number) => void, ...rest: unknown[]) => {
      const id = original((time: number) => (pending.delete(id), callback(time)), ...rest);
      return (pending.add(id), id);
    };
    after(window, cancel, (_, id) => pending.delete(id));
  }

  trackPending('requestAnimationFrame', 'cancelAnimationFrame', probe.frames);
  trackPending('setTimeout', 'clearTimeout', probe.timers);
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced']) {
    after(gl, name, () => probe.draws++);
  }
  for (const name of ['linkProgram', 'generateMipmap']) after(gl, name, () => probe.builds++);
  after(HTMLCanvasElement.prototype, 'getContext', (context, type) => {
    if (context && type === 'webgl2' && !probe.contexts.includes(context))
      probe.contexts.push(context);
  });
  after(ResizeObserver.prototype, 'observe', (_, target) => probe.observers.add(target));
  after(ResizeObserver.prototype, 'unobserve', (_, target) => probe.observers.delete(target));
  after(ResizeObserver.prototype, 'disconnect', () => {
    for (const target of probe.observers as Set<Element>) {
      if (target.matches('[data-eye-loader]')) probe.observers.delete(target);
    }
  });
  // A listener on an element goes with the element. One on anything else has to be removed.
  after(EventTarget.prototype, 'addEventListener', function (_, type, listener, options) {
    if (this instanceof Element || this instanceof AbortSignal) return;
    probe.listeners.push({ target: this, type, listener, signal: options?.signal });
  });
  after(EventTarget.prototype, 'removeEventListener', (_, type, listener) => {
    probe.listeners = probe.listeners.filter((at) => at.type !== type || at.listener !== listener);
  });
}
