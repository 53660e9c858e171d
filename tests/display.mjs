// A screen for programs that need one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const needsXvfb = { skip: process.platform !== 'linux' && 'Xvfb is for Linux' };

/** Starts Xvfb, and returns it with the environment that uses it. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x720x24', '-nolisten', 'tcp']);
  return { server, env: { ...process.env, DISPLAY: `:${String((await once(server.stdout, 'data'))[0]).trim()}` } };
}
