import { Application, DispatcherLayer, EventDispatcher, EventListenerPointer, SceneNode } from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';

export const at = (x, y) => ({ x, y });

/** Adds a drag's deltas to a node. */
export const follow = (node) => (event) => {
  node.x += event.deltaX;
  node.y += event.deltaY;
};

export const rounded = ({ x, y }) => [x, y].map((value) => Math.round(value * 1000) / 1000 + 0);

/** A headless game whose pointer listeners log what they hear. */
export class Game {
  app = new Application({ window: new HeadlessWindow() });
  player = new Driver(this.app);
  log = [];
  /** The latest event of each log entry. */
  last = {};
  world = this.addLayer();
  root = this.world.dispatcher.scene;

  addLayer(options?) {
    const layer = this.app.pushLayer(new DispatcherLayer(new EventDispatcher(), options));
    layer.dispatcher.runScene(new SceneNode());
    return layer;
  }

  box(name, [x, y, width, height], parent = this.root) {
    return parent.addChild(new SceneNode({ name, x, y, width, height }));
  }

  /** Logs `"name callback"` for each of the named callbacks. One that is also in `options` then runs. */
  listen(node, callbacks, options = {}) {
    const logging = callbacks.map((name) => [
      name,
      (event) => {
        this.log.push(`${node.name} ${name}`);
        this.last[`${node.name} ${name}`] = event;
        return options[name]?.(event);
      },
    ]);
    return node.addListener(new EventListenerPointer({ ...options, ...Object.fromEntries(logging) }));
  }

  /** A box that listens. */
  add(name, place, callbacks, options?, parent?) {
    const node = this.box(name, place, parent);
    this.listen(node, callbacks, options);
    return node;
  }

  heard() {
    return this.log.splice(0);
  }
}

/** The same gesture by each kind of pointer. */
export const POINTERS = {
  finger: (player) => ({
    down: (to) => player.touchDown(to),
    move: (to) => player.touchMove(to),
    up: () => player.touchUp(),
  }),
  pen: ({ pen }) => ({ down: (to) => pen.down(to), move: (to) => pen.move(to), up: () => pen.up() }),
  mouse: (player) => ({
    down: (to) => player.mouseDown(to),
    move: (to) => player.hover(to),
    up: () => player.mouseUp(),
  }),
};
