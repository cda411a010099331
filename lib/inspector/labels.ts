import type { Registration } from '../listeners/registration.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { ListenerLabel } from './trace.js';

const ADD_CALL =
  /\b(addEventListenerWith(SceneGraph|Fixed)Priority|addCustomEventListener|addListener|waitForCustomEvent)\b/;
const FRAMES_KEPT = 3;

export function nodeLabel(node: SceneNode): string {
  if (node.name) return `"${node.name}"`;
  return `an unnamed ${String(node)}${node.parent?.name ? ` in "${node.parent.name}"` : ''}`;
}

export function listenerLabel({ listener, node, priority }: Registration): string {
  return `${listener.type} listener ${node ? `on ${nodeLabel(node)}` : `at priority ${priority}`}`;
}

/** Where each listener was added. */
export class Sites {
  readonly #stacks = new WeakMap<Registration, readonly string[]>();
  /** The listeners that one line of code adds share one copy of its stack. */
  readonly #known = new Map<string, readonly string[]>();

  /** Call it from inside the add. It goes by method names, which outlive bundling and minifying as paths do not. */
  record(registration: Registration): void {
    // An Error would keep the objects of its frames alive.
    const frames = (new Error().stack ?? '').split('\n');
    let caller = frames.findIndex((frame) => ADD_CALL.test(frame));
    if (caller < 0) return;
    while (ADD_CALL.test(frames[caller] ?? '')) caller++;
    const stack = frames.slice(caller, caller + FRAMES_KEPT).map((frame) => frame.trim());
    const key = stack.join('\n');
    if (!this.#known.has(key)) this.#known.set(key, stack);
    this.#stacks.set(registration, this.#known.get(key) ?? stack);
  }

  stackOf(registration: Registration): readonly string[] | null {
    return this.#stacks.get(registration) ?? null;
  }

  label(registration: Registration): ListenerLabel {
    return { listener: listenerLabel(registration), site: this.stackOf(registration)?.[0] ?? null };
  }
}
