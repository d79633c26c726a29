// What brings the first paint to life. It loads lazily, beside the renderer: the timeline and Enter
// work without it.
export { Player } from './player.js';
export { watchPointer } from './pointer.js';
export { watchWheel } from './wheel.js';
