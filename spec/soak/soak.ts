import { setImmediate } from 'node:timers/promises';
import * as lib from 'praline-events';
import { HeadlessWindow } from 'praline-events/testing';
import { seeded } from '../bench/work.mjs';
import { collect } from '../support/collect.js';

const KEYS = ['Space', 'Enter', 'Tab', 'ArrowUp', 'ArrowLeft', 'KeyA', 'ShiftLeft', 'Escape'];
const BUTTONS = ['left', 'left', 'right', 'middle'];
const NODES = 150;
const SIDE = 200;

class Planted extends Error {}

/** Plays random input and scene changes, also from inside callbacks that may throw, and reports what is left over. */
export async function soak(steps, seed) {
  const random = seeded(seed);
  const any = (items) => items[random(items.length)];
  const problems = [];
  const onError = (error) => error instanceof Planted || problems.push(error);
  const window = new HeadlessWindow({ width: SIDE, height: SIDE });
  const app = new lib.Application({ window, onError });
  const layers = [0, 0, lib.EventCategory.Input].map((blocks) => {
    const dispatcher = new lib.EventDispatcher({ onError });
    dispatcher.runScene(new lib.SceneNode());
    return app.pushLayer(new lib.DispatcherLayer(dispatcher, { blocks }));
  });
  const actions = new lib.ActionMap(layers[0].dispatcher, { jump: { button: [{ key: 'KeyA' }, { mouse: 'right' }] } });
  const counts = { calls: 0, open: 0, listeners: 0 };
  const collector = new FinalizationRegistry(() => counts.listeners--);
  const fingers = new Set();
  // Callbacks change nothing until the scenes have been built.
  let nesting = Infinity;

  /** A callback that opens (1) or closes (-1) something, and then misbehaves. */
  const callback =
    (opens = 0) =>
    (event) => {
      counts.calls++;
      counts.open += opens;
      if (nesting < 2 && random(6) === 0) {
        nesting++;
        any(changes)();
        nesting--;
      }
      if (random(20) === 0) event.stopPropagation?.();
      if (random(20) === 0) throw new Planted();
    };
  const [plain, opens, closes] = [callback(), callback(1), callback(-1)];
  const kinds = [
    () =>
      new lib.EventListenerPointer({
        onPointerDown: opens,
        onPointerUp: closes,
        onPointerCancel: closes,
        onClick: plain,
      }),
    () =>
      new lib.EventListenerPointer({
        onPointerEnter: opens,
        onPointerLeave: closes,
        onWheel: plain,
        onLongPress: plain,
      }),
    () =>
      new lib.EventListenerPointer({
        onDragStart: opens,
        onDrag: plain,
        onDragEnd: closes,
        onPinchStart: opens,
        onPinchEnd: closes,
      }),
    () => {
      const listener = new lib.EventListenerPointer({
        onDragStart: opens,
        onDrag: (event) => (random(30) === 0 ? listener.cancelDrag() : plain(event)),
        onDragEnd: closes,
        dragAfter: any([undefined, 0.1]),
        buttons: ['left', 'right'],
        capture: random(4) === 0,
      });
      return listener;
    },
    () =>
      new lib.EventListenerPointer({
        onDragEnter: opens,
        onDragOver: plain,
        onDragLeave: closes,
        onDrop: plain,
        accepts: () => random(5) > 0,
      }),
    () =>
      new lib.EventListenerPointer({
        onPointerDown: opens,
        onPointerUp: closes,
        onPointerCancel: closes,
        onPointerEnter: opens,
        onPointerLeave: closes,
        onPointerMove: plain,
        onClick: plain,
        onDoubleClick: plain,
        passThrough: random(2) === 0,
        pointerTypes: any([undefined, ['touch'], ['mouse', 'pen']]),
      }),
    () => new lib.EventListenerFocus({ onFocus: opens, onBlur: closes, modal: random(10) === 0 }),
    () => new lib.EventListenerKeyboard({ onKeyPressed: plain }),
    () => {
      const held = new Set();
      return Object.assign(
        new lib.EventListenerMouse({
          onMouseDown: (event) =>
            held.has(event.button) ? problems.push('pressed twice') : (held.add(event.button), opens(event)),
          onMouseUp: (event) => held.delete(event.button) && closes(event),
        }),
        // A `once` mouse listener goes at its first call, and so hears no release.
        { neverOnce: true },
      );
    },
    () => new lib.EventListenerCustom(`name${random(4)}`, plain),
    () => new lib.EventListenerCustom(`once${random(1e9)}`, plain),
    () =>
      new lib.EventListenerTouchOneByOne({
        swallowTouches: random(2) === 0,
        onTouchBegan: () => random(8) === 0 && ++counts.open > -Infinity,
        onTouchMoved: plain,
        onTouchEnded: closes,
        onTouchCancelled: closes,
      }),
  ];

  function spawn() {
    const { dispatcher } = any(layers);
    const node = new lib.SceneNode({
      x: random(SIDE / 2),
      y: random(SIDE / 2),
      width: 20 + random(80),
      height: 20 + random(80),
    });
    const listeners = [any(kinds)(), any(kinds)()];
    for (const listener of listeners) {
      const options = { once: !listener.neverOnce && random(10) === 0 };
      if (random(2)) node.addListener(listener, options);
      else dispatcher.addEventListenerWithSceneGraphPriority(listener, node, options);
      collector.register(listener, 0);
      counts.listeners++;
    }
    dispatcher.scene.addChild(node);
    return { dispatcher, node, listeners };
  }

  function reparent({ node, dispatcher }) {
    const other = any(entries);
    let parent = other.dispatcher === dispatcher && !other.node.isDisposed ? other.node : dispatcher.scene;
    for (let above = parent; above; above = above.parent) if (above === node) parent = dispatcher.scene;
    if (!node.isDisposed) parent.addChild(node);
  }

  function replace(remove) {
    const index = random(NODES);
    const { node } = entries[index];
    entries[index] = spawn();
    remove(node);
  }

  const entries = Array.from({ length: NODES }, spawn);
  const onEntry = (change) => () => change(any(entries));
  const changes = [
    () => replace((node) => node.dispose()),
    // Forgotten without a word: the collector must take it.
    () => replace((node) => node.removeFromParent()),
    onEntry(reparent),
    onEntry(({ node }) => Object.assign(node, { x: random(SIDE) - 20, y: random(SIDE) - 20, rotation: random(7) })),
    onEntry(({ node }) => (node.inert = random(8) === 0)),
    onEntry(({ node }) => node.isDisposed || any(layers).dispatcher.scene.addChild(node)),
    onEntry(({ node }) => (node.visible = random(4) > 0)),
    onEntry(({ node }) => (node[any(['localZOrder', 'globalZOrder'])] = random(5) - 2)),
    onEntry(({ node, dispatcher }) =>
      dispatcher[any(['pauseEventListenersForTarget', 'resumeEventListenersForTarget'])](node, true),
    ),
    onEntry(({ listeners }) => (any(listeners).enabled = random(3) > 0)),
    () => any(layers).dispatcher[any(['dispatchCustomEvent', 'queueCustomEvent'])](`name${random(4)}`),
    () => {
      const layer = any(layers);
      if (!layer.isAttached && !app.isClosed) app.pushLayer(layer);
      else if (random(4) === 0) app.popLayer(layer);
    },
  ];

  const point = () => ({ x: random(SIDE), y: random(SIDE) });
  const inputs = [
    () => {
      const id = random(3);
      const type = fingers.has(id) ? any(['touchMoved', 'touchMoved', 'touchEnded', 'touchCancelled']) : 'touchBegan';
      if (type === 'touchBegan') fingers.add(id);
      else if (type !== 'touchMoved') fingers.delete(id);
      window.send(
        new lib.EventTouch(type, [
          new lib.TouchPoint(id, random(SIDE), random(SIDE), { pointerType: id ? 'touch' : 'pen' }),
        ]),
      );
    },
    () =>
      window.send(
        new lib.EventMouse(any(['mouseButtonPressed', 'mouseButtonReleased']), { ...point(), button: any(BUTTONS) }),
      ),
    () =>
      window.send(
        new lib.EventMouse(any(['mouseMoved', 'mouseMoved', 'mouseScrolled', 'mouseLeft']), {
          ...point(),
          ctrlKey: random(2) === 0,
        }),
      ),
    () => window.send(new lib.EventKeyboard(any(['keyPressed', 'keyReleased']), { code: any(KEYS) })),
    () => (random(30) === 0 ? app.onEvent(new lib.EventWindow('windowLostFocus')) : app.step(random(10) / 60)),
  ];

  const heap = [];
  nesting = 0;
  for (let step = 1; step <= steps; step++) {
    any(random(2) ? inputs : changes)();
    if (step % 1000 === 0) await setImmediate();
    if (step % (steps / 10) !== 0) continue;
    await collect();
    heap.push(process.memoryUsage().heapUsed);
  }

  nesting = Infinity;
  // A modal takes the focus even in a layer that is off the stack, where closing would not end it.
  for (const layer of layers) if (!layer.isAttached) app.pushLayer(layer);
  app.close();
  const held = [
    ...KEYS.filter((code) => app.input.isKeyPressed(code)),
    ...BUTTONS.filter((button) => app.input.isMouseButtonPressed(button)),
    ...app.input.touches.map(String),
    ...(actions.isPressed('jump') ? ['jump'] : []),
  ];
  const unended = counts.open;
  // The dispatchers live on, with their listeners merely detached, so whatever they still hold shows as a leak.
  for (const { dispatcher } of layers) dispatcher.scene.removeAllChildren();
  entries.length = 0;
  await collect();
  await collect();
  return {
    problems,
    held,
    unended,
    leaked: counts.listeners,
    calls: counts.calls,
    heap,
    alive: [app, layers, collector],
  };
}
