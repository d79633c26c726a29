import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';

/** Runs a command that starts Vite, and lends `use` the address that it prints. */
export async function withDevServer(command: string, cwd: string, use: (url: string) => unknown) {
  const server = spawn(`${command} --host 127.0.0.1 --port 0`, {
    cwd,
    env: { ...process.env, NODE_ENV: 'development' },
    shell: true,
    detached: true,
  });
  try {
    let output = '';
    const url = await new Promise<string>((resolve, reject) => {
      server.once('exit', () => reject(new Error(`${command} stopped:\n${output}`)));
      server.stderr.on('data', (text) => (output += text));
      server.stdout.on('data', (text) => {
        output += stripVTControlCharacters(String(text));
        const [address] = output.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
        if (address) resolve(address);
      });
    });
    await use(url);
  } finally {
    // The whole group, because the shell and npm stand between this process and Vite.
    if (server.exitCode === null) process.kill(-server.pid!);
  }
}
