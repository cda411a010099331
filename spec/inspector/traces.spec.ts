import {
  ActionMap,
  EventCategory,
  EventDispatcher,
  EventKeyboard,
  EventListenerKeyboard,
  EventListenerMouse,
  EventListenerPointer,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventMouse,
  EventTouch,
  Layer,
  SceneNode,
  TouchPoint,
} from 'praline-events';
import { Inspector } from 'praline-events/inspector';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { callsOf, inspectedGame, linesOf, noop, reasonsOf, Scene } from './inspected-game.js';

const AT = { x: 50, y: 50 };

test('an invisible overlay takes a tap: the trace names it, and says why each other listener was passed over', () => {
  const { app, driver, inspector, world } = inspectedGame();
  const hud = app.pushOverlay(new Scene('hud'));
  world.button('enemy');
  hud.button('play');
  hud.button('quit', { x: 300 });
  hud.button('tip', {}, hud.root.addChild(new SceneNode({ name: 'help', visible: false })));
  hud.button('row', {}, hud.root.addChild(new SceneNode({ name: 'list', width: 9, height: 9, clipsChildren: true })));
  hud.dispatcher.pauseEventListenersForTarget(hud.button('shop'));
  const undo = new EventListenerPointer({ onClick: noop });
  hud.add('undo', undo);
  undo.enabled = false;
  const pooled = hud.button('pooled');
  pooled.removeFromParent();
  hud.add('veil', new EventListenerPointer({ onPointerDown: () => hud.button('late') }), { width: 800, height: 600 });

  driver.tap(AT);

  assert.equal(linesOf(inspector.lastPress), [
    'touchBegan #0 (50, 50): taken by pointer listener on "veil" in Scene "hud"',
    '  Scene "hud": consumed',
    '    pointer listener on "veil": swallowed touchBegan',
    '      added in inspected-game.ts',
    '      pointer listener on "veil": heard pointerDown',
    '    passed over pointer listener on "play": covered by "veil"',
    '    passed over pointer listener on "tip": hidden by "help"',
    '    passed over pointer listener on "row": clipped by "list"',
    '    passed over pointer listener on "shop": paused',
    '    passed over pointer listener on "undo": disabled',
    '    passed over pointer listener on "late": still queued',
    '    passed over pointer listener on "pooled": off the scene',
    '    passed over pointer listener on "quit": outside',
    '  Scene "world": not reached',
    '    passed over pointer listener on "enemy": its layer was not reached',
  ]);
  assert.equal(JSON.parse(JSON.stringify(inspector.traces)), inspector.traces);
});

test('it tells hearing, claiming, swallowing and stopping apart, in the order of calling', () => {
  const { driver, inspector, world } = inspectedGame();
  world.button('button');
  world.add('all', new EventListenerTouchAllAtOnce({ onTouchesBegan: noop }));
  const swallower = world.touch('swallower', true, true);
  world.touch('claimer', true);
  world.touch('refuser', false, true);
  driver.tap(AT);
  const [began, ended] = inspector.traces.map((trace) => trace.layers[0]);
  assert.equal(callsOf(began), ['refuser heard', 'claimer claimed', 'swallower swallowed']);
  const stopped = 'stopped by touchOneByOne listener on "swallower"';
  assert.equal(reasonsOf(began), { button: stopped, all: stopped });
  assert.equal(callsOf(ended), ['swallower swallowed']);

  swallower.dispose();
  world.add('stopper', new EventListenerTouchOneByOne({ onTouchBegan: (_, event) => event.stopPropagation() }));
  driver.tap(AT);
  assert.equal(callsOf(inspector.lastPress.layers[0]), ['stopper stopped']);
});

test('a click is one trace, with the touch before the mouse event, in an application and on a bare dispatcher', () => {
  const { driver, inspector, world } = inspectedGame();
  const bare = new Scene('bare');
  const bareInspector = new Inspector(bare.dispatcher);
  for (const scene of [world, bare]) {
    scene.add('mouse', new EventListenerMouse({ onMouseDown: (event) => event.stopPropagation() }));
    scene.add('wheel', new EventListenerMouse({ onMouseScroll: noop }));
    scene.touch('finger', true);
    scene.button('far', { x: 500 });
  }
  driver.mouseDown(AT);
  bare.dispatcher.dispatchEvent(new EventMouse('mouseButtonPressed', AT));
  for (const { traces } of [inspector, bareInspector]) {
    assert.is(traces.length, 1);
    assert.equal(callsOf(traces[0].layers[0]), ['finger claimed', 'mouse stopped']);
    assert.equal(reasonsOf(traces[0].layers[0]), { wheel: 'noCallback', far: 'outside' });
  }
  assert.is(bareInspector.lastPress.takenBy, 'mouse listener on "mouse"');
});

test('the ancestors that a press or a wheel bubbles to are not passed over, unless it is stopped first', () => {
  const { driver, inspector, world } = inspectedGame();
  const list = world.add('list', new EventListenerPointer({ onDrag: noop, onWheel: noop }), { width: 0 });
  const row = world.button('row', {}, list);
  driver.tap(AT);
  assert.equal(callsOf(inspector.lastPress.layers[0]), ['row swallowed', 'list claimed']);
  assert.equal(reasonsOf(inspector.lastPress.layers[0]), {});
  driver.click(AT, 'right');
  assert.equal(callsOf(inspector.lastPress.layers[0]), ['row swallowed', 'list claimed']);
  driver.scroll(AT, 10);
  assert.equal(reasonsOf(inspector.traces.at(-1).layers[0]), {});

  world.add('knob', new EventListenerPointer({ onPointerDown: (event) => event.stopPropagation() }), {}, row);
  driver.tap(AT);
  const stopped = 'stopped by pointer listener on "knob"';
  assert.equal(reasonsOf(inspector.lastPress.layers[0]), { row: stopped, list: stopped });
});

test("reasons are those of each listener's turn, whatever callbacks change afterwards", () => {
  const { driver, inspector, world } = inspectedGame();
  const under = world.button('under');
  const moveAndPause = () => {
    under.x = 500;
    world.dispatcher.pauseEventListenersForTarget(under);
  };
  world.add('top', new EventListenerPointer({ onPointerDown: moveAndPause }));
  const paused = world.touch('paused', true);
  const removed = world.touch('removed', true);
  const meddle = () => {
    world.dispatcher.pauseEventListenersForTarget(paused);
    world.dispatcher.removeEventListenersForTarget(removed);
  };
  world.add('meddler', new EventListenerTouchOneByOne({ onTouchBegan: meddle }));
  driver.tap(AT);
  assert.equal(reasonsOf(inspector.lastPress.layers[0]), {
    under: 'covered by "top"',
    paused: 'paused',
    removed: 'removed',
  });
});

test('a modal, a plain layer and a disabled dispatcher each show what they did', () => {
  const { app, driver, inspector, world } = inspectedGame();
  world.add('keys', new EventListenerKeyboard({ onKeyPressed: noop }));
  const outcomes = () => {
    driver.keyDown('KeyA');
    const { layers, takenBy } = inspector.traces.at(-1);
    return [takenBy, ...layers.map((layer) => layer.outcome), reasonsOf(layers.at(-1)).keys];
  };
  const modal = app.pushOverlay(new Scene('modal', { blocks: EventCategory.Input }));
  assert.equal(outcomes(), ['Scene "modal"', 'blocked', 'unreached', 'unreached']);
  app.popOverlay(modal);
  const plain = app.pushOverlay(Object.assign(new Layer('plain'), { onEvent: (event) => event.stopPropagation() }));
  assert.equal(outcomes(), ['Layer "plain"', 'blocked', 'unreached', 'unreached']);
  app.popOverlay(plain);
  world.dispatcher.enabled = false;
  assert.equal(outcomes(), [null, 'passed', 'disabled']);
});

test('each finger of one event can be taken by another layer', () => {
  const { app, inspector, world } = inspectedGame();
  app.pushOverlay(new Scene('hud')).button('fire');
  world.touch('stick', true);
  app.onEvent(new EventTouch('touchBegan', [new TouchPoint(1, 50, 50), new TouchPoint(2, 400.123, 50)]));
  assert.is(inspector.lastPress.event, 'touchBegan #1 (50, 50), #2 (400.1, 50)');
  assert.equal(inspector.lastPress.layers.map(callsOf), [['fire swallowed'], ['stick claimed']]);
});

test('what a callback dispatches or throws is inside its call', () => {
  const { driver, inspector, world } = inspectedGame();
  const { dispatcher } = world;
  dispatcher.onError = noop;
  dispatcher.addCustomEventListener('score', () => {
    throw new RangeError('too high');
  });
  world.add('coin', new EventListenerPointer({ onClick: () => dispatcher.dispatchCustomEvent('score') }));
  assert.throws(() => driver.tap(AT), /too high/);
  assert.equal(linesOf(inspector.traces.at(-1)).slice(4), [
    '      pointer listener on "coin": heard click',
    '        custom "score": not taken',
    '          custom listener at priority 1: heard custom, threw RangeError: too high',
  ]);
});

test('each listener, layer and event gets the time that was spent in it', () => {
  const { driver, inspector, world } = inspectedGame();
  let milliseconds = 0;
  for (const cost of [250, 500])
    world.add('slow', new EventListenerKeyboard({ onKeyPressed: () => (milliseconds += cost) }));
  performance.now = () => milliseconds;
  try {
    driver.keyDown('ArrowUp');
  } finally {
    delete performance.now;
  }
  const [{ seconds, layers }] = inspector.traces;
  assert.equal([seconds, layers[0].seconds, ...layers[0].calls.map((call) => call.seconds)], [0.75, 0.75, 0.5, 0.25]);
});

test('frames and moves are left out unless the filter asks, but what they cause is traced', () => {
  const types = (filter) => {
    const { driver, inspector, world } = inspectedGame({ filter });
    world.add('card', new EventListenerPointer({ onLongPress: noop }));
    driver.hover({ x: 500, y: 500 });
    driver.tap(AT, { seconds: 0.6 });
    return inspector.traces.map((trace) => trace.type);
  };
  assert.equal(types(undefined), ['touchBegan', 'longPress', 'touchEnded']);
  assert.equal(
    types((event) => event.type === 'mouseMoved'),
    ['mouseMoved'],
  );
});

test('only the latest traces are kept, and onTrace gets them all', () => {
  const dispatcher = new EventDispatcher();
  const seen = [];
  const inspector = new Inspector(dispatcher, { limit: 2, onTrace: (trace) => seen.push(trace) });
  for (const name of 'abc') dispatcher.dispatchCustomEvent(name);
  assert.equal(
    seen.map((trace) => trace.event),
    ['custom "a"', 'custom "b"', 'custom "c"'],
  );
  assert.equal(inspector.traces, seen.slice(1));
  inspector.clear();
  assert.equal(inspector.traces, []);
});

test('on 50,000 nodes a trace stays small, counts everyone, and lists the taker and the nearest misses', () => {
  const scene = new Scene('big');
  for (let index = 0; index < 50_000; index++) scene.button(`b${index}`, { x: index * 10, width: 10 });
  const cause = () => {
    for (let count = 0; count < 500; count++) scene.dispatcher.dispatchCustomEvent('spark');
  };
  for (let index = 0; index < 1000; index++) scene.touch(`t${index}`, true);
  scene.add('noisy', new EventListenerTouchOneByOne({ onTouchBegan: cause }));
  const inspector = new Inspector(scene.dispatcher);
  scene.dispatcher.dispatchEvent(new EventTouch('touchBegan', [new TouchPoint(1, 250_004, 5)]));
  const trace = inspector.lastPress;
  const [layer] = trace.layers;
  assert.equal(callsOf(layer), ['noisy heard', 'b25000 swallowed']);
  assert.equal(layer.passedOverCounts, { outside: 49_999 });
  assert.equal(Object.keys(reasonsOf(layer)), ['b24999', 'b25001', 'b24998', 'b25002', 'b24997']);
  assert.equal(linesOf(trace).slice(-2), ['  passed over 49994 more: outside', '  and 1300 more calls and events']);
  assert.ok(JSON.stringify(trace).length < 100_000);
});

test('a wheel passes over a listener that has no callback for it', () => {
  const { driver, inspector, world } = inspectedGame();
  world.button('row', {}, world.button('list'));
  driver.scroll(AT, 10);
  assert.is(reasonsOf(inspector.traces.at(-1).layers[0]).list, 'noCallback');
});

test('a trace names an action map, an unnamed node, and whatever kind of thing was thrown', () => {
  const { app, driver, inspector, world } = inspectedGame();
  new ActionMap(world.dispatcher, { jump: { button: [{ key: 'Space' }] } });
  driver.keyDown('Space');
  assert.is(inspector.traces.findLast(({ type }) => type === 'keyPressed').takenBy, 'action map in Scene "world"');

  world.root.name = '';
  world.dispatcher.onError = noop;
  const thrown = ['text', 7];
  const onKeyPressed = () => {
    throw thrown.shift();
  };
  world.add('', new EventListenerKeyboard({ onKeyPressed }));
  const calls = ['KeyA', 'KeyB'].map((code) => {
    app.onEvent(new EventKeyboard('keyPressed', { code }));
    const [{ listener, error }] = inspector.traces.at(-1).layers[0].calls;
    return [listener, error];
  });
  const label = 'keyboard listener on an unnamed SceneNode';
  assert.equal(calls, [
    [label, 'text'],
    [label, 'a number'],
  ]);
});

test('a listener that waits to be added is passed over as queued by a nested event', () => {
  const { driver, inspector, world } = inspectedGame();
  const onKeyPressed = () => {
    world.dispatcher.addCustomEventListener('ping', noop);
    world.dispatcher.dispatchCustomEvent('ping');
  };
  world.add('keys', new EventListenerKeyboard({ onKeyPressed }));
  driver.keyDown('KeyA');
  const [ping] = inspector.traces.findLast(({ type }) => type === 'keyPressed').layers[0].calls[0].nested;
  assert.equal(ping.layers[0].passedOverCounts, { queued: 1 });
});

test('a press that bubbles through more ancestors than a trace holds counts the rest as omitted', () => {
  const { driver, inspector, world } = inspectedGame();
  for (let depth = 0, parent = world.root; depth < 250; depth++) parent = world.button('box', {}, parent);
  driver.tap(AT);
  const { layers, omitted } = inspector.lastPress;
  assert.ok(omitted > 0);
  assert.is(layers[0].calls.length + omitted, 250);
});

test('an inspector of a bare dispatcher reports its listeners', () => {
  const dispatcher = new EventDispatcher();
  const inspector = new Inspector(dispatcher);
  dispatcher.addCustomEventListener('ping', noop);
  assert.equal(
    inspector.leakReport().map(({ name, count }) => [name, count]),
    [['custom "ping"', 1]],
  );
});

test.run();
