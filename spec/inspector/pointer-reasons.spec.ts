import { EventListenerPointer } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { inspectedGame, noop, reasonsOf } from './inspected-game.js';

const AT = { x: 50, y: 50 };

test('a trace says that a listener is for other pointers, is inert though it took the press, or is under a locked mouse', async () => {
  const { app, driver, inspector, world } = inspectedGame();
  const reasons = () => reasonsOf(inspector.lastPress.layers[0]);
  const veil = world.button('veil', { inert: true });
  world.add('paper', new EventListenerPointer({ pointerTypes: ['pen'], onClick: noop }));
  driver.tap(AT);
  assert.equal(reasons(), { veil: 'inert', paper: 'pointerType' });
  veil.inert = false;
  driver.hover(AT);
  await app.window.setPointerLock(true);
  driver.click(AT);
  assert.equal(reasons(), { veil: 'locked', paper: 'locked' });
});

test('a refused drop names the target under the pointer and what is wrong with it', () => {
  const faults = {
    hidden: (slot) => (slot.visible = false),
    'hidden by "shelf"': (slot) => (slot.parent.visible = false),
    'clipped by "shelf"': (slot) => Object.assign(slot.parent, { clipsChildren: true, width: 1 }),
    inert: (slot) => (slot.parent.inert = true),
    disabled: (_, listener) => (listener.enabled = false),
    'not for this type of pointer': (_, listener) => (listener.pointerTypes = ['pen']),
  };
  for (const [reason, cause] of Object.entries(faults)) {
    const { driver, inspector, world } = inspectedGame();
    world.add('card', new EventListenerPointer({ onDrag: noop }));
    const listener = new EventListenerPointer({ onDrop: noop });
    cause(world.add('slot', listener, {}, world.button('shelf', { x: 200 })), listener);
    driver.drag('card', { x: 250, y: 50 });
    assert.is(inspector.traces.at(-1).decisions.at(-1), `no drop: the pointer listener on "slot" is ${reason}`);
  }
});

test('a pinch is one decision, and a game with no drop targets has none about drops', () => {
  const { driver, inspector, world } = inspectedGame();
  world.add('map', new EventListenerPointer({ onDrag: noop, onPinch: noop }));
  driver.pinch('map', { from: 20, to: 80 });
  driver.drag('map', { x: 300, y: 300 });
  assert.equal(
    inspector.traces.flatMap(({ decisions }) => decisions.map((sentence) => sentence.split(' ')[0])),
    ['pinch', 'drag'],
  );
});

test.run();
