import { setImmediate } from 'node:timers/promises';
import {
  ActionMap,
  EventCategory,
  EventKeyboard,
  EventListenerFocus,
  EventListenerPointer,
  SceneNode,
} from 'praline-events';
import { formatTrace, Inspector } from 'praline-events/inspector';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { collect } from '../support/collect.js';
import { Game } from './game.js';

function menu(names = 'a b c d e f g h') {
  const game = new Game();
  const nodes = game.column(names);
  game.focus.focus(nodes[0]);
  return { game, nodes, player: game.player, focus: game.focus };
}

for (const [control, [hold, release]] of Object.entries({
  'D-pad': [(pad) => pad.buttonDown('dpadDown'), (pad) => pad.buttonUp('dpadDown')],
  'left stick': [(pad) => pad.tilt('left', 0, 1), (pad) => pad.tilt('left', 0, 0)],
})) {
  test(`a held ${control} steps once, waits, and repeats until it is let go`, () => {
    const { game, player } = menu();
    const pad = player.pad();
    hold(pad);
    const seen = [0.3, 0.15, 0.2].map((seconds) => (player.wait(seconds), game.focused));
    release(pad);
    player.wait(1);
    assert.equal([...seen, game.focused], ['b', 'c', 'e', 'e']);
  });

  for (const [ending, end] of Object.entries({
    'the pad is unplugged': (game, pad) => pad.unplug(),
    'the window loses the focus': (game) => game.player.blur(),
    'a blocking layer opens': (game) => game.overlay({ blocks: EventCategory.Input }),
    'navigation is turned off': (game) => (game.focus.enabled = false),
  })) {
    test(`a held ${control} stops repeating when ${ending}`, () => {
      const { game, player } = menu();
      const pad = player.pad();
      hold(pad);
      player.step();
      end(game, pad);
      player.wait(1);
      assert.is(game.focused, 'b');
    });
  }
}

test('a trembling stick steps once, and one long frame repeats once', () => {
  const { game, player } = menu();
  for (const y of [0.7, 0.58, 0.7, 0.55, 0.9]) player.pad().tilt('left', 0, y);
  assert.is(game.focused, 'b');
  player.wait(0.3);
  player.step(1, 5);
  assert.is(game.focused, 'c');
});

test('the numpad moves the focus only while NumLock is off', () => {
  const { game } = menu();
  const press = (key) => {
    for (const type of ['keyPressed', 'keyReleased'])
      game.window.send(new EventKeyboard(type, { code: 'Numpad2', key }));
    return game.focused;
  };
  assert.equal([press('2'), press('ArrowDown')], ['a', 'b']);
});

test('during text entry, arrows, Space and Enter belong to the field, and Tab still leaves it', () => {
  const { game } = menu();
  game.window.startTextEntry({ value: '' });
  assert.is(game.walk('ArrowDown Space Enter ShiftLeft+Enter Tab'), 'a a a a b');
  assert.equal(game.heard(), []);
  game.window.stopTextEntry();
  assert.is(game.walk('ArrowDown Enter'), 'c c');
  assert.equal(game.heard(), ['click c']);
});

test('the focus is visible after keys or a pad and not after a pointer, and a call follows the latest input', () => {
  const { game, nodes, player, focus } = menu();
  const events = [];
  game.root.addListener(new EventListenerFocus({ tabIndex: -1, onFocusChanged: (e) => events.push(e.isFocusVisible) }));
  const steps = [
    () => player.click('b'),
    () => focus.focus(nodes[2]),
    () => player.press('ArrowDown'),
    () => focus.focus(nodes[0]),
    () => player.tap('b'),
    () => player.pad().press('dpadDown'),
  ];
  const expected = [false, false, true, true, false, true];
  assert.equal(
    steps.map((step) => (step(), focus.isFocusVisible)),
    expected,
  );
  assert.equal(events, expected);
});

test('a menu in another layer shows its ring only if keys opened it', () => {
  for (const [open, expected] of [
    [(player) => player.click('a'), false],
    [(player) => player.press('Enter'), true],
  ]) {
    const { game, player } = menu();
    open(player);
    const pause = game.overlay({ blocks: EventCategory.Input });
    pause.column('resume', pause.modal('card'));
    assert.equal([pause.focused, pause.focus.isFocusVisible], ['resume', expected]);
  }
});

for (const [fate, change] of Object.entries({
  hidden: (node) => (node.visible = false),
  inert: (node) => (node.inert = true),
  removed: (node) => node.removeFromParent(),
  disposed: (node) => node.dispose(),
})) {
  test(`when the focused node is ${fate} during navigation, the next one takes over, or else the one before`, () => {
    const { game, nodes, player } = menu('a b c');
    player.press('ArrowDown');
    assert.equal(
      [1, 2, 0].map((index) => (change(nodes[index]), player.step(), game.focused)),
      ['c', 'a', null],
    );
  });

  test(`when a node that a pointer focused is ${fate}, nothing takes over`, () => {
    const { game, nodes, player } = menu();
    player.click('b');
    change(nodes[1]);
    player.step();
    assert.is(game.focused, null);
  });
}

test('a row of the same list takes over before a nearer control outside it', () => {
  const game = new Game();
  const rows = game.column('a b', game.box('list'));
  game.control('beside', [82, 50, 10, 40]);
  game.walk('Tab Tab');
  rows[1].dispose();
  assert.is(game.focused, 'a');
});

test('an inert subtree takes no focus by key, press or call, until it is inert no more', () => {
  const game = new Game();
  game.control('top', [0, 0, 80, 40]);
  const panel = game.box('panel', [0, 50, 0, 0]);
  const [inner] = game.column('inner', panel);
  game.control('bottom', [0, 100, 80, 40]);
  panel.inert = true;
  assert.is(game.walk('Tab Tab ArrowUp'), 'top bottom top');
  assert.not(game.focus.focus(inner));
  game.player.click({ x: 10, y: 60 });
  assert.is(game.focused, null);
  panel.inert = false;
  assert.is(game.walk('Tab ArrowDown'), 'top inner');
});

test("Escape and the pad's east button go back from the topmost modal only, once for each press", () => {
  const { game, player } = menu();
  for (const name of ['first', 'second', 'third']) {
    const modal = game.modal(name, { onBack: () => (game.log.push(name), modal.dispose()) });
    game.column(`${name} button`, modal);
  }
  player.keyDown('Escape');
  game.window.send(new EventKeyboard('keyPressed', { code: 'Escape', repeat: true }));
  player.keyUp('Escape');
  assert.equal(game.heard(), ['third']);
  player.pad().press('east');
  player.press('Escape');
  assert.equal([game.heard(), game.focused], [['second', 'first'], 'a']);
});

test("going back fires no action on the same key, and with no modal the key is the action's", () => {
  const { game, player } = menu();
  new ActionMap(game.dispatcher, { pause: { button: [{ key: 'Escape' }] } }).listen('pause', {
    onPressed: () => game.log.push('pause'),
  });
  const modal = game.modal('card', { onBack: () => (game.log.push('back'), modal.dispose()) });
  player.press('Escape');
  player.press('Escape');
  assert.equal(game.heard(), ['back', 'pause']);
});

test('a modal with no onBack keeps Escape from the modals beneath, in its layer or a lower one', () => {
  for (const screenOf of [(game) => game, (game) => game.overlay()]) {
    const { game, player } = menu();
    game.modal('lower', { onBack: () => game.log.push('back') });
    screenOf(game).modal('upper');
    player.press('Escape');
    assert.equal(game.heard(), []);
  }
});

test('a modal in an upper layer keeps keys from the controls of a lower one, and gives the focus back', () => {
  const { game } = menu();
  const hud = game.overlay();
  const modal = hud.modal('card');
  hud.column('yes no', modal);
  game.walk('Tab Tab Tab ArrowDown Enter');
  assert.equal([game.focused, hud.focused, game.heard()], [null, 'no', ['click no']]);
  modal.dispose();
  game.player.step();
  assert.is(game.focused, 'a');
});

test('a modal that moves to a blocking layer has closed in the layer that it left', () => {
  const { game } = menu();
  const modal = game.modal('card');
  game.column('yes', modal);
  const upper = game.overlay({ blocks: EventCategory.Input });
  upper.root.addChild(modal);
  assert.equal([game.focused, upper.focused], ['a', 'yes']);
});

test('after a click on a layer whose navigation is off, keys go on working in the others', () => {
  const { game, player } = menu();
  const hud = game.overlay();
  hud.focus.enabled = false;
  hud.control('zoom', [300, 0, 80, 40]);
  player.click('zoom');
  assert.equal([hud.focused, game.walk('ArrowDown'), hud.focused], ['zoom', 'a', null]);
});

test('a modal with no controls keeps keys from a lower layer too', () => {
  const { game } = menu();
  game.overlay().modal('loading');
  assert.equal([game.walk('Tab ArrowDown Enter'), game.heard()], ['a a a', []]);
});

test("after a dialog that a clicked button opened, an action's keys are the game's again", () => {
  for (const screenOf of [(game) => game, (game) => game.overlay()]) {
    const { game, player } = menu();
    const actions = new ActionMap(game.dispatcher, { duck: { button: [{ key: 'ArrowDown' }] } });
    actions.listen('duck', { onPressed: () => game.log.push('duck') });
    player.click('a');
    const screen = screenOf(game);
    const modal = screen.modal('card', { onBack: () => modal.dispose() });
    screen.column('yes no', modal);
    game.walk('ArrowDown Escape');
    assert.equal([game.walk('ArrowDown'), game.heard()], ['a', ['click a', 'duck']]);
  }
});

test('Left and Right adjust a control that has onAdjust, and Down still leaves it', () => {
  const game = new Game();
  game.control('volume', [0, 0, 80, 40], game.root, { onAdjust: ({ step }) => game.log.push(step) });
  game.control('beside', [100, 0, 80, 40]);
  game.control('below', [0, 50, 80, 40]);
  assert.is(game.walk('Tab ArrowRight ArrowLeft ArrowDown'), 'volume volume volume below');
  assert.equal(game.heard(), [1, -1]);
});

test('layers that come to share a focus have one focused node', () => {
  const { game, player } = menu();
  const blocker = game.overlay({ blocks: EventCategory.Input });
  const toast = game.overlay();
  toast.focus.focus(toast.control('undo', [0, 500, 80, 40]));
  assert.equal([game.focused, toast.focused], ['a', 'undo']);
  game.app.popOverlay(blocker.layer);
  player.step();
  assert.equal([game.focused, toast.focused], [null, 'undo']);
});

test('an onFocusChanged that is set or cleared later is obeyed, and watchers hear in the usual order', () => {
  const { game } = menu();
  const watcher = (name) => () => game.log.push(name);
  game.dispatcher.addEventListenerWithFixedPriority(new EventListenerFocus({ onFocusChanged: watcher('last') }), 1);
  const late = game.box('late').addListener(new EventListenerFocus({ tabIndex: -1 }));
  late.onFocusChanged = watcher('first');
  game.walk('Tab');
  late.onFocusChanged = undefined;
  game.walk('Tab');
  assert.equal(game.heard(), ['first', 'last', 'last']);
});

test('onBlur comes when the dispatcher is disposed, or the node moves to another', () => {
  for (const end of [(game) => game.dispatcher.dispose(), (game, node) => game.overlay().root.addChild(node)]) {
    const game = new Game();
    const node = game.control('a', [0, 0, 80, 40], game.root, { onBlur: () => game.log.push('blur') });
    node.retain();
    game.focus.focus(node);
    end(game, node);
    assert.equal(game.heard(), ['blur']);
  }
});

test('what any focus callback rejects with goes to onError', async () => {
  const game = new Game();
  const errors = [];
  game.dispatcher.onError = (error) => errors.push(error);
  const failing = (...names) => Object.fromEntries(names.map((name) => [name, () => Promise.reject(name)]));
  const modal = game.modal('card', failing('onBack', 'onReveal', 'onFocusChanged'));
  game.control('a', [0, 0, 80, 40], modal, failing('onFocus', 'onBlur', 'onAdjust'));
  game.control('off screen', [0, 900, 80, 40], modal);
  game.walk('ArrowRight Escape Tab');
  await setImmediate();
  assert.is([...new Set(errors)].sort().join(' '), 'onAdjust onBack onBlur onFocus onFocusChanged onReveal');
});

test('a wrong option or argument is refused by name, and a refused setting keeps its value', () => {
  const game = new Game();
  assert.throws(() => new EventListenerFocus({ lable: 'Play' }), /"lable".*label/);
  assert.throws(() => new EventListenerFocus({ role: 'buton' }), /"buton".*button/);
  assert.throws(() => new EventListenerFocus({ modal: 'yes' }), /modal is "yes"/);
  assert.throws(() => new EventListenerFocus({ neighbours: { up: 'play' } }), /neighbours.up is "play"/);
  assert.throws(() => game.root.addListener(new EventListenerFocus({ onBack() {} })), /modal: true/);
  assert.throws(() => game.focus.focus('play'), /a SceneNode/);
  const listener = new EventListenerFocus({ value: 3 });
  assert.throws(() => (listener.value = NaN), /value is NaN/);
  assert.is(listener.value, 3);
});

test('a closed modal and its controls can be collected with no further frame', async () => {
  const { game } = menu();
  const refs = (() => {
    const modal = game.modal('card');
    const nodes = [modal, ...game.column('yes no', modal)];
    game.walk('Tab');
    modal.removeFromParent();
    return nodes.map((node) => new WeakRef(node));
  })();
  await collect();
  assert.equal([refs.filter((ref) => ref.deref() instanceof SceneNode).length, game.focused], [0, 'a']);
});

test('a label that held a password is announced without it, during the entry and after', () => {
  const game = new Game();
  const field = game.box('field', [0, 0, 80, 40]).addListener(new EventListenerFocus({ label: 'Code' }));
  game.control('saved', [0, 50, 80, 40], game.root, { label: 'Saved: s3cret', value: 's3cret', password: true });
  game.walk('Tab');
  game.window.startTextEntry({ value: 'hunter2', password: true });
  field.label = 'Code: hunter2';
  game.window.stopTextEntry();
  game.walk('Tab ShiftLeft+Tab');
  assert.equal(game.window.announcements, ['Code', 'Saved: •••', 'Code: •••']);
});

test('the inspector says why the focus moved, or did not', () => {
  const { game, player } = menu('a b');
  const inspector = new Inspector(game.app);
  const why = (code) => {
    inspector.clear();
    player.press(code);
    return inspector.traces.flatMap(({ decisions }) => decisions).join('; ');
  };
  assert.is(why('ArrowDown'), 'focus went to "b": the nearest control that way');
  assert.match(formatTrace(inspector.traces[0]), 'taken by focus navigation');
  assert.is(why('ArrowDown'), 'focus stayed on "b": no control that way can have it');
  assert.is(why('Tab'), 'focus left the layer: Tab went past its last control');
  new ActionMap(game.dispatcher, { duck: { button: [{ key: 'ArrowDown' }] } });
  assert.match(why('ArrowDown'), 'an action is bound to it');
  game.box('ok', [0, 0, 9, 9], game.modal('card')).addListener(new EventListenerFocus({ label: 'OK' }));
  assert.is(inspector.traces.flatMap(({ decisions }) => decisions).at(-1), 'focus went to "ok": a modal confines it');
  assert.match(why('Enter'), 'no click: neither "ok"');
  assert.is(why('Escape'), 'no way back: the modal on "card" has no onBack');
  game.window.startTextEntry();
  assert.match(why('ArrowUp'), 'text is being entered');
});

test('Enter double-clicks a node that only double-clicks, and clicks one that does both', () => {
  const game = new Game();
  const file = game.box('file', [0, 0, 80, 40]);
  file.addListener(new EventListenerFocus({ label: 'File' }));
  const listener = file.addListener(new EventListenerPointer({ onDoubleClick: () => game.log.push('open') }));
  game.focus.focus(file);
  game.walk('Enter');
  listener.onClick = () => game.log.push('select');
  game.walk('Enter');
  assert.equal(game.heard(), ['open', 'select']);
});

test.run();
