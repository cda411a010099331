import fc from 'fast-check';
import { ActionMap, EventListenerFocus, EventListenerKeyboard, FocusManager } from 'praline-events';
import { HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { axis, button, key, WASD, World } from './world.js';

const STEER = axis(key('KeyA'), key('KeyD'));

test('an axis reads 0 under a modal, and what is held counts again as the modal closes', () => {
  const world = new World();
  const { player } = world;
  const actions = world.map({ steer: STEER, aim: { vector: [{ stick: 'right' }] }, jump: button(key('Space')) });
  const read = () => [actions.axis('steer'), actions.vector('aim').y];
  player.keyDown('KeyD');
  const menu = world.modal();
  player.pad().tilt('right', 0, 1);
  player.keyDown('Space');
  assert.equal(read(), [0, 0]);
  menu.close();
  assert.equal(read(), [1, 1]);
  for (const code of ['KeyD', 'Space']) player.keyDown(code);
  assert.is(world.said(), '+steer -steer! +steer +aim');
});

test('a button that is down when a modal opens stays down until it is let go, and does not repeat', () => {
  const world = new World();
  const actions = world.map({ fire: { ...button(key('KeyF')), repeat: true } });
  world.player.keyDown('KeyF');
  world.modal();
  world.player.wait(1);
  assert.ok(actions.isPressed('fire'));
  world.player.keyUp('KeyF');
  assert.is(world.said(), '+fire -fire');
});

test('a control that is down when it is bound moves an axis and presses no button', () => {
  const world = new World();
  const actions = world.map({ steer: STEER, jump: button(key('Space')) });
  world.player.keyDown('KeyL');
  world.player.pad().tilt('left', 0, -0.9);
  actions.setBindings('steer', [{ negative: key('KeyJ'), positive: key('KeyL') }]);
  actions.setBindings('jump', [key('KeyL'), { padAxis: 'leftY', direction: -1 }]);
  world.player.keyDown('KeyL');
  world.player.pad().tilt('left', 0, -1);
  assert.is(world.said(), '+steer');
});

test('the map of the highest priority gets a control, and a disabled one leaves it to the next', () => {
  const world = new World();
  const { player } = world;
  const onFoot = world.map({ walk: STEER, board: button(key('KeyE')), map: button(key('KeyM')) });
  const inCar = world.map({ steer: STEER, leave: button(key('KeyE')) }, { priority: 1, enabled: false });
  onFoot.listen('board', { onPressed: () => (inCar.enabled = true) });
  inCar.listen('leave', { onPressed: () => (inCar.enabled = false) });
  player.keyDown('KeyD');
  player.press('KeyE');
  assert.is(world.said(), '+walk +board -walk! -board! +steer');
  player.press('KeyM');
  player.press('KeyE');
  assert.is(world.said(), '+map -map +leave -steer! -leave! +walk');
  inCar.enabled = true;
  onFoot.priority = 2;
  assert.equal([onFoot.axis('walk'), inCar.axis('steer')], [1, 0]);
});

test('a key that a listener took counts once that listener has gone', () => {
  const world = new World();
  const actions = world.map({ steer: STEER });
  const thief = world.listen(new EventListenerKeyboard({ onKeyPressed: (event) => event.stopPropagation() }));
  const read = () => (world.player.step(), actions.axis('steer'));
  world.player.keyDown('KeyD');
  assert.is(read(), 0);
  thief.enabled = false;
  assert.is(read(), 1);
});

test("a direction that moved the focus in a menu counts once the menu's nodes have gone", () => {
  for (const isOverlay of [false, true]) {
    const world = new World();
    const actions = world.map({ steer: axis({ padButton: 'dpadLeft' }, { padButton: 'dpadRight' }) });
    const { node, listen, dispatcher } = isOverlay ? world.modal(0) : world;
    const menu = node('menu');
    const rows = [0, 200].map((x) => node('row', { x }, menu));
    for (const row of rows) listen(new EventListenerFocus({ label: 'Row' }), row);
    FocusManager.of(dispatcher).focus(rows[0]);
    const read = () => (world.player.step(), actions.axis('steer'));
    world.player.pad().buttonDown('dpadRight');
    assert.is(read(), 0);
    menu.removeFromParent();
    assert.is(read(), 1);
  }
});

test('a held arrow stops moving an axis while its repeats move the focus in a menu of the same scene', () => {
  const world = new World();
  const actions = world.map({ steer: axis(key('ArrowLeft'), key('ArrowRight')) });
  const read = () => (world.player.step(), actions.axis('steer'));
  world.player.keyDown('ArrowRight');
  const menu = world.node('menu');
  world.listen(new EventListenerFocus({ modal: true }), menu);
  world.listen(new EventListenerFocus({ label: 'Row' }), world.node('row', {}, menu));
  world.player.keyDown('ArrowRight');
  assert.is(read(), 0);
  menu.visible = false;
  assert.is(read(), 1);
});

test('browser shortcuts fire no plain key or wheel, but a key that was down first goes on', () => {
  const world = new World();
  const { player } = world;
  world.map({ move: { vector: [WASD] }, next: button({ wheel: 'down' }), crouch: button({ modifier: 'Alt' }) });
  for (const modifier of ['ControlRight', 'MetaLeft']) player.press(modifier, 'KeyS');
  player.keyDown('ControlLeft');
  player.scroll({ x: 5, y: 5 }, 100);
  player.keyUp('ControlLeft');
  assert.is(world.said(), '');
  player.press('KeyW', 'ControlLeft');
  player.press('AltRight', 'KeyW');
  assert.is(world.said(), '+move -move +crouch +move -move -crouch');
});

test('a map that is made under a held Control reads a key that went down first, though it has repeated', () => {
  const world = new World();
  for (const code of ['KeyD', 'ControlLeft', 'KeyD']) world.player.keyDown(code);
  assert.is(world.map({ steer: STEER }).axis('steer'), 1);
});

test('a pad chord takes its last button from shorter bindings, and gives it back as it lets go', () => {
  const world = new World();
  const [left, right, shoulder] = ['dpadLeft', 'dpadRight', 'leftShoulder'].map((padButton) => ({ padButton }));
  world.map({ steer: axis(left, right), swap: button({ chord: [shoulder, right] }) });
  const pad = world.player.pad();
  pad.buttonDown('leftShoulder');
  pad.buttonDown('dpadRight');
  pad.buttonUp('leftShoulder');
  assert.is(world.said(), '+swap -swap +steer');
});

test('a trigger is analog in a vector and in a chord, and is taken whole from the layers beneath', () => {
  const world = new World(new HeadlessWindow({ deadZone: 0 }));
  const trigger = { padButton: 'rightTrigger' };
  world.map({ fire: button(trigger) });
  const definitions = {
    move: { vector: [{ ...WASD, down: trigger }] },
    zoom: axis(key('KeyQ'), { chord: [{ padButton: 'west' }, { padButton: 'leftTrigger' }] }),
  };
  const actions = world.map(definitions, {}, world.modal(0).dispatcher);
  const pad = world.player.pad();
  pad.pull('rightTrigger', 0.75);
  pad.buttonDown('west');
  pad.pull('leftTrigger', 0.25);
  assert.equal([actions.vector('move').y, actions.axis('zoom'), world.said()], [0.75, 0.25, '+move +zoom']);
});

test('a trigger that a map of higher priority reads as an axis fires no button', () => {
  const world = new World();
  world.map({ fire: button({ padButton: 'rightTrigger' }) });
  world.map({ gas: { axis: [{ padAxis: 'rightTrigger' }] } }, { priority: 1 });
  world.player.pad().press('rightTrigger');
  assert.is(world.said(), '+gas -gas');
});

const CONTROLS = { KeyA: -1, KeyD: 1, dpadLeft: -1, dpadRight: 1 };
const SWITCHES = ['modal', 'enabled', 'car', 'hud', 'dispatcher', 'layer'];

/** A game with every way of taking a control from a map, and a plain model of what its axis should read. */
class Match extends World {
  held = new Set();
  tilt = 0;
  is = { modal: false, enabled: true, car: false, hud: false, dispatcher: true, layer: true };

  constructor() {
    super(new HeadlessWindow({ deadZone: 0 }));
    this.swap();
    this.car = new ActionMap(this.dispatcher, { honk: button(key('KeyA')) }, { priority: 1, enabled: false });
    const pan = { axis: [{ padAxis: 'leftX' }, { negative: key('KeyQ'), positive: { padButton: 'dpadRight' } }] };
    this.hud = new ActionMap(this.modal(0).dispatcher, { pan }, { enabled: false });
    this.menu = this.modal();
    this.menu.close();
  }

  swap() {
    this.actions?.dispose();
    const pad = { negative: { padButton: 'dpadLeft' }, positive: { padButton: 'dpadRight' } };
    const steer = { axis: [...STEER.axis, pad, { padAxis: 'leftX' }] };
    this.actions = this.map({ steer, jump: button(key('KeyD')) }, { enabled: this.is.enabled });
  }

  flip(name) {
    const on = (this.is[name] = !this.is[name]);
    if (name === 'modal') this.menu[on ? 'open' : 'close']();
    else if (name === 'layer') this.app[on ? 'pushLayer' : 'popLayer'](this.layer);
    else this[name === 'enabled' ? 'actions' : name].enabled = on;
  }

  set(name, isDown) {
    if (!isDown && !this.held.has(name)) return;
    this.held[isDown ? 'add' : 'delete'](name);
    if (name.startsWith('Key')) this.player[isDown ? 'keyDown' : 'keyUp'](name);
    else this.player.pad()[isDown ? 'buttonDown' : 'buttonUp'](name);
  }

  lean(x) {
    this.player.pad().tilt('left', (this.tilt = x), 0);
  }

  unplug() {
    this.player.pad().unplug();
    this.tilt = 0;
    for (const name of ['dpadLeft', 'dpadRight']) this.held.delete(name);
  }

  get expected() {
    const { modal, enabled, car, hud, dispatcher, layer } = this.is;
    if (modal || !enabled || !dispatcher || !layer) return 0;
    const free = [...this.held].filter((name) => !(car && name === 'KeyA') && !(hud && name === 'dpadRight'));
    const pushes = [0, hud ? 0 : this.tilt, ...free.map((name) => CONTROLS[name])];
    return Math.max(...pushes) + Math.min(...pushes);
  }
}

test('in random play an axis is what is held and not taken, a button needs a fresh press, and nothing sticks', () => {
  const move = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant('set'), fc.constantFrom(...Object.keys(CONTROLS)), fc.boolean()) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('lean'), fc.constantFrom(-1, -0.25, 0, 0.75)) },
    { weight: 4, arbitrary: fc.tuple(fc.constant('flip'), fc.constantFrom(...SWITCHES)) },
    fc.constantFrom(['swap'], ['unplug']),
  );
  const property = fc.property(fc.array(fc.tuple(move, fc.boolean()), { maxLength: 40, size: 'max' }), (moves) => {
    const match = new Match();
    const count = (line) => match.log.filter((each) => each.startsWith(line)).length;
    for (const [[verb, ...args], hasFrame] of moves) {
      const { modal, enabled, dispatcher, layer } = match.is;
      const isFresh = verb === 'set' && args[0] === 'KeyD' && args[1] && !match.held.has('KeyD');
      const jumps = count('+jump') + Number(isFresh && !modal && enabled && dispatcher && layer);
      match[verb](...args);
      if (hasFrame) match.player.step();
      if (hasFrame) assert.is(match.actions.axis('steer'), match.expected);
      assert.is(count('+jump'), jumps);
    }
    match.player.blur();
    match.player.step();
    for (const name of ['steer', 'jump']) {
      assert.is(count(`+${name}`), count(`-${name}`));
      assert.not(match.actions.isPressed(name));
    }
  });
  fc.assert(property, { seed: 13, numRuns: 1000 });
});

test.run();
