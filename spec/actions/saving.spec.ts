import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { ActionMap, EventDispatcher } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { damaged } from '../support/damaged-json.js';
import { axis, button, key, WASD } from './world.js';

const FILES = [1, 2].map((version) =>
  readFileSync(new URL(`fixtures/bindings-v${version}.json`, import.meta.url), 'utf8'),
);
const ACTIONS = { jump: button(key('Space')), steer: axis(key('KeyQ'), key('KeyE')), move: { vector: [WASD] } };

const mapOf = (definitions = ACTIONS) => new ActionMap(new EventDispatcher(), definitions);
const fileOf = (actions) => JSON.stringify({ format: 'praline-bindings', version: 2, actions });
const savedBy = (map) => JSON.parse(map.saveBindings()).actions;

test('a file of each version opens whole, also as an editor saves it', () => {
  for (const file of FILES) {
    const edited = `\uFEFF${JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    for (const text of [file, edited]) {
      const map = mapOf();
      assert.equal([map.loadBindings(text), savedBy(map)], [[], JSON.parse(file).actions]);
    }
  }
});

test('a save holds only the actions that differ from their defaults', () => {
  const map = mapOf();
  map.setBindings('jump', []);
  map.setBindings('steer', [{ positive: key('KeyE'), negative: key('KeyQ') }]);
  assert.equal(savedBy(map), { jump: { button: [] } });
  map.resetBindings('jump');
  assert.equal(savedBy(map), {});
});

test('the entry of an unknown action is reported, and saved again', () => {
  const map = mapOf();
  const entries = { taunt: button(key('KeyY')), jump: button(key('KeyJ')) };
  const skipped = map.loadBindings(fileOf(entries));
  assert.equal([skipped.map(({ action }) => action), savedBy(map)], [['taunt'], entries]);
});

test('a stray key in an entry is reported, and its bindings still load', () => {
  const map = mapOf();
  const [skipped, ...more] = map.loadBindings(fileOf({ jump: { ...button(key('KeyJ')), hold: 3 } }));
  assert.match(skipped.reason, /hold/);
  assert.equal([more, map.getBindings('jump')], [[], [key('KeyJ')]]);
});

test('a wrong binding is skipped with its reason, and an action that has none left keeps its defaults', () => {
  const map = mapOf();
  const skipped = map.loadBindings(
    fileOf({ jump: button(key('Spacebar'), key('KeyJ')), steer: { axis: [null] }, move: button(key('KeyM')) }),
  );
  assert.match(
    skipped.map(({ reason }) => reason).join(),
    /jump\.button\[0\]\.key is "Spacebar".*steer\.axis\[0\] is null.*move is \{ button \}/,
  );
  assert.equal(savedBy(map), { jump: button(key('KeyJ')) });
});

test('a file past a limit is refused with nothing changed, and one at the limit loads', () => {
  const map = mapOf();
  const keys = (count) => fileOf({ jump: { button: Array(count).fill(key('KeyJ')) } });
  const actions = (count) => fileOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [index, button()])));
  assert.throws(() => map.loadBindings(keys(101)), /jump\.button is an array of 101.*at most 100/);
  assert.throws(() => map.loadBindings(actions(5001)), /number of actions is 5001/);
  assert.throws(() => map.loadBindings(FILES[1].padEnd(2_000_001)), /at most 2000000 characters/);
  assert.equal(savedBy(map), {});
  assert.equal([map.loadBindings(keys(100)).length, map.loadBindings(actions(5000)).length], [0, 5000]);
});

test('a damaged file is refused with nothing changed, or each of its entries is loaded whole or reported', () => {
  const outcomes = new Set();
  const property = fc.property(fc.oneof(...FILES.map(damaged)), (text) => {
    const map = mapOf();
    map.setBindings('jump', [key('KeyB')]);
    const before = map.saveBindings();
    let skipped;
    try {
      skipped = map.loadBindings(text);
    } catch (error) {
      outcomes.add('refused');
      assert.match(error.message, /^The bindings were not loaded\. /);
      assert.not.match(error.message, /Cannot |is not a function|is not iterable/);
      return assert.is(map.saveBindings(), before);
    }
    outcomes.add(skipped.length > 0 ? 'partly loaded' : 'loaded');
    for (const { reason } of skipped) assert.match(reason, /It must be|Pass |has no action/);
    for (const [name, entry] of Object.entries(JSON.parse(text).actions))
      if (!skipped.some(({ action }) => action === name)) assert.equal([map.getBindings(name)], Object.values(entry));
    const again = mapOf();
    again.loadBindings(map.saveBindings());
    assert.is(again.saveBindings(), map.saveBindings());
  });
  fc.assert(property, { seed: 11, numRuns: 2000 });
  assert.is(outcomes.size, 3);
});

test.run();
