import {
  Application,
  DispatcherLayer,
  EventCategory,
  EventDispatcher,
  EventListenerFocus,
  EventListenerTouchOneByOne,
  FocusManager,
  Layer,
  nodesAt,
  SceneNode,
} from 'praline-events';
import { PixiMirror } from 'praline-events/pixi';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pixi, PixiStage, textureOf } from './pixi-stage.js';

function inApplication() {
  const world = new PixiStage();
  const app = new Application({ window: new HeadlessWindow({ width: 800, height: 600 }) });
  app.pushLayer(new DispatcherLayer(world.dispatcher));
  return { world, app, driver: new Driver(app) };
}

const rounded = (...numbers) => numbers.map((number) => Math.round(number * 1000) / 1000 + 0);

function hearPings(world, container) {
  const node = world.mirror.nodeOf(container);
  return world.dispatcher.addCustomEventListener('ping', () => world.log.push(container.label), { node });
}

function ping(world) {
  world.dispatcher.dispatchCustomEvent('ping');
  return world.log.splice(0);
}

test('only the containers that were asked for, and their ancestors, have nodes', () => {
  const world = new PixiStage();
  const group = world.stage.addChild(new pixi.Container());
  for (let count = 0; count < 50; count++) group.addChild(new pixi.Sprite());
  const hero = world.sprite('hero', {}, group);
  const mirrored = () => {
    const objects = [];
    world.frame();
    world.dispatcher.scene.visit((node) => objects.push(world.mirror.objectOf(node)?.uid));
    return objects.filter((uid) => uid !== undefined);
  };
  assert.equal(mirrored(), [world.stage.uid, group.uid, hero.uid]);
  assert.is(world.mirror.nodeOf(hero).name, 'hero');
  world.stage.addChild(hero);
  assert.equal(mirrored(), [world.stage.uid, hero.uid]);
  assert.is(group.listenerCount('removed'), 0);
});

test("local positions are in the container's space and drags in its parent's, also under skew", () => {
  const world = new PixiStage();
  const group = world.stage.addChild(new pixi.Container({ scale: 2, skew: { x: 0.3, y: 0 } }));
  const card = group.addChild(new pixi.Sprite({ texture: textureOf(100, 100), anchor: 0.5, x: 90, y: 60 }));
  card.skew.set(0.2, -0.4);
  card.pivot.set(5, 7);
  world.listen(card, {
    onPointerDown: (event) => world.log.push(rounded(event.localX, event.localY)),
    onDrag: (event) => card.position.set(card.x + event.deltaX, card.y + event.deltaY),
  });
  const grip = card.toGlobal({ x: -20, y: 30 });
  world.touch('touchBegan', grip.x, grip.y);
  world.touch('touchMoved', 300, 250);
  world.touch('touchMoved', 400, 300);
  const { x, y } = card.toGlobal({ x: -20, y: 30 });
  assert.equal([...world.log, rounded(x, y)].flat(), [-20, 30, 400, 300]);
});

test('a container is one button, whichever of its children is pressed and released', () => {
  const { world, driver } = inApplication();
  const button = world.stage.addChild(new pixi.Container({ x: 100, y: 100 }));
  button.addChild(new pixi.Graphics().rect(0, 0, 50, 50).fill(0), new pixi.Sprite({ texture: textureOf(9, 9), x: 50 }));
  world.listen(button, { onClick: () => world.log.push('click') });
  driver.tap(world.mirror.nodeOf(button));
  driver.drag({ x: 148, y: 105 }, { x: 152, y: 105 });
  driver.tap({ x: 155, y: 140 });
  assert.equal(world.log, ['click', 'click']);
});

test('a group of any size is hit through its children, wherever they move', () => {
  for (const size of [3, 1000]) {
    const world = new PixiStage();
    const swarm = world.listen(world.stage.addChild(new pixi.Container()));
    const texture = textureOf(10, 10);
    for (let count = 0; count < size; count++) swarm.addChild(new pixi.Sprite(texture));
    world.frame();
    swarm.children[1].x = 5000;
    world.frame();
    assert.ok(world.tap(5005, 5) === swarm && world.tap(2500, 5) === null);
  }
});

test('a drag goes on when its sprite moves to another parent, and is cancelled once when it is removed', () => {
  const { world, driver } = inApplication();
  const card = world.stage.addChild(new pixi.Sprite(textureOf(100, 100)));
  const dragLayer = world.stage.addChild(new pixi.Container());
  world.listen(card, {
    onDragStart: () => dragLayer.addChild(card),
    onDrag: (event) => world.log.push(event.x),
    onDragEnd: (event) => world.log.push(event.cancelled),
  });
  driver.touchDown({ x: 10, y: 10 });
  driver.touchMove({ x: 40, y: 10 });
  driver.step();
  driver.touchMove({ x: 50, y: 10 });
  card.removeFromParent();
  driver.touchMove({ x: 60, y: 10 });
  driver.touchUp();
  assert.equal(world.log, [40, 50, true]);
});

test('a removed container is silent at once and hears when it is back, and a move keeps its pause', () => {
  const world = new PixiStage();
  const group = world.stage.addChild(new pixi.Container());
  const hero = world.sprite('hero', {}, group);
  hearPings(world, hero);
  for (const wait of [() => undefined, () => world.frame()]) {
    group.removeFromParent();
    wait();
    assert.equal(ping(world), []);
    world.stage.addChild(group);
    assert.equal(ping(world), ['hero']);
  }
  world.dispatcher.pauseEventListenersForTarget(world.mirror.nodeOf(hero));
  world.stage.addChild(hero);
  assert.equal(ping(world), []);
});

test('a parent and its child can change places between two frames', () => {
  const world = new PixiStage();
  const outer = world.listen(world.stage.addChild(new pixi.Container({ x: 200 })));
  const inner = world.listen(outer.addChild(new pixi.Container({ y: 200 })));
  const sprite = world.sprite('sprite', {}, outer);
  inner.removeFromParent();
  inner.addChild(outer);
  world.stage.addChild(inner);
  assert.is(world.tap(250, 250), sprite);
});

test('zIndex orders every kind of listener, but only while the parent sorts its children', () => {
  const world = new PixiStage();
  const [low, high] = ['low', 'high'].map((label) => world.sprite(label));
  for (const sprite of [low, high]) hearPings(world, sprite);
  low.zIndex = 5;
  world.stage.sortableChildren = false;
  world.frame();
  assert.equal(ping(world), ['high', 'low']);
  world.stage.sortableChildren = true;
  world.frame();
  assert.equal(ping(world), ['low', 'high']);
});

test("destroying a container cancels its press and removes its listeners, and not its children's", () => {
  const world = new PixiStage();
  const group = world.stage.addChild(new pixi.Container());
  const child = world.sprite('child', {}, group);
  world.listen(group, { onPointerCancel: () => world.log.push('cancel') });
  const listeners = [group, child].map((container) => hearPings(world, container));
  world.touch('touchBegan', 5, 5);
  group.destroy();
  assert.equal([...world.log, ...listeners.map((listener) => listener.isRegistered)], ['cancel', false, true]);
  world.stage.addChild(child);
  assert.is(world.tap(5, 5), child);
  assert.throws(() => world.mirror.nodeOf(group), /is destroyed/);
});

test('a sprite that destroys itself, or the stage, from its own callback harms nothing', () => {
  for (const victim of [(sprite) => sprite, (sprite) => sprite.parent]) {
    const { world, driver } = inApplication();
    const sprite = world.stage.addChild(new pixi.Sprite(textureOf(100, 100)));
    const onPointerDown = () => victim(sprite).destroy({ children: true });
    world.listen(sprite, { onPointerDown, onPointerCancel: () => world.log.push('cancel') });
    driver.click({ x: 5, y: 5 });
    driver.step();
    driver.click({ x: 5, y: 5 });
    assert.equal(world.log, ['cancel']);
  }
});

test('input sees the updates of the frame before it, and hover follows a sprite under a resting mouse', () => {
  const { world, app, driver } = inApplication();
  const sprite = world.stage.addChild(new pixi.Sprite(textureOf(100, 100)));
  world.listen(sprite, { onClick: () => world.log.push('click'), onPointerEnter: () => world.log.push('enter') });
  app.pushLayer(Object.assign(new Layer(), { onUpdate: () => (sprite.x += 100) }));
  driver.step(2);
  driver.tap({ x: 250, y: 50 });
  assert.equal(world.log.splice(0), ['enter', 'click']);
  driver.hover({ x: 350, y: 50 });
  driver.step(2);
  assert.equal(world.log, ['enter']);
});

test('input is current though a layer above blocks the frames', () => {
  const { world, app, driver } = inApplication();
  const sprite = world.stage.addChild(new pixi.Sprite(textureOf(100, 100)));
  world.listen(sprite, { onClick: () => world.log.push('click') });
  driver.step(100);
  app.pushOverlay(new DispatcherLayer(new EventDispatcher(), { blocks: EventCategory.Application }));
  sprite.x = 300;
  driver.step(2);
  driver.tap({ x: 350, y: 50 });
  assert.equal(world.log, ['click']);
});

test('a mask elsewhere in the tree clips hits, and an inverse one clips the other side', () => {
  const world = new PixiStage();
  const list = world.stage.addChild(new pixi.Container({ x: 10 }));
  const row = world.sprite('row', {}, list);
  const mask = world.stage.addChild(new pixi.Graphics().rect(0, 0, 50, 50).fill(0));
  const hits = () => [20, 80].map((x) => world.tap(x, 20) === row);
  list.mask = mask;
  assert.equal(hits(), [true, false]);
  mask.x = 50;
  assert.equal(hits(), [false, true]);
  // Inverse masks came with PixiJS 8.5.
  list.setMask?.({ mask, inverse: true });
  assert.equal(hits(), list.setMask ? [true, false] : [false, true]);
  list.mask = null;
  assert.equal(hits(), [true, true]);
});

test('a sprite whose position is NaN, or whose hit area throws, does not hold up the others', () => {
  const world = new PixiStage();
  const [broken, fine, lost] = ['broken', 'fine', 'lost'].map((label) => world.sprite(label));
  lost.x = NaN;
  assert.is(world.tap(5, 5), fine);
  broken.hitArea = { contains: () => true, getBounds: () => assert.unreachable('no bounds') };
  fine.x = 200;
  world.mirror.sync();
  assert.match(world.errors[0].message, 'no bounds');
  assert.is(world.mirror.objectOf(nodesAt(world.dispatcher, { x: 205, y: 5 })[0]), fine);
});

test("arrow keys move the focus by the sprites' positions", () => {
  const { world, driver } = inApplication();
  const nodes = [0, 400, 200].map((x) => world.mirror.nodeOf(world.sprite(`at ${x}`, { x })));
  for (const node of nodes)
    world.dispatcher.addEventListenerWithSceneGraphPriority(new EventListenerFocus({ onFocus: () => 0 }), node);
  const focus = FocusManager.of(world.dispatcher);
  focus.focus(nodes[0]);
  driver.press('ArrowRight');
  assert.is(focus.focused.name, 'at 200');
});

test('a node that was disposed is replaced on request', () => {
  const world = new PixiStage();
  const sprite = world.sprite('sprite');
  world.mirror.nodeOf(sprite).dispose();
  assert.is(world.tap(5, 5), null);
  world.listen(sprite);
  assert.is(world.tap(5, 5), sprite);
  assert.is(sprite.listenerCount('destroyed'), 1);
});

test('disposing the mirror leaves nothing on the containers or the dispatcher, which can take another', () => {
  const world = new PixiStage();
  const sprites = [world.sprite('shown'), world.sprite('pooled', {}, new pixi.Container())];
  const listeners = sprites.map((sprite) => hearPings(world, sprite));
  world.mirror.dispose();
  assert.not(listeners.some((listener) => listener.isRegistered));
  assert.equal(
    [world.stage, ...sprites].flatMap((container) => container.eventNames()),
    [],
  );
  assert.not(world.dispatcher.$router.routes.some(({ priority }) => priority === -Infinity));
  assert.throws(() => world.mirror.nodeOf(sprites[0]), /is disposed/);
  world.mirror = new PixiMirror(world.dispatcher, world.stage);
  assert.is(world.listen(sprites[0]), world.tap(5, 5));
});

test('misuse throws, and says what to pass', () => {
  const world = new PixiStage();
  const dispatcher = new EventDispatcher();
  assert.throws(() => new PixiMirror(world.stage, dispatcher), /Pass an EventDispatcher/);
  assert.throws(() => new PixiMirror(world.dispatcher, world.stage), /already runs a scene/);
  assert.throws(() => new PixiMirror(dispatcher, world.sprite('child')), /top of the tree/);
  assert.throws(() => new PixiMirror(dispatcher, { stage: world.stage }), /such as a Container/);
  assert.is(dispatcher.scene, null);
  for (const wrong of [undefined, 'hero', new SceneNode()])
    assert.throws(() => world.mirror.nodeOf(wrong), /such as a Container/);
});

test('a hit area that can only be asked about points is hit, and so is one under a mask that is a group', () => {
  const world = new PixiStage();
  const sprite = world.sprite('sprite', { hitArea: { contains: (x) => x > 200 } });
  assert.ok(world.tap(300, 10) === sprite && world.tap(50, 10) === null);
  const mask = world.stage.addChild(new pixi.Container({ x: 400 }));
  mask.addChild(new pixi.Sprite({ texture: textureOf(100, 100) }));
  sprite.mask = mask;
  assert.ok(world.tap(450, 10) === sprite && world.tap(300, 10) === null);
});

test('a mirror knows no object for a node that is not its own', () => {
  const { mirror } = new PixiStage();
  assert.equal(
    [null, new SceneNode()].map((node) => mirror.objectOf(node)),
    [null, null],
  );
});

test('a touch listener keeps its finger when its container is removed and added back', () => {
  const world = new PixiStage();
  const card = world.stage.addChild(new pixi.Container());
  const log = (touch, event) => world.log.push(event.type);
  const listener = new EventListenerTouchOneByOne({ onTouchBegan: log, onTouchEnded: log, onTouchCancelled: log });
  world.dispatcher.addEventListenerWithSceneGraphPriority(listener, world.mirror.nodeOf(card));
  world.touch('touchBegan', 5, 5);
  card.removeFromParent();
  world.stage.addChild(card);
  world.touch('touchEnded', 5, 5);
  assert.equal(world.log, ['touchBegan', 'touchEnded']);
});

test('a container that only has containsPoint is hit where that says', () => {
  const world = new PixiStage();
  const strip = world.listen(
    world.stage.addChild(Object.assign(new pixi.Container(), { containsPoint: ({ x }) => x < 50 })),
  );
  assert.is(world.tap(10, 500), strip);
  assert.is(world.tap(60, 500), null);
});

test('a decoration that was removed since the last frame no longer covers a button', () => {
  const world = new PixiStage();
  const panel = world.listen(world.stage.addChild(new pixi.Container()));
  const button = world.sprite('button', {}, panel);
  const veil = panel.addChild(new pixi.Sprite({ texture: textureOf(100, 100) }));
  world.frame();
  assert.is(world.tap(50, 50), panel);
  veil.removeFromParent();
  assert.is(world.tap(50, 50), button);
});

test.run();
