import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as api from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const { Application, DispatcherLayer, EventCustom, EventDispatcher, EventListenerPointer, Layer, SceneNode } = api;

function game() {
  const [log, errors] = [[], []];
  const dispatcher = new EventDispatcher({ onError: (error) => errors.push(error.message) });
  const root = new SceneNode();
  dispatcher.runScene(root);
  const app = new Application({ window: new HeadlessWindow() });
  const layer = app.pushLayer(new DispatcherLayer(dispatcher));
  const player = new Driver(app);
  const listener = (name) => new EventListenerPointer({ onClick: () => log.push(name) });
  function button(name, x) {
    const node = root.addChild(new SceneNode({ name, x, width: 10, height: 10 }));
    node.addListener(listener(name));
    return node;
  }
  function tap(...xs) {
    for (const x of xs) player.tap({ x, y: 5 });
    return log.splice(0).join(' ');
  }
  return { app, layer, dispatcher, root, errors, listener, button, tap };
}

/** Every way to hand a node to the library. */
const nodeEntries = ({ dispatcher, root, listener }) => [
  (node) => root.addChild(node),
  (node) => dispatcher.runScene(node),
  (node) => dispatcher.addEventListenerWithSceneGraphPriority(listener('odd'), node),
  (node) => dispatcher.pauseEventListenersForTarget(node),
];

test('a frozen node still moves, changes place, pauses and is disposed, and its siblings hear', () => {
  const { dispatcher, errors, button, tap } = game();
  const [ice, plain] = [Object.freeze(button('ice', 0)), button('plain', 20)];
  assert.is(tap(5, 25), 'ice plain');
  ice.x = 20;
  assert.is(tap(5, 25), 'plain');
  plain.localZOrder = -1;
  assert.is(tap(25), 'ice');
  dispatcher.pauseEventListenersForTarget(ice);
  assert.ok(ice.isPaused);
  ice.dispose();
  assert.equal([tap(25), ice.isDisposed, errors], ['plain', true, []]);
});

test('a frozen listener, layer and dispatcher go on working', () => {
  const { app, layer, dispatcher, errors, listener, button, tap } = game();
  const node = button('first', 0);
  const second = Object.freeze(node.addListener(listener('second')));
  [layer, dispatcher].forEach(Object.freeze);
  assert.is(tap(5), 'first second');
  second.enabled = false;
  assert.is(tap(5), 'first');
  node.dispose();
  app.popLayer(layer);
  assert.equal([second.isRegistered, layer.isAttached, errors], [false, false, []]);
});

test('a frozen event is refused', () => {
  assert.throws(() => game().dispatcher.dispatchEvent(Object.freeze(new EventCustom('hit'))), /event is frozen/);
});

test('a store that wraps only ordinary objects, as Vue does, can tell that ours are not', () => {
  const { app, layer, dispatcher, root, listener } = game();
  const objects = [app, app.window, app.layers, layer, dispatcher, root, listener('')];
  for (const object of objects) assert.not.match(Object.prototype.toString.call(object), / (Object|Array)/);
});

test('a node, listener, layer or dispatcher in a proxy is refused, and nothing changes', () => {
  const stage = game();
  const { app, dispatcher, root, listener } = stage;
  const wrap = (object) => new Proxy(object, {});
  for (const enter of nodeEntries(stage)) assert.throws(() => enter(wrap(new SceneNode())), /wrapped in a proxy/);
  assert.throws(() => wrap(root).addChild(new SceneNode()), /node is wrapped in a proxy/);
  assert.throws(() => root.addListener(wrap(listener(''))), /listener is wrapped in a proxy/);
  assert.throws(() => app.pushLayer(wrap(new Layer())), /layer is wrapped in a proxy/);
  assert.throws(() => new DispatcherLayer(wrap(dispatcher)), /dispatcher is wrapped in a proxy/);
  assert.ok(root.children.length === 0 && dispatcher.scene === root);
});

test('objects from a second copy of the package are refused as such', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'second-copy-'));
  cpSync(new URL('../../dist', import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const other = await import(pathToFileURL(join(folder, 'index.js')).href).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const stage = game();
  const { app, dispatcher, root } = stage;
  const listener = new other.EventListenerPointer({ onClick() {} });
  const mistakes = [
    ...nodeEntries(stage).map((enter) => () => enter(new other.SceneNode())),
    () => root.addListener(listener),
    () => dispatcher.addEventListenerWithSceneGraphPriority(listener, root),
    () => dispatcher.dispatchEvent(new other.EventCustom('hit')),
    () => app.pushLayer(new other.Layer()),
    () => new DispatcherLayer(new other.EventDispatcher()),
  ];
  for (const mistake of mistakes) assert.throws(mistake, /second copy of praline-events/);
  assert.throws(() => root.addChild(new Layer()), /Pass a SceneNode/);
});

test('a subclass that hides a member is refused with the name of that member', () => {
  // Defined as a JavaScript class defines its fields.
  const withField = (object, key, value) => Object.defineProperty(object, key, { value, enumerable: true });
  class Sprite extends SceneNode {}
  class Label extends Sprite {
    get width() {
      return 80;
    }
  }
  class Door extends SceneNode {
    visible() {}
  }
  const stage = game();
  for (const enter of nodeEntries(stage)) {
    assert.throws(() => enter(withField(new Sprite(), 'y', 3)), /Sprite declares "y"/);
    assert.throws(() => enter(withField(new Sprite(), 'dispose', true)), /Sprite declares "dispose"/);
    assert.throws(() => enter(new Label()), /Label declares "width"/);
    assert.throws(() => enter(new Door()), /Door declares "visible"/);
  }
  assert.throws(() => stage.root.addListener(withField(stage.listener(''), 'enabled', false)), /declares "enabled"/);
});

test('a subclass may wrap a property, and give release and retain meanings of its own', () => {
  const { root, listener, tap } = game();
  class Bow extends SceneNode {
    get x() {
      return super.x;
    }
    set x(value) {
      super.x = Math.round(value);
    }
    retain = () => assert.unreachable();
    release = () => assert.unreachable();
  }
  const bow = root.addChild(new Bow({ x: 19.6, width: 10, height: 10 }));
  bow.addListener(listener('bow'));
  assert.is(tap(19.8, 20), 'bow');
  bow.removeFromParent();
  assert.is(bow.referenceCount, 1);
});

test("what a running node's async hooks reject with goes to onError, once each", async () => {
  const { root, errors } = game();
  class Level extends SceneNode {
    onEnter = () => Promise.reject(new Error('enter'));
    onExit = () => Promise.reject(new Error('exit'));
    onDispose = () => Promise.reject(new Error('dispose'));
  }
  root.addChild(new Level()).dispose();
  await new Promise((resolve) => setTimeout(resolve));
  assert.equal(errors, ['enter', 'exit', 'dispose']);
  root.addChild(new Level()).release();
  root.removeAllChildren();
  await new Promise((resolve) => setTimeout(resolve));
  assert.equal(errors.slice(3), ['enter', 'exit', 'dispose']);
});

test('removeAllChildren removes every child before it throws what an onDispose threw', () => {
  class Faulty extends SceneNode {
    onDispose() {
      throw new Error('No texture.');
    }
  }
  const parent = new SceneNode();
  const children = [new Faulty(), new SceneNode()];
  for (const child of children) parent.addChild(child).release();
  assert.throws(() => parent.removeAllChildren(), /No texture/);
  assert.ok(parent.children.length === 0 && children.every((child) => child.isDisposed));
});

test('visit refuses a misspelt option by name', () => {
  assert.throws(() => new SceneNode().visit(() => {}, { includeHiden: true }), /includeHiden/);
});

test('a pointer callback may freeze its event', () => {
  const { root, button, tap, errors } = game();
  button('a', 0);
  root.addListener(new EventListenerPointer({ onPointerDown: Object.freeze, onClick: Object.freeze }));
  assert.equal([tap(5, 5), errors], ['a a', []]);
});

test('a callback that freezes a shared event gets an error, and leaves the dispatcher working', () => {
  const { dispatcher, button, tap } = game();
  dispatcher.addCustomEventListener('ping', Object.freeze);
  assert.throws(() => dispatcher.dispatchCustomEvent('ping'), /read only/);
  assert.throws(() => dispatcher.dispatchEvent(new EventCustom('ping')), /read only/);
  button('a', 0);
  assert.is(tap(5), 'a');
});

test("a subclass that hides an application's input, layers or window is refused by name", () => {
  for (const name of ['input', 'layers', 'window']) {
    class Game extends Application {
      [name] = {};
    }
    assert.throws(() => new Game({ window: new HeadlessWindow() }), new RegExp(name));
  }
});

test('a misspelt point, kind or layer name is refused', () => {
  const { dispatcher } = game();
  assert.throws(() => api.nodesAt(dispatcher, { X: 1, Y: 1 }), /x and y/);
  assert.throws(() => api.defineListenerKind({ type: 'net', callbacks: {}, createroute() {} }), /createroute/);
  assert.throws(() => new Layer({ name: 'hud' }), /a string/);
});

test('an AbortController can be passed as the options of an add', () => {
  const { dispatcher } = game();
  const controller = new AbortController();
  const listener = dispatcher.addCustomEventListener('ping', () => undefined, controller);
  assert.ok(listener.isRegistered);
  controller.abort();
  assert.not(listener.isRegistered);
});

test.run();
