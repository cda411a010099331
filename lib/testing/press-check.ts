import type { Application } from '../app/application.js';
import type { EventBase } from '../events/event-base.js';
import { EventMouse } from '../events/event-mouse.js';
import type { GameEvent } from '../events/game-event.js';
import type { DispatchObserver } from '../listeners/observer.js';
import type { Registration } from '../listeners/registration.js';
import type { SceneNode } from '../scene/scene-node.js';
import { layersAbove, unreachable } from './aim.js';
import { lineageOf, listenerNodeOf } from './hearers.js';
import { during } from './override.js';
import { dispatcherOf, routerOf } from './targets.js';

const isStart = ({ type }: EventBase): boolean => /^(touchBegan|mouseButtonPressed|mouseScrolled)$/.test(type);

/**
 * Sends a press or a wheel that is meant for a node. Whether a plain listener or a layer takes it cannot be known before.
 * @returns An error that names whoever consumed it before the node's turn, or null if it arrived.
 */
export function checkArrival(
  app: Application | null,
  node: SceneNode,
  meant: GameEvent,
  send: () => void,
): Error | null {
  const owner = listenerNodeOf(meant, node);
  const above = layersAbove(app, node) ?? [];
  const seen = { reached: false, taker: '' };
  // Without listeners of its own, the node is the business of whoever listens in its scene.
  const isOwn = ({ node: place }: Registration): boolean =>
    !owner || place === owner || (!!place && lineageOf(place).includes(node));
  const isCapturer = (registration: Registration): boolean =>
    (registration.listener as { capture?: boolean }).capture === true &&
    !isOwn(registration) &&
    lineageOf(node).some((each) => each === registration.node);
  const takers: DispatchObserver = {
    listenerEnded(registration, event) {
      if (isStart(event) && event.handled) seen.taker ||= labelOf(registration);
    },
  };
  const stops = [
    ...above.map((layer) => dispatcherOf(layer)?.observe(takers)),
    routerOf(node)?.observe({
      listenerStarted(registration, event) {
        seen.reached ||= isStart(event) && !seen.taker && isOwn(registration);
      },
      listenerEnded(registration, event) {
        // The node wins the hit test, and only then does an ancestor that captures get to stop the event.
        const captured = /^(pointerDown|wheel)$/.test(event.type) && event.handled && isCapturer(registration);
        if (captured) Object.assign(seen, { reached: false, taker: labelOf(registration) });
        else takers.listenerEnded?.(registration, event);
      },
    }),
    app?.observe({
      layerStarted(layer) {
        seen.reached ||= !owner && !seen.taker && !above.includes(layer);
      },
      layerEnded(layer, event) {
        if (!isStart(event) || !event.handled || !above.includes(layer)) return;
        seen.taker = seen.taker ? `${seen.taker} in ${String(layer)}` : String(layer);
      },
    }),
  ];
  during(
    stops.filter((stop) => !!stop),
    send,
  );
  if (seen.reached) return null;
  if (seen.taker) return unreachable(node, `${seen.taker} took the input first`);
  const isLocked = meant instanceof EventMouse && app?.window.isPointerLocked;
  const reason = isLocked ? 'the pointer is locked' : 'the input did not get to its dispatcher';
  return owner === node ? unreachable(node, reason) : null;
}

function labelOf({ listener, node, priority }: Registration): string {
  return `${String(listener)} ${node ? `on ${String(node)}` : `at fixed priority ${priority}`}`;
}
