import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { soak } from './soak.js';

const STEPS = Number(process.env.SOAK_STEPS ?? 40_000);
const SEED = Number(process.env.SOAK_SEED ?? 1);

test(`${STEPS} random inputs and scene changes leave nothing held, no listener leaked and the heap flat`, async () => {
  const { problems, held, unended, leaked, calls, heap } = await soak(STEPS, SEED);
  console.log(
    `${calls} callbacks. Heap in MB at each tenth: ${heap.map((bytes) => (bytes / 1e6).toFixed(1)).join(' ')}`,
  );
  assert.ok(calls > STEPS / 4);
  assert.equal({ problems, held, unended, leaked }, { problems: [], held: [], unended: 0, leaked: 0 });
  // The first half is for the compiler to settle.
  assert.ok(heap[9] - heap[4] < 1e6, `The heap grew by ${heap[9] - heap[4]} bytes.`);
});

test.run();
