import { EventListenerPointer, nodesAt, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chooser, UI } from '../support/ui.js';

/** Every node at a point, topmost first, found from public properties alone by taking the point down the tree. */
function scan(root, point) {
  const hits = [];
  const stack = [[root, point]];
  while (stack.length > 0) {
    const [node, outer] = stack.pop();
    if (!outer) hits.push(node);
    if (!outer || !node.visible) continue;
    const [dx, dy, cos, sin] = [outer.x - node.x, outer.y - node.y, Math.cos(node.rotation), Math.sin(node.rotation)];
    const x = (dx * cos + dy * sin) / node.scaleX + node.anchorX * node.width;
    const y = (dy * cos - dx * sin) / node.scaleY;
    const inside = x >= 0 && y >= 0 && x < node.width && y < node.height;
    const children = inside || !node.clipsChildren ? node.children.map((child) => [child, { x, y }]) : [];
    const behind = children.filter(([child]) => child.localZOrder < 0);
    stack.push(...[...behind, ...(inside ? [[node]] : []), ...children.slice(behind.length)].reverse());
  }
  return hits.sort((a, b) => a.globalZOrder - b.globalZOrder).reverse();
}

class Field extends UI {
  listeners = new Map();

  toggle(node) {
    this.listeners.get(node)?.dispose();
    const onPointerDown = (event) => (this.winner = event.target);
    if (!this.listeners.delete(node))
      this.listeners.set(node, this.add(new EventListenerPointer({ onPointerDown }), node));
    return node;
  }

  check(point, listToo = true) {
    const expected = scan(this.root, point);
    this.winner = undefined;
    this.tap(point.x, point.y);
    assert.is(this.winner?.name, expected.find((node) => this.listeners.has(node))?.name);
    if (listToo) assert.is(String(nodesAt(this.dispatcher, point)), String(expected));
    return this.winner;
  }
}

for (let seed = 0; seed < 12; seed++) {
  test(`the index agrees with a full scan of a changing scene (seed ${seed})`, () => {
    const { between, chance, pick } = chooser(seed);
    const field = new Field();
    const groups = [];
    const nodes = [];
    const add = (parent, size) => {
      const node = field.box(
        `${nodes.length}`,
        [between(-200, 200), between(-200, 200), between(1, size), between(1, size)],
        parent,
      );
      nodes.push(chance(0.7) ? field.toggle(node) : node);
      return node;
    };
    for (const count of [300, 300, 270, 20, 3]) {
      groups.push(add(pick([field.root, ...groups]), 500));
      for (let index = 0; index < count; index++) add(groups.at(-1), pick([4, 40, 150]));
    }
    const isWithin = (node, root) => node && (node === root || isWithin(node.parent, root));
    const changes = [
      (node) => Object.assign(node, { x: between(-200, 200), y: between(-200, 200) }),
      (node) => (node.rotation = between(-7, 7)),
      (node) => (node[pick(['scaleX', 'scaleY'])] = pick([0, -1, 1, 1, 1, 1, 0.5, -2])),
      (node) => Object.assign(node, { width: pick([0, 30, 600]), anchorX: pick([0, 0.5, 1]) }),
      (node) => (node.visible = chance(0.85)),
      (node) => (node.clipsChildren = chance(0.3)),
      (node) => (node[pick(['localZOrder', 'globalZOrder'])] = pick([-1, 0, 1])),
      (node, parent = pick([field.root, pick(nodes), ...groups])) => isWithin(parent, node) || parent.addChild(node),
      (node) => (node.parent && chance(0.3) ? node.removeFromParent() : field.root.addChild(node)),
      (node) => field.toggle(node),
    ];
    let hits = 0;
    for (let round = 0; round < 150; round++) {
      const few = [pick(groups), pick(nodes), pick(nodes)];
      for (let count = 0; count < 9; count++) pick(changes)(pick(few));
      for (const node of few) {
        const { x, y } = node.convertToWorldSpace({ x: between(0, node.width + 1), y: between(0, node.height) });
        // nodesAt widens the index to every node, so the first half goes without it.
        if (field.check({ x: x + between(0, 0.1), y: y + between(0, 0.1) }, round >= 75)) hits++;
      }
    }
    assert.ok(hits > 100, `only ${hits} hits`);
  });
}

test('one huge node and a heap of nodes in one spot stay correct', () => {
  const field = new Field();
  field.toggle(field.box('huge', [-1e12, -1e12, 2e12, 2e12]));
  const heap = Array.from({ length: 2000 }, (_, index) => field.toggle(field.box(`${index}`, [5, 5, 1, 1])));
  assert.is(field.check({ x: 9e11, y: -3 }).name, 'huge');
  assert.is(field.check({ x: 5.5, y: 5.5 }).name, '1999');
  heap[700].localZOrder = 1;
  assert.is(field.check({ x: 5.5, y: 5.5 }).name, '700');
});

test('a chain 20,000 deep can be hit and moved', () => {
  const field = new Field();
  const chain = [field.root];
  for (let depth = 1; depth <= 20_000; depth++)
    chain.push(field.toggle(chain.at(-1).addChild(new SceneNode({ name: `${depth}`, x: 1, width: 3, height: 3 }))));
  assert.is(field.check({ x: 20_001.5, y: 1 }).name, '20000');
  chain[1].y = chain[9000].y = 50;
  assert.is(field.check({ x: 9500.5, y: 101 }).name, '9500');
});

test('one move over thousands of sprites tests only the nearby ones', () => {
  const ui = new UI();
  let tests = 0;
  const hitShape = { x: 0, y: 0, width: 32, height: 32, contains: () => ++tests > 0 };
  for (let index = 0; index < 4900; index++)
    ui.button(`${index}`, [(index % 70) * 20, Math.floor(index / 70) * 20, 0, 0], 'enter').hitShape = hitShape;
  assert.is(ui.mouse('Moved', 205, 205), '710:enter');
  assert.ok(tests >= 1 && tests <= 4);
});

test.run();
