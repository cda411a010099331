import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  ActionMap,
  captureControl,
  EventController,
  EventDispatcher,
  EventKeyboard,
  EventListenerController,
} from 'praline-events';
import ts from 'typescript';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fields, UI } from '../support/ui.js';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const FILE = readFileSync(fixture('bindings-v1.json'), 'utf8');
const key = (code) => ({ key: code });
const ACTIONS = {
  jump: {
    button: [
      key('Space'),
      key('KeyX'),
      { mouse: 'left' },
      { padButton: 'south' },
      { padAxis: 'rightY', direction: -1 },
    ],
  },
  save: { button: [{ chord: [key('ControlLeft'), key('KeyS')] }] },
  steer: { axis: [{ negative: key('KeyQ'), positive: key('KeyE') }, { padAxis: 'rightX' }] },
  move: { vector: [{ left: key('KeyA'), right: key('KeyD'), up: key('KeyW'), down: key('KeyS') }, { stick: 'left' }] },
};

function game(options?) {
  const ui = new UI();
  const actions = new ActionMap(ui.dispatcher, ACTIONS, options);
  for (const name in ACTIONS)
    actions.listen(name, { onPressed: ui.logger(`+${name}`), onReleased: ui.logger(`-${name}`) });
  return { ui, actions };
}

test('two keys on one action are one press, and one release when the second lifts', () => {
  const { ui } = game();
  assert.equal(
    [ui.keyDown('Space'), ui.keyDown('KeyX'), ui.keyUp('Space'), ui.keyUp('KeyX')],
    ['+jump', '', '', '-jump'],
  );
});

test('a mouse button and a pad press an action, and a trembling stick presses it once', () => {
  const { ui } = game({ pad: 1 });
  assert.equal([ui.click(0, 0), ui.pad('south', 1), ui.pad('south', 0)], ['+jump -jump', '+jump -jump', '']);
  assert.equal(
    [-0.3, -0.51, -0.49, -0.51, 0].map((value) => ui.tilt('rightY', value, 1)),
    ['', '+jump', '', '', '-jump'],
  );
});

test('opposite keys cancel, a diagonal is 1 long and a stick gives its tilt', () => {
  const { ui, actions } = game();
  for (const code of ['KeyQ', 'KeyE', 'KeyW', 'KeyD']) ui.keyDown(code);
  assert.equal([actions.axis('steer'), ...fields(actions.vector('move'), 'x y')], [0, 0.707107, -0.707107]);
  ui.keyUp('KeyD');
  ui.keyUp('KeyW');
  ui.tilt('leftY', 0.25);
  assert.equal(actions.vector('move'), { x: 0, y: 0.25 });
});

test("a chord's key triggers no shorter binding until the chord lets go, and a late modifier completes none", () => {
  const { ui } = game();
  ui.keyDown('ControlLeft');
  assert.equal([ui.keyDown('KeyS'), ui.keyUp('ControlLeft'), ui.keyUp('KeyS')], ['+save', '-save +move', '-move']);
  assert.equal(
    [ui.keyDown('KeyS'), ui.keyDown('ControlLeft'), ui.keyDown('KeyS', { repeat: true })],
    ['+move', '', ''],
  );
});

test('exactly one update sees a tap shorter than a frame', () => {
  const { ui, actions } = game();
  ui.keys('Space');
  const poll = () => [ui.frame(), actions.wasPressed('jump'), actions.wasReleased('jump'), actions.isPressed('jump')];
  assert.equal(
    [poll(), poll()],
    [
      ['', true, true, false],
      ['', false, false, false],
    ],
  );
});

test('actions take only the presses that no UI consumed, and every release', () => {
  const { ui } = game();
  ui.control('ok');
  assert.equal([ui.keyDown('Space'), ui.keyDown('Tab'), ui.keyUp('Space')], ['+jump', '+ok', '-jump']);
  assert.equal([ui.keyDown('Space'), ui.pad('south')], ['ok:click', 'ok:click']);
  ui.focus.focus(null);
  assert.is(ui.keyDown('Space', { repeat: true }), '-ok');
});

test('every listener hears the press before the release that its callback causes', () => {
  for (const cause of [(actions) => actions.setBindings('jump', []), (actions) => actions.dispose()]) {
    const { ui, actions } = game();
    actions.listen('jump', { onPressed: () => cause(actions) });
    actions.listen('jump', { onChanged: ({ x }) => ui.log.push(x) });
    assert.is(ui.keyDown('Space'), '+jump 1 -jump 0');
    assert.is(ui.last['-jump'].synthetic, true);
  }
});

test('a capture consumes the next control, which can then be bound', async () => {
  const { ui, actions } = game();
  const captured = captureControl(ui.dispatcher);
  assert.equal([ui.keyDown('Enter', { repeat: true }), ui.tilt('leftTrigger', 0.2), ui.keys('KeyQ')], ['', '', '']);
  actions.setBindings('save', [await captured]);
  assert.is(ui.keyDown('KeyQ'), '+save +steer');
  const controller = new AbortController();
  const aborted = captureControl(ui.dispatcher, { signal: controller.signal });
  controller.abort('changed my mind');
  assert.is(await aborted.catch(String), 'changed my mind');
  assert.is(ui.keyDown('Space'), '+jump');
});

test('a version 1 file loads and saves, and the actions that it leaves out get their defaults', () => {
  const { ui, actions } = game();
  actions.setBindings('save', []);
  actions.loadBindings(`\uFEFF${FILE}`);
  assert.is(ui.keys('Space KeyJ KeyZ'), '+jump -jump +steer -steer');
  const file = JSON.parse(FILE);
  assert.equal(JSON.parse(actions.saveBindings()), { ...file, version: 2 });
  actions.resetBindings();
  assert.equal(actions.getBindings('jump'), ACTIONS.jump.button);
});

test('a wrong file gets an error that names the fault, and changes nothing', () => {
  const { actions } = game();
  const before = actions.saveBindings();
  for (const [right, wrong, message] of [
    ['"version": 1', '"version": 3', /version is 3/],
    ['"actions"', '"action"', /key is "action"/],
    ['praline-bindings', 'other', /format is "other"/],
    ['}', '', /not loaded.*JSON/s],
  ]) {
    assert.throws(() => actions.loadBindings(FILE.replace(right, wrong)), message);
    assert.is(actions.saveBindings(), before);
  }
});

test('a wrong action name or kind does not compile', () => {
  const options = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext, types: [] };
  const program = ts.createProgram([fixture('consumer.ts')], options);
  const problems = program.getSemanticDiagnostics(program.getSourceFile(fixture('consumer.ts')));
  assert.is(ts.formatDiagnostics(problems, ts.createCompilerHost({})), '');
});

test('wrong definitions, callbacks and files are named at the call', () => {
  const { actions } = game();
  const withActions = (value) => JSON.stringify({ ...JSON.parse(FILE), actions: value });
  assert.throws(() => actions.listen('jump', {}), /onPressed, onReleased or onChanged/);
  assert.throws(() => actions.loadBindings(JSON.parse(FILE)), /the text that saveBindings\(\) returned/);
  assert.throws(() => actions.loadBindings(withActions([])), /actions is \[\]/);
  assert.throws(() => actions.setBindings('jump', key('Space')), /jump\.button is .* an array/);
  assert.throws(() => actions.setBindings('jump', ['Space']), /jump\.button\[0\] is "Space"/);
  assert.throws(() => actions.setBindings('jump', [{ mouse: 'top' }]), /one of left, middle/);
  assert.throws(() => actions.setBindings('jump', [{ chord: [] }]), /at least one control/);
});

test("what an action's callback throws goes to the dispatcher's onError, and the others still hear", () => {
  const errors = [];
  const dispatcher = new EventDispatcher({ onError: (error) => errors.push(error.message) });
  const actions = new ActionMap(dispatcher, ACTIONS);
  actions.listen('jump', { onPressed: () => assert.unreachable('first') });
  actions.listen('jump', { onPressed: () => assert.unreachable('second') });
  dispatcher.dispatchEvent(new EventKeyboard('keyPressed', { code: 'Space' }));
  assert.equal(errors, ['first', 'second']);
});

test('an action follows a stick that it has taken, though a listener consumes the later moves', () => {
  const dispatcher = new EventDispatcher();
  const actions = new ActionMap(dispatcher, ACTIONS);
  const tilt = (value) => {
    dispatcher.dispatchEvent(new EventController('controllerAxisMoved', { axis: 'rightX', value }));
    return actions.axis('steer');
  };
  assert.is(tilt(1), 1);
  const slider = new EventListenerController({ onAxisMoved: (event) => event.stopPropagation() });
  dispatcher.addEventListenerWithFixedPriority(slider, 1);
  assert.equal([-0.5, 0, 1].map(tilt), [-0.5, 0, 0]);
});

test('a captured stick comes with its direction', async () => {
  const { ui } = game();
  const captured = captureControl(ui.dispatcher);
  ui.tilt('leftY', -0.9);
  assert.equal(await captured, { padAxis: 'leftY', direction: -1 });
});

test.run();
