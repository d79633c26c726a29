// Serves the production build from a sub-path.
import { serveStatic } from './static-host.js';

const [port, prefix] = process.argv.slice(2);
await serveStatic('build', { port: Number(port), prefix });
