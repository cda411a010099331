import {
  EventApp,
  EventController,
  EventKeyboard,
  EventListenerFocus,
  EventListenerMouse,
  EventListenerPointer,
  EventMouse,
  FocusManager,
  SceneNode,
} from 'praline-events';
import { Stage } from './stage.js';

// prettier-ignore
export const CALLBACKS = {
  down: 'onPointerDown', up: 'onPointerUp', cancel: 'onPointerCancel', enter: 'onPointerEnter', leave: 'onPointerLeave',
  click: 'onClick', longPress: 'onLongPress', dragStart: 'onDragStart', drag: 'onDrag', dragEnd: 'onDragEnd',
  pinchStart: 'onPinchStart', pinch: 'onPinch', pinchEnd: 'onPinchEnd', wheel: 'onWheel',
};
export const PRESS = 'down up cancel click';
export const HOVER = 'enter leave';
export const DRAG = 'dragStart drag dragEnd';
export const PINCH = 'pinchStart pinch pinchEnd';

/** A stage with pointer and focus listeners that log, and with input that returns what was heard. */
export class UI extends Stage {
  /** The latest event of each log entry. */
  last = {};

  /** `place` is `[x, y, width, height]`. */
  box(name, [x, y, width, height], parent = this.root, options?) {
    return parent.addChild(new SceneNode({ name, x, y, width, height, ...options }));
  }

  /** Logs the callbacks named in `words`. An option of the same name as a word runs after it; the others are settings. */
  pointer(node, words = PRESS, { once = false, ...options } = {}) {
    for (const word of words.split(' ')) {
      const action = options[word];
      Reflect.deleteProperty(options, word);
      options[CALLBACKS[word]] = this.logger(`${node.name}:${word}`, action);
    }
    return this.add(new EventListenerPointer(options), node, { once });
  }

  button(name, place, words?, options?, parent?) {
    const node = this.box(name, place, parent);
    this.pointer(node, words, options);
    return node;
  }

  /** A focusable button, which logs "+name" and "-name". */
  control(name, place = [0, 0, 10, 10], { focus, blur, ...settings } = {}, parent?) {
    const node = this.button(name, place, 'click', {}, parent);
    const callbacks = { onFocus: this.logger(`+${name}`, focus), onBlur: this.logger(`-${name}`, blur) };
    this.add(new EventListenerFocus({ ...callbacks, ...settings }), node);
    return node;
  }

  /** A mouse listener beneath the scene. */
  world() {
    const log = (event) => this.log.push(`world:${event.type.replace(/mouse(Button)?/, '')}`);
    this.add(new EventListenerMouse({ onMouseDown: log, onMouseUp: log, onMouseMove: log, onMouseScroll: log }));
  }

  logger(entry, action?) {
    return (event) => {
      this.log.push(entry);
      this.last[entry] = event;
      action?.(event);
    };
  }

  get focus() {
    return FocusManager.of(this.dispatcher);
  }

  tap(x, y) {
    return joined(this.touch('Began', [0, x, y]), this.touch('Ended', [0, x, y]));
  }

  /** `what` is Moved, Scrolled, Left, ButtonPressed or ButtonReleased. */
  mouse(what, x, y, init?) {
    return this.send(new EventMouse(`mouse${what}`, { x, y, ...init }));
  }

  click(x, y, init?) {
    return joined(this.mouse('ButtonPressed', x, y, init), this.mouse('ButtonReleased', x, y, init));
  }

  keyDown(code, init?) {
    return this.send(new EventKeyboard('keyPressed', { code, ...init }));
  }

  keyUp(code, init?) {
    return this.send(new EventKeyboard('keyReleased', { code, ...init }));
  }

  keys(codes, init?) {
    return joined(...codes.split(' ').flatMap((code) => [this.keyDown(code, init), this.keyUp(code, init)]));
  }

  pad(button, pad = 0) {
    const send = (what) => this.send(new EventController(`controllerButton${what}`, { button, pad }));
    return joined(send('Pressed'), send('Released'));
  }

  tilt(axis, value, pad = 0) {
    return this.send(new EventController('controllerAxisMoved', { axis, value, pad }));
  }

  frame(seconds = 1 / 60) {
    return joined(this.send(new EventApp('appTick', seconds)), this.send(new EventApp('appUpdate', seconds)));
  }
}

function joined(...logs) {
  return logs.filter(Boolean).join(' ');
}

export const stop = (event) => event.stopPropagation();

/** The named properties, with numbers rounded so that they can be compared. */
export function fields(object, names) {
  const round = (value) => (typeof value === 'number' ? Math.round(value * 1e6) / 1e6 + 0 : value);
  return names.split(' ').map((name) => round(object[name]));
}

/** A seeded source of choices (a linear congruential generator). */
export function chooser(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return {
    between: (low, high) => low + next() * (high - low),
    chance: (odds) => next() < odds,
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}
