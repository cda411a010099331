import type { SceneNode } from '../scene/scene-node.js';
import { EventBase } from './event-base.js';
import { EventCategory } from './event-category.js';

/** Focus moved from one node to another. Either may be null. */
export class EventFocus extends EventBase {
  readonly type = 'focusChanged';
  readonly previous: SceneNode | null;
  readonly next: SceneNode | null;

  constructor(previous: SceneNode | null, next: SceneNode | null) {
    super();
    this.previous = previous;
    this.next = next;
  }

  get categories(): number {
    return EventCategory.Application;
  }

  override toString(): string {
    return `${this.type} from ${String(this.previous)} to ${String(this.next)}`;
  }
}
