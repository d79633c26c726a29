import { dev } from '$app/env';

// The demo is one page, so its build leaves out the router's 14 kB and starts from hydrate.ts.
export const csr = dev;
