import { hydrate } from 'svelte';
import Host from './Host.svelte';

const initial = JSON.parse(new URLSearchParams(location.search).get('props'));
hydrate(Host, { target: document.body, props: { initial } });
