import { setImmediate as nextTurn } from 'node:timers/promises';
import { ActionMap, Application, DispatcherLayer, EventDispatcher, EventListenerKeyboard } from 'praline-events';
import { EventListenerPointer, SceneNode } from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { importSample } from './samples.js';

const recipe = (name) => importSample('docs/recipes.md', name);
const at = (x, y) => ({ x, y });
const rounded = ({ x, y }) => at(Math.round(x) + 0, Math.round(y) + 0);

function startGame() {
  const window = new HeadlessWindow();
  const app = new Application({ window });
  const dispatcher = new EventDispatcher();
  const scene = new SceneNode({ width: 800, height: 600 });
  dispatcher.runScene(scene);
  app.pushLayer(new DispatcherLayer(dispatcher));
  return { window, app, dispatcher, scene, player: new Driver(app) };
}

function makeDraggable(node) {
  const onDrag = ({ deltaX, deltaY }) => Object.assign(node, at(node.x + deltaX, node.y + deltaY));
  node.addListener(new EventListenerPointer({ onDrag }));
  return node;
}

async function startCamera() {
  const { scene, player } = startGame();
  return { player, world: (await recipe('camera.ts')).addCamera(scene) };
}

test('the camera pans, glides on after a fling, and stops at a press', async () => {
  const { world, player } = await startCamera();
  player.drag(at(100, 100), at(200, 150));
  player.wait(1);
  assert.equal(rounded(world), at(100, 50));

  player.fling(at(100, 100), at(1000, 0));
  const released = world.x;
  player.wait(0.25);
  const caught = world.x;
  assert.ok(caught > released + 150 && caught < released + 250, `${caught - released}`);
  player.tap(at(10, 10));
  player.wait(1);
  assert.is(world.x, caught);
});

test('the camera zooms about the pointer by wheel, fingers and trackpad, up to its limit', async () => {
  const { world, player } = await startCamera();
  const centre = at(300, 200);
  const zooms = [
    () => player.pinch(centre, { from: 100, to: 200 }),
    () => player.trackpadPinch(centre, 0.25),
    () => player.scroll(centre, -5000),
  ].map((zoom) => {
    zoom();
    player.wait(1);
    assert.equal(rounded(world.convertToNodeSpace(centre)), centre);
    return world.scaleX.toFixed(3);
  });
  assert.equal(zooms, ['2.000', '0.500', '4.000']);
});

test('a piece under the camera is dragged, and a pinch with a finger on it zooms', async () => {
  const { world, player } = await startCamera();
  const piece = makeDraggable(world.addChild(new SceneNode({ x: 240, y: 180, width: 40, height: 40 })));
  player.pinch(at(300, 200), { from: 100, to: 200 });
  assert.equal([world.scaleX.toFixed(3), rounded(piece)], ['2.000', at(240, 180)]);
  player.drag(at(200, 200), at(300, 200));
  assert.equal([rounded(world), rounded(piece)], [at(-300, -200), at(290, 180)]);
});

async function startList() {
  const { scene, player } = startGame();
  const picked = [];
  const labels = Array.from({ length: 20 }, (_, index) => `row ${index}`);
  scene.addChild((await recipe('list.ts')).createList(labels, (label) => picked.push(label)));
  return { player, picked };
}

test('the list scrolls by finger and wheel as far as its ends, and a scroll picks no row', async () => {
  const { player, picked } = await startList();
  assert.throws(() => player.tap('row 10'), /clipped/);
  player.drag(at(100, 250), at(100, 50));
  player.tap(at(100, 10));
  player.scroll('list', 5000);
  player.click(at(100, 290));
  player.scroll('list', -5000);
  player.drag(at(100, 10), at(103, 14));
  assert.equal(picked, ['row 5', 'row 19', 'row 0']);
});

test('the list scrolls to the row that has the focus', async () => {
  const { player, picked } = await startList();
  for (let row = 0; row <= 10; row++) player.press('ArrowDown');
  player.press('Enter');
  player.tap(at(100, 299));
  assert.equal(picked, ['row 10', 'row 10']);
});

test('the inventory moves and swaps items, and puts back what a slot refuses', async () => {
  const { scene, player } = startGame();
  const { Slot, createItem } = await recipe('inventory.ts');
  const slots = [new Slot(0, 0), new Slot(100, 0), new Slot(200, 0, (item) => item.name === 'sword')];
  for (const slot of slots) scene.addChild(slot);
  const [sword] = ['sword', 'potion'].map((name, index) => slots[index].addChild(createItem(name)));
  const contents = () => slots.map((slot) => slot.children.map((item) => `${item.name} ${item.x} ${item.y}`).join());

  player.drag('sword', 'potion');
  assert.equal(contents(), ['potion 0 0', 'sword 0 0', '']);
  player.drag('potion', slots[2], { button: 'left' });
  player.drag('sword', at(400, 400), { pen: true });
  player.drag('sword', at(150, 50));
  assert.equal(contents(), ['potion 0 0', 'sword 0 0', '']);

  player.touchDown(sword);
  player.touchMove(at(232, 32));
  assert.equal(
    slots.map((slot) => slot.isHighlighted),
    [false, false, true],
  );
  player.touchUp();
  player.drag('sword', 'potion'); // The swap would put the potion in the sword's slot.
  assert.equal([contents(), slots[2].isHighlighted], [['potion 0 0', '', 'sword 0 0'], false]);
});

test('the marquee selects in any direction, adds with Shift, and gives way to a click', async () => {
  const { dispatcher, scene, player } = startGame();
  for (const [index, name] of ['a', 'b', 'c'].entries())
    scene.addChild(new SceneNode({ name, x: 100 + index * 100, y: 100, width: 20, height: 20 }));
  const marquee = (await recipe('marquee.ts')).addMarquee(dispatcher, scene, (node) => node !== scene);
  const selected = () => marquee.selected.map((node) => node.name).join('');

  player.drag(at(205, 150), at(50, 50), { button: 'left' });
  assert.equal([selected(), marquee.rect], ['ba', null]);
  player.keyDown('ShiftLeft');
  player.drag(at(150, 50), at(350, 150), { button: 'left' });
  player.keyUp('ShiftLeft');
  assert.is(selected(), 'bac');
  player.click(at(310, 110));
  assert.is(selected(), 'c');
  player.click(at(10, 10));
  assert.is(selected(), '');
});

test('the pause menu opens and closes by keys, pad and pointer, and hides input from the game', async () => {
  const { app, dispatcher, scene, player } = startGame();
  const heard = [];
  scene.addListener(new EventListenerPointer({ onClick: () => heard.push('shot') }));
  const menu = (await recipe('pause-menu.ts')).addPauseMenu(app, dispatcher, () => heard.push('quit'));
  const pad = player.pad();
  const steps = [
    [() => player.press('Escape'), () => player.press('Enter')],
    [() => player.press('Escape'), () => player.press('Escape')],
    [() => pad.press('start'), () => pad.press('south')],
    [() => pad.press('start'), () => pad.press('east')],
    [() => (player.blur(), player.focus()), () => player.tap('Resume')],
  ];
  for (const [open, close] of steps) {
    open();
    player.click(at(10, 10));
    assert.ok(menu.isAttached);
    close();
    assert.not(menu.isAttached, `${close}`);
  }
  player.press('Escape');
  player.press('ArrowDown');
  player.press('Enter');
  assert.equal(heard, ['quit']);
});

test('two text fields edit in turn, and keep their keys from the game', async () => {
  const { window, dispatcher, scene, player } = startGame();
  const { createTextField } = await recipe('text-field.ts');
  const [name, town] = ['Name', 'Town'].map((label) => createTextField(window, label));
  scene.addChild(name.node);
  scene.addChild(town.node).y = 50;
  const heard = [];
  dispatcher.addEventListenerWithFixedPriority(
    new EventListenerKeyboard({ onKeyPressed: ({ code }) => heard.push(code) }),
    1,
  );

  player.tap('Name');
  player.type('Ad Lovelace');
  player.press('Home');
  player.press('ArrowRight');
  player.press('ArrowRight');
  player.type('a');
  player.press('Tab');
  assert.not(window.isEnteringText);
  player.press('Enter');
  player.paste('London');
  player.click('Name');
  player.type('!\n');
  player.type('w');
  assert.equal([name.text.value, town.text.value, heard], ['Ada Lovelace!', 'London', ['KeyW']]);
  assert.equal([name.isEditing, town.isEditing, window.isEnteringText], [false, false, false]);
});

test('the rebinding screen swaps a clash, takes a chord or a click, and is cancelled by Escape', async () => {
  const { createRebindingScreen } = await recipe('rebinding-screen.ts');
  const { dispatcher, scene, player } = startGame();
  const saves = [];
  const actions = new ActionMap(dispatcher, {
    jump: { button: [{ key: 'Space' }] },
    fire: { button: [{ key: 'KeyF' }] },
  });
  const { node, rows } = createRebindingScreen(dispatcher, actions, ['jump', 'fire'], (text) => saves.push(text));
  scene.addChild(node);
  const rebindJump = async (answer) => {
    player.click('jump');
    answer();
    await nextTurn();
    return rows.map(({ text }) => text);
  };
  assert.equal(await rebindJump(() => player.press('KeyF')), ['F', 'Space']);
  assert.equal(await rebindJump(() => player.press('Escape')), ['F', 'Space']);
  assert.equal(await rebindJump(() => player.press('ControlLeft', 'KeyK')), ['Left Ctrl+K', 'Space']);
  assert.equal(await rebindJump(() => player.click({ x: 9, y: 9 })), ['Left mouse button', 'Space']);
  assert.is(saves.length, 3);
});

test('in the world with y up, clicks and drags are in metres from the bottom left', async () => {
  const { scene, player } = startGame();
  const clicks = [];
  const world = scene.addChild((await recipe('y-up.ts')).createWorld(800, 600, (point) => clicks.push(rounded(point))));
  const crate = makeDraggable(world.addChild(new SceneNode({ x: 4, width: 1, height: 1 })));
  player.click(at(100, 450));
  player.drag(at(225, 575), at(275, 475));
  assert.equal([clicks, rounded(crate)], [[at(2, 3)], at(5, 2)]);
});

test.run();
