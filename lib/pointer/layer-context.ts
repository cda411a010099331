import type { GameEvent } from '../events/game-event.js';

/** Where hover and focus meet the layer that a dispatcher is in, so that neither has to import the other. */
export class LayerContext {
  /** Whether the layer hides this event from those beneath. */
  blocks: ((event: GameEvent) => boolean) | null = null;
  /** The contexts of the layers in the same stack, this one included. */
  stack: (() => LayerContext[]) | null = null;
  focus: { readonly focused: object | null; focus(node: null): unknown; $reopen(): void } | null = null;
  /** For each of the dispatcher's action maps, whether it has a binding for this key or button. */
  readonly bindings = new Set<(event: GameEvent) => boolean>();

  /** Whether a layer above hides this event from this one. */
  isBlocked(event: GameEvent): boolean {
    const stack = this.stack?.();
    return stack?.slice(stack.indexOf(this) + 1).some((above) => above.blocks?.(event)) ?? false;
  }
}
