// A screen for programs that need one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The options for a test that uses `startDisplay`. */
export const needsXvfb = { skip: process.platform === 'linux' ? false : 'Xvfb is for Linux' };

/** Starts Xvfb, and returns it with the environment that uses it. */
export async function startDisplay() {
  // With `-displayfd 1`, it picks a free display and prints the number once it is ready.
  const args = ['-displayfd', '1', '-screen', '0', '1280x720x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args);
  const [output] = await once(server.stdout, 'data');

  const display = `:${String(output).trim()}`;
  return { server, env: { ...process.env, DISPLAY: display } };
}
