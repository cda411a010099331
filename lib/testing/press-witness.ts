import type { Application } from '../app/application.js';
import { DispatchRunner } from '../dispatch/dispatch-runner.js';
import type { GameEvent } from '../events/game-event.js';
import type { SceneNode } from '../scene/scene-node.js';
import { layersAbove, unreachable } from './aim.js';
import { lineageOf, listenerNodeOf } from './hearers.js';
import { observe } from './observe.js';
import { during, override } from './override.js';

const STARTS = /^(touchBegan|mouseButtonPressed|mouseScrolled)$/;

/**
 * Sends a press or a wheel that is meant for a node. Whether a plain listener or a layer takes it cannot be known before.
 * @returns An error that names whoever consumed it before the node's turn, or null if it arrived.
 */
export function witness(app: Application | null, node: SceneNode, meant: GameEvent, send: () => void): Error | null {
  const owner = listenerNodeOf(meant, node);
  const above = layersAbove(app, node) ?? [];
  const seen = { reached: false, taker: '' };
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { call } = DispatchRunner.prototype;

  function watchedCall(this: DispatchRunner, ...values: Parameters<typeof call>): void {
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
      layerStarted(layer) {
        if (!owner && !seen.taker && !above.includes(layer)) seen.reached = true;
      },
      layerEnded(layer, event) {
        if (!STARTS.test(event.type) || !event.handled || !above.includes(layer)) return;
        seen.taker = seen.taker ? `${seen.taker} in ${String(layer)}` : String(layer);
      },
    }),
  ];
  during(undos, send);
  if (seen.reached) return null;
  if (seen.taker) return unreachable(node, `${seen.taker} took the input first`);
  return owner === node ? unreachable(node, 'the input did not get to its dispatcher') : null;
}
