import { BUDGETS_KB } from '../package/weight.js';
import { median } from './measure.js';

/** The size for which the targets are set. Other sizes are shown unmarked. */
export const TARGET_SIZE = '1440x900';
/** In full-screen copies. */
const COPIES = { medianEra: 4, worstEra: 6, transition: 12, firstFrame: 150 };
const INPUT_MS = 200;
const SCRIPT_MS = 1;
const GPU_MB = 64;

const UNITS = {
  copies: (value) => `${value.toFixed(value < 100 ? 1 : 0)}×`,
  ms: (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`,
  kB: (value) => `${value.toFixed(1)} kB`,
  MB: (value) => `${value.toFixed(1)} MB`,
};

function figure(unit, value, limit) {
  const mark = value <= limit ? ' ✓' : ' ✗';
  return UNITS[unit](value) + (limit === undefined ? '' : mark);
}

const target = (unit, limit) =>
  limit === undefined ? '' : `≤ ${UNITS[unit](limit).replace('.0', '')}`;
const limitAt = (run, limit) => (run.size === TARGET_SIZE ? limit : undefined);
const title = ({ size }) => size.replace('x', '×');
const medianEraMs = ({ eras }) => median(eras.map(({ followMs }) => followMs));

function table(heading, head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `### ${heading}\n\n${lines.join('\n')}`;
}

function bySize(runs) {
  const worst = (name) => (run) => Math.max(...run.eras.map((era) => era[name])) / run.copyMs;
  const rows = [
    ['Full-screen texture copy (1×)', 'ms', (run) => run.copyMs],
    ['Stock three.js eye', 'copies', (run) => run.threeMs / run.copyMs],
    [
      'Following the pointer, median era',
      'copies',
      (run) => medianEraMs(run) / run.copyMs,
      COPIES.medianEra,
    ],
    ['Following the pointer, worst era', 'copies', worst('followMs'), COPIES.worstEra],
    ['Worst frame of a blink', 'copies', worst('blinkMs'), COPIES.transition],
    ['Worst frame of a cut', 'copies', worst('cutMs'), COPIES.transition],
    ['Worst frame of Enter', 'copies', worst('enterMs'), COPIES.transition],
    [
      'Navigation to the first traced frame',
      'copies',
      (run) => run.firstFrameMs / run.copyMs,
      COPIES.firstFrame,
    ],
    ['Slowest input during start-up, `auto`', 'ms', (run) => run.inputMs, INPUT_MS],
    ['GPU memory at its peak', 'MB', (run) => run.peakBytes / 1e6, GPU_MB],
  ].map(([name, unit, read, limit]) => [
    name,
    target(unit, limit),
    ...runs.map((run) => figure(unit, read(run), limitAt(run, limit))),
  ]);
  const growth = runs.slice(1).map((run, at) => {
    const pixels = run.pixels / runs[at].pixels;
    return `${figure('copies', medianEraMs(run) / medianEraMs(runs[at]), pixels)} for ${figure('copies', pixels)}`;
  });
  if (growth.length) rows.push(['Growth from the size before', '≤ pixels', '', ...growth]);
  return table('Frames and start-up', ['Measure', 'Target', ...runs.map(title)], rows);
}

function byEra(run) {
  const copies = (ms, limit) => figure('copies', ms / run.copyMs, limitAt(run, limit));
  const rows = run.eras.map((era) => [
    era.year,
    copies(era.followMs, COPIES.worstEra),
    ...[era.blinkMs, era.cutMs, era.enterMs].map((ms) => copies(ms, COPIES.transition)),
    era.passesMs
      .map(([name, ms]) => `${name.split(' ').at(-1)} ${(ms / run.copyMs).toFixed(2)}`)
      .join(', '),
  ]);
  const head = ['Era', 'Following', 'Blink', 'Cut', 'Enter', 'Passes while following, in copies'];
  return table(`Each era at ${title(run)}`, head, rows);
}

function byPage(pages, run) {
  const rows = Object.entries(pages).map(([name, page]) => [
    name,
    page.canvas,
    figure('copies', page.firstFrameMs / run.copyMs, limitAt(run, COPIES.firstFrame)),
    figure('copies', page.followMs / run.copyMs, limitAt(run, COPIES.worstEra)),
    figure('kB', page.kb),
  ]);
  const head = ['Page', 'Canvas', 'First traced frame', 'Following', 'Whole download'];
  return table(`Other pages at ${title(run)}`, head, rows);
}

function atAnySize({ scriptMs, allocatedBytes }, weights) {
  const rows = [
    ['Main-thread script per frame', 'ms', scriptMs, SCRIPT_MS],
    ['Allocation per frame', 'kB', allocatedBytes / 1000, 0],
    ['The component, before the renderer loads', 'kB', weights.eager, BUDGETS_KB.eager],
    ['The component, in all', 'kB', weights.component, BUDGETS_KB.component],
    ['The part of Svelte that it uses, shared with the host', 'kB', weights.framework],
    ['The demo, through all ten eras', 'kB', weights.demo, BUDGETS_KB.demo],
  ].map(([name, unit, value, limit]) => [name, target(unit, limit), figure(unit, value, limit)]);
  return table('Script and downloads', ['Measure', 'Target', 'Result'], rows);
}

/** The results as Markdown. */
export function report({ machine, runs, pagesRun, pages, script, weights }) {
  const tables = [
    bySize(runs),
    atAnySize(script, weights),
    byPage(pages, pagesRun),
    ...runs.map(byEra),
  ];
  return [machine, ...tables].join('\n\n');
}
