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

const PREFERENCES = {
  'webgl.force-enabled': true,
  // The test's own server is the proxy, and refuses, so that Firefox reaches nothing else.
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.ssl': '127.0.0.1',
  'browser.aboutwelcome.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

/** Runs in the page. */
async function verifyAll(replays) {
  const ends = [];
  const failed = new Promise((_, reject) => setInterval(() => window.pegnova.status().scene === 'error' && reject(window.pegnova.status().message), 100));
  try {
    for (const base64 of replays) {
      ends.push(await Promise.race([failed, window.pegnova.verify(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)))]));
    }
  } catch (error) {
    ends.push(String(error));
  }
  await fetch('ends', { method: 'POST', body: JSON.stringify(ends) });
}

test('every replay ends in Firefox as it does on the desktop', { ...needsXvfb, timeout: 300_000 }, async (t) => {
  const paths = readdirSync('tests/replays').map((name) => `tests/replays/${name}`);
  const script = `<script>(${verifyAll})(${JSON.stringify(paths.map((path) => readFileSync(path, 'base64')))})</script>`;
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const site = await listen((request, response) => {
    if (request.url === '/ends') return json(request).then(report).then(() => response.end());
    if (request.url.startsWith('http')) return response.writeHead(403).end();
    if (request.url !== '/') return files('dist/web')(request, response);
    response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync('dist/web/index.html') + script);
  });
  const profile = mkdtempSync(join(tmpdir(), 'pegnova-'));
  const preferences = Object.entries({ ...PREFERENCES, 'network.proxy.http_port': site.port, 'network.proxy.ssl_port': site.port });
  writeFileSync(join(profile, 'user.js'), preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(''));
  const { server, env } = await startDisplay();
  const binary = execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'], { encoding: 'utf8' }).trim();
  const firefox = spawn(binary, ['--no-remote', '--profile', profile, `http://127.0.0.1:${site.port}/`], { env: { ...env, HOME: profile }, stdio: 'ignore' });
  const exited = once(firefox, 'exit');
  t.after(async () => {
    firefox.kill();
    await exited;
    server.kill();
    site.close();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });
  const ends = execFileSync('target/debug/pegnova', ['verify', ...paths], { encoding: 'utf8' }).trim().split('\n');
  assert.deepEqual(await Promise.race([reported, exited]), ends.map((line) => JSON.parse(line)));
});
