import { addBuiltIn, AFTER_SCENE } from '../dispatch/built-in.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { Registration } from '../dispatch/registration.js';
import type { EventApp } from '../events/event-app.js';
import type { EventMouse, MouseButton } from '../events/event-mouse.js';
import type { FingersDown } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import { EventListenerMouse } from '../listeners/listener-mouse.js';
import { Hover } from './hover.js';

/** What the mouse has that a finger has not: hover without a press, and more buttons. */
export class MousePointer {
  readonly hover: Hover;
  readonly #registry: ListenerRegistry;
  /** To pointer listeners the other buttons are fingers too, so that one claim mechanism serves all. */
  readonly #fingers: FingersDown = new Map();
  /** Who consumed each of the other buttons' presses. */
  readonly #takers = new Map<MouseButton | null, WeakRef<Registration>>();

  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
    this.hover = new Hover(registry, -1, 'mouse');
    const leave = (): void => {
      this.#moveTo(null);
    };
    const first = new EventListenerMouse({
      onMouseDown: (event) => this.#takers.delete(event.button),
      onMouseUp: this.#followButtons,
      onMouseMove: (event) => {
        if (this.#moveTo(event.$covered ? null : event)) event.$covered = true;
        this.#followButtons(event);
      },
      onMouseLeave: leave,
    });
    // It stands in for a listener that consumed a press and has gone, so that the world hears no stray release.
    const afterScene = new EventListenerMouse({
      onMouseUp: (event) => {
        if (this.#takers.has(event.button)) event.stopPropagation();
      },
    });
    addBuiltIn(registry, first, -Infinity);
    addBuiltIn(registry, afterScene, AFTER_SCENE);
    registry.interruptions.add(leave);
  }

  /** Opens a finger for a button other than the left. */
  pressOtherButton(taker: Registration, event: EventMouse, button: MouseButton): TouchPoint | undefined {
    const finger = event.$track(this.#fingers, button);
    this.#takers.set(button, new WeakRef(taker));
    if (finger) this.#registry.claims.open(finger.$touch, finger);
    return finger?.$touch;
  }

  /** The listener that consumed this button's press, and so consumes its release at the same place in the order. */
  takerOf(event: EventMouse): Registration | null {
    const taker = this.#takers.get(event.button)?.deref();
    return taker?.hears ? taker : null;
  }

  tick(event: EventApp): void {
    if (event.$mouse === undefined) this.hover.refresh();
    else if (this.#moveTo(event.$mouse)) event.$mouse = null;
  }

  /** Returns whether the mouse is now over a node. */
  #moveTo(event: EventMouse | null): boolean {
    this.hover.moveTo(event, event ?? undefined);
    return this.hover.path.length > 0;
  }

  readonly #followButtons = (event: EventMouse): void => {
    for (const button of this.#takers.keys()) {
      const finger = button && event.$track(this.#fingers, button);
      if (finger) this.#registry.claims.dispatch(finger);
    }
  };
}
