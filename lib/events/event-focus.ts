import type { Point, Rect } from '../core/geometry.js';
import type { SceneNode } from '../scene/scene-node.js';
import { EventBase } from './event-base.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

/** Focus moved from one node to another. Either may be null. */
export class EventFocus extends EventBase {
  readonly type = 'focusChanged';
  readonly previous: SceneNode | null;
  readonly next: SceneNode | null;
  /** Whether to show a ring on `next`: false if a pointer brought the focus there. */
  readonly isFocusVisible: boolean;

  constructor(previous: SceneNode | null, next: SceneNode | null, isFocusVisible = next !== null) {
    super();
    this.previous = previous;
    this.next = next;
    this.isFocusVisible = isFocusVisible;
  }

  get categories(): number {
    return EventCategory.Application;
  }

  override toString(): string {
    return `${this.type} from ${String(this.previous)} to ${String(this.next)}`;
  }
}

/** Asks an ancestor to bring a node into view, because the node is clipped or off screen. */
export class EventReveal extends EventBase {
  readonly type = 'reveal';
  /** The node to show. `currentTarget` is the ancestor. */
  readonly target: SceneNode;
  /** The rectangle to show, in the ancestor's own space. */
  readonly rect: Rect;
  /** The least that the ancestor's content must move to show the rectangle, in the same space. */
  readonly deltaX: number;
  readonly deltaY: number;

  /** @internal */
  constructor(target: SceneNode, rect: Rect, delta: Point) {
    super();
    this.target = target;
    this.rect = rect;
    this.deltaX = delta.x;
    this.deltaY = delta.y;
  }

  get categories(): number {
    return EventCategory.Application;
  }

  override toString(): string {
    return `${this.type} ${String(this.target)}`;
  }
}

/** The player asked to leave a modal (`'back'`), or to change the focused control's value (`'adjust'`). */
export class EventFocusCommand extends EventInput {
  readonly type: 'back' | 'adjust';
  /** In `onAdjust`, 1 for more and -1 for less. Otherwise 0. */
  readonly step: number;

  /** @internal */
  constructor(type: 'back' | 'adjust', source: InputInit, step = 0) {
    super(source);
    this.type = type;
    this.step = step;
  }

  get categories(): number {
    return EventCategory.Input;
  }
}
