import { ActionMap, EventCategory } from 'praline-events';
import { Game } from '../testing/games.js';

export const key = (code) => ({ key: code });
export const button = (...bindings) => ({ button: bindings });
export const axis = (negative, positive) => ({ axis: [{ negative, positive }] });
export const WASD = { left: key('KeyA'), right: key('KeyD'), up: key('KeyW'), down: key('KeyS') };

/** A game with one scene, whose action maps log "+name" and "-name". A synthetic release ends in "!". */
export class World extends Game {
  constructor(window?, options?) {
    super(window);
    Object.assign(this, this.scene('world', options));
  }

  map(definitions, options?, dispatcher = this.dispatcher) {
    const actions = new ActionMap(dispatcher, definitions, options);
    for (const name in definitions)
      actions.listen(name, {
        onPressed: () => this.log.push(`+${name}`),
        onReleased: ({ synthetic }) => this.log.push(`-${name}${synthetic ? '!' : ''}`),
      });
    return actions;
  }

  /** Pushes an overlay, which by default blocks all input. */
  modal(blocks = EventCategory.Input) {
    const menu = this.scene('menu', { overlay: true, blocks });
    return { ...menu, open: () => this.app.pushOverlay(menu.layer), close: () => this.app.popOverlay(menu.layer) };
  }

  /** What was logged since the last call, as one line. */
  said() {
    return this.heard().join(' ');
  }
}
