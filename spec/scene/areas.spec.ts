import { circleShape, EventDispatcher, nodesAt, nodesIn, polygonShape, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

function board() {
  const dispatcher = new EventDispatcher();
  const root = new SceneNode();
  dispatcher.runScene(root);
  const names = (nodes) => nodes.map((node) => node.name).join(' ');
  return {
    dispatcher,
    add: (name, options, parent = root) => parent.addChild(new SceneNode({ name, width: 10, height: 10, ...options })),
    within: (x, y, width, height) => names(nodesIn(dispatcher, { x, y, width, height })),
    at: (x, y) => names(nodesAt(dispatcher, { x, y })),
  };
}

test('worldBounds is the upright rectangle round the area, through every ancestor', () => {
  const parent = new SceneNode({ x: 100, scaleX: -2 });
  const node = parent.addChild(new SceneNode({ x: 5, y: 1, width: 10, height: 4 }));
  assert.equal(node.worldBounds, { x: 70, y: 1, width: 20, height: 4 });
  node.hitShape = circleShape(0, 0, 3);
  assert.equal(node.worldBounds, { x: 84, y: -2, width: 12, height: 6 });
  const diamond = new SceneNode({ width: 2, height: 2, anchorX: 0.5, anchorY: 0.5, rotation: Math.PI / 4 });
  assert.ok(
    Math.abs(diamond.worldBounds.x + Math.SQRT2) + Math.abs(diamond.worldBounds.height - 2 * Math.SQRT2) < 1e-9,
  );
});

test('nodesIn lists what a marquee overlaps, topmost first, whichever way it was dragged', () => {
  const { add, within } = board();
  add('a', { localZOrder: 1 });
  add('b', { x: 10 });
  add('c', { x: 20 });
  assert.is(within(5, 5, 10, 2), 'a b');
  assert.is(within(25, 7, -10, -2), 'c b');
  assert.is(within(-1e300, -1e300, 2e300, 2e300), 'a c b');
});

test('a marquee that only touches an edge leaves the node out, and one with no size acts as a point or a line', () => {
  const { add, within } = board();
  for (const [index, name] of [...'abc'].entries()) add(name, { x: index * 10 });
  assert.is(within(10, 0, 10, 10), 'b');
  assert.is(within(0, 10, 30, 10) + within(0, -10, 30, 10), '');
  assert.is(within(10, 0, 0, 0), 'b');
  assert.is(within(13.3, 7.7, 0, 0), 'b');
  assert.is(within(1.1, 3.3, 15, 0), 'b a');
});

test('nodesIn goes by the area of a turned or shaped node, and not by its bounds', () => {
  const { add, within } = board();
  add('diamond', { anchorX: 0.5, anchorY: 0.5, rotation: Math.PI / 4 });
  add('ball', { x: 100, hitShape: circleShape(0, 0, 10) });
  const corners = [0, 10, 10].map((x, index) => ({ x, y: index === 2 ? 10 : 0 }));
  add('wedge', { x: 200, hitShape: polygonShape(corners) });
  assert.equal([within(3.6, 3.6, 9, 9), within(3.5, 3.5, 9, 9)], ['', 'diamond']);
  assert.equal([within(107.1, 7.1, 9, 9), within(107, 7, 9, 9), within(95, 9.9, 30, 9)], ['', 'ball', 'ball']);
  assert.equal([within(195, 5.1, 10, 9), within(195, 4.9, 10, 9)], ['', 'wedge']);
});

test('nodesIn leaves out what is hidden, scaled to nothing, or clipped where the marquee is', () => {
  const { add, within } = board();
  add('child', {}, add('hidden', { visible: false }));
  add('child', { rotation: 1 }, add('flat', { scaleX: 0 }));
  assert.is(within(-50, -50, 100, 100), '');
  const view = add('view', { x: 110, scaleX: -1, clipsChildren: true });
  add('half', { y: 5 }, view);
  add('gone', { y: 10 }, view);
  assert.equal([within(100, 9, 10, 50), within(100, 10, 10, 50)], ['half view', '']);
});

test('nodesIn refuses a rectangle with a missing or infinite side', () => {
  const { dispatcher, within } = board();
  assert.throws(() => within(0, 0, Infinity, 1), /width is Infinity/);
  assert.throws(() => nodesIn(dispatcher, { x: 0, y: 0, w: 1, h: 1 }), /width is undefined/);
  assert.throws(() => nodesIn(dispatcher), /rectangle is undefined/);
});

test('moving tiles leave no gap at their shared edges, however far out they are', () => {
  const { add, at } = board();
  const map = add('map', { width: 0, x: -1e12 });
  const tiles = [...'abc'].map((name) => add(name, {}, map));
  for (let frame = 0; frame < 5; frame++) {
    tiles.forEach((tile, index) => (tile.x = 1e12 + index * 10 + frame));
    map.y = frame;
    assert.equal([at(frame, frame), at(frame + 10, frame), at(frame + 30, frame)], ['a', 'b', '']);
  }
});

test('a node whose box overflows does not hide the others', () => {
  const { add, at } = board();
  const huge = add('huge', { x: 50, width: 1e308, scaleX: 10 });
  add('small');
  for (let frame = 0; frame < 4; frame++) {
    huge.y = -frame;
    assert.equal([at(5, 5), at(1e6, 5)], ['small', 'huge']);
  }
});

test.run();
