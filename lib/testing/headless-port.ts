import { MODIFIER } from '../canvas/keyboard-input.js';
import { EventAcceleration } from '../events/event-acceleration.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventText } from '../events/event-text.js';
import { EventTouch } from '../events/event-touch.js';
import type { GamepadSnapshot } from '../devices/gamepad-poller.js';
import type { HeadlessWindow } from './headless-window.js';
import type { Port } from './port.js';

/** Makes the events that a `CanvasWindow` would. */
export function headlessPort(window: HeadlessWindow, pads: readonly (GamepadSnapshot | undefined)[]): Port {
  window.$pads = pads;
  return {
    clock: window.$clock,
    get isEnteringText() {
      return window.isEnteringText;
    },
    session: (action) => action(),
    mouse: (type, init) => window.send(new EventMouse(type, init)),
    touch: (type, touch, init) =>
      window.send(new EventTouch(type, [touch], { ...init, synthetic: type === 'touchCancelled' })),
    key(type, init, text) {
      const wasEntering = window.isEnteringText;
      const repeat = init.repeat && window.$held.keys.some(({ code }) => code === init.code);
      window.send(new EventKeyboard(type, { ...init, repeat }));
      if (type === 'keyReleased' && init.code.startsWith('Meta'))
        for (const { code, key } of window.$held.keys)
          if (!MODIFIER.test(code)) window.send(new EventKeyboard(type, { ...init, code, key, synthetic: true }));
      // The key that opens or closes a field is not typed. What goes through a field has no modifiers.
      if (text && wasEntering === window.isEnteringText)
        window.send(new EventText(text, wasEntering ? { time: init.time } : init));
    },
    compose(drafts, text) {
      const { time } = window;
      let shown = '';
      for (const draft of [...drafts, '']) {
        const next = window.isEnteringText ? draft : '';
        if (next !== shown) window.send(new EventText((shown = next), { time, composing: true }));
      }
      if (text && window.isEnteringText) window.send(new EventText(text, { time }));
    },
    accelerate: (init) => window.$hasMotion && window.send(new EventAcceleration(init)),
    setFocus(hasFocus) {
      window.$setFocus(hasFocus);
    },
    setVisible(isVisible) {
      window.isVisible = isVisible;
      if (!isVisible) window.$releaseAll();
    },
    close() {
      window.$releaseAll();
      window.$report('windowClose');
    },
  };
}
