import { render } from 'svelte/server';
import Host from './Host.svelte';

export function page(initial) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="icon">
<link rel="stylesheet" href="style.css"><script type="module" src="client.js"></script>
</head><body>${render(Host, { props: { initial } }).body}</body></html>`;
}
