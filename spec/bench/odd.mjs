// Looks for cost cliffs: times a frame and one search in seeded odd scenes. Usage: node --import tsx odd.mjs SIZE SCENES
import { argv, cpuUsage, stdout } from 'node:process';
import { nodesAt } from 'praline-events';
import { oddScene } from '../scene/odd-scenes.js';

const [size, count] = argv.slice(2).map(Number);

function nanosecondsFor(work) {
  const start = cpuUsage().user;
  let runs = 0;
  for (; runs < 10 || cpuUsage().user - start < 30_000; runs += 10) for (let index = 0; index < 10; index++) work();
  return ((cpuUsage().user - start) * 1000) / runs;
}

const rows = Array.from({ length: count }, (_, seed) => {
  const { dispatcher, title, motion, step, pointIn, pick, sprites } = oddScene(seed, size);
  function frame() {
    step();
    nodesAt(dispatcher, pointIn(pick(sprites)));
  }
  for (let warmUp = 0; warmUp < 30; warmUp++) frame();
  return { title, motion, nanoseconds: nanosecondsFor(frame) };
});
stdout.write(JSON.stringify(rows));
