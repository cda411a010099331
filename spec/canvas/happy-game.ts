import { Window } from 'happy-dom';
import { CanvasWindow } from 'praline-events';

export function gamepad({ id = 'Pad', mapping = 'standard', pressed = [], axes = [] } = {}) {
  const button = (_, index) => ({ pressed: pressed.includes(index), value: Number(pressed.includes(index)) });
  return { id, mapping, connected: true, axes, buttons: Array.from({ length: 17 }, button) };
}

/** A window under happy-dom, with verbs to send it DOM events and to read what it reported. */
export function happyGame(options = {}) {
  const view = new Window({ settings: { errorCapture: 'disabled' } });
  const canvas = view.document.body.appendChild(view.document.createElement('canvas'));
  const win = new CanvasWindow({ canvas, ...options });
  const events = [];
  const reactions = {};
  win.setEventCallback((event) => {
    events.push(event);
    return reactions[event.type]?.(event);
  });

  function fire(target, type, init = {}) {
    const kind = /^pointer/.test(type) ? 'PointerEvent' : /^key/.test(type) ? 'KeyboardEvent' : 'Event';
    const event = new view[kind](type, { bubbles: true, cancelable: true, ...init });
    if (kind === 'Event') Object.assign(event, init);
    target.dispatchEvent(event);
    return event;
  }

  /** Takes the events since the last call, as text. Synthetic ones end in "!". */
  const heard = (only = /./) =>
    events
      .splice(0)
      .map((event) => `${event}${event.synthetic ? '!' : ''}`.replace(/\d\.\d+/, (n) => `${+(+n).toFixed(3)}`))
      .filter((line) => only.test(line));

  return { view, canvas, win, fire, heard, react: (type, reaction) => (reactions[type] = reaction) };
}
