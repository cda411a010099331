import { BindingLabels, EventListenerPointer, SceneNode } from 'praline-events';
import * as assert from 'uvu/assert';
import { onBothWindows } from '../testing/games.js';
import { axis, button, key, WASD, World } from './world.js';

const test = onBothWindows('Bindings and prompts');
const SPOT = { x: 50, y: 50 };
const AZERTY = { KeyQ: 'a', KeyA: 'q', KeyW: 'z', KeyZ: 'w' };
const UNDO = { chord: [{ modifier: 'Control' }, { letter: 'z' }] };

test('a letter follows the layout, and a modifier is either of its keys', (create) => {
  const world = new World(create());
  const { player } = world;
  world.map({ undo: button(UNDO), redo: button({ chord: [{ modifier: 'Shift' }, ...UNDO.chord] }) });
  player.setKeyboardLayout(AZERTY);
  player.press('ControlLeft', 'KeyZ');
  player.press('ControlRight', 'KeyW');
  player.press('ControlLeft', 'ShiftRight', 'KeyW');
  player.setKeyboardLayout({ KeyZ: 'я' });
  player.press('ControlLeft', 'KeyZ');
  assert.is(world.said(), '+undo -undo +redo -redo +undo -undo');
});

test('Shift makes another shortcut of a chord but not of a plain key, unless Shift is a button of the game', (create) => {
  const world = new World(create());
  world.map({ undo: button(UNDO), jump: button(key('Space')) });
  world.player.press('ControlLeft', 'ShiftLeft', 'KeyZ');
  world.player.press('ShiftLeft', 'Space');
  assert.is(world.said(), '+jump -jump');
  world.map({ run: button({ modifier: 'Shift' }) });
  world.player.press('ShiftLeft', 'ControlLeft', 'KeyZ');
  assert.is(world.said(), '+run +undo -undo -run');
});

test('a node covers the wheel for actions too', (create) => {
  const world = new World(create());
  world.map({ next: button({ wheel: 'down' }) });
  const panel = world.dispatcher.scene.addChild(new SceneNode({ width: 100, height: 100 }));
  panel.addListener(new EventListenerPointer({ cursor: 'default' }));
  world.player.scroll(SPOT, 100);
  assert.is(world.said(), '');
  world.player.scroll({ x: 150, y: 50 }, 100);
  assert.is(world.said(), '+next -next');
});

test('a notch of the wheel presses a button, and a trackpad needs as many pixels for each further press', (create) => {
  const world = new World(create());
  world.map({ next: button({ wheel: 'down' }) });
  for (const pixels of [100, 100, -100]) world.player.scroll(SPOT, pixels);
  assert.is(world.said(), '+next -next +next -next');
  for (let event = 0; event < 6; event++) world.player.scroll(SPOT, 10);
  assert.is(world.said(), '+next -next +next -next');
});

test('the wheel and the mouse give one update their pixels, inverted and scaled', (create) => {
  const world = new World(create());
  const { player } = world;
  player.hover(SPOT);
  const actions = world.map({
    zoom: { axis: [{ wheel: 'y', invert: true, scale: 0.5 }] },
    look: { vector: [{ mouseMove: 'xy', invert: 'y' }] },
  });
  const read = () => (player.step(), [actions.axis('zoom'), actions.vector('look')]);
  player.scroll(SPOT, 100);
  player.moveMouseBy(10, 5);
  player.moveMouseBy(20, 0);
  assert.equal(read(), [-50, { x: 30, y: -5 }]);
  assert.equal(read(), [0, { x: 0, y: 0 }]);
  world.modal();
  player.moveMouseBy(20, 0);
  assert.equal(read(), [0, { x: 0, y: 0 }]);
});

test('a pad without the standard mapping is bound by numbers, with a pedal that rests at one end', (create) => {
  const world = new World(create());
  const actions = world.map({ horn: button({ padButton: 'button2' }), gas: { axis: [{ padAxis: 'axis1' }] } });
  const wheel = world.player.pad(0, { name: 'Wheel', raw: { buttons: 4, axes: [0, -1] } });
  assert.is(actions.axis('gas'), 0);
  wheel.press('button2');
  wheel.moveAxis(1, 1);
  assert.equal([world.said(), actions.axis('gas')], ['+horn -horn +gas', 1]);
});

test('lastDevice follows deliberate input, and not a drifting stick or a bumped mouse', (create) => {
  const world = new World(create());
  const { player, log } = world;
  const actions = world.map({}, { onDeviceChanged: (device) => log.push(device) });
  player.hover(SPOT);
  player.pad().press('south');
  player.moveMouseBy(2, 0);
  player.tap(SPOT);
  player.pad().tilt('left', 0.2, 0);
  world.modal();
  player.press('KeyQ');
  assert.equal([world.said(), actions.lastDevice], ['mouse pad touch keyboard', 'keyboard']);
});

test('a new map, and the map of a menu that opens, start from the device in use', (create) => {
  const world = new World(create());
  assert.is(world.map({}, { initialDevice: 'touch' }).lastDevice, 'touch');
  const menu = world.modal();
  const inMenu = world.map({}, {}, menu.dispatcher);
  menu.close();
  world.player.pad().press('start');
  menu.open();
  assert.equal([world.map({}).lastDevice, inMenu.lastDevice], ['pad', 'pad']);
});

test("a prompt is for the last device, in its pad's lettering or the keys' layout", (create) => {
  const world = new World(create());
  const { player } = world;
  const labels = new BindingLabels(
    world.map({
      jump: button(key('Space'), { padButton: 'south' }),
      move: { vector: [WASD, { stick: 'left' }] },
      undo: button(UNDO),
    }),
  );
  const prompts = () => ['jump', 'move', 'undo'].map((name) => labels.prompt(name));
  assert.equal(prompts(), ['Space', 'W A S D', 'Ctrl+Z']);
  const names = ['Xbox Wireless Controller', 'DualSense (Vendor: 054c Product: 0ce6)', '057e-2009-Pro Controller'];
  const onPads = names.map((name, slot) => (player.pad(slot, { name }).press('north'), prompts()));
  assert.equal(
    onPads,
    ['A', 'Cross', 'B'].map((jump) => [jump, 'Left stick', null]),
  );
  player.setKeyboardLayout(AZERTY);
  player.press('KeyW', 'KeyA');
  assert.equal(prompts(), ['Space', 'Z Q S D', 'Ctrl+Z']);
});

test('every kind of binding has a label', (create) => {
  const labels = new BindingLabels(new World(create()).map({}));
  const expected = {
    'Left Shift': key('ShiftLeft'),
    'Numpad 5': key('Numpad5'),
    'Right mouse button': { mouse: 'right' },
    'Wheel up': { wheel: 'up' },
    Wheel: { wheel: 'y', scale: 2 },
    Mouse: { mouseMove: 'xy' },
    'Right stick up': { padAxis: 'rightY', direction: -1 },
    'Button 3': { padButton: 'button3' },
    'Axis 2+': { padAxis: 'axis2', direction: 1 },
    '← / RT': { negative: key('ArrowLeft'), positive: { padButton: 'rightTrigger' } },
  };
  assert.equal(
    Object.values(expected).map((binding) => labels.of(binding)),
    Object.keys(expected),
  );
  assert.throws(() => labels.of(key('w')), /key is "w"/);
});

test('clashes name the places that bind a control, and each can be replaced alone', (create) => {
  const world = new World(create());
  const actions = world.map({
    move: { vector: [{ stick: 'left' }, WASD] },
    wave: button({ padButton: 'west' }, { letter: 'w' }),
    undo: button(UNDO),
    gas: axis(key('KeyG'), { padButton: 'rightTrigger' }),
  });
  const [part, whole] = actions.clashes(key('KeyW'));
  assert.equal(
    [part, whole],
    [
      { action: 'move', index: 1, part: 'up' },
      { action: 'wave', index: 1 },
    ],
  );
  const names = (binding) => actions.clashes(binding).map(({ action }) => action);
  assert.equal(names({ chord: [key('ControlLeft'), key('KeyZ')] }), ['undo']);
  assert.equal([names(key('KeyZ')), names({ padButton: 'rightTrigger' })], [[], ['gas']]);
  actions.replaceBinding('move', 1, key('KeyI'), 'up');
  actions.replaceBinding('wave', 2, key('KeyV'));
  assert.equal(actions.getBindings('move'), [{ stick: 'left' }, { ...WASD, up: key('KeyI') }]);
  assert.equal(
    [actions.getControl('wave', 2), actions.getControl('move', 1, 'up'), actions.getControl('move', 0)],
    [key('KeyV'), key('KeyI'), undefined],
  );
  assert.throws(() => actions.replaceBinding('wave', 9, key('KeyV')), /index is 9/);
  assert.throws(() => actions.replaceBinding('move', 0, key('KeyV'), 'up'), /part is "up"/);
});

test('a map shakes the pad in use, and no pad while the player is on the keyboard', (create) => {
  const world = new World(create());
  const actions = world.map({});
  const pads = [0, 1].map((slot) => world.player.pad(slot));
  pads[1].press('south');
  assert.ok(actions.rumble({ seconds: 0.5, strong: 0.25 }));
  world.player.press('KeyQ');
  assert.equal([actions.rumble(), world.window.rumble(0), world.window.rumble(2)], [false, true, false]);
  assert.equal(
    pads.map(({ rumbles }) => rumbles),
    [[{ seconds: 0.2, strong: 1, weak: 1 }], [{ seconds: 0.5, strong: 0.25, weak: 0.25 }]],
  );
  assert.throws(() => actions.rumble({ duration: 1 }), /"duration"/);
  assert.throws(() => actions.rumble({ seconds: 200 }), /seconds is 200.*0 to 5/);
});

test.run();
