import { EventCategory, EventKeyboard, EventListenerFocus, EventListenerKeyboard } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { firstTime } from '../support/stage.js';
import { fields, stop, UI } from '../support/ui.js';

function row(settings = {}) {
  const ui = new UI();
  const [a, b, c] = ['a', 'b', 'c'].map((name, index) => ui.control(name, [index * 100, 0, 80, 40], settings[name]));
  return { ui, a, b, c };
}

function focusOn(ui, node) {
  assert.ok(ui.focus.focus(node));
  ui.heard();
}

function openModal(ui, ...names) {
  const modal = ui.box('modal', [0, 200, 300, 100]);
  ui.add(new EventListenerFocus({ modal: true }), modal);
  return [modal, ...names.map((name, index) => ui.control(name, [index * 100, 0, 80, 40], {}, modal))];
}

const consumes = (ui, code) => ui.dispatcher.dispatchEvent(new EventKeyboard('keyPressed', { code }));

test('Tab goes through the controls in draw order and Shift+Tab back', () => {
  const { ui } = row();
  assert.is(ui.keys('Tab Tab Tab'), '+a -a +b -b +c');
  assert.is(ui.keys('Tab Tab Tab Tab', { shiftKey: true }), '-c +b -b +a -a +c');
});

test('Tab past the last control clears the focus and is left to the browser', () => {
  const { ui, b } = row();
  focusOn(ui, b);
  assert.equal([consumes(ui, 'Tab'), consumes(ui, 'Tab'), ui.focus.focused], [true, false, null]);
});

test('positive tab indices come first, and Tab skips a negative one that arrows still reach', () => {
  const { ui } = row({ a: { tabIndex: -1 }, c: { tabIndex: 1 } });
  assert.is(ui.keys('Tab Tab ArrowLeft'), '+c -c +b -b +a');
});

test('arrows and the D-pad move by geometry, and stay put at an edge', () => {
  const { ui } = row();
  ui.control('wide', [0, 60, 280, 40]);
  assert.is(ui.keys('ArrowRight ArrowRight ArrowRight ArrowRight ArrowUp'), '+a -a +b -b +c');
  assert.equal(
    ['dpadDown', 'dpadLeft', 'dpadUp', 'dpadLeft', 'dpadRight'].map((button) => ui.pad(button)),
    ['-c +wide', '', '-wide +b', '-b +a', '-a +b'],
  );
});

test('an arrow prefers a far control in the same row to a near one outside it, as they are in the world', () => {
  const ui = new UI();
  focusOn(ui, ui.control('a', [0, 0, 40, 40]));
  ui.control('near', [50, 50, 40, 40]);
  ui.control('far', [-900, 0, 40, 40], {}, ui.box('flipped', [0, 0, 0, 0], ui.root, { scaleX: -1 }));
  assert.is(ui.keys('ArrowRight'), '-a +far');
});

test('an explicit neighbour wins while it can have focus, and null goes nowhere', () => {
  const neighbours = { down: null };
  const { ui, a, c } = row({ a: { neighbours } });
  neighbours.right = c;
  ui.control('below', [0, 100, 80, 40]);
  focusOn(ui, a);
  assert.is(ui.keys('ArrowDown ArrowRight'), '-a +c');
  focusOn(ui, a);
  c.visible = false;
  assert.is(ui.keys('ArrowRight'), '-a +b');
});

test("Enter, Space and the pad's confirm button click the focused node at its centre, once however long they are held", () => {
  const { ui, b } = row();
  assert.not(consumes(ui, 'Space'));
  focusOn(ui, b);
  assert.is(ui.keys('Enter Space NumpadEnter'), 'b:click b:click b:click');
  assert.equal(fields(ui.last['b:click'], 'pointerType x y'), ['keyboard', 140, 20]);
  assert.is(ui.pad('south'), 'b:click');
  assert.is(ui.last['b:click'].pointerType, 'controller');
  assert.is(ui.keyDown('Enter', { repeat: true }), '');
});

test('shortcuts, keys that a control stops and keys while it is turned off do not move focus', () => {
  const { ui, a } = row();
  focusOn(ui, a);
  assert.is(ui.keys('Tab ArrowRight Enter', { altKey: true }), '');
  ui.add(new EventListenerKeyboard({ onKeyPressed: stop }), a, { once: true });
  assert.is(ui.keys('ArrowRight'), '');
  ui.focus.enabled = false;
  assert.not(consumes(ui, 'ArrowRight'));
  assert.ok(ui.focus.move('right'));
  assert.is(ui.heard(), '-a +b');
});

test('a press focuses the control that it hits, and a press anywhere else clears the focus', () => {
  const { ui, b } = row();
  ui.button('icon', [0, 0, 10, 10], 'up', {}, b);
  ui.button('plain', [0, 100, 50, 50], 'up');
  assert.is(ui.tap(105, 5), '+b icon:up b:click');
  assert.is(ui.tap(5, 105), '-b plain:up');
  assert.is(ui.click(5, 5), '+a a:click');
  assert.is(ui.click(700, 700), '-a');
});

test('a press focuses a node that has only a focus listener, unless a button covers it', () => {
  const ui = new UI();
  ui.button('backdrop', [0, 0, 50, 100], 'up');
  ui.add(
    new EventListenerFocus({ onFocus: ui.logger('+field'), onBlur: ui.logger('-field') }),
    ui.box('field', [0, 0, 100, 100]),
  );
  ui.button('cover', [0, 0, 100, 10], 'up');
  assert.equal([ui.tap(70, 50), ui.tap(70, 5), ui.tap(5, 50)], ['+field', '-field cover:up', '+field backdrop:up']);
});

test('the label is announced, and a watcher hears each change', () => {
  const { ui, a, b } = row({ b: { label: 'Play' } });
  ui.dispatcher.feedback = { announce: (text) => ui.log.push(`"${text}"`), setHoverCursor() {} };
  ui.add(new EventListenerFocus({ onFocusChanged: ui.logger('changed') }));
  assert.is(ui.keys('Tab Tab'), '+a changed -a "Play" +b changed');
  assert.ok(ui.last.changed.previous === a && ui.last.changed.next === b);
});

for (const [state, change] of Object.entries({
  hidden: (ui) => (ui.root.visible = false),
  paused: (ui, node) => ui.dispatcher.pauseEventListenersForTarget(node),
  detached: (ui, node) => node.removeFromParent(),
  disposed: (ui, node) => node.dispose(),
})) {
  test(`focus never rests on a ${state} node`, () => {
    const { ui, b } = row();
    focusOn(ui, b);
    change(ui, b);
    assert.is(ui.focus.focused, null);
    assert.not(ui.focus.focus(b));
    assert.is(ui.frame(), '-b');
    assert.is(ui.keys('Enter'), '');
  });
}

test('a modal takes the focus, traps it and gives it back', () => {
  const { ui, a, b } = row();
  focusOn(ui, b);
  const [modal] = openModal(ui, 'yes', 'no');
  assert.is(ui.heard(), '-b +yes');
  assert.is(ui.keys('Tab Tab ArrowUp'), '-yes +no -no +yes');
  assert.not(ui.focus.focus(a));
  assert.is(ui.tap(700, 700), '');
  modal.visible = false;
  assert.is(ui.frame(), '-yes +b');
  modal.visible = true;
  assert.is(ui.frame(), '-b +yes');
  modal.removeFromParent();
  assert.is(ui.heard(), '-yes +b');
});

test('a callback can build a modal and choose its first control', () => {
  const { ui, a } = row();
  ui.pointer(a, 'click', { click: () => assert.ok(ui.focus.focus(openModal(ui, 'yes', 'no')[2])) });
  assert.is(ui.keys('Tab Enter'), '+a a:click a:click -a +no');
  ui.focus.focused.parent.removeFromParent();
  assert.is(ui.heard(), '-no +a');
});

test('nested modals give the focus back whichever closes first', () => {
  for (const [order, expected] of [
    [[1, 0], '-inner +outer -outer +b'],
    [[0, 1], '-inner +b'],
  ]) {
    const { ui, b } = row();
    focusOn(ui, b);
    const modals = ['outer', 'inner'].map((name) => openModal(ui, name)[0]);
    ui.heard();
    for (const index of order) modals[index].removeFromParent();
    assert.is(ui.heard(), expected);
  }
});

test('a callback may move the focus again', () => {
  const { ui, a, b, c } = row({ a: { blur: firstTime(() => ui.focus.focus(c)) } });
  focusOn(ui, a);
  ui.focus.focus(b);
  assert.is(ui.heard(), '-a +c');
  assert.is(ui.focus.focused, c);
});

test('any setting makes a node focusable, and a wrong one throws an error that names it', () => {
  const ui = new UI();
  ui.add(new EventListenerFocus({ tabIndex: 0 }), ui.root);
  assert.ok(ui.focus.focus(ui.root));
  assert.throws(() => new EventListenerFocus({ tabIndex: NaN }), /tabIndex is NaN/);
  assert.throws(() => new EventListenerFocus({ neighbours: { top: null } }), /"top".*up, down/);
  assert.throws(() => ui.focus.move('forward'), /"forward".*next, previous/);
});

test('a focus event has a category, and its text names both nodes', () => {
  const ui = new UI();
  for (const node of [ui.control('a'), ui.control('b')]) ui.focus.focus(node);
  assert.match(String(ui.last['+b']), /"a".*"b"/);
  assert.is(ui.last['+b'].categories, EventCategory.Application);
});

test.run();
