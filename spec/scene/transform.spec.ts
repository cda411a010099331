import fc from 'fast-check';
import { circleShape, polygonShape, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

function assertNear(actual, x, y) {
  assert.ok(Math.hypot(actual.x - x, actual.y - y) < 1e-6, `(${actual.x}, ${actual.y}) is not (${x}, ${y})`);
}

function toWorld(node, { x, y }) {
  if (!node) return { x, y };
  const u = (x - node.anchorX * node.width) * node.scaleX;
  const v = (y - node.anchorY * node.height) * node.scaleY;
  const [cos, sin] = [Math.cos(node.rotation), Math.sin(node.rotation)];
  return toWorld(node.parent, { x: node.x + u * cos - v * sin, y: node.y + u * sin + v * cos });
}

test('rotation is clockwise about the anchor, and node space starts at the corner', () => {
  const node = new SceneNode({ x: 100, y: 50, width: 40, height: 20, rotation: Math.PI / 2 });
  assertNear(node.convertToWorldSpace({ x: 10, y: 0 }), 100, 60);
  node.anchorX = node.anchorY = 0.5;
  assertNear(node.convertToWorldSpace({ x: 20, y: 10 }), 100, 50);
  assertNear(node.convertToNodeSpace({ x: 110, y: 30 }), 0, 0);
});

test('worldTransform is a snapshot in the form that a canvas takes', () => {
  const node = new SceneNode({ x: 5, scaleX: 2 }).addChild(new SceneNode({ x: 1, y: 3, scaleY: 4 }));
  const before = node.worldTransform;
  node.x = 2;
  assert.is(node.worldTransform.e, 9);
  assert.equal(before, { a: 2, b: 0, c: 0, d: 4, e: 7, f: 3 });
});

test('conversions stay right as nodes change and move on, off and between scenes', () => {
  const KEYS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'anchorX', 'anchorY', 'parent', 'parent'];
  const step = fc.tuple(fc.nat(5), fc.constantFrom(...KEYS), fc.constantFrom(-2, -0.5, 1, 1.5), fc.nat(5));
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const nodes = [new Stage().root, new Stage().root, ...[1, 2, 3, 4].map(() => new SceneNode())];
    for (const [index, key, value, other] of steps) {
      if (key !== 'parent') nodes[index][key] = value;
      else if (index > 1 && other < index) nodes[other].addChild(nodes[index]);
      else nodes[index].removeFromParent();
      const world = toWorld(nodes[other], { x: 3, y: 4 });
      assertNear(nodes[other].convertToWorldSpace({ x: 3, y: 4 }), world.x, world.y);
      assertNear(nodes[other].convertToNodeSpace(world), 3, 4);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a circle and a concave polygon contain what is inside them, and have tight bounds', () => {
  const circle = circleShape(10, 10, 5);
  assert.equal([circle.x, circle.width, circle.contains(13, 13), circle.contains(14, 14)], [5, 10, true, false]);
  const notched = polygonShape(
    [
      [0, 0],
      [5, 5],
      [10, 0],
      [10, 8],
      [0, 8],
    ].map(([x, y]) => ({ x, y })),
  );
  assert.equal([notched.width, notched.height, notched.contains(5, 6), notched.contains(5, 2)], [10, 8, true, false]);
  assert.throws(() => polygonShape([]), /three or more/);
  assert.throws(() => new SceneNode({ hitShape: {} }), /finite x, y, width and height/);
});

test.run();
