// One scene of clickable 32-pixel sprites, on each contender.
import { note, range } from './work.mjs';

export async function praline() {
  const lib = await import('praline-events');
  const dispatcher = new lib.EventDispatcher();
  const root = new lib.SceneNode();
  dispatcher.runScene(root);
  return {
    ...pralineInput(lib, dispatcher),
    dispatcher,
    root,
    nodesAt: (x, y) => lib.nodesAt(dispatcher, { x, y }),
    nodesIn: (x, y, width, height) => lib.nodesIn(dispatcher, { x, y, width, height }),
    group: (parent) => parent.addChild(new lib.SceneNode()),
    sprite: (parent, x, y) => parent.addChild(new lib.SceneNode({ x, y, width: 32, height: 32 })),
    listen: (node, id) => dispatcher.addEventListenerWithSceneGraphPriority(pointerListener(lib, id), node),
    destroy: (node) => node.dispose(),
    update() {},
  };
}

function pointerListener(lib, id) {
  return new lib.EventListenerPointer({ onClick: () => note(id) });
}

function pralineInput({ EventApp, EventMouse, EventTouch, TouchPoint }, dispatcher) {
  return {
    tap(x, y) {
      dispatcher.dispatchEvent(new EventTouch('touchBegan', [new TouchPoint(0, x, y)]));
      dispatcher.dispatchEvent(new EventTouch('touchEnded', [new TouchPoint(0, x, y)]));
    },
    hover: (x, y) => dispatcher.dispatchEvent(new EventMouse('mouseMoved', { x, y })),
    frame: () => dispatcher.dispatchEvent(new EventApp('appTick', 1 / 60)),
  };
}

export async function pixi() {
  // PixiJS reads this on import, and Node 20 has none.
  globalThis.navigator ??= { userAgent: '' };
  const lib = await import('pixi.js');
  await import('pixi.js/events');
  const root = new lib.Container({ isRenderGroup: true });
  const boundary = new lib.EventBoundary(root);
  boundary.enableGlobalMoveEvents = false;
  const event = Object.assign(new lib.FederatedPointerEvent(boundary), {
    pointerId: 1,
    pointerType: 'touch',
    button: 0,
  });
  const send = (type, x, y) => {
    event.type = type;
    event.global.set(x, y);
    boundary.mapEvent(event);
  };
  return {
    root,
    Rectangle: lib.Rectangle,
    group: (parent) => parent.addChild(new lib.Container()),
    sprite: (parent, x, y) =>
      parent.addChild(new lib.Sprite({ texture: lib.Texture.WHITE, x, y, width: 32, height: 32 })),
    listen(sprite, id) {
      sprite.eventMode = 'static';
      sprite.on('pointertap', () => note(id));
    },
    destroy: (container) => container.destroy({ children: true }),
    update: () => lib.updateRenderGroupTransforms(root.renderGroup, true),
    tap(x, y) {
      send('pointerdown', x, y);
      send('pointerup', x, y);
    },
    hitTest: (x, y) => boundary.hitTest(x, y),
    hover: (x, y) => send('pointermove', x, y),
    // Its ticker sends the last move again to follow the scene.
    frame: () => send('pointermove', event.global.x, event.global.y),
  };
}

/** PixiJS's containers with Praline's listeners. PixiJS still updates its transforms, as it would to render. */
export async function adapter() {
  const stage = await pixi();
  const lib = await import('praline-events');
  const { PixiMirror } = await import('praline-events/pixi');
  const dispatcher = new lib.EventDispatcher();
  const mirror = new PixiMirror(dispatcher, stage.root);
  return {
    ...stage,
    ...pralineInput(lib, dispatcher),
    listen: (sprite, id) =>
      dispatcher.addEventListenerWithSceneGraphPriority(pointerListener(lib, id), mirror.nodeOf(sprite)),
    update() {
      dispatcher.dispatchEvent(new lib.EventApp('appRender'));
      stage.update();
    },
  };
}

/** The side of the square that holds this many sprites at a constant density. */
export function sideFor(size) {
  return Math.round(32 * Math.sqrt(size));
}

/** Groups of 100 sprites, each scattered over the whole square. Points are never on an edge, where conventions differ. */
export function scatter(stage, size, random, parent = stage.root, listens = true) {
  let group;
  const sprites = range(size, (index) => {
    if (index % 100 === 0) group = stage.group(parent);
    const sprite = stage.sprite(group, random(sideFor(size)) + 0.25, random(sideFor(size)) + 0.25);
    if (listens) stage.listen(sprite, index);
    return sprite;
  });
  stage.update();
  return sprites;
}
