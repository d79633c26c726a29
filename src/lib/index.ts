export { default as EyeLoader } from './svelte/EyeLoader.svelte';
export { getEyeStores, type EyeStores } from './svelte/stores.js';
export type { EyeError } from './player/error.js';
export type { Task } from './player/tasks.js';
export type { Person } from './model/person.js';
export type { Labels } from './svelte/labels.js';
export type { EyeLoaderProps } from './svelte/props.js';
