import { EventText } from 'praline-events';
import { Recorder, replay } from 'praline-events/testing';
import * as assert from 'uvu/assert';
import { Game, onBothWindows } from './games.js';

const test = onBothWindows('What a recording shows of text entry');

function record(window, play, options?) {
  const { app, player } = new Game(window);
  const recorder = new Recorder(app, options);
  play(player, window, app);
  return recorder.save();
}

function replayed(recording) {
  const game = new Game();
  game.app.pushLayer(game.spy('', /^(key|text)/));
  replay(game.app, recording);
  return game.log.join(', ').replaceAll('keyPressed ', '+').replaceAll('keyReleased ', '-');
}

const login = (password) => (player, window) => {
  window.startTextEntry();
  player.type(password);
  player.press('Backspace');
  player.press('Enter');
  window.stopTextEntry();
  player.type('w');
};

test('two passwords of one length give the same recording, whatever their capitals and symbols', (create) => {
  assert.is(record(create(), login('aa b1é')), record(create(), login('Q#zZ~.')));
});

test('a replay hears a placeholder for each key and character, and the editing keys as they were', (create) => {
  assert.is(
    replayed(record(create(), login('P'))),
    '+Hidden1, keyTyped "•", -Hidden1, +Backspace, -Backspace, +Enter, -Enter, +KeyW, keyTyped "w", -KeyW',
  );
});

test('keepText records the real text and keys', (create) => {
  assert.match(replayed(record(create(), login('P'), { keepText: true })), '+ShiftLeft, +KeyP, keyTyped "P"');
});

test('a key that is held into or out of an entry is released as it was pressed', (create) => {
  const recording = record(create(), (player, window) => {
    player.keyDown('KeyW');
    window.startTextEntry();
    player.keyDown('KeyW');
    player.keyDown('KeyQ');
    player.keyDown('KeyZ');
    player.keyDown('ShiftLeft');
    player.keyUp('KeyW');
    player.keyUp('KeyQ');
    window.stopTextEntry();
    player.keyDown('KeyZ');
    player.keyUp('KeyZ');
    player.keyUp('ShiftLeft');
  });
  assert.is(
    replayed(recording).replaceAll(', keyTyped "•"', '.'),
    '+KeyW, keyTyped "w"., +Hidden1., +Hidden2., -KeyW, -Hidden1, +Hidden2 (repeat)., -Hidden2',
  );
});

test('drafts, pastes and text that arrives just after the entry are hidden', (create) => {
  const recording = record(create(), (player, window, app) => {
    window.startTextEntry();
    player.compose(['n', 'ni'], '你');
    app.onEvent(new EventText('a👩‍🚀'));
    window.stopTextEntry();
    app.onEvent(new EventText('late'));
  });
  assert.is(
    replayed(recording),
    'textComposing "•", textComposing "••", textComposing "", keyTyped "•", keyTyped "••", keyTyped "••••"',
  );
});

test('a mouse that moves during an entry does not show when Shift is held', (create) => {
  const recording = record(create(), (player, window) => {
    window.startTextEntry();
    player.keyDown('ShiftLeft');
    player.hover({ x: 1, y: 2 });
  });
  assert.ok(/mouseMoved/.test(recording) && !/shift/i.test(recording));
});

test.run();
