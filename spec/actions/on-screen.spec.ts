import { EventListenerPointer, OnScreenButton, OnScreenStick } from 'praline-events';
import * as assert from 'uvu/assert';
import { onBothWindows } from '../testing/games.js';
import { button, World } from './world.js';

const test = onBothWindows('On-screen controls');

function phone(window, options?) {
  const world = new World(window);
  const actions = world.map({ move: { vector: [{ stick: 'left' }] }, fire: button({ padButton: 'south' }) });
  const stick = world.listen(new OnScreenStick({ stick: 'left', ...options }), world.node('stick'));
  const fire = world.listen(new OnScreenButton({ padButton: 'south' }), world.node('fire', { x: 300 }));
  return { world, player: world.player, actions, stick, fire };
}

test('a stick and a button work at once, and tell what to draw', (create) => {
  const { world, player, actions, stick, fire } = phone(create());
  player.touchDown({ x: 75, y: 50 }, 0);
  assert.equal(
    [actions.vector('move'), stick.knob],
    [
      { x: 0.5, y: 0 },
      { x: 75, y: 50 },
    ],
  );
  player.touchDown('fire', 1);
  player.touchMove({ x: 50, y: 400 }, 0);
  assert.equal([actions.vector('move'), stick.knob, fire.isPressed], [{ x: 0, y: 1 }, { x: 50, y: 100 }, true]);
  player.touchUp(0);
  player.touchCancel(1);
  assert.equal([world.said(), actions.lastDevice, stick.isPressed], ['+move +fire -move -fire!', 'touch', false]);
});

test('a floating stick is centred where the finger lands', (create) => {
  const { player, actions, stick } = phone(create(), { floating: true, radius: 20 });
  player.touchDown({ x: 10, y: 80 });
  assert.not(actions.isPressed('move'));
  player.touchMove({ x: 10, y: 70 });
  assert.equal(
    [stick.centre, actions.vector('move')],
    [
      { x: 10, y: 80 },
      { x: 0, y: -0.5 },
    ],
  );
});

test('a second finger does not move a stick, and a button is down until its last finger lifts', (create) => {
  const { world, player, actions } = phone(create());
  player.touchDown({ x: 75, y: 50 }, 0);
  player.tap({ x: 10, y: 50 });
  for (const finger of [1, 2]) player.touchDown('fire', finger);
  player.touchUp(1);
  assert.equal([actions.vector('move').x, world.said()], [0.5, '+move +fire']);
});

test('a stick reads 0 under a modal, and counts again as the modal closes', (create) => {
  const { world, player, actions } = phone(create());
  player.touchDown({ x: 75, y: 50 });
  const menu = world.modal();
  assert.is(actions.vector('move').x, 0);
  menu.close();
  assert.is(actions.vector('move').x, 0.5);
});

test('nothing sticks when a control is removed, inert or disabled, or the game loses the focus', (create) => {
  const ways = [
    ({ world }) => world.root.removeAllChildren(),
    ({ world }) => (world.root.inert = true),
    ({ stick, fire }) => (stick.enabled = fire.enabled = false),
    ({ world }) => world.app.popLayer(world.layer),
    ({ player }) => player.blur(),
  ];
  for (const way of ways) {
    const game = phone(create());
    game.player.touchDown({ x: 75, y: 50 }, 0);
    game.player.touchDown('fire', 1);
    way(game);
    game.player.step();
    assert.equal(game.world.heard().sort(), ['+fire', '+move', '-fire!', '-move!'], String(way));
    assert.not(game.stick.isPressed || game.fire.isPressed);
  }
});

test('two thumbs on two controls do not pinch or drag the scene around them', (create) => {
  const { world, player } = phone(create());
  const log = (event) => world.log.push(event.type);
  world.listen(new EventListenerPointer({ onPinchStart: log, onDragStart: log }), world.root);
  player.touchDown({ x: 75, y: 50 }, 0);
  player.touchDown('fire', 1);
  player.touchMove({ x: 200, y: 200 }, 0);
  assert.is(world.said(), '+move +fire');
});

test('a stick that is only for fingers leaves the mouse to the actions', (create) => {
  const { world, player } = phone(create(), { pointerTypes: ['touch'] });
  world.map({ shoot: button({ mouse: 'left' }) });
  player.click({ x: 75, y: 50 });
  player.tap({ x: 75, y: 50 });
  assert.is(world.said(), '+shoot -shoot +move -move');
});

test('a wrong option is refused by name', () => {
  assert.throws(() => new OnScreenStick({ stick: 'left', float: true }), /"float"/);
  assert.throws(() => new OnScreenStick({}), /stick is undefined/);
  assert.throws(() => new OnScreenButton({ padButton: 'A' }), /padButton is "A"/);
});

test.run();
