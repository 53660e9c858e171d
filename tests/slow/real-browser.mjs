// The game in a real window of Firefox or WebKit under Xvfb, in a frame from another origin. It is
// worked through the X server, so that every press is a true gesture.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Player, until } from '../../scripts/browser.mjs';
import { files, listen } from '../../scripts/serve.mjs';
import { inputDevices } from '../desktop/window.mjs';
import { startDisplay } from '../display.mjs';

const FRAME = { width: 760, height: 440 };
/** A place on the screen that is within that frame, whatever bars the browser has. */
const PROBE = { x: 300, y: 300 };

/** Runs in the page: tells the server its state, and does what the server asks. */
async function report() {
  let pointer;
  window.addEventListener('mousemove', ({ clientX, clientY }) => {
    pointer = { x: clientX, y: clientY };
  });

  let answer;
  while (true) {
    const body = JSON.stringify({ status: window.pegnova?.status(), pointer, answer });
    const question = await (await fetch('report', { method: 'POST', body })).text();
    answer = question ? { value: await (0, eval)(question) } : undefined;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

function shellOutput(command) {
  return execFileSync('sh', ['-c', command], { encoding: 'utf8' }).trim();
}

/** Each gives the command that opens a page, with all but this machine behind a proxy that refuses. */
export const BROWSERS = {
  Firefox(url, home, proxyPort) {
    const preferences = {
      'webgl.force-enabled': true,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxyPort,
      'browser.aboutwelcome.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'termsofuse.bypassNotification': true,
    };
    const lines = Object.entries(preferences).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(home, 'user.js'), lines.join(''));

    const program = shellOutput('command -v firefox-esr || command -v firefox');
    return [program, '--no-remote', '--profile', home, url];
  },

  WebKit(url, _, proxyPort) {
    const program = shellOutput('ls /usr/lib/*/webkit2gtk-*/MiniBrowser | tail -1');
    const proxy = [`--proxy=http://127.0.0.1:${proxyPort}`, '--ignore-host=127.0.0.1'];
    return [program, ...proxy, '--ignore-host=localhost', '--geometry=900x600', url];
  },
};

class RemotePlayer extends Player {
  /** What the page last reported. */
  latest = {};
  /** A script for the page, and what waits for its value. */
  #question = '';
  #settle;

  constructor(env) {
    super(inputDevices(env));
    this.env = env;
  }

  async status() {
    return this.latest.status;
  }

  async frames(count) {
    // What was last reported may be from before the input that is being waited on.
    this.latest = {};
    const { frame } = await this.until((status) => status.frame);
    await this.until((status) => status.frame > frame + count);
  }

  /** Gives the value of a script in the game's frame. */
  evaluate(script) {
    this.#question = script;
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  async takeReport(request, response) {
    this.latest = await json(request);
    if (this.latest.answer) this.#settle(this.latest.answer.value);

    response.end(this.#question);
    this.#question = '';
  }

  /** Learns where the frame is, from where it sees the mouse. */
  async findFrame() {
    let nudge = 0;
    const { x, y } = await until(async () => {
      this.page.mouse.move(PROBE.x + (nudge++ % 2), PROBE.y);
      return this.latest.pointer;
    }, Boolean);
    this.origin = { x: PROBE.x - x, y: PROBE.y - y };
  }

  /** Picks a file in the system's dialog, once that has opened. */
  async pickFile(path) {
    const search = 'xdotool search --onlyvisible --name "File Upload|Select File" || true';
    const find = async () => execFileSync('sh', ['-c', search], { env: this.env, encoding: 'utf8' });
    const [dialog] = (await until(find, Boolean)).split('\n');

    const xdotool = (...args) => execFileSync('xdotool', args, { env: this.env });
    xdotool('mousemove', '--window', dialog, '300', '200', 'windowfocus', '--sync', dialog);
    xdotool('sleep', '1', 'key', 'ctrl+l', 'type', path);
    xdotool('sleep', '1', 'key', 'Return');
  }
}

function serveGame(player) {
  const serveFile = files('dist/web');

  return listen(async (request, response) => {
    if (request.url === '/report') {
      await player.takeReport(request, response);
    } else if (request.url === '/') {
      const page = `${readFileSync('dist/web/index.html')}<script>(${report})()</script>`;
      response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    } else {
      await serveFile(request, response);
    }
  });
}

/** The outer page. It is the proxy too, and as that it refuses everything. */
function serveHost(gamePort) {
  return listen((request, response) => {
    if (request.url !== '/') return response.writeHead(403).end();

    const size = `width="${FRAME.width}" height="${FRAME.height}"`;
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(`<iframe src="http://localhost:${gamePort}/" ${size}></iframe>`);
  });
}

/** Opens the game in one of the `BROWSERS`, for one test. */
export async function openIn(test, name) {
  const home = mkdtempSync(join(tmpdir(), 'pegnova-'));
  const display = await startDisplay();
  const env = { ...display.env, HOME: home };

  const player = new RemotePlayer(env);
  const game = await serveGame(player);
  const host = await serveHost(game.port);

  const [program, ...args] = BROWSERS[name](`http://127.0.0.1:${host.port}/`, home, host.port);
  const browser = spawn(program, args, { env, stdio: 'ignore' });
  const exited = once(browser, 'exit');
  test.after(async () => {
    browser.kill();
    await exited;
    display.server.kill();
    game.close();
    host.close();
    rmSync(home, { recursive: true, maxRetries: 10 });
  });

  await player.until((status) => status.frame > 0);
  await player.findFrame();
  return { player, home };
}
