import { EventMouse } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HOVER, UI } from '../support/ui.js';

const BOX = [0, 0, 100, 100];

function withCursors() {
  const ui = new UI();
  ui.dispatcher.feedback = { setHoverCursor: (cursor) => ui.log.push(`cursor:${cursor}`), announce() {} };
  return ui;
}

test('a node that moves under a resting pointer and then hides gets one enter and one leave, each by the next frame', () => {
  const ui = new UI();
  const node = ui.button('a', [300, 0, 100, 100], HOVER);
  assert.is(ui.mouse('Moved', 5, 5), '');
  node.x = 0;
  assert.equal([ui.frame(), ui.frame()], ['a:enter', '']);
  node.visible = false;
  assert.equal([ui.frame(), ui.frame()], ['a:leave', '']);
});

test('hover follows a change of order, a new listener and a resume', () => {
  const ui = new UI();
  const a = ui.button('a', BOX, HOVER);
  const b = ui.box('b', BOX);
  ui.mouse('Moved', 5, 5);
  ui.pointer(b, HOVER);
  assert.is(ui.frame(), 'a:leave b:enter');
  a.localZOrder = 1;
  assert.is(ui.frame(), 'b:leave a:enter');
  ui.dispatcher.pauseEventListenersForTarget(a);
  assert.is(ui.heard(), 'a:leave');
  ui.dispatcher.resumeEventListenersForTarget(a);
  assert.is(ui.frame(), 'a:enter');
});

test('an ancestor is entered first and left last, and not when the pointer moves among its children', () => {
  const ui = new UI();
  const panel = ui.button('panel', [0, 0, 0, 0], HOVER);
  ui.button('a', BOX, HOVER, {}, panel);
  ui.button('b', [100, 0, 100, 100], HOVER, {}, panel);
  assert.is(ui.mouse('Moved', 5, 5), 'panel:enter a:enter');
  assert.is(ui.mouse('Moved', 105, 5), 'a:leave b:enter');
  assert.is(ui.mouse('Left', 105, 5), 'b:leave panel:leave');
  assert.is(ui.frame(), '');
});

test('a finger hovers while it is down, and the mouse also while it is pressed', () => {
  const ui = new UI();
  ui.button('a', BOX, `${HOVER} down up`);
  assert.is(ui.tap(5, 5), 'a:enter a:down a:up a:leave');
  assert.is(ui.mouse('ButtonPressed', 5, 5), 'a:enter a:down');
  assert.equal([ui.mouse('Moved', 500, 5), ui.mouse('Moved', 5, 5)], ['a:leave', 'a:enter']);
  assert.is(ui.mouse('ButtonReleased', 5, 5), 'a:up');
});

test('the cursor is that of the innermost listener with one, and follows a change by the next frame', () => {
  const ui = withCursors();
  const panel = ui.button('panel', BOX, 'click', { cursor: 'grab' });
  const listener = ui.pointer(ui.box('a', [0, 0, 50, 50], panel), 'click', { cursor: 'pointer' });
  assert.equal(
    [5, 6, 70, 500, 5].map((x) => ui.mouse('Moved', x, 5)),
    ['cursor:pointer', '', 'cursor:grab', 'cursor:null', 'cursor:pointer'],
  );
  listener.cursor = 'wait';
  assert.is(ui.frame(), 'cursor:wait');
  assert.is(ui.tap(70, 5), 'panel:click');
});

for (const [how, silence] of Object.entries({
  'its node is detached': ({ node }) => node.removeFromParent(),
  'its node is disposed': ({ node }) => node.dispose(),
  'it is disabled': ({ listener }) => (listener.enabled = false),
  'the dispatcher is disposed': ({ ui }) => ui.dispatcher.dispose(),
})) {
  test(`a listener is left, and gives up the cursor, as soon as ${how}`, () => {
    const ui = withCursors();
    const node = ui.box('a', BOX);
    const listener = ui.pointer(node, HOVER, { cursor: 'pointer' });
    ui.mouse('Moved', 5, 5);
    silence({ ui, node, listener });
    assert.is(ui.heard(), 'a:leave cursor:null');
  });
}

test('when a leave moves the pointer back, the listeners that it is still over are not left', () => {
  const ui = new UI();
  const parent = ui.button('parent', [0, 0, 300, 300], HOVER);
  const leave = () => ui.dispatcher.dispatchEvent(new EventMouse('mouseMoved', { x: 200, y: 200 }));
  ui.button('child', BOX, HOVER, { leave }, parent);
  assert.is(ui.mouse('Moved', 50, 50), 'parent:enter child:enter');
  assert.is(ui.mouse('Moved', 500, 500), 'child:leave');
  assert.is(ui.mouse('Moved', 500, 500), 'parent:leave');
});

test.run();
