import { badValue } from '../core/checks.js';
import { Ref } from '../core/ref.js';
import type { GameEvent } from '../events/game-event.js';

/** An `Application`. application.ts fills this in, so that the two files need not import each other. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface LayerApplication {}

/** @internal What a layer asks of the stack that it is in. */
export interface LayerOwner {
  readonly $layers: readonly Layer[];
  $pop(layer: Layer): void;
  $guard<Result>(action: () => Result): Result | undefined;
}

/** One slice of a game, such as the world, the HUD or a menu. Override or assign its hooks; there is no `super` to call. */
export class Layer extends Ref {
  /** For error messages and traces. */
  readonly name: string;
  /** @internal This and the next two are accessors, so that they can still change in a frozen layer. */
  accessor $stack: LayerOwner | null = null;
  /** @internal */
  accessor $application: LayerApplication | null = null;
  /** @internal Its stack's `$pushes` when it was pushed, and 0 once its pop has begun. */
  accessor $pushedAt = 0;

  constructor(name = '') {
    super();
    if (typeof name !== 'string') throw badValue('name', name, 'a string');
    this.name = name;
  }

  /** True from the push until the pop. */
  get isAttached(): boolean {
    return this.$stack !== null;
  }

  /** The application whose stack it is in. It is set during `onAttach` and `onDetach` too. */
  get application(): LayerApplication | null {
    return this.$application;
  }

  onAttach(): void {
    // For users.
  }

  /**
   * Whatever the layer saw pressed has been released or cancelled by now, and no other hook runs afterwards. Only a
   * listener that pops its own layer and then claims the finger gets its cancel later, as soon as it has returned.
   */
  onDetach(): void {
    // For users.
  }

  /** Runs from the bottom layer to the top. */
  onUpdate(seconds: number): void;
  onUpdate(): void {
    // For users.
  }

  /** Runs from the bottom layer to the top, once a frame. */
  onRender(): void {
    // For users.
  }

  /** Runs from the top layer to the bottom, until one marks the event handled through `stopPropagation` or `route`. */
  onEvent(event: GameEvent): void;
  onEvent(): void {
    // For users.
  }

  override toString(): string {
    return this.name ? `${super.toString()} "${this.name}"` : super.toString();
  }

  /** @internal The library's own hooks, which overriding the public ones cannot skip. */
  $attached?(): void;
  /** @internal May refuse a push by throwing. */
  $checkPush?(): void;
  /** @internal */
  $detached?(): void;
  /** @internal */
  $beginFrame?(): void;

  /** @internal */
  protected override $teardown(): void {
    this.$stack?.$pop(this);
  }
}
