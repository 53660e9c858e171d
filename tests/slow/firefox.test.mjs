// The replays, in a second browser engine.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { files, listen } from '../../scripts/serve.mjs';
import { needsXvfb, startDisplay } from '../display.mjs';

const OPTIONS = { ...needsXvfb, timeout: 300_000 };

/** Runs in the page: verifies each replay, and posts how they ended to the server. */
async function verifyAll(replays) {
  const failure = new Promise((_, reject) => {
    setInterval(() => {
      const { scene, message } = window.pegnova.status();
      if (scene === 'error') reject(message);
    }, 100);
  });

  const ends = [];
  try {
    for (const base64 of replays) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const end = await Promise.race([failure, window.pegnova.verify(bytes)]);
      ends.push(end);
    }
  } catch (error) {
    ends.push(String(error));
  }
  await fetch('ends', { method: 'POST', body: JSON.stringify(ends) });
}

/** Serves the game in a page that verifies these replays, and passes how they ended to `report`. */
function serveVerifyingPage(paths, report) {
  const replays = paths.map((path) => readFileSync(path, 'base64'));
  const script = `<script>(${verifyAll})(${JSON.stringify(replays)})</script>`;
  const serveGame = files('dist/web');

  return listen(async (request, response) => {
    const isProxyRequest = request.url.startsWith('http');
    if (isProxyRequest) {
      response.writeHead(403).end();
    } else if (request.url === '/') {
      const page = readFileSync('dist/web/index.html') + script;
      response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    } else if (request.url === '/ends') {
      report(await json(request));
      response.end();
    } else {
      await serveGame(request, response);
    }
  });
}

/** Makes a profile for Firefox, and returns its folder. */
function newProfile(port) {
  const preferences = {
    'webgl.force-enabled': true,
    // The test's own server is the proxy, and refuses, so that Firefox reaches nothing else.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'browser.aboutwelcome.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );

  const profile = mkdtempSync(join(tmpdir(), 'pegnova-'));
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  return profile;
}

function startFirefox(url, profile, env) {
  const lookUp = 'command -v firefox-esr || command -v firefox';
  const binary = execFileSync('sh', ['-c', lookUp], { encoding: 'utf8' }).trim();

  return spawn(binary, ['--no-remote', '--profile', profile, url], {
    env: { ...env, HOME: profile },
    stdio: 'ignore',
  });
}

function endsOnDesktop(paths) {
  const output = execFileSync('target/debug/pegnova', ['verify', ...paths], { encoding: 'utf8' });
  const lines = output.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

test('every replay ends in Firefox as it does on the desktop', OPTIONS, async (t) => {
  const paths = readdirSync('tests/replays').map((name) => `tests/replays/${name}`);
  let report;
  const reported = new Promise((resolve) => {
    report = resolve;
  });
  const site = await serveVerifyingPage(paths, report);

  const profile = newProfile(site.port);
  const display = await startDisplay();
  const firefox = startFirefox(`http://127.0.0.1:${site.port}/`, profile, display.env);
  const exited = once(firefox, 'exit');
  t.after(async () => {
    firefox.kill();
    await exited;
    display.server.kill();
    site.close();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });

  const expected = endsOnDesktop(paths);
  // If Firefox exits first, the test fails at once instead of timing out.
  const ends = await Promise.race([reported, exited]);
  assert.deepEqual(ends, expected);
});
