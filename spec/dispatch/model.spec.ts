import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { programs } from './model/programs.js';
import { runProgram } from './model/run-program.js';
import { naiveWorld, realWorld } from './model/worlds.js';

const SMALL = programs({ nodes: 8, listeners: 16, sweeping: true });
const LARGE = programs({ nodes: 240, listeners: 600, sweeping: false });

// For a longer search: MODEL_SEED=7 MODEL_EFFORT=20 npm test -- model
function check(arbitrary, runs, predicate) {
  const { MODEL_SEED = 1, MODEL_EFFORT = 1 } = process.env;
  fc.assert(fc.property(arbitrary, predicate), {
    seed: Number(MODEL_SEED),
    numRuns: runs * Number(MODEL_EFFORT),
    endOnFailure: arbitrary === LARGE,
    includeErrorInReport: true,
  });
}

function agreesWithModel(program) {
  const real = runProgram(realWorld, program);
  const naive = runProgram(naiveWorld, program);
  assert.is([...real.faults, ...naive.faults].join('\n'), '');
  const at = naive.log.findIndex((line, index) => line !== real.log[index]);
  assert.is(at, -1, `Line ${at} is "${real.log[at]}", and the model's is "${naive.log[at]}".`);
  assert.is(real.log.length, naive.log.length);
}

function staysSound(program) {
  const { faults } = runProgram(realWorld, program, true);
  assert.is(faults.length, 0, faults.join('\n'));
}

test('on small scenes, random operations from inside and outside throwing callbacks agree with the model', () => {
  check(SMALL, 1000, agreesWithModel);
});

test('on deep, wide and bushy scenes with hundreds of listeners, they agree with the model too', () => {
  check(LARGE, 40, agreesWithModel);
});

test('when cancels and scene hooks also act, each claim ends once, each error is reported and counts balance', () => {
  check(SMALL, 1000, staysSound);
  check(LARGE, 20, staysSound);
});

test.run();
