import {
  AFTER_SCENE,
  CallbackListener,
  defineListenerKind,
  EventCategory,
  EventListenerKeyboard,
} from 'praline-events';
import { EventListenerPointer, GameEvent, setPicker } from 'praline-events';
import { Inspector } from 'praline-events/inspector';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, Game } from '../pointer/game.js';

class EventPacket extends GameEvent {
  type = 'packet';
  categories = EventCategory.Custom;
}

const NETWORK = defineListenerKind({ type: 'network', callbacks: { packet: 'onPacket' } });

class EventListenerNetwork extends CallbackListener {
  constructor(options) {
    super(NETWORK, options);
  }
}

test("a game's own kind of event goes down the layers to its own kind of listener, under the usual rules", () => {
  const game = new Game();
  const { dispatcher } = game.world;
  const listen = (name, then?) =>
    new EventListenerNetwork({ onPacket: (event) => (game.log.push(name), then?.(event)) });
  dispatcher.addEventListenerWithFixedPriority(listen('last'), 1);
  const node = game.box('node', [0, 0, 0, 0]);
  node.addListener(listen('node', (event) => event.stopPropagation()));
  game.addLayer().dispatcher.addEventListenerWithFixedPriority(listen('above'), 1, { once: true });
  const inspector = new Inspector(game.app);
  assert.equal([game.app.onEvent(new EventPacket()), game.heard()], [true, ['above', 'node']]);
  assert.equal(inspector.traces[0].layers[1].passedOverCounts, { stopped: 1 });
  dispatcher.pauseEventListenersForTarget(node);
  assert.equal([game.app.onEvent(new EventPacket()), game.heard()], [false, ['last']]);
  dispatcher.removeEventListenersForType('network');
  assert.equal([dispatcher.dispatchEvent(new EventPacket()), game.heard()], [false, []]);
  assert.throws(() => new EventListenerNetwork({ onPaket() {} }), /"onPaket". Pass one of onPacket/);
});

test('a route takes its turn at its place among the listeners, and one that throws harms no other', () => {
  const game = new Game();
  const { dispatcher } = game.world;
  dispatcher.onError = ({ message }) => game.log.push(message);
  const fail = () => {
    throw new Error('boom');
  };
  dispatcher.addRoute(() => ({ eventTypes: ['keyPressed'], before: fail }));
  const remove = dispatcher.addRoute(() => ({
    eventTypes: ['keyPressed'],
    joins: ['keyboard'],
    turnIn: () => ({ place: () => AFTER_SCENE, take: () => void game.log.push('route') }),
  }));
  const heardAfterKey = () => (assert.throws(() => game.player.press('KeyA'), /boom/), game.heard());
  assert.equal(heardAfterKey(), ['boom', 'route']);
  for (const priority of [1, -1])
    dispatcher.addEventListenerWithFixedPriority(
      new EventListenerKeyboard({ onKeyPressed: () => game.log.push(priority) }),
      priority,
    );
  assert.equal(heardAfterKey(), ['boom', -1, 'route', 1]);
  remove();
  assert.equal(heardAfterKey(), ['boom', -1, 1]);
});

test("a game's own recognizer wins a press from a button, or loses it to a click or a drag", () => {
  const game = new Game();
  const swipe = (entry) => ({
    moved: ({ point, start }) => point.x - start.x > 40 && entry.accept() && (entry.giveUp(), game.log.push('swipe')),
    cancelled: () => game.log.push('swipe cancelled'),
  });
  const page = game.box('page', [0, 0, 800, 600]);
  page.addListener(new EventListenerPointer({ recognizers: [swipe] }));
  game.add('button', [0, 0, 200, 100], ['onPointerCancel', 'onClick'], {}, page);
  game.add('knob', [0, 200, 200, 100], ['onDragStart'], {}, page);
  game.player.drag(at(10, 50), at(190, 50));
  assert.equal(game.heard(), ['button onPointerCancel', 'swipe']);
  game.player.tap('button');
  assert.equal(game.heard(), ['button onClick', 'swipe cancelled']);
  game.player.drag(at(10, 250), at(190, 250));
  assert.equal(game.heard(), ['swipe cancelled', 'knob onDragStart']);
});

test("a game's own picker decides what is hit, and its hit reaches the listener", () => {
  const game = new Game();
  const node = game.add('dot', [0, 0, 10, 10], ['onClick']);
  setPicker(game.world.dispatcher, {
    pick: ({ x }, accepts) => (x > 400 && accepts(node) ? { node, depth: x } : null),
  });
  for (const x of [5, 500]) game.player.tap(at(x, 5));
  assert.equal([game.heard(), game.last['dot onClick'].hit.depth], [['dot onClick'], 500]);
  setPicker(game.world.dispatcher, null);
  for (const x of [5, 500]) game.player.tap(at(x, 5));
  assert.equal([game.heard(), game.last['dot onClick'].x], [['dot onClick'], 5]);
});

test('a click is at most 20 calls from the window', () => {
  const game = new Game();
  let stack;
  game.add('button', [0, 0, 10, 10], [], { onClick: () => (stack = new Error().stack) });
  Error.stackTraceLimit = 100;
  game.player.click('button');
  const frames = stack.split('\n').slice(2);
  const calls = frames.findIndex((frame) => frame.includes('HeadlessWindow.send'));
  assert.ok(calls > 0 && calls <= 20, `${calls} calls`);
});

test.run();
