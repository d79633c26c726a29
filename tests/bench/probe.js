/**
 * Runs in the page before its scripts. It wraps WebGL and the frame clock, so that the product
 * needs no code of its own to be measured.
 */
export function installProbe() {
  const GL = WebGL2RenderingContext.prototype;
  const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
  const MIP_CHAIN = 4 / 3;
  const names = new WeakMap();
  const held = new Map();
  const queued = new Map();
  const pixel = new Uint8Array(4);
  let gl, program, passes, passStartMs;
  let onCanvas = true;
  let drew = false;
  let blink = 0;
  let manual = false;
  let clockMs = 0;

  function after(name, note) {
    const original = GL[name];
    GL[name] = function (...args) {
      const result = original.apply(this, args);
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      gl = this;
      return note(args, result) ?? result;
    };
  }

  function finish() {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return performance.now();
  }

  function endPass(name) {
    if (!passes) return;
    const endMs = finish();
    passes[name] = (passes[name] ?? 0) + endMs - passStartMs;
    passStartMs = endMs;
  }

  function hold(binding, size) {
    const resource = gl.getParameter(binding);
    held.set(resource, { ...held.get(resource), ...size });
    let bytes = 0;
    for (const { length, mips } of held.values()) bytes += length * (mips ? MIP_CHAIN : 1);
    // The canvas has a front and a back buffer.
    bytes += 2 * 4 * gl.canvas.width * gl.canvas.height;
    bench.peakBytes = Math.max(bench.peakBytes, bytes);
  }

  after(
    'shaderSource',
    ([shader, text]) => void names.set(shader, text.match(/SHADER_NAME (.*)/)[1]),
  );
  after('useProgram', ([used]) => void (program = used));
  after('linkProgram', ([linked]) => {
    names.set(linked, names.get(gl.getAttachedShaders(linked)[0]));
    bench.lastLinkStep = bench.steps;
  });
  after('getUniformLocation', ([, name], location) => void (location && names.set(location, name)));
  after('uniform1f', ([at, value]) => void (names.get(at) === 'uBlink' && (blink = value)));
  after(
    'bindFramebuffer',
    ([role, target]) => void (role === gl.FRAMEBUFFER && (onCanvas = !target)),
  );
  after('blitFramebuffer', () => endPass('blit'));
  for (const name of DRAWS) {
    after(name, () => {
      drew ||= onCanvas;
      endPass(names.get(program));
    });
  }
  // Every texture is 8-bit RGBA. OGL's one-pixel stand-ins have the same argument order.
  after('texImage2D', ([, , , width, height]) =>
    hold(gl.TEXTURE_BINDING_2D, { length: 4 * width * height }),
  );
  after('generateMipmap', () => hold(gl.TEXTURE_BINDING_2D, { mips: true }));
  after('bufferData', ([role, data]) => {
    const binding =
      role === gl.ARRAY_BUFFER ? gl.ARRAY_BUFFER_BINDING : gl.ELEMENT_ARRAY_BUFFER_BINDING;
    hold(binding, { length: data.byteLength });
  });
  for (const name of ['deleteTexture', 'deleteBuffer'])
    after(name, ([gone]) => void held.delete(gone));
  // A fence changes only between tasks, but a stepped frame has already been waited for.
  after('getSyncParameter', () => (manual ? gl.SIGNALED : undefined));

  const requestFrame = requestAnimationFrame.bind(window);
  const cancelFrame = cancelAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    const id = requestFrame((nowMs) => {
      if (manual) return;
      queued.delete(id);
      callback((clockMs = nowMs));
      if (drew) bench.firstFrameMs ??= finish();
    });
    queued.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    queued.delete(id);
    cancelFrame(id);
  };

  const bench = (window.bench = {
    firstFrameMs: undefined,
    peakBytes: 0,
    steps: 0,
    lastLinkStep: 0,
    slowestInputMs: 0,
    canvas: () => gl.canvas,

    /** Stops the page's clock. From now on a frame runs only on `step`. */
    takeClock() {
      manual = true;
    },

    /** Lets the browser finish painting the page, which would otherwise be timed with a frame. */
    async settle() {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestFrame);
    },

    /** Runs one frame `seconds` after the last, and times it, pass by pass if asked. */
    async step(seconds, byPass = false) {
      const callbacks = [...queued.values()];
      queued.clear();
      bench.steps++;
      clockMs += 1000 * seconds;
      drew = false;
      passes = byPass ? {} : undefined;
      const startMs = (passStartMs = finish());
      for (const callback of callbacks) callback(clockMs);
      // Svelte updates the page in a microtask.
      await null;
      const scriptMs = performance.now() - startMs;
      return { ms: finish() - startMs, scriptMs, passes, drew, blink };
    },
  });

  new PerformanceObserver((list) => {
    const durations = list.getEntries().map(({ duration }) => duration);
    bench.slowestInputMs = Math.max(bench.slowestInputMs, ...durations);
  }).observe({ type: 'event', durationThreshold: 16 });
}
