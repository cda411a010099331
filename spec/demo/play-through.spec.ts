import { Window } from 'happy-dom';
import { CanvasWindow } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOXES } from '../../demo/game/boxes.js';
import { start } from './headless-game.js';
import { solve } from './observe.js';

test('under happy-dom, every box is packed, the last is signed, and the game starts again', async () => {
  const dom = new Window();
  const canvas = dom.document.body.appendChild(dom.document.createElement('canvas'));
  const { game, player, see } = start({ window: new CanvasWindow({ canvas, width: 800, height: 600 }) });
  for (const [index, { name, size, given }] of BOXES.entries()) {
    if (index > 0) player.click('Next box');
    assert.equal([see().box, see().left], [name, size * size - given]);
    for (const { piece, hollow } of solve(game)) player.drag(piece, hollow);
    assert.equal([see().menu, see().score], ['Beautifully packed', 100 * (size * size - given)]);
  }

  player.tap('Sign your name');
  player.type('Zo');
  player.compose(['¨'], 'ë');
  player.compose([], '👩‍🍳');
  player.press('Backspace');
  assert.equal(game.saves.bestOf(BOXES.at(-1)), { score: 1800, by: 'Zoë' });

  player.click('Play again');
  assert.equal(see(), { box: 'Masterpiece', score: 0, left: 18, menu: null, focused: 'ruby diamond', held: null });
  game.app.close();
  await dom.happyDOM.close();
});

test('a pad alone chooses a box from the end of the list and packs it', () => {
  const { game, player, see } = start();
  const pad = player.pad();
  const pressAll = (...buttons) => buttons.forEach((button) => pad.press(button));
  /** Wanders by D-pad, always trying the direction least tried from where it is. */
  function steerTo(name) {
    const tries = new Map();
    for (let presses = 0, at; (at = see().focused) !== name; presses++) {
      assert.ok(presses < 2000, `The D-pad does not reach ${name}.`);
      tries.set(at, (tries.get(at) ?? 0) + 1);
      pad.press(['dpadUp', 'dpadRight', 'dpadDown', 'dpadLeft'][tries.get(at) % 4]);
    }
    pad.press('south');
  }

  pressAll('start', 'dpadDown', 'dpadDown', 'south');
  steerTo('Masterpiece');
  for (const { piece, hollow } of solve(game)) {
    steerTo(piece);
    steerTo(hollow);
  }
  assert.equal([see().menu, see().score], ['Beautifully packed', 1800]);
  pad.press('south');
  assert.equal([see().menu, see().left], [null, 18]);
});

test('a pad pans, zooms, recentres, asks for a hint and puts a piece back', () => {
  const { game, player, see } = start();
  const { camera } = game.world;
  const [x, scale] = [camera.x, camera.scaleX];
  const pad = player.pad();
  pad.tilt('right', 1, 0);
  player.wait(0.5);
  pad.tilt('right', 0, 0);
  assert.is(Math.round(x - camera.x), 300);
  pad.buttonDown('rightShoulder');
  player.wait(0.5);
  pad.buttonUp('rightShoulder');
  assert.ok(camera.scaleX > 1.5 * scale);
  pad.press('rightStick');
  assert.equal([camera.x, camera.scaleX], [x, scale]);

  pad.press('north');
  assert.equal([see().left, see().score], [4, 0]);
  pad.press('south');
  assert.type(see().held, 'string');
  pad.press('east');
  assert.is(see().held, null);
});

test('a clash is refused, explained and charged for, and a piece taken out loses its points', () => {
  const { game, player, see } = start();
  const [first, second, ...rest] = solve(game);
  player.tap(first.piece);
  player.tap(first.hollow);
  const { puzzle } = game.world.round;
  const { shape } = player.find(second.piece).praline;
  const twins = puzzle.pralines.filter((other) => other.cell && other.shape === shape);
  const clash = rest.find(({ hollow }) =>
    twins.some(
      ({ cell }) => cell.row === player.find(hollow).cell.row || cell.column === player.find(hollow).cell.column,
    ),
  );
  player.drag(second.piece, clash.hollow);
  assert.equal([see().score, see().left], [75, 4]);
  assert.match(game.hud.banner.warning, /^That (row|column) already has a \w+ one$/);
  assert.ok(game.app.window.announcements.includes(game.hud.banner.warning));

  player.drag(first.piece, 'doily');
  assert.equal([see().score, see().left], [0, 5]);
});

test('pausing stops the clock, and sends a piece that is being dragged back', () => {
  const { game, player, see } = start();
  const [{ piece, hollow }] = solve(game);
  player.wait(2.5);
  player.touchDown(piece);
  player.touchMove(hollow);
  player.press('Escape');
  player.touchUp();
  player.wait(5);
  assert.equal([game.hud.bar.seconds, see().left], [2, 5]);
  player.press('Escape');
  player.wait(1);
  assert.equal([game.hud.bar.seconds, see().menu, see().focused], [3, null, piece]);
});

test('rebinding swaps with the action that had the key, and refuses a key that moves the focus', async () => {
  const { game, player } = start();
  // The HUD has a button named Hint too.
  const row = (name) => game.menu.card.children.find((node) => node.name === name);
  async function bind(action, code) {
    player.click(row(action));
    player.press(code);
    await new Promise(setImmediate);
    return ['Hint', 'Zoom in'].map((name) => row(name).detail.split(' ')[0]);
  }
  player.click('Menu');
  player.click('Controls');
  assert.equal(await bind('Hint', 'KeyE'), ['E', 'H']);
  assert.equal(await bind('Hint', 'ArrowUp'), ['E', 'H']);
  player.click('Reset');
  assert.is(row('Hint').detail, 'H · pad Y');
});

test.run();
