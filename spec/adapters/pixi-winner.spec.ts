import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pixi, PixiStage, textureOf } from './pixi-stage.js';

const subtree = (root) => [root, ...root.children.flatMap(subtree)];

/** What PixiJS's renderer does to the tree before its hit test can be trusted. */
function pixiWinner(stage) {
  for (const container of subtree(stage)) if (container.sortableChildren) container.sortChildren();
  pixi.updateRenderGroupTransforms(stage.renderGroup, true);
  const boundary = new pixi.EventBoundary(stage);
  return (x, y) => boundary.hitTest(x, y) ?? null;
}

function randomScene(seed) {
  const numbers = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 ** 30 - 1 })), { seed, numRuns: 8000 });
  let drawn = 0;
  const between = (low, high) => low + (numbers[drawn++ % numbers.length] / 2 ** 30) * (high - low);
  const chance = (share) => between(0, 1) < share;
  const pick = (list) => list[Math.floor(between(0, list.length))];
  const size = () => Math.round(between(30, 140));
  const world = new PixiStage();
  const all = [];
  const alive = () => all.filter((container) => !container.destroyed);
  const groups = () => [world.stage, ...alive().filter((container) => container.allowChildren)];
  const listen = (container) => {
    container.eventMode = 'static';
    world.listen(container);
  };
  const shape = () =>
    pick([
      () => new pixi.Rectangle(-20, -30, size(), size()),
      () => new pixi.Circle(10, 5, size()),
      () => new pixi.Polygon([0, 0, size(), 10, 20, size()]),
      () => ({ contains: (x, y) => Math.abs(x) + Math.abs(y) < 70 }),
    ])();

  function add() {
    const container = pick([
      () => new pixi.Container({ isRenderGroup: chance(0.1) }),
      () => new pixi.Sprite({ texture: textureOf(size(), size()), anchor: { x: between(0, 1), y: between(0, 1) } }),
      () => new pixi.Graphics().circle(0, 0, size() / 2).fill(0),
    ])();
    container.label = `#${all.length}`;
    container.position.set(between(-90, 90), between(-90, 90));
    const early = chance(0.3);
    if (early) listen(container);
    const parent = pick(groups());
    parent.addChildAt(container, Math.floor(between(0, parent.children.length + 1)));
    if (!early && chance(0.4)) listen(container);
    all.push(container);
  }

  const changes = [
    add,
    add,
    (it) => it.position.set(between(-90, 90), between(-90, 90)),
    (it) => (it.rotation = between(-4, 4)),
    (it) => it.scale.set(between(0.5, 1.6) * pick([1, -1]), between(0.5, 1.6) * pick([1, -1])),
    (it) => it.skew.set(pick([0, between(-0.6, 0.6)]), pick([0, between(-0.6, 0.6)])),
    (it) => it.pivot.set(between(-40, 40), between(-40, 40)),
    (it) => it.origin?.set(between(-40, 40), between(-40, 40)),
    (it) => it.anchor?.set(between(0, 1), between(0, 1)),
    (it) => it.anchor && (it.texture = textureOf(size(), size())),
    (it) => it.clear?.().rect(-10, -10, size(), size()).fill(0),
    (it) => (it[pick(['visible', 'renderable'])] = chance(0.6)),
    (it) => it.eventMode !== 'static' && (it.eventMode = pick(['none', 'passive', 'auto'])),
    (it) => it.eventMode === 'static' && (it.interactiveChildren = chance(0.5)),
    (it) => it.eventMode === 'passive' && listen(it),
    (it) => (it.hitArea = chance(0.7) ? shape() : null),
    (it) => it.hitArea?.type === 'rectangle' && (it.hitArea.width = size()),
    (it) => (it.zIndex = Math.round(between(-2, 2))),
    (it) => (it.sortableChildren = chance(0.5)),
    (it) => it.parent?.addChild(it),
    (it) => it.parent?.setChildIndex(it, 0),
    (it) => it.parent?.swapChildren(it, pick(it.parent.children)),
    (it) => pick(groups().filter((group) => !subtree(it).includes(group))).addChild(it),
    (it) => world.stage.addChild(it),
    (it) => it.removeFromParent(),
    (it) => chance(0.5) && it.destroy({ children: chance(0.5) }),
    (it) => {
      if (it.allowChildren) it.mask = it.addChild(new pixi.Graphics().rect(-60, -50, size(), size()).fill(0));
    },
    (it) => it.mask?.position.set(between(-30, 30), between(-30, 30)),
  ];

  world.stage.position.set(between(-20, 20), between(-20, 20));
  if (chance(0.4)) listen(world.stage);
  for (let count = 0; count < 25; count++) add();
  return {
    world,
    change: () => pick(changes)(pick(alive())),
    point: () => [between(-150, 150), between(-150, 150)],
  };
}

for (const frames of [true, false]) {
  test(`on random changing scenes the winner is that of PixiJS's hit test, ${frames ? 'with' : 'without'} frames`, () => {
    let hits = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const { world, change, point } = randomScene(frames ? seed : -seed);
      for (let round = 0; round < 12; round++) {
        for (let count = 0; count < 8; count++) change();
        if (frames) world.frame();
        // Ours first, so that it cannot profit from the work that PixiJS does for its own.
        const points = Array.from({ length: 25 }, point);
        const ours = points.map(([x, y]) => world.tap(x, y)?.label);
        const winner = pixiWinner(world.stage);
        assert.equal(
          ours,
          points.map(([x, y]) => winner(x, y)?.label),
          `seed ${seed}, round ${round}`,
        );
        hits += ours.filter(Boolean).length;
      }
    }
    assert.ok(hits > 5000, `only ${hits} points hit anything`);
  });
}

test.run();
