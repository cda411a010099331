import { EventApp, EventDispatcher, EventListenerPointer, EventTouch, TouchPoint } from 'praline-events';
import { PixiMirror } from 'praline-events/pixi';

// PixiJS reads it on import, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' };
export const pixi = await import('pixi.js');
await import('pixi.js/events');

export function textureOf(width, height) {
  return new pixi.Texture({ source: new pixi.TextureSource({ width, height }) });
}

/** A PixiJS stage that a bare dispatcher runs. */
export class PixiStage {
  stage = new pixi.Container({ isRenderGroup: true, label: 'stage' });
  errors = [];
  dispatcher = new EventDispatcher({ onError: (error) => this.errors.push(error) });
  mirror = new PixiMirror(this.dispatcher, this.stage);
  log = [];
  #downs = [];

  /** A 100 by 100 sprite that listens. */
  sprite(label, options = {}, parent = this.stage) {
    return this.listen(parent.addChild(new pixi.Sprite({ texture: textureOf(100, 100), label, ...options })));
  }

  listen(container, callbacks = {}) {
    const onPointerDown = (event) => this.#downs.push(this.mirror.objectOf(event.target));
    const listener = new EventListenerPointer({ onPointerDown, ...callbacks });
    this.dispatcher.addEventListenerWithSceneGraphPriority(listener, this.mirror.nodeOf(container));
    return container;
  }

  touch(type, x, y, time = 0) {
    this.dispatcher.dispatchEvent(new EventTouch(type, [new TouchPoint(1, x, y)], { time }));
    if (this.errors.length > 0) throw this.errors[0];
  }

  /** Returns the container that was hit. */
  tap(x, y, time = 0) {
    this.touch('touchBegan', x, y, time);
    this.touch('touchEnded', x, y, time);
    return this.#downs.splice(0)[0] ?? null;
  }

  frame() {
    for (const type of ['appTick', 'appUpdate', 'appRender']) this.dispatcher.dispatchEvent(new EventApp(type, 1 / 60));
  }
}
