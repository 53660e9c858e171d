// Starts the desktop game in a real window under Xvfb, with no sound device. PEGNOVA names another
// binary to try.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from '../../scripts/browser.mjs';
import { startDisplay } from '../display.mjs';

export const BINARY = resolve(process.env.PEGNOVA ?? 'target/debug/pegnova');

/** The keys that X names differently from a browser. */
const X_KEY_NAMES = { ArrowUp: 'Up', ArrowDown: 'Down', Enter: 'Return' };
const LEFT_BUTTON = 1;
/** What the sound library prints when there is no device. */
const SOUND_WARNINGS = /^ALSA lib.*\n/gm;

/** A keyboard and a mouse like those of a page, for the display that `env` names. */
export function inputDevices(env) {
  const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env });
  const xName = (key) => X_KEY_NAMES[key] ?? key;

  return {
    keyboard: {
      type: (text) => xdotool('type', text),
      press: (key) => xdotool('key', xName(key)),
      down: (key) => xdotool('keydown', xName(key)),
      up: (key) => xdotool('keyup', xName(key)),
    },
    mouse: {
      move: (x, y) => xdotool('mousemove', Math.round(x), Math.round(y)),
      down: () => xdotool('mousedown', LEFT_BUTTON),
      up: () => xdotool('mouseup', LEFT_BUTTON),
    },
  };
}

/** The game in a window, worked in the same way as one in a page. */
class DesktopPlayer extends Player {
  constructor(game, statusFile, env) {
    super(inputDevices(env));
    this.game = game;
    this.statusFile = statusFile;
  }

  /** Gives nothing until the game has written its first status. */
  status() {
    return readFile(this.statusFile, 'utf8').then(JSON.parse, () => undefined);
  }

  /** Stops waiting if the game exits. */
  async frames(count) {
    const start = await this.status();
    while (this.game.exitCode === null) {
      const { frame } = await this.status();
      if (frame > start.frame + count) return;
      await sleep(10);
    }
  }
}

/**
 * Starts the game in an empty folder, for one test.
 * @param {import('node:test').TestContext} test
 * @param {string[]} args
 * @param {object} [options]
 * @param {string} [options.data] Where the game keeps its saves, if not in that folder.
 * @param {string[]} [options.wrapper] A command that runs the game.
 * @param {string} [options.program] The game's file.
 * @param {(env: object) => unknown} [options.prepare] Runs once there is a display.
 */
export async function open(test, args, { data, wrapper = [], program = BINARY, prepare } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pegnova-'));
  const display = await startDisplay();

  const [command, ...commandArgs] = [...wrapper, program, '--status-file', 'status.json', ...args];
  const env = { ...display.env, PEGNOVA_DATA: data ?? join(folder, 'data') };
  await prepare?.(env);
  const game = spawn(command, commandArgs, { env, cwd: folder });
  const exited = once(game, 'exit');

  let stderr = '';
  game.stderr.on('data', (text) => {
    stderr += text;
  });

  test.after(async () => {
    game.kill();
    await exited;
    display.server.kill();
    rmSync(folder, { recursive: true });
  });

  return {
    player: new DesktopPlayer(game, join(folder, 'status.json'), display.env),
    folder,
    exited,
    errors: () => stderr.replace(SOUND_WARNINGS, ''),
  };
}
