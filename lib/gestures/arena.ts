import { guard } from '../core/errors.js';
import type { Point } from '../core/geometry.js';
import type { EventTouch } from '../events/event-touch.js';
import type { EventMouse, MouseButton } from '../events/event-mouse.js';
import type { Pointer } from '../events/event-pointer.js';
import type { PointerType } from '../events/touch-point.js';
import type { RouteHost } from '../listeners/route.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { PointerRegistration } from './pointer-callbacks.js';
import type { GestureSettings } from './settings.js';

/** One finger, pen or mouse button, from when it goes down on a node until it lifts. */
export interface Press extends Pointer {
  readonly pointerType: PointerType;
  readonly button: MouseButton;
  /** Where it went down, in the world. */
  readonly start: Point;
  readonly clickCount: number;
  /** The latest event that concerned it. */
  readonly source: EventTouch | EventMouse;
  /** How many presses there had been anywhere in the game when it went down, itself included. */
  readonly serial: number;
  /** How long it has been down. */
  readonly seconds: number;
  /** Whether it has ever been further than the slop from its start. */
  readonly hasMoved: boolean;
  /** The game's times and distances. */
  readonly settings: GestureSettings;
  readonly arena: Arena;
  /** The other presses in the same dispatcher. */
  others(): Press[];
  /** @internal */
  readonly $host: RouteHost;
  /** @internal The innermost node whose listener heard the press go down. */
  readonly $innermost: SceneNode | undefined;
  /** @internal The listeners that follow the press, in order. At its release, those that heard `onPointerUp`. */
  $listeners(): PointerRegistration[];
  /** @internal Cancels the press for the owner's descendants. */
  $takeOver(owner: PointerRegistration): void;
  /** @internal Whether it is on the node that it hit, with nothing in front. */
  $isOnTarget(): boolean;
  /** @internal Whether a modal layer has opened above it. */
  $isBlocked(): boolean;
  /** @internal Counts the press as a click, and returns where delayed clicks wait. */
  $countClick(): { wait(press: Press, registration: PointerRegistration): void };
}

/** Is called for each press on a listener's node or its descendants. Returns its attempt at a gesture, or null to stay out. */
export type Recognizer = (entry: ArenaEntry, press: Press) => Gesture | null;

/** One attempt to recognize a gesture. It hears of its presses until it gives up or is cancelled, or they lift. */
export interface Gesture {
  /** For traces. */
  readonly name?: string;
  moved?(press: Press): void;
  /** A frame has begun. */
  ticked?(press: Press): void;
  /** @internal The frame's updates are over, and it is about to be drawn. */
  $beforeRender?(): void;
  /** The player let go. */
  released?(press: Press): void;
  /** The player let go and no gesture had accepted. The first gesture left that has this method wins the press. */
  unopposed?(press: Press): void;
  /** Another gesture won the press, the press was cancelled, or the listener stopped hearing. A gesture with no `released` also gets this when the player lets go before it has won. */
  cancelled?(press: Press): void;
  /** Whether this gesture, having won, would let one of several fingers take its press. */
  yieldsTo?(rival: ArenaEntry): boolean;
}

/** A gesture's place in the arenas of the presses that it follows. */
export class ArenaEntry {
  /** The listener for which the gesture is recognized, and its node. */
  readonly owner: PointerRegistration;
  /** The oldest first. */
  presses: readonly Press[];
  /** What the recognizer returned. */
  gesture: Gesture | null = null;

  /** @internal */
  constructor(owner: PointerRegistration, press: Press) {
    this.owner = owner;
    this.presses = [press];
  }

  /**
   * Wins its presses. The other gestures are cancelled, and so are the listeners of the owner's descendants.
   * @returns False if the gesture is out, as when one of those callbacks has removed its node.
   */
  accept(): boolean {
    for (const press of this.presses) press.arena.$award(this);
    return this.presses.length > 0 && this.owner.hears && this.presses.every(({ arena }) => arena.winner === this);
  }

  /** Leaves one press, or all. A press that the gesture had won gives no other gesture. */
  giveUp(press?: Press): void {
    for (const each of press ? [press] : this.presses) each.arena.$remove(this);
  }

  /** Leaves its presses, and lets those that it had won start another gesture from where they are. None will click. */
  handBack(): void {
    const won = this.presses.filter(({ arena }) => arena.winner === this);
    this.giveUp();
    for (const { arena } of won) arena.$open();
  }

  /** Whether the press is on the owner's node too, and is not another gesture's for good. */
  canJoin(press: Press): boolean {
    const { winner } = press.arena;
    return press.$listeners().includes(this.owner) && (!winner || (winner.gesture?.yieldsTo?.(this) ?? false));
  }

  /** Follows a further press, for a gesture of several fingers. It hears that press before the gestures of one finger. */
  join(press: Press): void {
    this.presses = [...this.presses, press].sort((a, b) => a.serial - b.serial || a.id - b.id);
    press.arena.entries = [this, ...press.arena.entries];
  }
}

type Hook = 'moved' | 'ticked' | '$beforeRender' | 'released' | 'cancelled';

/** Decides which gesture gets one press: the first to accept, or else at the release the first one left. */
export class Arena {
  /** The gestures that are still in, those of the innermost listener first. */
  entries: readonly ArenaEntry[] = [];
  winner: ArenaEntry | null = null;
  /** False once a gesture has had the press, even if that gesture has handed it back. */
  isFirstRound = true;
  readonly #press: Press;
  readonly #recognizersOf: (owner: PointerRegistration) => readonly Recognizer[];

  /** @internal */
  constructor(press: Press, recognizersOf: (owner: PointerRegistration) => readonly Recognizer[]) {
    this.#press = press;
    this.#recognizersOf = recognizersOf;
  }

  /** @internal Asks every recognizer of every listener that follows the press. */
  $open(): void {
    const press = this.#press;
    this.winner = null;
    for (const owner of press.$listeners()) {
      for (const recognize of this.#recognizersOf(owner)) {
        const entry = new ArenaEntry(owner, press);
        try {
          entry.gesture = recognize(entry, press);
        } catch (error) {
          press.$host.report(error);
        }
        // The recognizer may already have joined other presses, given up or accepted.
        if (entry.gesture && (press.arena.winner ?? entry) === entry) {
          if (entry.presses.includes(press))
            this.entries = entry.presses.length > 1 ? [entry, ...this.entries] : [...this.entries, entry];
        } else if (entry.presses.length > 1) entry.giveUp();
      }
    }
  }

  /** @internal */
  $tell(hook: Hook): void {
    for (const entry of this.entries)
      if (entry.gesture?.[hook] && entry.presses.includes(this.#press)) this.#call(entry, hook);
  }

  /** @internal The gesture that wins a press which was let go with no winner. */
  $firstLeft(listeners: readonly PointerRegistration[]): { unopposed(press: Press): unknown } | undefined {
    const entry = this.entries.find(({ gesture, owner }) => gesture?.unopposed && listeners.includes(owner));
    if (!entry || this.winner) return undefined;
    this.#declare(entry);
    return entry.gesture as Required<Gesture>;
  }

  /** @internal Cancels the gestures that pass the test. */
  $cancel(test: (entry: ArenaEntry) => boolean): void {
    for (const entry of this.entries) if (test(entry) && this.$remove(entry)) this.#call(entry, 'cancelled');
  }

  /** @internal */
  $award(entry: ArenaEntry): void {
    if (this.winner === entry || !entry.presses.includes(this.#press)) return;
    this.#declare(entry);
    this.$cancel((other) => other !== entry);
    this.#press.$takeOver(entry.owner);
  }

  /** @internal Returns whether the entry was in. */
  $remove(entry: ArenaEntry): boolean {
    const wasIn = entry.presses.includes(this.#press);
    entry.presses = entry.presses.filter((press) => press !== this.#press);
    this.entries = this.entries.filter((other) => other !== entry);
    return wasIn;
  }

  #declare(winner: ArenaEntry): void {
    for (const observer of this.#press.$host.observers) observer.gestureWon?.(winner, this.entries);
    this.winner = winner;
    this.isFirstRound = false;
  }

  #call({ gesture }: ArenaEntry, hook: Hook): void {
    guard(() => gesture?.[hook]?.(this.#press), this.#press.$host.report);
  }
}
