import { EyeLoader, getEyeStores } from 'era-eye';
import type { ComponentProps } from 'svelte';
import { get } from 'svelte/store';

type Props = ComponentProps<typeof EyeLoader>;

export const right: Props = { quality: 'high', tasks: [() => fetch('/')], person: { seed: 2 } };
// @ts-expect-error There is no such quality.
export const wrong: Props = { quality: 'best' };
// @ts-expect-error A year is a number.
export const year: string = get(getEyeStores().era);
