import { hydrate } from 'svelte';
import Demo from './Demo.svelte';

hydrate(Demo, { target: document.getElementById('demo') as Element });
