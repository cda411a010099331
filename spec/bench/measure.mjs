// Times one contender on one case, in a process of its own. Usage: node measure.mjs CASE CONTENDER SIZE
import { performance } from 'node:perf_hooks';
import { argv, stdout } from 'node:process';
import { Bench } from 'tinybench';
import cases from './cases/index.mjs';
import { tally } from './work.mjs';

const [name, contender, size] = argv.slice(2);
const { contenders, operations = 1 } = cases[name];
const run = await contenders[contender](Number(size));

function repeat(count) {
  for (let index = 0; index < count; index++) run();
}

// The same number of runs for everyone, so that the checksums can be compared.
repeat(Number(size) >= 100_000 ? 2 : 8);
const checksum = tally.sum;

// Batches of a few milliseconds hide the clock's cost and take in their share of garbage collection.
let batch = 1;
for (const warm = performance.now() + 250; performance.now() < warm;) {
  const start = performance.now();
  repeat(batch);
  if (performance.now() - start < 4) batch *= 2;
}

const bench = new Bench({ time: 400, iterations: 3, warmup: false, throws: true });
bench.add(name, () => repeat(batch), { async: false });
const [{ result }] = bench.runSync();
stdout.write(JSON.stringify({ nanoseconds: (result.latency.p50 * 1e6) / batch / operations, checksum }));
