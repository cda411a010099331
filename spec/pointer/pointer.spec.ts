import {
  circleShape,
  EventListenerPointer,
  EventMouse,
  EventTouch,
  nodesAt,
  polygonShape,
  TouchPoint,
} from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fields, PRESS, stop, UI } from '../support/ui.js';

const BOX = [0, 0, 100, 100];

function nested(childOptions?, parentOptions?) {
  const ui = new UI();
  const parent = ui.box('parent', [0, 0, 300, 300]);
  const child = ui.box('child', BOX, parent);
  return {
    ui,
    parent,
    child,
    outer: ui.pointer(parent, PRESS, parentOptions),
    inner: ui.pointer(child, PRESS, childOptions),
  };
}

test('a finger, a pen and the mouse are heard alike, and only inside the node', () => {
  const ui = new UI();
  ui.button('a', BOX);
  const pen = (phase, x) => ui.send(new EventTouch(`touch${phase}`, [new TouchPoint(3, x, 5, { pointerType: 'pen' })]));
  const presses = {
    touch: (x) => ui.tap(x, 5),
    mouse: (x) => ui.click(x, 5),
    pen: (x) => `${pen('Began', x)} ${pen('Ended', x)}`.trim(),
  };
  for (const [type, press] of Object.entries(presses)) {
    assert.is(press(0), 'a:down a:up a:click');
    assert.equal(fields(ui.last['a:click'], 'pointerType button'), [type, 'left']);
    assert.is(press(100), '');
  }
});

test('the event has the world and local position, the button, the modifiers and the node that was hit', () => {
  const { ui, parent, child } = nested({}, { down: (event) => assert.is(event.currentTarget, parent) });
  Object.assign(parent, { x: 100, scaleX: 2 });
  child.y = 10;
  ui.click(120, 30, { button: 'right', shiftKey: true });
  const names = 'x y localX localY button clickCount shiftKey';
  assert.equal(fields(ui.last['child:down'], names), [120, 30, 10, 20, 'right', 1, true]);
  assert.equal(fields(ui.last['parent:down'], names), [120, 30, 10, 30, 'right', 1, true]);
  assert.is(ui.last['parent:down'].target, child);
});

test('inside follows rotation, flips and the anchor', () => {
  const ui = new UI();
  const bar = Object.assign(ui.button('bar', [100, 100, 80, 10], 'click'), { rotation: Math.PI / 2 });
  assert.equal([ui.tap(150, 105), ui.tap(95, 150)], ['', 'bar:click']);
  bar.scaleX = -1;
  assert.equal([ui.tap(95, 150), ui.tap(95, 30)], ['', 'bar:click']);
  bar.anchorX = 0.5;
  assert.equal([ui.tap(95, 30), ui.tap(95, 130)], ['', 'bar:click']);
});

test('a custom shape replaces the rectangle', () => {
  const ui = new UI();
  const node = Object.assign(ui.button('a', BOX, 'click'), { hitShape: circleShape(0, 0, 50) });
  assert.equal([ui.tap(-30, -30), ui.tap(45, 45)], ['a:click', '']);
  node.hitShape = polygonShape([
    { x: 0, y: 0 },
    { x: 200, y: 0 },
    { x: 0, y: 200 },
  ]);
  assert.equal([ui.tap(150, 10), ui.tap(150, 150)], ['a:click', '']);
});

test('a shape that throws is reported, and the node beneath is hit', () => {
  const ui = new UI();
  ui.button('under', BOX, 'click');
  ui.button('over', BOX, 'click').hitShape = { x: 0, y: 0, width: 9, height: 9, contains: () => JSON.parse('') };
  assert.throws(
    () => ui.touch('Began', [0, 5, 5]),
    (error) => error instanceof SyntaxError,
  );
  assert.is(ui.errors.splice(0).length, 1);
  assert.is(ui.touch('Ended', [0, 5, 5]), 'under:click');
});

test('a hidden subtree is skipped, and a clipping node confines the hits of its descendants', () => {
  const ui = new UI();
  const view = ui.box('view', BOX);
  ui.button('row', [0, 50, 100, 100], 'click', {}, ui.box('content', [0, 0, 0, 0], view));
  assert.is(ui.tap(5, 120), 'row:click');
  view.clipsChildren = true;
  assert.equal([ui.tap(5, 120), ui.tap(5, 90)], ['', 'row:click']);
  view.visible = false;
  assert.is(ui.tap(5, 90), '');
});

test('the topmost node wins, a paused one still covers, and one with no listener covers nothing', () => {
  const ui = new UI();
  const [a] = ['a', 'b'].map((name) => ui.button(name, BOX, 'click'));
  ui.box('picture', BOX);
  assert.is(ui.tap(5, 5), 'b:click');
  a.localZOrder = 1;
  assert.is(ui.tap(5, 5), 'a:click');
  ui.dispatcher.pauseEventListenersForTarget(a);
  assert.is(ui.tap(5, 5), '');
  ui.dispatcher.removeEventListenersForTarget(a);
  assert.is(ui.tap(5, 5), 'b:click');
});

test('a node that moved while it had no listener is hit where it is now', () => {
  const ui = new UI();
  const node = ui.box('a', BOX);
  const listener = ui.pointer(node, 'click');
  ui.tap(5, 5);
  ui.dispatcher.removeEventListener(listener);
  node.x = 500;
  ui.add(listener, node);
  assert.is(ui.tap(505, 5), 'a:click');
});

test('each event bubbles to the ancestors until it is stopped', () => {
  assert.is(nested().ui.tap(5, 5), 'child:down parent:down child:up parent:up child:click parent:click');
  assert.is(nested({ click: stop }).ui.tap(5, 5), 'child:down parent:down child:up parent:up child:click');
  assert.is(nested({ up: stop }).ui.tap(5, 5), 'child:down parent:down child:up child:click parent:cancel');
  assert.is(nested({ down: stop }).ui.tap(5, 5), 'child:down child:up child:click');
});

test('pointer and touch listeners share one order', () => {
  const ui = new UI();
  ui.oneByOne('below', ui.box('below', BOX));
  ui.button('button', BOX, 'down');
  const above = ui.oneByOne('above', ui.box('above', BOX));
  assert.is(ui.tap(5, 5), 'above:Began0 button:down above:Ended0');
  assert.is(ui.tap(500, 5), 'above:Began0 below:Began0 above:Ended0 below:Ended0');
  above.swallowTouches = true;
  assert.is(ui.tap(5, 5), 'above:Began0 above:Ended0');
});

test("what a button consumed does not reach the world's mouse listeners", () => {
  const ui = new UI();
  ui.world();
  ui.button('a', BOX);
  assert.is(ui.click(5, 5), 'a:down a:up a:click');
  assert.is(ui.click(5, 5, { button: 'right' }), 'a:down a:up');
  for (const button of ['left', 'right']) assert.is(ui.click(500, 5, { button }), 'world:Pressed world:Released');
});

test('the world hears no stray release when the button that took the press has gone', () => {
  for (const button of ['left', 'right']) {
    const ui = new UI();
    ui.world();
    const node = ui.button('a', BOX, PRESS, { down: () => node.removeFromParent() });
    assert.is(ui.click(5, 5, { button }), 'a:down a:cancel');
  }
});

test('only the chosen buttons click', () => {
  const ui = new UI();
  ui.button('a', BOX, 'click', { buttons: ['right'] });
  assert.equal(
    ['left', 'right', 'middle'].map((button) => ui.click(5, 5, { button })),
    ['', 'a:click', ''],
  );
});

test('a press that is let go outside, or cancelled, is no click', () => {
  const ui = new UI();
  ui.button('a', BOX);
  ui.touch('Began', [0, 5, 5], [1, 6, 6]);
  assert.is(ui.touch('Ended', [0, 500, 5]), 'a:up');
  assert.is(ui.touch('Cancelled', [1, 6, 6]), 'a:cancel');
});

test('a press whose node is detached is no click for the ancestors', () => {
  const { ui, child } = nested();
  ui.touch('Began', [0, 5, 5]);
  child.removeFromParent();
  assert.is(ui.touch('Ended', [0, 5, 5]), 'child:cancel parent:up');
});

test('quick presses on one spot of one node count up, by the time of events or of frames', () => {
  const ui = new UI();
  ui.button('a', BOX, 'click');
  const count = (x, time) => ui.click(x, 5, { time }) && ui.last['a:click'].clickCount;
  assert.equal([count(5, 1), count(9, 1.3), count(9, 1.6), count(9, 2.2), count(60, 2.3)], [1, 2, 3, 1, 1]);
  ui.frame(0.6);
  assert.is(count(60, 2.3), 1);
  ui.button('b', BOX, 'click');
  ui.click(60, 5, { time: 2.3 });
  assert.is(ui.last['b:click'].clickCount, 1);
});

test('a once listener hears one whole press, with or without an ancestor that listens', () => {
  const { ui } = nested({ once: true });
  assert.is(ui.tap(5, 5), 'child:down parent:down child:up parent:up child:click parent:click');
  assert.is(ui.tap(5, 5), 'parent:down parent:up parent:click');
  ui.button('alone', [400, 0, 9, 9], PRESS, { once: true });
  assert.equal([ui.tap(405, 5), ui.tap(405, 5)], ['alone:down alone:up alone:click', '']);
});

test('a once listener clicks once under two fingers, and hover does not use it up', () => {
  const ui = new UI();
  ui.button('buy', BOX, 'enter click', { once: true });
  assert.is(ui.mouse('Moved', 5, 5), 'buy:enter');
  ui.touch('Began', [0, 5, 5], [1, 50, 50]);
  assert.is(ui.touch('Ended', [0, 5, 5], [1, 50, 50]), 'buy:click');
});

test('a callback is called on its listener, so a subclass can use methods', () => {
  class Counter extends EventListenerPointer {
    clicks = 0;
    onClick() {
      this.clicks++;
    }
  }
  const ui = new UI();
  const counter = ui.add(new Counter(), ui.box('a', BOX));
  ui.tap(5, 5);
  assert.is(counter.clicks, 1);
});

test('a wheel bubbles and is consumed over a node that hears it, and nowhere else', () => {
  const ui = new UI();
  ui.world();
  ui.button('row', [0, 0, 50, 50], 'click', {}, ui.button('list', BOX, 'wheel'));
  ui.button('plain', [200, 0, 50, 50], 'click');
  const wheel = (x) => [
    ui.dispatcher.dispatchEvent(new EventMouse('mouseScrolled', { x, y: 5, deltaY: 48 })),
    ui.heard(),
  ];
  assert.equal(wheel(5), [true, 'list:wheel']);
  assert.equal(fields(ui.last['list:wheel'], 'deltaX deltaY button'), [0, 48, null]);
  for (const x of [205, 500]) assert.equal(wheel(x), [false, 'world:Scrolled']);
});

test('nodesAt lists the visible nodes at a point from the top down, with or without listeners', () => {
  const ui = new UI();
  ui.button('button', BOX, 'click', {}, ui.box('panel', BOX));
  ui.box('hidden', BOX).visible = false;
  const names = () => nodesAt(ui.dispatcher, { x: 5, y: 5 }).map(({ name }) => name);
  assert.equal(names(), ['button', 'panel']);
  ui.box('late', BOX);
  assert.equal(names(), ['late', 'button', 'panel']);
});

test('misuse throws an error that names the cause', () => {
  const ui = new UI();
  const listener = new EventListenerPointer({ cursor: 'pointer' });
  assert.throws(() => ui.add(listener, 1), /needs a node to hit/);
  assert.not(listener.isRegistered);
  assert.throws(() => ui.add(new EventListenerPointer(), ui.root), /lacks a callback/);
  assert.throws(() => new EventListenerPointer({ onTap: stop }), /"onTap".*onClick/);
  assert.throws(() => new EventListenerPointer({ buttons: [2] }), /button is 2.*right/);
  assert.throws(() => new EventListenerPointer({ dragAxis: 'vertical' }), /dragAxis.*x, y/);
  assert.throws(() => new EventListenerPointer({ dragThreshold: NaN }), /dragThreshold is NaN/);
});

test('a finger that a callback lifts during its press reaches no ancestor', () => {
  const down = () => ui.dispatcher.dispatchEvent(new EventTouch('touchCancelled', [new TouchPoint(0, 50, 50)]));
  const { ui } = nested({ down });
  assert.is(ui.touch('Began', [0, 50, 50]), 'child:down child:cancel');
  assert.is(ui.touch('Ended', [0, 50, 50]), '');
});

test.run();
