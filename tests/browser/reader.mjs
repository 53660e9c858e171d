// Reads the game's screens as a player would, and notes each text that does not fit or is still English.
import { readdirSync, readFileSync } from 'node:fs';
import { finishLoading, Player, takeOverClock } from '../../scripts/browser.mjs';
import { browser, gameUrl, within } from './host.mjs';

/** Runs in the page: gives it `readFrames`, which plays on without drawing and collects faults. */
function addReader(sameInAllLanguages) {
  const SLACK = 1.5;
  /** In these, words slide and pop up over one another by design. */
  const MOVING = ['intro', 'play', 'replay'];
  window.faults = new Set();

  function overlap(a, b) {
    const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
    const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
    return across > SLACK && down > SLACK;
  }

  function holds(outer, inner) {
    const fitsAcross = inner.x > outer.x - SLACK && inner.x + inner.width < outer.x + outer.width + SLACK;
    const fitsDown = inner.y > outer.y - SLACK && inner.y + inner.height < outer.y + outer.height + SLACK;
    return fitsAcross && fitsDown;
  }

  function read({ scene, language, transcript, buttons, notice }) {
    const note = (fault, text) => window.faults.add(`${scene}: ${fault}: ${text.replace(/\d/g, '0')}`);
    const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    for (const text of transcript.cut) note('cut short', text);

    for (const line of transcript.lines) {
      // Japanese and Chinese have few Latin letters of their own, so English stands out.
      const words = /^(ja|zh)/.test(language) ? (line.text.match(/[a-z]{3,}/gi) ?? []) : [];
      if (words.some((word) => !sameInAllLanguages.includes(word.toLowerCase()))) note('English', line.text);
      if (MOVING.includes(scene) || notice) continue;

      const other = transcript.lines.find((it) => it.text !== line.text && overlap(it, line));
      if (other) note('overlaps', [line.text, other.text].sort().join(' / '));
      if (!holds(screen, line)) note('off the screen', line.text);

      const isOnEdge = (button) => overlap(button, line) && !holds(button, line);
      if (buttons.some(isOnEdge)) note('crosses a button', line.text);
    }
  }

  /** A screen is read once it has settled. */
  window.readFrames = (isDone) => {
    const draw = window.gl.drawElementsInstanced;
    window.gl.drawElementsInstanced = () => {};

    let status = window.pegnova.status();
    let age = 0;
    for (let count = 0; !isDone(status, count); count++) {
      const sceneBefore = status.scene;
      window.runFrames(1, 10);
      status = window.pegnova.status();
      age = status.scene === sceneBefore ? age + 1 : 0;
      if (age >= 4) read(status);
    }
    window.gl.drawElementsInstanced = draw;
    return status;
  };
}

/** The Latin words that a language's own translation keeps, and the names of languages and of a pad's buttons. */
function latinWordsIn(language) {
  const file = language === 'en' ? '' : readFileSync(`assets/languages/${language}.po`, 'utf8');
  const translations = file.match(/^msgstr.*/gm) ?? [];
  const text = translations.join(' ').replace(/msgstr|\{\w+\}/g, '');
  const names = 'Pegnova Peg Nova English Español Português Brasil Deutsch Hans Start Select';
  return `${text} ${names}`.toLowerCase().match(/[a-z]{3,}/g);
}

function jsonFilesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  return names.map((name) => [name, JSON.parse(readFileSync(`${folder}/${name}`))]);
}

/** A save with every level won, and everything met. */
function fullSave() {
  const best = [{ difficulty: 'normal', rules: 'Classic', score: 1_234_500, continued: false, slowed: false }];
  const ids = jsonFilesIn('levels').map(([name]) => name.match(/([^/\\]+)\.json$/)[1]);
  const progress = Object.fromEntries(ids.map((id) => [id, { won: true, phases_reached: 2, best }]));

  const met = [];
  const earned = [];
  for (const [, pack] of [...jsonFilesIn('assets'), ...jsonFilesIn('levels')]) {
    if (pack.mode) continue;
    met.push(...Object.values(pack.codex ?? {}).map((entry) => entry.of));
    earned.push(...Object.keys(pack.achievements ?? {}));
    for (const kind of ['powerup', 'fusion', 'relic']) {
      met.push(...Object.keys(pack[`${kind}s`] ?? {}).map((id) => ({ [kind]: id })));
    }
  }
  return JSON.stringify({ format: 2, progress, logbook: { met, earned, totals: { stops: 500 } } });
}

/** Opens the game on a phone, with a full save and a clock that stands still. */
export async function openReader(t, language, size, query = '') {
  const page = await browser.newPage({ viewport: size, hasTouch: true, serviceWorkers: 'block' });
  t.after(() => page.close());
  await page.addInitScript(takeOverClock);
  await page.addInitScript(addReader, latinWordsIn(language));
  await page.addInitScript((save) => window.localStorage.setItem('pegnova/save.json', save), fullSave());

  await page.goto(`${gameUrl}?lang=${language}&transcript=1&${query}`);
  await finishLoading(page);

  const player = new Player(page);
  const reader = {
    player,
    /** `isDone` runs in the page, and takes the status and the count of frames. */
    readUntil: (isDone) => player.frame.evaluate(`readFrames(${isDone})`),
    settle: () => reader.readUntil((_, count) => count === 7),
    faults: () => player.frame.evaluate(() => [...window.faults]),

    /** A button keeps its English label in the status. */
    async tap(label) {
      const [x, y] = within(await player.button(label), 0.5, 0.5);
      await page.touchscreen.tap(x, y);
      return reader.settle();
    },

    async tapEach(...labels) {
      for (const label of labels) await reader.tap(label);
    },
  };
  await reader.settle();
  return reader;
}

/** Goes through every menu, from the title and back to it. */
export async function readMenus(reader) {
  await reader.tapEach('Options', 'Language', 'Back', 'Display', 'Keys', 'Gamepad', 'Save', 'Back');
  await reader.tapEach('Help', 'Strike', 'Nebula', 'Voyage', 'More', 'Credits', 'Back');
  await reader.tapEach('Replays', 'Back', 'Voyage', 'Type a seed', 'Back', 'Back');
  await reader.tapEach('Workshop', 'Games', 'Drafts', 'Import', 'Close', 'Back');
  await reader.tapEach('Level select', 'Strike', 'Nebula', 'Challenges', 'My levels');
  await reader.tapEach('Logbook', 'Sky', 'Codex', 'Totals', 'Back', 'Back', 'Strike', 'Launch');
  await reader.readUntil((status) => status.scene === 'play');
  await reader.tapEach('Pause', 'Title');
}
