import { nodesAt, nodesIn } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { oddScene } from './odd-scenes.js';

const areaOf = (node) => node.hitShape ?? { x: 0, y: 0, width: node.width, height: node.height };

function holds(node, point) {
  const area = areaOf(node);
  const { x, y } = node.convertToNodeSpace(point);
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

function cornersOf({ x, y, width, height }) {
  return [0, 1, 3, 2].map((corner) => ({ x: x + (corner & 1) * width, y: y + (corner >> 1) * height }));
}

/** Two convex shapes overlap unless the line along one of their sides separates them. */
function overlaps(node, rect) {
  const area = areaOf(node);
  const separates = (box, points) =>
    points.every(({ x }) => x <= box.x) ||
    points.every(({ y }) => y <= box.y) ||
    points.every(({ x }) => x >= box.x + box.width) ||
    points.every(({ y }) => y >= box.y + box.height);
  const inWorld = cornersOf(area).map((corner) => node.convertToWorldSpace(corner));
  if (!(area.width > 0) || separates(rect, inWorld)) return false;
  const inNode = cornersOf(rect).map((corner) => node.convertToNodeSpace(corner));
  return inNode.every(({ x, y }) => Number.isFinite(x + y)) && !separates(area, inNode);
}

/** Asks every shown node, topmost first. */
function scan(root, isFound) {
  const names = [];
  root.visit((node) => isFound(node) && names.push(node.name));
  return names.reverse().join();
}

const isWithin = (node, root) => !!node && (node === root || isWithin(node.parent, root));

/** Changes of every other kind, to groups as often as to sprites. */
function disturb({ pick, between, groups, sprites, camera }) {
  const node = pick(pick([groups, sprites]));
  const parent = pick(pick([groups, groups, sprites]));
  if (node === camera) return;
  pick([
    () => (node.visible = !node.visible),
    () => (node.scaleX = node.scaleY = pick([0, 1, 1, -1, 0.5])),
    () => (node.rotation = pick([0, 0, between(-4, 4)])),
    () => Object.assign(node, { width: pick([0, 40]), height: 40, anchorY: pick([0, 0.5]) }),
    () => (node.x += between(-100, 100)),
    () => isWithin(parent, node) || parent.addChild(node),
    () => (node.parent ? node.removeFromParent() : camera.addChild(node)),
  ])();
}

for (let seed = 0; seed < Number(process.env.ODD_SCENES ?? 40); seed++) {
  const scene = oddScene(seed, 150);
  test(`nodesAt and nodesIn agree with a full scan as nodes start and stop moving (${scene.title}, ${scene.motion})`, () => {
    const { dispatcher, root, sprites, pick, between } = scene;
    let found = 0;
    for (let frame = 0; frame < 60; frame++) {
      scene.step();
      if (frame >= 20) for (let count = pick([0, 1, 4]); count > 0; count--) disturb(scene);
      // Many searches in a row let the index see that the nodes have come to rest.
      for (let count = pick([0, 0, 0, 0, 3, 400]); count > 0; count--)
        nodesAt(dispatcher, scene.pointIn(pick(sprites)));
      const point = scene.pointIn(pick(sprites));
      const atPoint = scan(root, (node) => holds(node, point));
      const names = (nodes) => nodes.map((node) => node.name).join();
      assert.is(names(nodesAt(dispatcher, point)), atPoint);
      const size = Math.abs(scene.camera.scaleX) * pick([3, 60, 600]);
      const rect = { x: point.x - between(0, size), y: point.y - between(0, size), width: size, height: size };
      const inRect = scan(root, (node) => overlaps(node, rect));
      assert.is(names(nodesIn(dispatcher, rect)), inRect);
      if (atPoint && inRect) found++;
    }
    assert.ok(found >= 10, `only ${found} frames found a node`);
  });
}

test.run();
