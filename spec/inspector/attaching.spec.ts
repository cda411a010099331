import { readFileSync } from 'node:fs';
import { EventCategory, EventDispatcher, EventListenerKeyboard, EventListenerPointer, Layer } from 'praline-events';
import { formatLeakReport, Inspector, InspectorOverlay } from 'praline-events/inspector';
import { logEvents } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { collect } from '../support/collect.js';
import { callsOf, inspectedGame, noop, reasonsOf, Scene } from './inspected-game.js';

const AT = { x: 50, y: 50 };
const isHooked = (scene) => scene.dispatcher.$router.observers.length > 0;

/** The line of this file that a stack frame names. */
function sourceOf(frame) {
  const [, line] = /attaching\.spec\.ts:(\d+)/.exec(frame);
  return readFileSync(new URL(import.meta.url), 'utf8').split('\n')[line - 1];
}

test('it follows layers as they are pushed and popped, also from inside their own callbacks', () => {
  const { app, driver, inspector, world } = inspectedGame();
  const menu = new Scene('menu', { blocks: EventCategory.Input });
  menu.add('close', new EventListenerPointer({ onClick: () => app.popOverlay(menu) }));
  world.add('open', new EventListenerPointer({ onClick: () => app.pushOverlay(menu) }));
  const hooked = [1, 2, 3].map(() => (driver.tap(AT), isHooked(menu)));
  assert.equal(hooked, [true, false, true]);
  assert.equal(
    inspector.traces.map(({ takenBy }) => /"(\w+)"/.exec(takenBy)[1]),
    ['open', 'open', 'close', 'close', 'open', 'open'],
  );
});

test('the cancel that a popped layer is owed is traced', () => {
  const { app, driver, inspector, world } = inspectedGame();
  world.button('card');
  driver.touchDown(AT);
  app.popLayer(world);
  const { type, layers } = inspector.traces.at(-1);
  assert.equal([type, layers[0].layer, ...callsOf(layers[0])], ['touchCancelled', 'Scene "world"', 'card swallowed']);
  assert.not(isHooked(world));
});

test('a key can switch it on and off from inside a listener, and no hook is left behind', () => {
  const { app, driver, inspector: first, world } = inspectedGame();
  first.dispose();
  let inspector;
  const toggle = () => (inspector?.isDisposed === false ? inspector.dispose() : (inspector = new Inspector(app)));
  world.add('debug', new EventListenerKeyboard({ onKeyPressed: toggle }));
  driver.press('F2');
  driver.tap(AT);
  driver.press('F2');
  driver.tap(AT);
  assert.equal(
    inspector.traces.map((trace) => trace.type),
    ['keyReleased', 'touchBegan', 'touchEnded'],
  );
  assert.equal(first.traces, []);
  const later = app.pushLayer(new Scene('later'));
  assert.not(isHooked(world) || isHooked(later));
  assert.is(app.layers.$observers.size, 0);
});

test('a dispatcher that a plain layer feeds is traced as that layer once it is watched', () => {
  const { app, driver, inspector } = inspectedGame();
  const own = new Scene('unused');
  own.button('play');
  app.pushOverlay(Object.assign(new Layer('own'), { onEvent: (event) => own.dispatcher.dispatchEvent(event) }));
  inspector.watch(own.dispatcher);
  driver.tap(AT);
  assert.is(inspector.lastPress.takenBy, 'pointer listener on "play" in Layer "own"');
});

test('the last press outlasts the traces that follow it', () => {
  const { driver, inspector } = inspectedGame({ limit: 1 });
  driver.tap(AT);
  driver.press('ArrowUp');
  assert.equal([inspector.lastPress.type, inspector.traces[0].type], ['touchBegan', 'keyReleased']);
});

test('the leak report counts listeners by name, and names the lines that added them', () => {
  const { app, inspector, world } = inspectedGame();
  const hud = new Scene('hud');
  hud.dispatcher.addCustomEventListener('score', noop);
  hud.onAttach = () => {
    for (let count = 0; count < 3; count++) hud.dispatcher.addCustomEventListener('score', noop); // The leak.
  };
  app.pushOverlay(hud);
  const pooled = world.button('pooled');
  pooled.removeFromParent();
  world.button('gone').dispose();

  const report = inspector.leakReport();
  const [score, pointer] = report;
  assert.is(report.length, 2);
  assert.equal([score.name, score.count, ...score.sites.map((site) => site.count)], ['custom "score"', 4, 3, 1]);
  assert.match(sourceOf(score.sites[0].stack[0]), '// The leak.');
  assert.match(sourceOf(pointer.sites[0].stack[2]), `button('${pooled.name}')`);
  const lines = formatLeakReport(report).split('\n');
  assert.is(lines[2], `    ${score.sites[0].stack[0]}`);
  assert.equal(
    lines.filter((line) => !line.startsWith('    ')),
    [
      'custom "score": 4',
      '  3 like the custom listener at priority 1, added',
      '  1 like the custom listener at priority 1, added before the inspector watched',
      'pointer: 1, 1 off the scene',
      '  1 like the pointer listener on "pooled", added',
    ],
  );
  app.close();
  assert.is(formatLeakReport(inspector.leakReport()), 'No listeners are registered.');
});

test('traces and sites keep no node or popped layer alive', async () => {
  const { app, driver, inspector, world } = inspectedGame();
  const refs = (() => {
    const menu = app.pushOverlay(new Scene('menu'));
    const nodes = [world.button('under'), menu.button('over')];
    driver.tap(AT);
    nodes[0].removeFromParent();
    app.popOverlay(menu);
    return [menu, menu.dispatcher, ...nodes].map((object) => new WeakRef(object));
  })();
  await collect();
  assert.is(refs.filter((ref) => ref.deref()).length, 0);
  assert.match(inspector.lastPress.takenBy, '"over"');
});

test('an onTrace that throws is reported, and the event goes on', () => {
  const { driver, world } = inspectedGame({ onTrace: () => assert.unreachable('bad logger') });
  let clicks = 0;
  world.add('play', new EventListenerPointer({ onClick: () => clicks++ }));
  assert.throws(() => driver.tap(AT), /bad logger/);
  assert.is(clicks, 1);
});

test('misuse throws, and attaches nothing', () => {
  const { app, inspector, world } = inspectedGame();
  const dispatcher = new EventDispatcher();
  assert.throws(() => new Inspector(world), /an Application or an EventDispatcher/);
  assert.throws(() => new Inspector(app), /already has an inspector/);
  assert.throws(() => new Inspector(world.dispatcher), /already has an inspector/);
  assert.throws(() => new Inspector(dispatcher, { limit: -1 }), /limit is -1/);
  assert.throws(() => new Inspector(dispatcher, { filter: 'touchBegan' }), /filter is "touchBegan"/);
  assert.throws(() => inspector.watch(world), /an EventDispatcher/);
  assert.throws(() => new InspectorOverlay(inspector, null), /second canvas/);
  assert.throws(() => new InspectorOverlay(app, null), /an Inspector/);
  assert.not(isHooked({ dispatcher }));
  assert.is(app.layers.$observers.size, 1);
});

test('an inspector that stops at its first trace does not disturb another observer', () => {
  const { app, driver, inspector, world } = inspectedGame({ onTrace: () => inspector.dispose() });
  const log = logEvents(app);
  world.button('play');
  driver.tap(AT);
  assert.equal(log, ['touchBegan #0 (50, 50) [consumed]', 'touchEnded #0 (50, 50) [consumed]']);
});

test('a trace names what a plain layer threw, and nodes that have no names', () => {
  const { app, driver, inspector, world } = inspectedGame();
  world.button('');
  app.pushOverlay(new Layer('faulty')).onEvent = (event) => {
    if (event.type === 'touchBegan') throw new Error('oops');
  };
  assert.throws(() => driver.tap(AT), /oops/);
  assert.match(inspector.lastPress.layers[0].error, 'oops');
  assert.match(inspector.lastPress.takenBy, 'an unnamed SceneNode in "root"');
});

test('a node that a hidden ancestor hides is passed over in its name', () => {
  const { driver, inspector, world } = inspectedGame();
  world.button('play', {}, world.button('menu', { visible: false }));
  driver.tap(AT);
  assert.equal(reasonsOf(inspector.lastPress.layers[0]), { menu: 'hidden', play: 'hidden by "menu"' });
});

test('a node inside its clip is passed over for what covers it', () => {
  const { driver, inspector, world } = inspectedGame();
  world.button('row', {}, world.button('list', { clipsChildren: true }));
  world.button('toast');
  driver.tap(AT);
  assert.is(reasonsOf(inspector.lastPress.layers[0]).row, 'covered by "toast"');
});

test('a filter that throws is reported, and that event is not traced', () => {
  const filter = (event) => {
    if (event.type === 'touchBegan') throw new Error('bad filter');
    return true;
  };
  const { driver, inspector } = inspectedGame({ filter });
  assert.throws(() => driver.tap(AT), /bad filter/);
  assert.equal(
    inspector.traces.map(({ type }) => type),
    ['touchEnded'],
  );
});

test.run();
