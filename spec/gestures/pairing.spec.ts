import { EventListenerFocus, EventListenerPointer } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CALLBACKS, chooser, UI } from '../support/ui.js';

const OPENS = ['down', 'enter', 'dragStart', 'pinchStart', 'focus'];
const CLOSES = {
  up: 'down',
  cancel: 'down',
  leave: 'enter',
  dragEnd: 'dragStart',
  pinchEnd: 'pinchStart',
  blur: 'focus',
};
const BUTTONS = ['left', 'right', 'middle'];

function play(seed, seen) {
  const { between, chance, pick } = chooser(seed);
  const ui = new UI();
  const { dispatcher } = ui;
  const [nodes, listeners, open, faults] = [[], [], [], []];
  const planned = new Error('planned');
  let wild = true;
  dispatcher.onError = (error) => error === planned || faults.push(error.stack);

  const isWithin = (node, root) => node && (node === root || isWithin(node.parent, root));
  const change = (node = pick(nodes), parent = pick([ui.root, ui.root, ...nodes])) =>
    pick([
      () => node.removeFromParent(),
      () => isWithin(parent, node) || parent.addChild(node),
      () => nodes.find((other) => !other.parent && ui.root.addChild(other)),
      () => (node.visible = chance(0.8)),
      () => (node.x = between(0, 30)),
      () => (pick(listeners).enabled = chance(0.7)),
      () => dispatcher[`${chance(0.3) ? 'pause' : 'resume'}EventListenersForTarget`](node, true),
      () => ui.focus.focus(node),
      () => chance(0.3) && (dispatcher.removeEventListenersForTarget(node), equip(node)),
    ])();

  function equip(node) {
    const id = listeners.length;
    const hear = (word) => (event) => {
      const kind = CLOSES[word] ?? word;
      const key = `${id} ${kind} ${kind === 'pinchStart' ? '' : event.pointerId}`;
      seen.add(word);
      if (OPENS.includes(word)) {
        if (open.includes(key) && kind !== 'pinchStart') faults.push(`${key} twice`);
        open.push(key);
      } else if (CLOSES[word]) {
        if (open.includes(key)) open.splice(open.indexOf(key), 1);
        else faults.push(`stray ${word} for ${key}`);
      }
      if (wild && chance(0.15)) change();
      if (chance(0.1)) event.stopPropagation();
      if (chance(0.1)) throw planned;
    };
    const unwanted = pick([/^drag/, /^pinch/, /^(drag|pinch)/, /^$/]);
    const words = Object.keys(CALLBACKS).filter((word) => !unwanted.test(word));
    const pointer = new EventListenerPointer({
      buttons: BUTTONS,
      ...Object.fromEntries(words.map((word) => [CALLBACKS[word], hear(word)])),
    });
    const focus = new EventListenerFocus({ onFocus: hear('focus'), onBlur: hear('blur'), modal: chance(0.1) });
    for (const listener of [pointer, focus]) listeners.push(ui.add(listener, node, { once: chance(0.1) }));
  }

  for (let count = 0; count < 6; count++) {
    nodes.push(ui.box('', [between(0, 30), between(0, 30), 80, 80], pick([ui.root, ...nodes])));
    equip(nodes.at(-1));
  }
  const held = new Set();
  const spot = () => [between(0, 150), between(0, 150)];
  const toggle = (control) => {
    const lifts = held.delete(control) || !held.add(control);
    if (BUTTONS.includes(control)) ui.mouse(lifts ? 'ButtonReleased' : 'ButtonPressed', ...spot(), { button: control });
    else ui.touch(lifts ? pick(['Ended', 'Ended', 'Cancelled']) : 'Began', [control, ...spot()]);
  };
  const steps = [
    () => toggle(pick([0, 1, 2])),
    () => toggle(pick([0, 1, ...BUTTONS])),
    () => ui.touch('Moved', [pick([0, 1]), ...spot()], [2, ...spot()]),
    () => ui.mouse('Moved', ...spot()),
    () => ui.frame(pick([0.01, 0.6])),
    () => ui.keys(pick(['Tab', 'ArrowDown', 'Enter'])),
    () => change(),
  ];
  for (let count = 0; count < 150; count++) pick(steps)();
  wild = false;
  for (const control of [...held]) toggle(control);
  ui.mouse('Left', 0, 0);
  ui.frame();
  ui.focus.focus(null);
  assert.equal({ seed, faults, open }, { seed, faults: [], open: [] });
}

test('whatever callbacks change or throw, every down, enter, drag, pinch and focus ends exactly once', () => {
  const seen = new Set();
  for (let seed = 0; seed < 400; seed++) play(seed, seen);
  for (const word of [...OPENS, ...Object.keys(CLOSES), 'click', 'longPress']) assert.ok(seen.has(word), word);
});

for (const [state, use] of Object.entries({
  hovered: (ui) => ui.mouse('Moved', 5, 5),
  pressed: (ui) => ui.touch('Began', [0, 5, 5]) + ui.mouse('ButtonPressed', 5, 5, { button: 'right' }),
  indexed: (ui) => ui.tap(5, 5),
  focused: (ui) => ui.keys('Tab'),
})) {
  test(`a detached node that was ${state} is garbage-collected`, async () => {
    const ui = new UI();
    const ref = (() => {
      const node = ui.control('a');
      ui.pointer(node, 'enter down');
      assert.ok(use(ui));
      node.removeFromParent();
      ui.last = {};
      return new WeakRef(node);
    })();
    for (let round = 0; round < 4; round++) {
      await new Promise((resolve) => setTimeout(resolve));
      globalThis.gc();
    }
    assert.not(ref.deref());
    assert.is(ui.dispatcher.scene, ui.root);
  });
}

test.run();
