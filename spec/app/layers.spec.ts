import { EventCustom, EventListenerWindow, Layer, LayerStack } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../testing/games.js';

/** Layers that log their names in each hook, and then call `actions[hook]`. */
function stackOf(...names) {
  const game = new Game();
  const make = (name) => {
    const layer = Object.assign(new Layer(name), { actions: {} });
    for (const hook of ['Attach', 'Detach', 'Update', 'Render', 'Event', 'Dispose']) {
      layer[`on${hook}`] = (event) => {
        if (hook === 'Event' && event.type !== 'custom') return;
        game.log.push(`${name}.${hook}`);
        layer.actions[hook]?.(event);
      };
    }
    return layer;
  };
  const layers = names.map((name) => game.app.pushLayer(make(name)));
  game.heard();
  const run = (action) => (action(), game.heard().join(' '));
  const ping = () => run(() => game.app.onEvent(new EventCustom('ping')));
  return { app: game.app, player: game.player, layers, make, run, ping, frame: () => run(() => game.player.step()) };
}

test('overlays sit above layers; updates and rendering go up, and events go down until handled', () => {
  const { app, make, run, ping, frame } = stackOf();
  const [a, b, x, y] = [...'abxy'].map(make);
  run(() => [app.pushOverlay(x), app.pushLayer(a), app.pushOverlay(y), app.pushLayer(b)]);
  assert.is(frame(), 'a.Update b.Update x.Update y.Update a.Render b.Render x.Render y.Render');
  assert.is(ping(), 'y.Event x.Event b.Event a.Event');
  x.actions.Event = (event) => event.route('custom', () => true);
  assert.is(ping(), 'y.Event x.Event');
  assert.is(app.onEvent(new EventCustom('ping')), true);
  app.popLayer(a);
  app.popOverlay(x);
  app.pushLayer(a);
  assert.is([...app.layers].map(({ name }) => name).join(''), 'bay');
});

test('a push or a pop from inside an event skips and repeats no layer', () => {
  const { app, layers, make, ping } = stackOf(...'abcd');
  const [, b, c, d] = layers;
  c.actions.Event = () => [app.popLayer(d), app.popLayer(c), app.popLayer(b), app.pushLayer(make('e'))];
  assert.is(ping(), 'd.Event c.Event d.Detach c.Detach b.Detach e.Attach a.Event');
  assert.is(ping(), 'e.Event a.Event');
});

test('a layer that moves itself to the top in its update is updated once, and so is the next', () => {
  const { app, layers, frame } = stackOf(...'ab');
  layers[0].actions.Update = () => [app.popLayer(layers[0]), app.pushLayer(layers[0])];
  assert.is(frame(), 'a.Update a.Detach a.Attach b.Update b.Render a.Render');
});

test('a layer can leave in its own onAttach, and hand over in its onDetach', () => {
  const { app, make, run } = stackOf();
  const splash = make('splash');
  splash.actions = { Attach: () => app.popLayer(splash), Detach: () => splash.application.pushLayer(make('menu')) };
  assert.is(
    run(() => app.pushLayer(splash)),
    'splash.Attach splash.Detach menu.Attach',
  );
  assert.equal([splash.isAttached, splash.application, splash.referenceCount], [false, null, 1]);
});

test('after a layer is popped, a resize runs none of its callbacks', () => {
  const game = new Game();
  const { layer, listen } = game.scene();
  listen(new EventListenerWindow({ onWindowResize: ({ width }) => game.log.push(width) }));
  const plain = game.app.pushOverlay(game.spy('', /Resize/));
  game.player.resize(300, 200);
  game.app.popLayer(layer);
  game.app.popOverlay(plain);
  game.player.resize(400, 200);
  assert.equal(game.log, ['windowResize 300x200', 300]);
});

test('the stack retains a layer, and releases it only after the outermost event', () => {
  const { app, layers, ping } = stackOf(...'ab');
  const b = layers[1];
  assert.is(b.referenceCount, 2);
  b.release();
  b.actions.Event = () => app.popLayer(b);
  assert.is(ping(), 'b.Event b.Detach a.Event b.Dispose');
  assert.throws(() => app.pushLayer(b), /Layer "b" is disposed/);
});

test('disposing a layer pops it first, and a DispatcherLayer lets go of its dispatcher', () => {
  const { layers, run, ping } = stackOf(...'ab');
  assert.is(
    run(() => layers[0].dispose()),
    'a.Detach a.Dispose',
  );
  assert.is(ping(), 'b.Event');
  const game = new Game();
  const { layer, dispatcher } = game.scene();
  for (const ref of [layer, dispatcher]) ref.release();
  assert.not(dispatcher.isDisposed);
  game.app.close();
  assert.equal([layer.isDisposed, dispatcher.isDisposed], [true, true]);
});

test('misuse says what to do, and changes nothing', () => {
  const { app, layers, ping } = stackOf('a');
  const [a] = layers;
  assert.throws(() => app.pushOverlay(a), /"a" is already in a stack/);
  assert.throws(() => new LayerStack().pushLayer(a), /already in a stack/);
  assert.throws(() => app.popOverlay(a), /Pop it with popLayer/);
  assert.throws(() => app.pushLayer({}), /Pass a Layer/);
  assert.throws(() => app.popLayer(), /the Layer to pop/);
  assert.throws(() => app.onEvent({ type: 'keyPressed' }), TypeError);
  new LayerStack().popLayer(a);
  assert.equal([ping(), a.referenceCount], ['a.Event', 2]);
});

test('a stack works without an application, and can be changed while it is iterated', () => {
  const stack = new LayerStack();
  const [top, a, b] = [
    stack.pushOverlay(new Layer('top')),
    ...[...'ab'].map((name) => stack.pushLayer(new Layer(name))),
  ];
  const seen = [];
  for (const layer of stack) {
    seen.push(layer);
    stack.popLayer(b);
  }
  assert.equal([seen.join(), b.isAttached], [[a, top].join(), false]);
});

test('a wrong pop says what to do instead', () => {
  assert.throws(() => new LayerStack().popLayer('menu'), /The layer is "menu". Pass the Layer to pop/);
  const stack = new LayerStack();
  assert.throws(() => stack.popOverlay(stack.pushLayer(new Layer())), /Layer was pushed with pushLayer/);
});

test('popping an overlay as a layer names the right call, and leaves it attached', () => {
  const { app, make } = stackOf();
  const overlay = app.pushOverlay(make('menu'));
  assert.throws(() => app.popLayer(overlay), /pushed with pushOverlay. Pop it with popOverlay/);
  assert.ok(overlay.isAttached);
});

test("a layer's dispatcher has feedback only while it is in the stack", () => {
  const game = new Game();
  const { dispatcher, layer } = game.scene();
  dispatcher.feedback.announce('Hello');
  assert.equal(game.window.announcements, ['Hello']);
  game.app.popLayer(layer);
  assert.is(dispatcher.feedback, null);
});

test.run();
