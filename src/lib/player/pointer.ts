import { faceView } from '../model/framing.js';
import { clamp, type Vec2 } from '../model/math.js';
import type { Player } from './player.js';

/** A press that travels further than this is a swipe, not a tap. */
const SWIPE_PX = 36;

export interface PointerHooks {
  signal: AbortSignal;
  /** A press and release on the iris. */
  oniris?(): void;
  /** 1 for a swipe left or up, −1 for right or down. */
  onswipe?(direction: number): void;
}

/** Feeds the pointer over `element` to the player. Presses on `[data-controls]` are left alone. */
export function watchPointer(element: HTMLElement, player: Player, hooks: PointerHooks): void {
  const { signal } = hooks;
  const { attention, snapshot } = player.rig;
  let pressedAt: Vec2 | undefined;

  const onControls = ({ target }: Event): boolean =>
    Boolean((target as Element).closest('[data-controls]'));

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    if (!width || !height) return;
    const x = event.clientX - left - width / 2;
    const y = top + height / 2 - event.clientY;
    const { centreMm, pxPerMm } = faceView(width, height, snapshot);
    player.point({
      mm: [centreMm[0] + x / pxPerMm, centreMm[1] + y / pxPerMm],
      view: [clamp((2 * x) / width, -1), clamp((2 * y) / height, -1)],
    });
  }

  function press(event: PointerEvent): void {
    move(event);
    // A second finger is a pinch, and other buttons and Ctrl open menus: all are the browser's.
    const plain = event.isPrimary && !event.button && !event.ctrlKey && !onControls(event);
    pressedAt = plain ? [event.clientX, event.clientY] : undefined;
    attention.pressed = plain && attention.isOnIris(snapshot.gazeDeg);
  }

  function release(event: PointerEvent): void {
    move(event);
    if (pressedAt) {
      const x = pressedAt[0] - event.clientX;
      const y = pressedAt[1] - event.clientY;
      const swiped = Math.hypot(x, y) > SWIPE_PX;
      const onIris = attention.pressed && attention.isOnIris(snapshot.gazeDeg);
      // A mouse that slides off the iris has changed its mind.
      if (swiped && event.pointerType !== 'mouse') {
        hooks.onswipe?.(Math.sign(Math.abs(x) > Math.abs(y) ? x : y));
      } else if (onIris) hooks.oniris?.();
    }
    pressedAt = undefined;
    attention.pressed = false;
  }

  function leave(): void {
    pressedAt = undefined;
    attention.pressed = false;
    player.point();
  }

  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointerup', release, { signal });
  element.addEventListener('pointerleave', leave, { signal });
  element.addEventListener('pointercancel', leave, { signal });
}
