// Bytes per node and per listener. Usage: node --expose-gc memory.mjs STAGE
import { argv, memoryUsage, stdout } from 'node:process';
import * as stages from './stages.mjs';
import { seeded } from './work.mjs';

const COUNT = 100_000;

function heap() {
  globalThis.gc();
  // The second collection frees the buffers that the first found dead. Typed arrays live outside the heap.
  globalThis.gc();
  const { heapUsed, arrayBuffers } = memoryUsage();
  return heapUsed + arrayBuffers;
}

const stage = await stages[argv[2]]();
const empty = heap();
const sprites = stages.scatter(stage, COUNT, seeded(), stage.root, false);
const built = heap();
sprites.forEach((sprite, index) => stage.listen(sprite, index));
// The first tap builds the index, which counts towards the listeners.
stage.tap(0.5, 0.5);
const listening = heap();
stdout.write(
  JSON.stringify({ node: (built - empty) / sprites.length, listener: (listening - built) / sprites.length }),
);
