// On a static host, the game plays with no network after one visit, and is updated whole.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Player, until } from '../../scripts/browser.mjs';
import { files, listen } from '../../scripts/serve.mjs';
import { browser, folder, longTest, open } from './host.mjs';

const SMALL = { viewport: { width: 480, height: 360 } };

/** A copy of the site on a host of its own, and a browser profile that has not been there. */
async function staticHost(t, zip = 'dist/pegnova-web.zip', options = {}) {
  const site = mkdtempSync(join(folder, 'static-'));
  execFileSync('unzip', ['-q', zip, '-d', site]);
  const server = await listen(files(site, '/games/one/'));
  const context = await browser.newContext({ ...SMALL, ...options });
  t.after(async () => {
    await context.close();
    server.close();
  });

  async function visit(query = '') {
    const player = new Player(await context.newPage());
    await player.page.goto(`http://127.0.0.1:${server.port}/games/one/${query}`);
    // An update reloads the page while it is loading.
    await player.page.waitForFunction(() => window.pegnova?.status().buttons);
    return player;
  }
  return { site, server, visit };
}

function untilStored(player) {
  return player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

function versionOf(player) {
  return player.page.evaluate(() => [document.body.dataset.version, window.isNewScript ?? false]);
}

/** Runs in the page: looks for an update, and gives the state that it comes to. */
async function lookForUpdate() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === 'installing') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  }
  return worker.state;
}

/** Changes one script of a site, and stamps it as the build would. */
function release(site) {
  for (const name of ['index.html', 'sw.js']) copyFileSync(join('web', name), join(site, name));
  appendFileSync(join(site, 'main.js'), 'window.isNewScript = true;\n');
  execFileSync('node', ['scripts/stamp-site.mjs', site]);
}

test('after one visit it can be installed, and plays with no network', async (t) => {
  const host = await staticHost(t, undefined, { locale: 'de' });
  const first = await host.visit();
  await untilStored(first);

  const session = await first.page.context().newCDPSession(first.page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  const obstacles = installabilityErrors.map((error) => error.errorId);
  assert.deepEqual(obstacles.filter((id) => id !== 'in-incognito'), []);

  await first.page.close();
  host.server.close();
  const offline = await host.visit('?level=classic-01');
  const { level, language } = await offline.begin();
  assert.deepEqual([level, language], ['classic-01', 'de']);

  const hasStored = (name) => offline.page.evaluate((name) => caches.match(name).then(Boolean), name);
  assert.equal(await hasStored('language-ja.po'), false);
});

longTest('an update comes whole, waits for play to end, and leaves other caches alone', async (t) => {
  const host = await staticHost(t, undefined, { locale: 'es' });
  const playing = await host.visit();
  await untilStored(playing);
  await playing.page.evaluate(() => caches.open('another game'));
  const old = await versionOf(playing);

  // Half-way through an upload, one file is still the old one.
  release(host.site);
  copyFileSync(join(host.site, 'main.js'), join(folder, 'new-main.js'));
  copyFileSync('dist/web/main.js', join(host.site, 'main.js'));
  assert.equal(await playing.page.evaluate(lookForUpdate), 'redundant');

  copyFileSync(join(folder, 'new-main.js'), join(host.site, 'main.js'));
  assert.equal(await playing.page.evaluate(lookForUpdate), 'installed');
  const second = await host.visit();
  assert.deepEqual(await versionOf(second), old);
  await second.page.close();

  await playing.page.reload();
  await playing.page.waitForFunction(() => window.isNewScript && window.pegnova.status().buttons);
  const [version] = await versionOf(playing);
  assert.notEqual(version, old[0]);

  const names = await until(
    () => playing.page.evaluate(() => caches.keys()),
    (names) => names.length === 2,
  );
  assert.ok(await playing.page.evaluate(() => caches.match('language-es.po').then(Boolean)));
  assert.ok(names[0] === 'another game' && names[1].endsWith(version), `${names}`);
});

longTest('an exported game plays with no network, under its own name', async (t) => {
  const content = mkdtempSync(join(folder, 'content-'));
  const built = join(folder, 'built');
  const zip = join(folder, 'own.zip');
  mkdirSync(built);
  execFileSync('unzip', ['-q', 'dist/pegnova-web.zip', '-d', built]);
  execFileSync('unzip', ['-q', 'tests/fixtures/format-1/project.zip', '-d', content]);
  execFileSync('target/debug/pegnova', ['export', content, zip, '--site', built]);
  rmSync(built, { recursive: true });

  const host = await staticHost(t, zip);
  await untilStored(await host.visit());
  host.server.close();

  const offline = await host.visit();
  await offline.button('Credits');
  const manifest = await offline.page.evaluate(async () => (await fetch('manifest.json')).json());
  assert.equal(manifest.name, 'Moth Patrol');
});

longTest('it stores nothing in a frame, and plays where service workers are blocked', async (t) => {
  const framed = await open(t);
  await framed.scene('title');
  await framed.frames(10);
  const countWorkers = () =>
    navigator.serviceWorker.getRegistrations().then(
      (all) => all.length,
      () => 0,
    );
  assert.equal(await framed.frame.evaluate(countWorkers), 0);

  const host = await staticHost(t, undefined, { serviceWorkers: 'block' });
  const blocked = await host.visit('?level=classic-01');
  await blocked.begin();
});
