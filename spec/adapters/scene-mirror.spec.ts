import fc from 'fast-check';
import { EventDispatcher, EventListenerFocus, nodesAt } from 'praline-events';
import { SceneMirror } from 'praline-events/mirror';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

// The least that a renderer can offer: no versions and no names. This file never loads PixiJS.
const SOURCE = {
  parentOf: (shape) => shape.parent,
  childrenOf: (shape) => shape.children,
  isDestroyed: () => false,
  transformOf: (shape) => shape.transform,
  describe: ({ area }) => ({ visible: true, area }),
  watch: () => () => undefined,
};

function shapeIn(parent) {
  const shape = { parent, children: [], transform: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 } };
  parent?.children.push(shape);
  return shape;
}

test('any affine matrix is mirrored, flat and flipped ones included', () => {
  const number = fc.oneof(
    fc.constantFrom(0, 1, -1),
    fc.integer({ min: -400, max: 400 }).map((n) => n / 100),
  );
  const matrix = fc.record({ a: number, b: number, c: number, d: number, e: number, f: number });
  const follows = (matrices) => {
    const root = shapeIn(null);
    const mirror = new SceneMirror(new EventDispatcher(), root, SOURCE);
    const node = mirror.nodeOf(root);
    for (const transform of matrices) {
      root.transform = transform;
      mirror.sync();
      for (const key of 'abcdef') assert.ok(Math.abs(node.worldTransform[key] - transform[key]) < 1e-9, key);
    }
  };
  fc.assert(fc.property(fc.array(matrix, { minLength: 1, maxLength: 3 }), follows), { seed: 1, numRuns: 2000 });
});

test('a chain 20,000 deep is mirrored and hit', () => {
  const root = shapeIn(null);
  let leaf = root;
  for (let depth = 0; depth < 20_000; depth++) leaf = shapeIn(leaf);
  leaf.area = { x: 0, y: 0, width: 10, height: 10 };
  const dispatcher = new EventDispatcher();
  const mirror = new SceneMirror(dispatcher, root, SOURCE);
  const node = mirror.nodeOf(leaf);
  root.transform = { ...root.transform, e: 100 };
  mirror.sync();
  assert.is(nodesAt(dispatcher, { x: 105, y: 5 })[0], node);
  mirror.dispose();
  assert.ok(node.isDisposed);
});

test('a group follows its unmirrored children where the renderer has no versions, and a NaN area is nowhere', () => {
  const root = shapeIn(null);
  const label = Object.assign(shapeIn(root), { area: { x: 0, y: 0, width: 10, height: 10 } });
  const dispatcher = new EventDispatcher();
  const mirror = new SceneMirror(dispatcher, root, SOURCE);
  const node = mirror.nodeOf(root);
  dispatcher.addEventListenerWithSceneGraphPriority(new EventListenerFocus({ label: 'group' }), node);
  const hits = (x) => (mirror.sync(), nodesAt(dispatcher, { x, y: 5 }).includes(node));
  assert.equal([hits(5), hits(105)], [true, false]);
  label.transform = { ...label.transform, e: 100 };
  assert.equal([hits(5), hits(105)], [false, true]);
  root.children = [];
  root.area = { x: NaN, y: 0, width: 10, height: 10 };
  assert.equal([hits(5), hits(105)], [false, false]);
});

test('a source that lacks a method is refused by its name', () => {
  const dispatcher = new EventDispatcher();
  assert.throws(() => new SceneMirror(dispatcher, {}, { parentof: () => null }), /source's parentOf is undefined/);
  assert.is(dispatcher.scene, null);
});

test.run();
