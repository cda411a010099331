import { EventCategory, Layer } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../testing/games.js';

/** A game that logs what `read` gives in each update. */
function polling(read, options?) {
  const game = new Game(undefined, options);
  game.app.pushLayer(new Layer()).onUpdate = () => game.log.push(read(game.app.input));
  return game;
}

const DEVICES = {
  Key: ['KeyA', (player) => player.keyDown('KeyA'), (player) => player.keyUp('KeyA')],
  MouseButton: ['right', (player) => player.mouseDown({ x: 1, y: 1 }, 'right'), (player) => player.mouseUp('right')],
  ControllerButton: ['east', (player) => player.pad().buttonDown('east'), (player) => player.pad().buttonUp('east')],
};
for (const [device, [control, down, up]] of Object.entries(DEVICES)) {
  const questions = [`was${device}Pressed`, `is${device}Pressed`, `was${device}Released`];
  const read = (input) => questions.map((question) => Number(input[question](control))).join('');

  test(`a ${device} is pressed in one update, held, and released in one, even beneath a modal`, () => {
    const game = polling(read);
    game.scene('modal', { blocks: EventCategory.Input });
    for (const action of [down, up]) {
      action(game.player);
      game.player.step(2);
    }
    assert.equal(game.log, ['110', '010', '001', '000']);
  });

  test(`a tap of a ${device} that is shorter than a frame is seen by exactly one fixed update`, () => {
    const { player, log } = polling(read, { fixedTimestep: 1 });
    down(player);
    up(player);
    player.step(1, 0.5);
    player.step(1, 2);
    assert.equal(log, ['101', '000']);
  });
}

test('a repeat is no new press', () => {
  const { player, log } = polling((input) => input.wasKeyPressed('KeyA'));
  for (let frame = 0; frame < 2; frame++) {
    player.keyDown('KeyA');
    player.step();
  }
  assert.equal(log, [true, false]);
});

test('fingers are listed while down, the left button among them, and a short tap is not lost', () => {
  const ids = (touches) => touches.map(({ id }) => id).join();
  const { player, log, app } = polling((input) => [input.touchesBegan, input.touches, input.touchesEnded].map(ids));
  player.touchDown({ x: 1, y: 1 }, 4);
  player.touchMove({ x: 5, y: 1 }, 4);
  player.mouseDown({ x: 2, y: 2 });
  player.tap({ x: 3, y: 3 });
  player.step(2);
  assert.equal(log, [
    ['4,-1,0', '4,-1', '0'],
    ['', '4,-1', ''],
  ]);
  assert.equal([app.input.touches[0].startX, app.input.touches[0].x], [1, 5]);
});

test('the pointer position follows the mouse and fingers, and stays when the mouse leaves', () => {
  const { player, app } = new Game();
  player.hover({ x: 1, y: 2 });
  assert.equal(app.input.pointerPosition, { x: 1, y: 2 });
  player.tap({ x: 3, y: 4 });
  player.hover(null);
  assert.equal(app.input.pointerPosition, { x: 3, y: 4 });
});

test('axes belong to their pad, and rest after a blur', () => {
  const { player, app } = new Game();
  player.pad(1).tilt('left', -1, 0);
  assert.equal([app.input.controllerAxis('leftX'), app.input.controllerAxis('leftX', 1)], [0, -1]);
  player.blur();
  player.step();
  assert.is(app.input.controllerAxis('leftX', 1), 0);
});

test('the state is current while layers hear the event', () => {
  const game = new Game();
  game.app.pushLayer(game.spy('', /key/, () => game.log.push(game.app.input.isKeyPressed('F1'))));
  game.player.press('F1');
  assert.equal(game.log, ['keyPressed F1', true, 'keyReleased F1', false]);
});

test.run();
