import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER, frames } from '../support/browser.js';

const test = browserSuite('The screen-reader tree', EVERY_BROWSER);

/** A 400 by 300 game. In the page, `control` adds a node with a focus listener, which it keeps as `node.aria`. */
async function openGame(open, build, html = '<canvas style="display:block;margin:30px"></canvas>', options = {}) {
  const page = await open({ html: `<button>Before</button>${html}<button>After</button>`, ...options });
  await page.evaluate(() => {
    const log = [];
    const win = new praline.CanvasWindow({ canvas: document.querySelector('canvas'), width: 400, height: 300 });
    const app = new praline.Application({ window: win });
    function addLayer(options) {
      const dispatcher = new praline.EventDispatcher();
      dispatcher.runScene(new praline.SceneNode());
      return app.pushLayer(new praline.DispatcherLayer(dispatcher, options));
    }
    const { dispatcher } = addLayer();
    function control(label, [x, y, width, height], settings, parent = dispatcher.scene) {
      const node = parent.addChild(new praline.SceneNode({ name: label, x, y, width, height }));
      node.addListener(new praline.EventListenerPointer({ onClick: (e) => log.push(`${label} by ${e.pointerType}`) }));
      return Object.assign(node, { aria: node.addListener(new praline.EventListenerFocus({ label, ...settings })) });
    }
    const element = (label) =>
      [...document.querySelectorAll('[role]')].find((e) => e.getAttribute('aria-label') === label);
    const focus = praline.FocusManager.of(dispatcher);
    Object.assign(globalThis, { log, win, app, addLayer, scene: dispatcher.scene, control, element, gameFocus: focus });
    app.run();
  });
  /** Runs code in the page, lets the tree follow, and returns the code's result. */
  async function run(code) {
    const result = await page.evaluate(code);
    await frames(page, 3);
    return result;
  }
  await run(build);
  return { page, run };
}

/** What Chromium gives screen readers between the page's two buttons, a line for each control. */
async function browse(page) {
  const cdp = await page.createCDPSession();
  const { nodes } = await cdp.send('Accessibility.getFullAXTree');
  await cdp.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const STATES = ['checked', 'pressed', 'selected', 'expanded', 'disabled', 'valuemax', 'focused'];
  function linesOf({ ignored, role, name, value, properties = [], childIds = [] }) {
    const inner = childIds.flatMap((id) => (byId.has(id) ? linesOf(byId.get(id)) : []));
    if (ignored || !name?.value || /Text/.test(role.value)) return inner;
    const states = STATES.flatMap((state) => properties.filter((each) => each.name === state));
    const words = states.map((state) => `${state.name}=${state.value.value}`);
    const line = [role.value, name.value, ...(value ? [`is ${value.value}`] : []), ...words].join(' ');
    return [line, ...inner.map((each) => `  ${each}`)];
  }
  return linesOf(nodes[0]).slice(1, -1);
}

const bothFocuses = () => [gameFocus.focused?.name ?? null, document.activeElement.getAttribute('aria-label')];

function twoButtons() {
  globalThis.play = control('Play', [10, 20, 100, 40]);
  globalThis.quit = control('Quit', [10, 80, 100, 40]);
}

test.chromium(
  'roles, labels, states and values reach screen readers with no set-up, and follow changes',
  async ({ open }) => {
    const { page, run } = await openGame(
      open,
      () => {
        control('<img src=x> & go', [0, 0, 50, 20], { disabled: true });
        globalThis.music = control('Music', [0, 30, 50, 20], { role: 'checkbox' });
        globalThis.volume = control('Volume', [0, 60, 50, 20], { role: 'slider', value: 3, max: 10 });
        control('Name', [0, 90, 50, 20], { role: 'textbox', value: '<b>Ada</b>' });
        control('Level', [0, 120, 50, 20], { value: 'Hard', expanded: false });
        control('Options', [0, 150, 50, 20], { role: 'heading', tabIndex: 1 });
      },
      undefined,
      { strictCsp: true },
    );
    assert.equal(await browse(page), [
      'heading Options',
      'button <img src=x> & go disabled=true',
      'checkbox Music checked=false',
      'slider Volume is 3 valuemax=10',
      'textbox Name is <b>Ada</b>',
      'button Level, Hard expanded=false',
    ]);
    await run(() => void (Object.assign(music.aria, { checked: true, label: 'Tunes' }), (volume.aria.value = 7)));
    assert.equal((await browse(page)).slice(2, 4), ['checkbox Tunes checked=true', 'slider Volume is 7 valuemax=10']);
    assert.is(await run(() => document.querySelector('img, b')), null);
  },
);

test.chromium('the tree follows order, hiding, inert nodes and removal', async ({ open }) => {
  const { page, run } = await openGame(open, twoButtons);
  for (const [change, expected] of [
    ['play.localZOrder = 1', 'Quit Play'],
    ['quit.visible = false', 'Play'],
    ['quit.visible = play.inert = true', 'Quit'],
    ['play.inert = false; quit.dispose()', 'Play'],
    ['app.close()', ''],
  ]) {
    await run(change);
    assert.is((await browse(page)).join(' ').replaceAll('button ', ''), expected, change);
  }
});

test.chromium('a modal is a dialog that hides the rest, and a blocking layer hides those beneath', async ({ open }) => {
  const { page, run } = await openGame(open, twoButtons);
  await run('win.focus()');
  await page.keyboard.press('Tab');
  await run(() => {
    globalThis.card = control('Really quit?', [100, 100, 200, 100], { modal: true });
    control('Yes', [0, 0, 50, 20], {}, card);
  });
  assert.equal(await browse(page), ['dialog Really quit?', '  button Yes focused=true']);
  await run(() => {
    card.dispose();
    control('Shop', [300, 0, 50, 20], {}, addLayer().dispatcher.scene);
  });
  const unblocked = ['button Shop', 'button Play focused=true', 'button Quit'];
  assert.equal(await browse(page), unblocked);
  await run(() => {
    globalThis.pause = addLayer({ blocks: praline.EventCategory.Input });
    control('Resume', [300, 0, 50, 20], {}, pause.dispatcher.scene);
  });
  assert.equal(await browse(page), ['button Resume']);
  await run(() => void app.popLayer(pause));
  assert.equal(await browse(page), unblocked);
});

test.chromium('a password is nowhere in the page but its field, during the entry or after', async ({ open }) => {
  const { page, run } = await openGame(open, () => {
    const field = control('Code', [0, 0, 100, 20], { role: 'textbox' });
    const onTextChanged = ({ value }) => Object.assign(field.aria, { value, label: `Code: ${value}` });
    field.addListener(new praline.EventListenerKeyboard({ onTextChanged }));
    gameFocus.focus(field);
    win.startTextEntry({ value: '', password: true, label: 'Code' });
  });
  await page.keyboard.type('hunter2');
  for (const step of ['0', 'win.stopTextEntry()']) {
    await run(step);
    const said = (await browse(page)).join() + (await run('document.body.innerHTML'));
    assert.match(said, 'textbox Code: ••• is •••');
    assert.not.match(said, 'hunter');
  }
});

test('an element lies over its node, as the node, the canvas and the page move', async ({ open }) => {
  const html = '<div id="frame"><canvas style="display:block;margin:30px;border:5px solid"></canvas></div>';
  const { run } = await openGame(open, twoButtons, html);
  const misfit = () => {
    const { x, y, width } = document.querySelector('canvas').getBoundingClientRect();
    const scale = width / 410;
    const box = element('Play').getBoundingClientRect();
    const errors = [x + (5 + play.x) * scale - box.x, y + (5 + play.y) * scale - box.y, 100 * scale - box.width];
    return Math.max(...errors.map(Math.abs));
  };
  for (const change of [
    '0',
    'play.x = 200',
    'frame.style.paddingTop = "70px"',
    'frame.style.transform = "scale(0.5)"',
    'document.body.style.height = "3000px", scrollTo(0, 90)',
  ]) {
    await run(change);
    await run('0');
    const error = await run(misfit);
    assert.ok(error < 1, `${error} pixels off after ${change}`);
  }
});

test("activating an element clicks its node once, and the page's focus and the game's follow each other", async ({
  open,
}) => {
  const { page, run } = await openGame(open, twoButtons);
  await run(() => element('Quit').focus());
  assert.equal(await run(bothFocuses), ['Quit', 'Quit']);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  assert.equal(await run(bothFocuses), ['Play', 'Play']);
  await run(() => element('Quit').click());
  assert.equal(await run(bothFocuses), ['Quit', 'Quit']);
  assert.equal(await run('log'), ['Play by keyboard', 'Quit by keyboard']);
  await run(() => quit.dispose());
  assert.equal(await run(bothFocuses), ['Play', 'Play']);
});

test('Tab goes through the game and out of it, both ways', async ({ open }) => {
  const { page, run } = await openGame(open, twoButtons);
  async function tab(times) {
    const stops = [];
    while (stops.length < times) {
      await page.keyboard.press('Tab');
      await run('0');
      stops.push(await run('document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent'));
    }
    return stops;
  }
  await run('win.focus()');
  assert.equal(await tab(3), ['Play', 'Quit', 'After']);
  await page.keyboard.down('Shift');
  assert.equal(await tab(4), ['', 'Quit', 'Play', 'Before']);
  await page.keyboard.up('Shift');
});

test("while an element has the focus, the canvas's own listeners still hear the keys that the game leaves", async ({
  open,
}) => {
  const { page, run } = await openGame(open, twoButtons);
  await run(() => {
    element('Play').focus();
    for (const type of ['keydown', 'keyup'])
      win.canvas.addEventListener(type, ({ code }) => log.push(`${type} ${code}`));
    document.addEventListener('keydown', ({ code }) => log.push(`page ${code}`));
    scene.addListener(new praline.EventListenerKeyboard({ onKeyPressed: ({ code }) => void log.push(`game ${code}`) }));
  });
  for (const key of ['w', 'ArrowDown']) await page.keyboard.press(key);
  assert.is(
    await run('log.join(", ")'),
    'page KeyW, game KeyW, keydown KeyW, keyup KeyW, page ArrowDown, game ArrowDown, keyup ArrowDown',
  );
});

test('the pointer reaches the canvas through the elements', async ({ open }) => {
  const { page, run } = await openGame(open, twoButtons);
  const { x, y } = await run(() => element('Play').getBoundingClientRect().toJSON());
  assert.is(await run(`document.elementFromPoint(${x + 5}, ${y + 5}).tagName`), 'CANVAS');
  await page.mouse.click(x + 5, y + 5);
  await run('0');
  assert.equal([await run('log'), await run(bothFocuses)], [['Play by mouse'], ['Play', 'Play']]);
});

test("the game's own call does not take the focus from a field of the page", async ({ open }) => {
  const { run } = await openGame(open, twoButtons, '<canvas></canvas><input aria-label="Chat">');
  await run(() => void (document.querySelector('input').focus(), gameFocus.focus(play)));
  assert.equal(await run(bothFocuses), ['Play', 'Chat']);
});

test('a screen reader adjusts a slider, and drags and drops', async ({ open }) => {
  const { run } = await openGame(open, () => {
    control('Volume', [0, 0, 50, 20], { role: 'slider', onAdjust: ({ step }) => log.push(step) });
    const card = scene.addChild(new praline.SceneNode({ name: 'card', y: 50, width: 20, height: 20 }));
    card.addListener(new praline.EventListenerFocus({ label: 'Card' }));
    card.addListener(new praline.EventListenerPointer({ onDragEnd: (event) => log.push(event.dropTarget.name) }));
    control('Pile', [100, 50, 20, 20]).addListener(new praline.EventListenerPointer({ onDrop() {} }));
  });
  await run(() => {
    for (const type of ['keydown', 'keyup'])
      element('Volume').dispatchEvent(
        new KeyboardEvent(type, { key: 'ArrowRight', code: 'ArrowRight', bubbles: true }),
      );
    element('Card').click();
    element('Pile').click();
  });
  assert.equal(await run('log'), [1, 'Pile']);
});

test.run();
