import { MODIFIER } from '../canvas/held-keys.js';
import { EventAcceleration } from '../events/event-acceleration.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventText } from '../events/event-text.js';
import { EventTouch } from '../events/event-touch.js';
import type { GamepadSnapshot } from '../devices/gamepad-poller.js';
import { textOf } from '../text/keystrokes.js';
import type { HeadlessWindow } from './headless-window.js';
import type { Port } from './port.js';

/** Makes the events that a `CanvasWindow` would. */
export function headlessPort(window: HeadlessWindow, pads: readonly (GamepadSnapshot | undefined)[]): Port {
  window.$pads = pads;
  return {
    clock: window.$clock,
    get field() {
      return window.$field;
    },
    tellField(event) {
      window.$entry.$read(event);
    },
    session: (action) => action(),
    mouse: (type, init) => window.send(new EventMouse(type, init)),
    touch: (type, touch, init) =>
      window.send(new EventTouch(type, [touch], { ...init, synthetic: type === 'touchCancelled' })),
    key(type, init) {
      const wasEntering = window.isEnteringText;
      const isHeld = window.$held.keys.some(({ code }) => code === init.code);
      const event = new EventKeyboard(type, { ...init, repeat: init.repeat && isHeld });
      if (type === 'keyPressed') {
        const fate = window.$entry.$routeKey(init, () => window.send(event));
        if (fate === 'free' && !wasEntering && textOf(init)) window.send(new EventText(textOf(init), init));
        return fate === 'edits' || (fate === 'free' && !event.handled);
      }
      window.send(event);
      if (isHeld && init.code.startsWith('Meta'))
        for (const { code, key } of window.$held.keys)
          if (!MODIFIER.test(code)) window.send(new EventKeyboard(type, { ...init, code, key, synthetic: true }));
      return false;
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
