// Measures the figures of docs/lab.md. Use an otherwise idle machine, after `make` and `make web`.
// Usage: node web/tests/benchmark.js [module] [odds] [memory] [EDITS]
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ADDRESS, Lab, launch } from './lab.js';
import { installedPackage, program, SCRATCH } from './places.js';

const asked = process.argv.slice(2);
const TRIES = 3;
/** An hour of edits, at one every two seconds. */
const EDITS = Number(asked.find(Number) ?? 1800);
const TICKS_A_SECOND = 100;

const WORKLOADS = [
  ['Mafia, mvp12', 'game: mafia', 20_000],
  ['Mafia, classic15', '{game: mafia, setup: {roles: classic15}}', 8000],
  ['Machiavelli', 'game: machiavelli', 6000],
  ['Machiavelli, expert bots', '{game: machiavelli, bots: expert}', 1000],
  ['Fresa', 'game: fresa', 30_000],
];

const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');

/** User seconds of this process and its children. */
function cpuSeconds() {
  const stat = statOf('self');
  return (Number(stat[11]) + Number(stat[13])) / TICKS_A_SECOND;
}

async function costOf(work) {
  const before = cpuSeconds();
  await work();
  return cpuSeconds() - before;
}

async function measureModule() {
  const { run } = await installedPackage();
  for (const [name, text, games] of WORKLOADS) {
    const [native, module] = [[], []];
    for (let i = 0; i < TRIES; i++) {
      // The program would find the last try's games already played.
      rmSync(join(SCRATCH, 'results'), { recursive: true, force: true });
      native.push(
        await costOf(() => program('run', text, '-n', games, '-j1', '--json', '--set=log=totals')),
      );
      module.push(await costOf(() => run(text, { games, threads: 1 })));
    }
    const [a, b] = [native, module].map((costs) => (Math.min(...costs) * 1e6) / games);
    console.log(
      `${name}: ${a.toFixed(0)} µs native, ${b.toFixed(0)} µs in Node, ${(b / a).toFixed(2)} times`,
    );
  }
}

/** Runs in the page: clicks, and times the first frames that show new odds, and odds of `games`. */
async function timeEdit(selector, games) {
  const started = performance.now();
  const frameWhen = async (holds) => {
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => holds() && resolve(watcher.disconnect()));
      watcher.observe(document.body, { subtree: true, attributes: true, characterData: true });
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - started;
  };
  const shown = () => Number(document.querySelector('.progress').textContent.replace(/\D/g, ''));
  document.querySelector(selector).click();
  const first = await frameWhen(() => document.querySelector('.report:not(.stale)'));
  return [first, games && (await frameWhen(() => shown() >= games))];
}

function spread(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

/** Undo and redo then go between classic15 and the same list with a Doctor. */
async function labWithAnEdit(browser) {
  const lab = await Lab.open(browser);
  const [{ games }] = (await lab.summary()).variants;
  await lab.click('.chip[data-role=doctor]');
  await lab.textWhen('.report', /Outcomes/);
  // The example stops at half a point, which takes four times the games of a whole one.
  return { lab, gamesForAPoint: games / 4 };
}

async function processesOf(browser) {
  const session = await browser.target().createCDPSession();
  return (await session.send('SystemInfo.getProcessInfo')).processInfo;
}

/** The CPU time of all the browser's processes, in milliseconds. */
async function workOf(browser) {
  return (await processesOf(browser)).reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

async function measureOdds(browser) {
  const { lab, gamesForAPoint } = await labWithAnEdit(browser);
  await lab.page.evaluate(() => {
    window.pauses = [0];
    new PerformanceObserver((list) =>
      window.pauses.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
  });
  const [firsts, points, work] = [[], [], []];
  for (let i = 0; i < 5; i++) {
    const before = await workOf(browser);
    const [first, point] = await lab.page.evaluate(timeEdit, '#undo', gamesForAPoint);
    work.push((await workOf(browser)) - before);
    firsts.push(first, (await lab.page.evaluate(timeEdit, '#redo', 0))[0]);
    points.push(point);
  }
  const pause = Math.max(...(await lab.page.evaluate(() => window.pauses)));
  console.log(`First odds after an edit: ${spread(firsts)}`);
  console.log(`classic15 to ±1 point: ${spread(points)}; CPU time on all cores: ${spread(work)}`);
  console.log(`Longest task of the page: ${pause ? `${Math.round(pause)} ms` : 'under 50 ms'}`);
  console.log(`lab.html: ${(statSync(new URL(ADDRESS)).size / 1e6).toFixed(1)} MB`);
  await lab.page.close();
}

/** The workers are threads of the page's process, so its size includes their memories. */
async function memoryOf(browser, page) {
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  const [busiest] = (await processesOf(browser))
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const [, kilobytes] = /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${busiest.id}/status`, 'utf8'));
  const { JSHeapUsedSize, Nodes } = await page.metrics();
  return `process ${Math.round(kilobytes / 1e3)} MB, script heap ${(JSHeapUsedSize / 1e6).toFixed(1)} MB, ${Nodes} nodes`;
}

async function measureMemory(browser) {
  const { lab } = await labWithAnEdit(browser);
  for (let edit = 1; edit <= EDITS; edit++) {
    const button = `.card[data-role=doctor] button:${edit % 2 ? 'last' : 'first'}-child`;
    await lab.page.evaluate(timeEdit, button, 0);
    if (edit % Math.ceil(EDITS / 6) === 0)
      console.log(`After ${edit} edits: ${await memoryOf(browser, lab.page)}`);
  }
}

const wants = (part) => asked.includes(part) || !asked.some(isNaN);

if (wants('module')) await measureModule();
for (const [part, measure] of Object.entries({ odds: measureOdds, memory: measureMemory })) {
  if (!wants(part)) continue;
  const browser = await launch('chromium');
  await measure(browser).finally(() => browser.close());
}
