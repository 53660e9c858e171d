// The script time of frames in Chromium: how it grows with a scene, and how slow the slowest are.
import { click, finish, open, percentile, playUntil, scratchFile, watch } from './rig.mjs';

/**
 * Prints a scene's figures, and returns its median.
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => percentile(times, share));
  const spread = `99th percentile ${slow.toFixed(2)} (${(slow / median).toFixed(1)} ×), slowest ${slowest.toFixed(1)}`;
  console.log(`${name}: median ${median.toFixed(2)} ms, ${spread}, of ${times.length} frames`);
  return median;
}

/** @param {number} count */
async function bullets(count) {
  const page = await open(`stress=${count}`, { width: 540, height: 720 });
  // The browser optimises the wasm, and the game bakes its sprites, in the first seconds.
  await playUntil(page, 'count === 400');
  return report(`${count} bullets`, await playUntil(page, 'count === 100').finally(() => page.close()));
}

/** @type {(columns: number, rows: number) => Promise<number>} Both boards are the same size, and wholly on show. */
async function pegs(columns, rows) {
  const grid = { from: [30, 200], step: [1040 / (columns - 1), 660 / (rows - 1)], columns, rows };
  const { page } = await watch({ format: 1, mode: 'pegs', size: [1100, 1000], pegs: [{ grid, radius: 3 }], physics: { ball_radius: 4 } }, '--bot', 'casual');
  await playUntil(page, 'status.balls === 4');
  return report(`${columns * rows} pegs`, await playUntil(page, 'count === 600').finally(() => page.close()));
}

/** @type {Record<string, () => Promise<void>>} */
const SCENES = {
  async growth() {
    console.log(`  ten times the bullets: ${((await bullets(100_000)) / (await bullets(10_000))).toFixed(1)} × the time`);
    console.log(`  ten times the pegs: ${((await pegs(50, 30)) / (await pegs(15, 10))).toFixed(1)} × the time`);
  },
  async boss() {
    const everything = 'triple,triple,triple,triple,charged,repeating,bouncy,bouncy,homing,pierce,split,blast,rapid,lightning,rear,magnet';
    const { page, events } = await watch('strike-06', '--bot', 'best', '--difficulty', 'hard', '--powerups', everything);
    await playUntil(page, `status.tick >= ${events.find((it) => it.event === 'boss_appears').tick}`);
    report('the last boss, on hard, with a full loadout', await playUntil(page, "status.scene === 'result'"));
  },
  async balls() {
    const charged = { format: 1, mode: 'pegs', balls: 3, pegs: [{ grid: { from: [60, 220], step: [62, 52], columns: 12, rows: 8, staggered: true }, hits: 4 }] };
    const input = scratchFile('input.json', [{ tick: 0, angle: 5, hold: ['fire'] }, { tick: 480, hold: [] }]);
    const { page, events } = await watch(charged, '--input', input, '--ticks', '6000', '--powerups', 'triple,triple,triple,triple,charged,repeating');
    const end = events.find((it) => it.event === 'turn_end').tick;
    const launches = events.filter((it) => it.event === 'launch' && it.tick < end);
    await playUntil(page, `status.tick >= ${launches[0].tick}`);
    report(`${launches.length} balls`, await playUntil(page, `status.tick >= ${end}`));
  },
  async aiming() {
    const page = await open('level=nebula-16&seed=1');
    await playUntil(page, "status.scene === 'play'");
    const sweep = "canvas.dispatchEvent(new MouseEvent('mousemove', { clientX: 640 + 380 * Math.sin(count / 40), clientY: 250 }))";
    report('aiming', await playUntil(page, 'count === 600', sweep));
  },
  async loading() {
    for (const [name, ...labels] of [['a board', 'Nebula'], ['a stage', 'Strike', 'Launch']]) {
      const page = await open('');
      for (const label of labels) await playUntil(page, 'count === 120').then(() => click(page, label));
      report(`loading ${name}`, await playUntil(page, 'count === 300'));
    }
  },
  async music() {
    const page = await open('level=classic-01');
    await playUntil(page, 'status.music_seconds > 85');
    const playing = JSON.stringify(await page.evaluate(() => window.pegnova.status().music));
    const before = await playUntil(page, `status.music !== ${playing}`);
    report('a change of track', [...before.slice(-300), ...(await playUntil(page, 'count === 300'))]);
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES)) await SCENES[name]();
await finish();
