import { dev } from '$app/env';

// The demo is one page, so its build leaves out the router's 12 kB and starts from hydrate.ts.
export const csr = dev;
