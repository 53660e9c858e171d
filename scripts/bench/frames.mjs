// The script time of frames in Chromium: how it grows with a scene, and how slow the slowest are.
// Usage: node scripts/bench/frames.mjs [BENCHMARK...]
import {
  click,
  finish,
  open,
  percentile,
  playUntil,
  scratchFile,
  statusOf,
  watch,
} from './rig.mjs';

const MANY_BALLS = 'triple,triple,triple,triple,charged,repeating';
const OTHER_POWERUPS = 'bouncy,bouncy,homing,pierce,split,blast,rapid,lightning,rear,magnet';
const FULL_LOADOUT = `${MANY_BALLS},${OTHER_POWERUPS}`;
/** Full stacks of the fusions that throw most, in the five slots that a voyage can have. */
const WILDEST_BUILD = ['armada', 'flak', 'wildfire', 'drumfire', 'plasma']
  .flatMap((id) => [id, id, id])
  .join(',');
const TOUGH_GRID = { from: [60, 220], step: [52, 44], columns: 14, rows: 9, staggered: true };
const TOUGH_BOARD = { format: 1, mode: 'pegs', balls: 3, pegs: [{ grid: TOUGH_GRID, hits: 5 }] };

/** How many times slower a modest phone is taken to be, and the longest frame that it should have. */
const SLOWING = 4;
const SLOW_FRAME_MS = 33;

/**
 * Prints the figures for some frames, and returns their median.
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const median = percentile(times, 0.5);
  const slow = percentile(times, 0.99);
  const slowest = percentile(times, 1);

  const figures = [
    `median ${median.toFixed(2)} ms`,
    `99th percentile ${slow.toFixed(2)} (${(slow / median).toFixed(1)} ×)`,
    `slowest ${slowest.toFixed(1)}`,
    `of ${times.length} frames`,
  ];
  console.log(`${name}: ${figures.join(', ')}`);
  return median;
}

/**
 * Plays on with the processor slowed, and prints the share of frames that were slow.
 * @param {string} name
 * @param {import('playwright-core').Page} page
 */
async function reportSlowed(name, page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWING });
  const times = await playUntil(page, "status.outcome !== 'running' || count === 600");
  await page.close();

  const slow = times.filter((time) => time > SLOW_FRAME_MS);
  report(`${name}, slowed ${SLOWING} times`, times);
  console.log(`  ${((100 * slow.length) / times.length).toFixed(1)}% over ${SLOW_FRAME_MS} ms`);
}

/** Returns a page that shows the last boss arriving. */
async function meetLastBoss() {
  const flags = ['--bot', 'best', '--difficulty', 'hard', '--powerups', FULL_LOADOUT];
  const { page, events } = await watch('strike-06', ...flags);
  const arrival = events.find(({ event }) => event === 'boss_appears');
  await playUntil(page, `status.tick >= ${arrival.tick}`);
  return page;
}

/**
 * Returns a page that shows the wildest build at work.
 * @param {string | object} level
 */
async function watchWildest(level) {
  const { page } = await watch(level, '--bot', 'regular', '--powerups', WILDEST_BUILD);
  await playUntil(page, 'status.tick >= 100');
  return page;
}

/**
 * Returns the median time of a frame with this many bullets.
 * @param {number} count
 */
async function timeBullets(count) {
  const page = await open(`stress=${count}`, { width: 540, height: 720 });
  // The browser optimises the wasm, and the game bakes its sprites, in the first seconds.
  await playUntil(page, 'count === 400');

  const times = await playUntil(page, 'count === 100');
  await page.close();
  return report(`${count} bullets`, times);
}

/**
 * Returns the median time of a frame with a grid of pegs. Every such board is the same size, and
 * wholly on show.
 * @param {number} columns
 * @param {number} rows
 */
async function timePegs(columns, rows) {
  const step = [1040 / (columns - 1), 660 / (rows - 1)];
  const board = {
    format: 1,
    mode: 'pegs',
    size: [1100, 1000],
    pegs: [{ grid: { from: [30, 200], step, columns, rows }, radius: 3 }],
    physics: { ball_radius: 4 },
  };
  const { page } = await watch(board, '--bot', 'casual');
  await playUntil(page, 'status.balls === 4');

  const times = await playUntil(page, 'count === 600');
  await page.close();
  return report(`${columns * rows} pegs`, times);
}

/**
 * Times the frames that follow a way through the menus.
 * @param {string} name
 * @param {string[]} labels The buttons that lead from the title to a level.
 */
async function timeLoading(name, labels) {
  const page = await open('');
  for (const label of labels) {
    await playUntil(page, 'count === 120');
    await click(page, label);
  }

  const times = await playUntil(page, 'count === 300');
  report(`loading ${name}`, times);
}

/** @type {Record<string, () => Promise<void>>} */
const BENCHMARKS = {
  async growth() {
    const manyBullets = await timeBullets(100_000);
    const fewBullets = await timeBullets(10_000);
    console.log(`  ten times the bullets: ${(manyBullets / fewBullets).toFixed(1)} × the time`);

    const manyPegs = await timePegs(50, 30);
    const fewPegs = await timePegs(15, 10);
    console.log(`  ten times the pegs: ${(manyPegs / fewPegs).toFixed(1)} × the time`);
  },

  async boss() {
    const page = await meetLastBoss();
    const times = await playUntil(page, "status.scene === 'result'");
    report('the last boss, on hard, with a full loadout', times);
  },

  async balls() {
    const grid = { from: [60, 220], step: [62, 52], columns: 12, rows: 8, staggered: true };
    const board = { format: 1, mode: 'pegs', balls: 3, pegs: [{ grid, hits: 4 }] };
    const chargedShot = scratchFile('input.json', [
      { tick: 0, angle: 5, hold: ['fire'] },
      { tick: 480, hold: [] },
    ]);
    const flags = ['--input', chargedShot, '--ticks', '6000', '--powerups', MANY_BALLS];
    const { page, events } = await watch(board, ...flags);

    const turnEnd = events.find(({ event }) => event === 'turn_end');
    const launches = events.filter(({ event, tick }) => event === 'launch' && tick < turnEnd.tick);
    await playUntil(page, `status.tick >= ${launches[0].tick}`);

    const times = await playUntil(page, `status.tick >= ${turnEnd.tick}`);
    report(`${launches.length} balls`, times);
  },

  async wildest() {
    for (const [name, level] of Object.entries({ stage: 'strike-06', board: TOUGH_BOARD })) {
      const page = await watchWildest(level);
      const times = await playUntil(page, "status.outcome !== 'running' || count === 3000");
      await page.close();
      report(`the wildest build of a voyage, on a ${name}`, times);
    }
  },

  async slowed() {
    await reportSlowed('the last boss', await meetLastBoss());
    await reportSlowed('the wildest build on a board', await watchWildest(TOUGH_BOARD));
  },

  async aiming() {
    const page = await open('level=nebula-16&seed=1');
    await playUntil(page, "status.scene === 'play'");

    const sweepMouse = `canvas.dispatchEvent(new MouseEvent('mousemove', {
      clientX: 640 + 380 * Math.sin(count / 40),
      clientY: 250,
    }))`;
    const times = await playUntil(page, 'count === 600', sweepMouse);
    report('aiming', times);
  },

  async loading() {
    await timeLoading('a board', ['Nebula']);
    await timeLoading('a stage', ['Strike', 'Launch']);
  },

  async music() {
    const page = await open('level=classic-01');
    await playUntil(page, 'status.music_seconds > 85');
    const { music } = await statusOf(page);

    const before = await playUntil(page, `status.music !== ${JSON.stringify(music)}`);
    const after = await playUntil(page, 'count === 300');
    report('a change of track', [...before.slice(-300), ...after]);
  },
};

const requested = process.argv.slice(2);
const names = requested.length > 0 ? requested : Object.keys(BENCHMARKS);
for (const name of names) await BENCHMARKS[name]();
await finish();
