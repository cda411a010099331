import fc from 'fast-check';

// prettier-ignore
const WEIGHTS = {
  emit: 14, began: 8, moved: 4, ended: 4, cancelled: 1,
  listen: 8, listenMany: 1, listenAgain: 3, remove: 4, removeMany: 1, setPriority: 3, enable: 3, abort: 1,
  newNode: 3, addChild: 8, detach: 3, localZ: 8, globalZ: 4, shuffle: 2, pause: 2, resume: 3,
  releaseListener: 2, disposeListener: 1, stop: 3, throw: 3,
};
// These can empty or silence a whole scene, so the programs that are to stay large go without.
// prettier-ignore
const SWEEPING_WEIGHTS = {
  removeForTarget: 2, removeCustom: 1, removeAll: 1, enableDispatcher: 2, runScene: 2, releaseNode: 2, disposeNode: 1,
};

/** Operands are plain numbers, which `runProgram` reduces to whatever exists when the step runs. */
export function programs({ nodes, listeners, sweeping }) {
  const weights = Object.entries({ ...WEIGHTS, ...(sweeping && SWEEPING_WEIGHTS) });
  const operand = fc.noBias(fc.nat(9999));
  const name = fc.oneof(...weights.map(([op, weight]) => ({ weight, arbitrary: fc.constant(op) })));
  const step = fc.tuple(name, operand, operand, operand);
  return fc.record({
    seed: operand,
    nodes: fc.integer({ min: nodes / 4, max: nodes }),
    listeners: fc.integer({ min: listeners / 4, max: listeners }),
    shape: fc.constantFrom('bushy', 'deep', 'wide'),
    reactions: fc.array(fc.array(step, { maxLength: 5 }), { minLength: 1, maxLength: 20, size: 'max' }),
    steps: fc.array(step, { maxLength: 80, size: 'max' }),
  });
}
