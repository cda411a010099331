import {
  EventDispatcher,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventTouch,
  SceneNode,
  TouchPoint,
} from 'praline-events';

const PHASES = ['Began', 'Moved', 'Ended', 'Cancelled'];

/** A finger is an id, or `[id, x, y]`. */
export function touchEvent(phase, ...fingers) {
  const points = fingers.map((finger) => (Array.isArray(finger) ? finger : [finger, 0, 0]));
  return new EventTouch(
    `touch${phase}`,
    points.map((point) => new TouchPoint(...point)),
  );
}

/** A dispatcher that runs a scene, with listeners that log what they hear. */
export class Stage {
  log = [];
  errors = [];
  dispatcher = new EventDispatcher({ onError: (error) => this.errors.push(error) });
  root = new SceneNode({ name: 'root' });

  constructor() {
    this.dispatcher.runScene(this.root);
  }

  /** A node that logs its name at each 'ping'. */
  node(name, parent = this.root, z = 0) {
    const node = parent.addChild(new SceneNode({ name }), z);
    this.on(name, node);
    return node;
  }

  /** `place` is a node or a fixed priority. */
  add(listener, place = 1, options?) {
    return typeof place === 'number'
      ? this.dispatcher.addEventListenerWithFixedPriority(listener, place, options)
      : this.dispatcher.addEventListenerWithSceneGraphPriority(listener, place, options);
  }

  on(label, place = 1, action?, options?) {
    const callback = (event) => {
      this.log.push(label);
      action?.(event);
    };
    const where = typeof place === 'number' ? { priority: place } : { node: place };
    return this.dispatcher.addCustomEventListener('ping', callback, { ...where, ...options });
  }

  /** It claims every finger, unless its `Began` action returns false. */
  oneByOne(label, place = 1, { swallow = false, once = false, ...actions } = {}) {
    const listener = new EventListenerTouchOneByOne({ swallowTouches: swallow });
    for (const phase of PHASES) {
      listener[`onTouch${phase}`] = (touch, event) => {
        this.log.push(`${label}:${phase}${touch.id}`);
        return actions[phase]?.(touch, event) !== false;
      };
    }
    return this.add(listener, place, { once });
  }

  allAtOnce(label, place = 1, { once = false, ...actions } = {}) {
    const listener = new EventListenerTouchAllAtOnce();
    for (const phase of PHASES) {
      listener[`onTouches${phase}`] = (touches, event) => {
        this.log.push(`${label}:${phase}${touches.map(({ id }) => id)}`);
        actions[phase]?.(touches, event);
      };
    }
    return this.add(listener, place, { once });
  }

  /** What was logged since the last call. It rethrows an error that the spec has not taken out of `errors`. */
  heard() {
    if (this.errors.length > 0) throw this.errors[0];
    return this.log.splice(0).join(' ');
  }

  ping() {
    this.dispatcher.dispatchCustomEvent('ping');
    return this.heard();
  }

  send(event) {
    this.dispatcher.dispatchEvent(event);
    return this.heard();
  }

  touch(phase, ...fingers) {
    return this.send(touchEvent(phase, ...fingers));
  }
}

/** An action that runs only the first time. */
export function firstTime(action) {
  let done = false;
  return (...values) => {
    if (done) return;
    done = true;
    action(...values);
  };
}

/** Runs an action and returns the errors that surfaced as uncaught by the next task. */
export async function uncaughtErrors(action) {
  const errors = [];
  const collect = (error) => errors.push(error);
  process.on('uncaughtException', collect);
  try {
    action();
    await new Promise(setImmediate);
  } finally {
    process.off('uncaughtException', collect);
  }
  return errors;
}
