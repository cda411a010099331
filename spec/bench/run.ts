// Usage: npm run bench -- [--size N] [--rounds N] [CASE...]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import cases from './cases/index.mjs';
import { measureInChromium } from './chromium.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string' }, rounds: { type: 'string', default: '3' } },
});

function inProcess(script, ...args) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const flags = script === 'odd.mjs' ? ['--import', 'tsx'] : ['--expose-gc'];
  return JSON.parse(execFileSync(process.execPath, [...flags, path, ...args], { encoding: 'utf8' }));
}

const round = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en');

function duration(nanoseconds) {
  if (nanoseconds < 1e3) return `${Math.round(nanoseconds)} ns`;
  return nanoseconds < 1e6 ? `${round(nanoseconds / 1e3)} µs` : `${round(nanoseconds / 1e6)} ms`;
}

function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(title, columns) {
  console.log(`\n${title}\n`);
  printRow(columns);
  printRow(columns.map(() => '---'));
}

/** The contenders take turns, so that a noisy moment is not all one's own, and each gets its median round. */
function timeRow(name, entrants, size) {
  const rounds = Array.from({ length: Number(options.rounds) }, () =>
    entrants.map((entrant) => inProcess('measure.mjs', name, entrant, String(size))),
  );
  if (new Set(rounds.flat().map(({ checksum }) => checksum)).size > 1) {
    throw new Error(`The contenders of "${name}" did different work at size ${size}: ${JSON.stringify(rounds[0])}`);
  }
  return entrants.map(
    (_, index) => rounds.map((row) => row[index].nanoseconds).sort((a, b) => a - b)[rounds.length >> 1],
  );
}

function runCase(name) {
  const { title, contenders, sizes = [0], limits = {} } = cases[name];
  const all = Object.keys(contenders);
  printHead(`${name}: ${title}`, ['N', ...all]);
  for (const size of options.size && sizes[0] ? [Number(options.size)] : sizes) {
    const entrants = all.filter((entrant) => size <= (limits[entrant] ?? Infinity));
    const times = timeRow(name, entrants, size);
    const cells = all.map((entrant, column) => {
      const time = times[entrants.indexOf(entrant)];
      if (time === undefined) return 'not run';
      return column === 0 ? duration(time) : `${duration(time)} (${round(time / times[0])}x)`;
    });
    printRow([size ? size.toLocaleString('en') : '', ...cells]);
  }
}

const EXTRAS = {
  memory() {
    printHead('memory: Bytes of heap and buffers, on 100,000 sprites', ['', 'per node', 'per listener']);
    for (const stage of ['praline', 'pixi']) {
      const { node, listener } = inProcess('memory.mjs', stage);
      printRow([stage, Math.round(node), Math.round(listener)]);
    }
  },
  odd() {
    const size = options.size ?? '10000';
    printHead(`odd: A frame and one nodesAt in 150 seeded scenes of ${size} sprites`, [
      'motion',
      'median',
      'worst',
      'in',
    ]);
    const rows = inProcess('odd.mjs', size, '150').sort((a, b) => b.nanoseconds - a.nanoseconds);
    for (const motion of new Set(rows.map((row) => row.motion))) {
      const alike = rows.filter((row) => row.motion === motion);
      printRow([
        motion,
        duration(alike[alike.length >> 1].nanoseconds),
        duration(alike[0].nanoseconds),
        alike[0].title,
      ]);
    }
  },
  async chromium() {
    printHead('chromium: DOM press and release to onClick, through CanvasWindow and Application', [
      'N',
      'praline',
      'empty DOM listeners',
    ]);
    for (const { size, praline, bare } of await measureInChromium()) {
      printRow([size.toLocaleString('en'), duration(praline), duration(bare)]);
    }
  },
};

const known = [...Object.keys(cases), ...Object.keys(EXTRAS)];
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no case "${unknown}". Choose from ${known.join(', ')}.`);

console.log(
  `Node ${process.version}, ${process.arch}, ${cpus()[0].model}. A ratio above 1x means that Praline is faster.`,
);
for (const name of positionals.length > 0 ? positionals : known) await (EXTRAS[name] ?? runCase)(name);
