import type { Application } from '../app/application.js';
import { DispatchRunner } from '../dispatch/dispatch-runner.js';
import type { Registration } from '../dispatch/registration.js';
import type { GameEvent } from '../events/game-event.js';
import type { SceneNode } from '../scene/scene-node.js';
import { layersAbove, lineageOf, listenerNodeOf, unreachable } from './aim.js';
import { observe } from './observe.js';
import { during, override } from './override.js';

const STARTS = /^(touchBegan|mouseButtonPressed|mouseScrolled)$/;

/**
 * Sends a press or a wheel that is meant for a node. Whether a plain listener or a layer takes it cannot be known before.
 * @returns An error that names whoever consumed it before the node's turn, if anyone did.
 */
export function witness(app: Application | null, node: SceneNode, send: () => void): Error | null {
  const owner = listenerNodeOf(node);
  const above = layersAbove(app, node) ?? [];
  const seen = { reached: false, taker: '' };
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { call } = DispatchRunner.prototype;

  function watchedCall(this: DispatchRunner, ...values: [Registration, GameEvent]): void {
    const [{ node: place, listener, priority, serial, registry }, event] = values;
    const counts = STARTS.test(event.type) && serial > 0 && !seen.taker;
    // Without listeners of its own, the node is the business of whoever listens in its scene.
    const isOwn = owner
      ? place === owner || (!!place && lineageOf(place).includes(node))
      : registry.scene === node.$scene;
    if (counts && isOwn) seen.reached = true;
    call.apply(this, values);
    if (counts && event.handled)
      seen.taker = `${String(listener)} ${place ? `on ${String(place)}` : `at fixed priority ${priority}`}`;
  }

  const undos = [
    override(DispatchRunner.prototype, 'call', { value: watchedCall }),
    observe(app, {
      layerEnded(layer, event) {
        if (!STARTS.test(event.type) || !event.handled || !above.includes(layer)) return;
        seen.taker = seen.taker ? `${seen.taker} in ${String(layer)}` : String(layer);
      },
    }),
  ];
  during(undos, send);
  return seen.taker && !seen.reached ? unreachable(node, `${seen.taker} took the input first`) : null;
}
