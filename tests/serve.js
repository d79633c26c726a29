// Serves the production build from a sub-path, as a static host would.
import { createServer } from 'node:http';
import sirv from 'sirv';

const [port, prefix] = process.argv.slice(2);
const files = sirv('build', { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(prefix.length);
  files(request, response);
}).listen(Number(port), '127.0.0.1');
