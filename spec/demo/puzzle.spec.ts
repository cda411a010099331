import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOXES } from '../../demo/game/boxes.js';
import { Puzzle } from '../../demo/game/puzzle.js';
import { seededRandom } from '../../demo/game/random.js';

test('after any moves, hints finish any box with no shape or flavour twice in a line', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 40, size: 'max' });
  const property = fc.property(fc.constantFrom(...BOXES), fc.nat(), moves, (box, seed, moves) => {
    const puzzle = new Puzzle(box, seededRandom(seed));
    const { pralines, cells } = puzzle;
    const loose = pralines.filter(({ isFixed }) => !isFixed);
    for (const [which, where] of moves) puzzle.place(loose[which % loose.length], cells[where % cells.length]);
    for (let hints = 0; hints < loose.length; hints++) puzzle.hint();

    assert.is(puzzle.left, 0);
    const kinds = (key) => new Set(pralines.map(key)).size;
    assert.is(
      kinds(({ cell }) => cell),
      box.size ** 2,
    );
    assert.is(
      kinds(({ shape, flavour }) => shape + flavour),
      box.size ** 2,
    );
    for (const line of ['row', 'column'])
      for (const trait of ['shape', 'flavour'])
        assert.is(
          kinds((praline) => praline.cell[line] + praline[trait]),
          box.size ** 2,
        );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.run();
