import { setImmediate } from 'node:timers/promises';
import { EventKeyboard } from 'praline-events';
import { HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOXES } from '../../demo/game/boxes.js';
import { memory, start } from './headless-game.js';
import { solve } from './observe.js';

const middleOf = (node) => node.convertToWorldSpace({ x: node.width / 2, y: node.height / 2 });
const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const rounded = ({ x, y }) => [Math.round(x), Math.round(y)];

function pack({ game, player }) {
  for (const { piece, hollow } of solve(game)) player.drag(piece, hollow);
  player.step();
}

function hold(player, code, seconds) {
  player.keyDown(code);
  player.wait(seconds);
  player.keyUp(code);
}

/** Clicks each button after a pause, as a player who is not double-clicking does. */
function choose(player, ...names) {
  for (const name of names) {
    player.wait(0.6);
    player.click(name);
  }
}

function openControls() {
  const { game, player, see } = start();
  choose(player, 'Menu', 'Controls');
  const row = (name) => game.menu.card.children.find((node) => node.name === name);
  async function bindHint(press) {
    choose(player, row('Hint'));
    press();
    await setImmediate();
    return row('Hint').detail;
  }
  return { game, player, see, bindHint };
}

test('zoomed in, the camera follows the focus among pieces and hollows', () => {
  const { game, player } = start();
  hold(player, 'KeyE', 2);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'ArrowUp', 'Escape']) {
    player.press(key);
    const node = game.world.focus.focused;
    const { x, y } = middleOf(node);
    const half = (node.width / 2) * game.world.camera.scaleX - 0.01;
    assert.ok(half > 120 && x > half && x < 800 - half && y > 60 + half && y < 600 - half, `${node.name} after ${key}`);
  }
});

test("the camera stays put when a pointer's move passes the focus on", () => {
  const { game, player } = start();
  player.scroll({ x: 200, y: 300 }, -400);
  const { x } = game.world.camera;
  player.click('Hint');
  assert.is(game.world.camera.x, x);
});

test('after a box that was finished with the keys, a piece of the next has the focus', () => {
  const { game, player, see } = start();
  for (let hints = 0; hints < 5; hints++) player.press('KeyH');
  player.step();
  player.press('Enter');
  assert.is(see().box, 'Thank You');
  assert.ok(game.world.round.table.pieces.includes(game.world.focus.focused) && game.world.focus.isFocusVisible);
});

test('Escape, a hint and putting back each let go of a piece that the keys have lifted', () => {
  for (const key of ['Escape', 'KeyH', 'Backspace']) {
    const { game, player, see } = start();
    player.press('Tab');
    player.press('Tab');
    player.press('Enter');
    const piece = game.world.focus.lifted;
    player.press(key);
    assert.equal([see().menu, see().held, game.world.focus.lifted], [null, null, null]);
    assert.equal(rounded(piece), rounded(piece.home));
  }
});

test('a dragged piece stays under the pointer while the camera pans and zooms', () => {
  const { game, player } = start();
  const piece = player.find(solve(game)[0].piece);
  const to = shifted(middleOf(piece), -30, 40);
  player.mouseDown(middleOf(piece));
  player.hover(to);
  hold(player, 'KeyD', 0.3);
  hold(player, 'KeyE', 0.3);
  player.step();
  assert.equal(rounded(middleOf(piece)), rounded(to));
});

test('a pinch with a finger on a piece zooms the table, and leaves the piece where it lay', () => {
  const { game, player } = start();
  const piece = player.find(solve(game)[0].piece);
  const [scale, place] = [game.world.camera.scaleX, rounded(piece)];
  const at = middleOf(piece);
  player.touchDown(at, 0);
  player.touchDown(shifted(at, -200, 0), 1);
  player.touchMove(shifted(at, 50, 0), 0);
  player.touchMove(shifted(at, -250, 0), 1);
  for (const finger of [0, 1]) player.touchUp(finger);
  assert.equal([(game.world.camera.scaleX / scale).toFixed(2), rounded(piece)], ['1.50', place]);
});

test('a second finger can drag another piece once the first is on its way', () => {
  const { game, player, see } = start();
  const moves = solve(game).slice(0, 2);
  moves.forEach(({ piece, hollow }, finger) => {
    player.touchDown(piece, finger);
    player.touchMove(hollow, finger);
    player.wait(0.5);
  });
  for (const finger of [0, 1]) player.touchUp(finger);
  assert.is(see().left, 3);
});

test('the table and the list of boxes glide on after a fling, and a finger that stops the list chooses nothing', () => {
  const { game, player, see } = start();
  const glide = (read) => {
    const before = read();
    player.wait(0.1);
    return read() - before;
  };
  player.fling({ x: 30, y: 100 }, { x: 500, y: 0 });
  assert.ok(glide(() => game.world.camera.x) > 30);
  choose(player, 'Menu', 'Choose a box');
  player.wait(0.6);
  player.fling('Valentine', { x: 0, y: -400 }, { seconds: 0.1 });
  const row = () => middleOf(player.find('Opera')).y;
  assert.ok(glide(row) < -20);
  player.tap(middleOf(player.find('list')));
  assert.equal([glide(row), see().menu], [0, 'Choose a box']);
});

for (const verb of ['click', 'tap']) {
  test(`the second half of a double ${verb} does not act on the card that the first opened`, () => {
    const { player, see } = start();
    choose(player, 'Menu');
    const at = middleOf(player.find('Choose a box'));
    player[verb](at);
    player.wait(0.15);
    player[verb](at);
    assert.is(see().menu, 'Choose a box');
    player.wait(0.6);
    player[verb](at);
    assert.is(see().menu, null);
  });
}

test('Escape cancels a rebind, and only a second Escape leaves the page', async () => {
  const { player, see, bindHint } = openControls();
  assert.equal([await bindHint(() => player.press('Escape')), see().menu], ['H · pad Y', 'Controls']);
  player.press('Escape');
  assert.is(see().menu, 'Paused');
});

test('a rebind takes a whole chord, which then works with either Control key', async () => {
  const { game, player, see, bindHint } = openControls();
  assert.is(await bindHint(() => player.press('ControlLeft', 'KeyK')), 'Ctrl+K · pad Y');
  game.resume();
  player.press('KeyK');
  assert.is(see().left, 5);
  player.press('ControlRight', 'KeyK');
  assert.is(see().left, 4);
});

test("a key is shown by its name in the player's layout", async () => {
  const { game, bindHint } = openControls();
  const pressM = () => {
    for (const type of ['keyPressed', 'keyReleased'])
      game.app.window.send(new EventKeyboard(type, { code: 'Semicolon', key: 'm' }));
  };
  assert.is(await bindHint(pressM), 'M · pad Y');
});

test('with storage full, the game plays on, says so once, and saves everything when there is room again', () => {
  const saved = memory();
  let isFull = true;
  const setItem = (key, value) => {
    if (isFull) throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    saved.setItem(key, value);
  };
  const playing = start({ storage: { ...saved, setItem } });
  const { game, player, see } = playing;
  pack(playing);
  assert.equal([see().score, game.saves.bestOf(BOXES[0]).score, game.hud.banner.canSave], [500, 500, false]);
  assert.is(game.app.window.announcements.filter((text) => text.includes('cannot save')).length, 1);
  isFull = false;
  choose(player, 'Next box');
  player.step(3);
  assert.equal([game.hud.banner.canSave, start({ storage: saved }).game.saves.bestOf(BOXES[0]).score], [true, 500]);
});

test('a tie leaves the record with the player who set it', () => {
  const playing = start();
  const { game, player } = playing;
  for (const name of ['Ada', 'Bo']) {
    pack(playing);
    choose(player, 'Sign your name');
    player.press('ControlLeft', 'KeyA');
    player.type(name);
    choose(player, 'Play again');
    player.wait(0.6);
  }
  assert.equal([game.saves.bestOf(BOXES[0]), game.saves.name], [{ score: 500, by: 'Ada' }, 'Bo']);
});

test('a reload in the middle of a box restores it, also in a window of another shape', () => {
  const storage = memory();
  const { game, player, see } = start({ storage, window: new HeadlessWindow({ width: 360, height: 640 }) });
  game.play(BOXES[2]);
  const [first, second] = solve(game);
  player.drag(first.piece, first.hollow);
  player.drag(second.piece, { x: 40, y: 540 });
  player.press('KeyH');
  player.wait(3.5);
  player.resize(800, 600);
  const stateOf = ({ world, hud }) => [
    world.round.table.pieces.map((piece) => [piece.name, rounded(piece), piece.praline.isFixed]),
    [hud.bar.score, hud.bar.left, hud.bar.seconds],
  ];
  const again = start({ storage, seed: 99 });
  assert.equal([again.see().box, stateOf(again.game)], [see().box, stateOf(game)]);
  pack(again);
  assert.equal([again.see().left, start({ storage }).see().box], [0, 'Birthday']);
});

test('a damaged save starts the first box', () => {
  const storage = memory();
  start({ storage }).game.play(BOXES[1]);
  const good = { ...JSON.parse(storage.getItem('praline.progress')), box: 1 };
  const allIn = (cell) => good.pieces.map((piece) => ({ ...piece, cell }));
  const changes = [{ box: 99 }, { box: '1' }, { seconds: null }, { pieces: [{}] }, { pieces: allIn(0) }, { pieces: 3 }];
  for (const text of ['{', 'null', ...changes.map((change) => JSON.stringify({ ...good, ...change }))]) {
    storage.setItem('praline.progress', text);
    assert.is(start({ storage }).see().box, 'Little Treat', text);
  }
});

test.run();
