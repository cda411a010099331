import { EventCategory, EventListenerFocus, EventListenerPointer } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from './game.js';

function addSlot(screen, name, place, { parent, accepts = true } = {}) {
  const slot = screen.box(name, place, parent);
  const log = (word) => () => screen.log.push(`${word} ${name}`);
  slot.addListener(
    new EventListenerPointer({
      accepts: () => accepts,
      onDragEnter: log('enter'),
      onDragLeave: log('leave'),
      onDrop: log('drop'),
    }),
  );
  return slot;
}

/** A focused potion, and to its right the slots "bag", "locked" and "belt". The locked one accepts nothing. */
function inventory(callbacks?) {
  const game = new Game();
  const potion = game.box('potion', [0, 0, 40, 40]);
  potion.addListener(new EventListenerFocus({ label: 'Potion' }));
  const drag = potion.addListener(
    new EventListenerPointer({
      onDragStart: ({ pointerType }) => game.log.push(`start by ${pointerType}`),
      onDrag: ({ deltaX, deltaY }) => Object.assign(potion, { x: potion.x + deltaX, y: potion.y + deltaY }),
      onDragEnd: ({ cancelled, dropTarget }) => game.log.push(cancelled ? 'cancelled' : `end on ${dropTarget.name}`),
      ...callbacks,
    }),
  );
  const slots = ['bag', 'locked', 'belt'].map((name, index) =>
    addSlot(game, name, [100 + 100 * index, 0, 40, 40], { accepts: name !== 'locked' }),
  );
  game.focus.focus(potion);
  return { game, potion, drag, slots };
}

for (const [device, play] of Object.entries({
  keyboard: (game) => game.walk('Enter ArrowRight ArrowRight Enter'),
  controller: (game) => ['south', 'dpadRight', 'dpadRight', 'south'].forEach((name) => game.player.pad().press(name)),
})) {
  test(`a ${device} lifts a node, moves it among the targets that accept it, and drops it`, () => {
    const { game, potion } = inventory();
    play(game);
    assert.is(
      game.heard().join(),
      `start by ${device},enter bag,leave bag,enter belt,drop belt,end on belt,leave belt`,
    );
    assert.equal([potion.x, game.focus.lifted, game.focused], [300, null, 'potion']);
  });
}

test('Tab goes round the targets, and Shift+Tab the other way', () => {
  const { game, potion } = inventory();
  game.walk('Enter');
  assert.is(game.focus.lifted, potion);
  assert.equal(
    ['Tab', 'Tab', 'Tab', 'ShiftLeft+Tab'].map((keys) => (game.walk(keys), potion.x)),
    [100, 300, 100, 300],
  );
});

test("on a node with onClick, Enter clicks, and Shift+Enter or the pad's west button lifts", () => {
  const { game, potion } = inventory({ onClick: () => game.log.push('click') });
  game.walk('Enter ShiftLeft+Enter Escape');
  game.player.pad().press('west');
  assert.equal(game.heard(), ['click', 'start by keyboard', 'cancelled', 'start by controller']);
  assert.not(game.focus.lift(potion));
});

for (const [cause, cancel] of Object.entries({
  Escape: ({ game }) => game.player.press('Escape'),
  "the pad's east button": ({ game }) => game.player.pad().press('east'),
  'a press of a pointer': ({ game }) => game.player.click({ x: 700, y: 500 }),
  'cancelDrag()': ({ drag }) => drag.cancelDrag(),
  'removing the node': ({ potion }) => potion.removeFromParent(),
  'a modal': ({ game }) => game.modal('card'),
  'a blocking layer': ({ game }) => game.overlay({ blocks: EventCategory.Input }),
  'popping the layer': ({ game }) => game.app.popLayer(game.layer),
  'leaving the window': ({ game }) => game.player.blur(),
})) {
  test(`${cause} cancels the drag, and the target is left`, () => {
    const scene = inventory();
    const { game } = scene;
    game.walk('Enter ArrowRight');
    game.heard();
    cancel(scene);
    game.player.step();
    assert.equal([game.heard(), game.focus.lifted], [['cancelled', 'leave bag'], null]);
  });
}

test('a target that goes away is left, and dropping on nothing cancels', () => {
  const { game, slots } = inventory();
  game.walk('Enter ArrowRight');
  slots[0].visible = false;
  game.walk('Enter');
  assert.equal(game.heard().slice(2), ['leave bag', 'cancelled']);
});

test('a node that hides itself for the drag, to be drawn as a ghost, is still dropped', () => {
  const { game, potion } = inventory({ onDragStart: () => (potion.visible = false) });
  game.walk('Enter ArrowRight Enter');
  assert.equal(game.heard(), ['enter bag', 'drop bag', 'end on bag', 'leave bag']);
});

test('a game can lift a node and move it by calls', () => {
  const { game, potion } = inventory();
  assert.ok(game.focus.lift(potion));
  game.focus.move('previous');
  assert.equal([potion.x, game.heard()], [300, ['start by keyboard', 'enter belt']]);
});

test('a node that no target accepts is not lifted', () => {
  const { game, potion, slots } = inventory();
  slots[0].inert = slots[2].inert = true;
  game.walk('Enter');
  assert.equal([game.focus.lift(potion), game.heard()], [false, []]);
});

test('a target may be in another layer, and scrolled out of view', () => {
  const { game, potion } = inventory();
  const hud = game.overlay();
  addSlot(hud, 'chest', [0, 300, 40, 40], { parent: hud.list('list', [0, 200, 40, 100]) });
  game.walk('Enter Tab Enter');
  assert.equal(game.heard().slice(1, 4), ['scroll list', 'enter chest', 'drop chest']);
  assert.is(potion.y, 260);
});

test('a target that is focusable has the focus while the node is over it, so that its label is said', () => {
  const { game, slots } = inventory();
  slots[0].addListener(new EventListenerFocus({ label: 'Bag' }));
  assert.is(game.walk('Enter ArrowRight Escape'), 'potion bag potion');
  assert.equal(game.window.announcements, ['Potion', 'Bag', 'Potion']);
});

test.run();
