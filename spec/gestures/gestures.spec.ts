import { EventCategory } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DRAG, fields, PINCH, PRESS, stop, UI } from '../support/ui.js';

function scrollingList(listOptions?, buttonOptions?) {
  const ui = new UI();
  const list = ui.box('list', [0, 0, 200, 400]);
  const listener = ui.pointer(list, DRAG, listOptions);
  ui.button('button', [0, 0, 200, 100], `${PRESS} longPress`, buttonOptions, list);
  return { ui, list, listener };
}

function board(words = PINCH) {
  const ui = new UI();
  return { ui, node: ui.button('board', [0, 0, 900, 900], words) };
}

test('in a scrolling list, a wobble still clicks', () => {
  const { ui } = scrollingList();
  assert.is(ui.touch('Began', [0, 50, 50]), 'button:down');
  assert.is(ui.touch('Moved', [0, 54, 56]), '');
  assert.is(ui.touch('Ended', [0, 54, 56]), 'button:up button:click');
});

test('in a scrolling list, a drag scrolls the list and cancels the button', () => {
  const { ui, list } = scrollingList({ drag: (event) => (list.y += event.deltaY) });
  ui.touch('Began', [0, 50, 50]);
  assert.is(ui.touch('Moved', [0, 50, 30]), 'button:cancel list:dragStart list:drag');
  assert.is(ui.frame(1), '');
  assert.is(ui.touch('Ended', [0, 50, 20]), 'list:drag list:dragEnd');
  assert.is(list.y, -30);
  assert.equal(fields(ui.last['list:dragEnd'], 'startY y cancelled'), [50, 20, false]);
});

test('a drag that takes a press over has the time and modifiers of the move', () => {
  const { ui } = scrollingList();
  ui.mouse('ButtonPressed', 50, 50);
  ui.mouse('Moved', 50, 80, { time: 7, shiftKey: true });
  assert.is(ui.last['button:cancel'].synthetic, true);
  assert.equal(fields(ui.last['list:dragStart'], 'time shiftKey synthetic'), [7, true, false]);
});

test('a child that stops the press keeps it from being taken over', () => {
  const { ui } = scrollingList({}, { down: stop });
  ui.touch('Began', [0, 50, 10]);
  assert.is(ui.touch('Moved', [0, 50, 90]), '');
  assert.is(ui.touch('Ended', [0, 50, 90]), 'button:up button:click');
});

test('dragAxis shares drags between a slider and its list', () => {
  for (const [x, y, owner] of [
    [40, 12, 'slider'],
    [12, 40, 'list'],
  ]) {
    const ui = new UI();
    ui.button('slider', [0, 0, 99, 99], 'dragStart', { dragAxis: 'x' }, ui.button('list', [0, 0, 99, 99], 'dragStart'));
    ui.touch('Began', [0, 10, 10]);
    assert.is(ui.touch('Moved', [0, x, y]), `${owner}:dragStart`);
  }
});

test('dragThreshold sets how far a press may wobble', () => {
  const { ui } = scrollingList({ dragThreshold: 30 });
  ui.touch('Began', [0, 50, 150]);
  assert.is(ui.touch('Moved', [0, 50, 180]), '');
  assert.is(ui.touch('Moved', [0, 50, 181]), 'list:dragStart list:drag');
});

test('adding the deltas keeps a node under the pointer in a zoomed and turned parent, with any chosen button', () => {
  for (const button of ['left', 'middle']) {
    const ui = new UI();
    const parent = ui.box('parent', [200, 0, 0, 0], ui.root, { scaleX: 2, scaleY: 3, rotation: 1 });
    const drag = ({ deltaX, deltaY }) => Object.assign(card, { x: card.x + deltaX, y: card.y + deltaY });
    const card = ui.button('card', [0, 0, 50, 50], DRAG, { drag, buttons: [button] }, parent);
    const grip = () => card.convertToWorldSpace({ x: 10, y: 10 });
    ui.mouse('ButtonPressed', grip().x, grip().y, { button });
    ui.mouse('Moved', 400, 300);
    ui.mouse('ButtonReleased', 420, 250, { button });
    assert.equal(fields(grip(), 'x y'), [420, 250]);
  }
});

test('each finger drags or clicks on its own', () => {
  const ui = new UI();
  ['a', 'b', 'c'].forEach((name, index) => ui.button(name, [index * 100, 0, 100, 100], `${DRAG} click`));
  ui.touch('Began', [0, 5, 5], [1, 105, 5], [2, 205, 5]);
  assert.is(ui.touch('Moved', [0, 5, 50], [1, 105, 50]), 'a:dragStart a:drag b:dragStart b:drag');
  assert.is(ui.touch('Ended', [2, 205, 5], [0, 5, 50]), 'c:click a:dragEnd');
  assert.is(ui.touch('Moved', [1, 105, 60]), 'b:drag');
  assert.is(ui.last['b:drag'].pointerId, 1);
});

test('a drag survives a move to another parent, and is cut short when its listener is silenced', () => {
  const { ui, list, listener } = scrollingList();
  ui.touch('Began', [0, 50, 150]);
  ui.touch('Moved', [0, 50, 200]);
  ui.box('hand', [0, 0, 0, 0]).addChild(list);
  assert.is(ui.touch('Moved', [0, 50, 210]), 'list:drag');
  listener.enabled = false;
  assert.is(ui.heard(), 'list:dragEnd');
  assert.is(ui.last['list:dragEnd'].cancelled, true);
  assert.is(ui.touch('Ended', [0, 50, 220]), '');
});

test('a long press comes on the frame that completes half a second, and replaces the click', () => {
  const { ui } = scrollingList();
  ui.touch('Began', [0, 50, 50]);
  const frames = Array.from({ length: 60 }, () => ui.frame());
  assert.equal([frames.indexOf('button:longPress'), frames.lastIndexOf('button:longPress')], [29, 29]);
  assert.is(ui.touch('Ended', [0, 50, 50]), 'button:up');
});

test('without frames, the times of the events make a long press', () => {
  const { ui } = scrollingList();
  ui.mouse('ButtonPressed', 50, 50, { time: 3 });
  assert.is(ui.mouse('ButtonReleased', 50, 50, { time: 3.6 }), 'button:longPress button:up');
});

test('a slow press still clicks where nobody hears long presses', () => {
  const { ui } = board('click');
  ui.touch('Began', [0, 50, 50]);
  ui.frame(2);
  assert.is(ui.touch('Ended', [0, 50, 50]), 'board:click');
});

test("silencing an ancestor's listener leaves the child its long press", () => {
  const { ui, listener } = scrollingList();
  ui.touch('Began', [0, 50, 50]);
  listener.enabled = false;
  assert.is(ui.frame(1), 'button:longPress');
});

test('two fingers that spread from 100 to 200 pixels are a pinch of scale 2, and no click or long press', () => {
  const { ui } = board(`${PINCH} click longPress`);
  ui.touch('Began', [0, 100, 50], [1, 200, 50]);
  assert.is(ui.frame(1), '');
  assert.is(ui.touch('Moved', [0, 50, 50], [1, 250, 50]), 'board:pinchStart board:pinch');
  assert.equal(fields(ui.last['board:pinch'], 'scale deltaScale rotation x y deltaX'), [2, 2, 0, 150, 50, 0]);
  assert.is(ui.touch('Ended', [0, 50, 50], [1, 250, 50]), 'board:pinchEnd');
  assert.equal(fields(ui.last['board:pinchEnd'], 'scale cancelled'), [2, false]);
});

test("an ancestor's pinch takes both presses from its children", () => {
  const { ui, node } = board();
  ui.button('a', [0, 0, 99, 99], PRESS, {}, node);
  ui.button('b', [100, 0, 99, 99], PRESS, {}, node);
  ui.touch('Began', [0, 50, 50], [1, 150, 50]);
  assert.is(ui.touch('Moved', [0, 0, 50], [1, 200, 50]), 'a:cancel b:cancel board:pinchStart board:pinch');
  assert.is(ui.last['board:pinch'].scale, 2);
});

test("a pinch's rotation goes on past half a turn", () => {
  const { ui } = board();
  ui.touch('Began', [0, 400, 400], [1, 500, 400]);
  for (const angle of [1, 2, 3, 4, 5]) ui.touch('Moved', [1, 400 + 100 * Math.cos(angle), 400 + 100 * Math.sin(angle)]);
  assert.equal(fields(ui.last['board:pinch'], 'rotation scale'), [5, 1]);
});

test('a pan becomes a pinch and then a pan again, with no jump', () => {
  const { ui } = board(`${DRAG} ${PINCH}`);
  ui.touch('Began', [0, 10, 50]);
  ui.touch('Moved', [0, 100, 50]);
  ui.touch('Began', [1, 200, 50]);
  assert.is(ui.touch('Moved', [1, 300, 50]), 'board:dragEnd board:pinchStart board:pinch');
  assert.is(ui.last['board:pinch'].scale, 2);
  assert.is(ui.touch('Ended', [0, 100, 50]), 'board:pinchEnd');
  assert.is(ui.touch('Moved', [1, 320, 50]), 'board:dragStart board:drag');
  assert.is(ui.last['board:drag'].deltaX, 20);
});

test('a third finger takes the place of one that lifts, with no jump', () => {
  const { ui } = board();
  ui.touch('Began', [0, 10, 50], [1, 50, 50]);
  ui.touch('Moved', [1, 100, 50]);
  ui.touch('Began', [2, 800, 50]);
  assert.is(ui.touch('Moved', [2, 200, 50]), '');
  ui.touch('Ended', [0, 10, 50]);
  ui.touch('Moved', [2, 210, 50]);
  assert.equal(fields(ui.last['board:pinch'], 'scale'), [1.1]);
});

test('a finger that is dragging a piece is not taken for a pinch', () => {
  const { ui, node } = board();
  ui.button('piece', [0, 0, 99, 99], DRAG, {}, node);
  ui.touch('Began', [0, 10, 10]);
  ui.touch('Moved', [0, 50, 10]);
  ui.touch('Began', [1, 300, 10]);
  assert.is(ui.touch('Moved', [0, 20, 10], [1, 400, 10]), 'piece:drag');
});

test('numbers stay finite when fingers meet and the node is scaled to nothing', () => {
  const { ui } = board();
  ui.touch('Began', [0, 50, 50], [1, 50, 50]);
  ui.root.scaleX = 0;
  ui.touch('Moved', [1, 90, 50]);
  ui.touch('Moved', [1, 50, 50]);
  assert.equal(fields(ui.last['board:pinch'], 'scale deltaScale localX deltaX'), [1, 0.025, 0, 0]);
});

test('a node that two fingers drag follows their middle', () => {
  const ui = new UI();
  const card = ui.button('card', [0, 0, 100, 100], 'drag', { drag: ({ deltaX }) => (card.x += deltaX) });
  ui.touch('Began', [0, 10, 10], [1, 50, 10]);
  ui.touch('Moved', [0, 20, 10], [1, 60, 10]);
  const start = card.x;
  ui.touch('Moved', [0, 120, 10], [1, 160, 10]);
  assert.is(card.x - start, 100);
  ui.touch('Moved', [1, 200, 10]);
  assert.is(card.x - start, 120);
});

test('a drag of the root is measured in the world', () => {
  const ui = new UI();
  Object.assign(ui.root, { width: 100, height: 100, scaleX: 2 });
  ui.pointer(ui.root, DRAG);
  ui.touch('Began', [0, 10, 10]);
  ui.touch('Moved', [0, 40, 30]);
  assert.equal(fields(ui.last['root:drag'], 'deltaX deltaY'), [30, 20]);
  assert.ok(ui.last['root:drag'].isInCategory(EventCategory.Input));
});

test.run();
