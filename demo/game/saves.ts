import type { Box } from './boxes.js';
import type { Actions } from './controls.js';
import type { Result } from './messages.js';

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** What outlasts a reload: the player's name, best scores and bindings. */
export class Saves {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get name(): string {
    return this.#store.getItem('praline.name') ?? '';
  }

  bestOf({ name }: Box): { score: number; by: string } | null {
    const score = Number.parseInt(this.#store.getItem(`praline.best.${name}`) ?? '');
    return Number.isNaN(score) ? null : { score, by: this.#store.getItem(`praline.by.${name}`) ?? '' };
  }

  /** Keeps the name, and the result under that name unless the box has a better one. */
  sign({ box, score }: Result, name: string): void {
    this.#store.setItem('praline.name', name);
    if (score < (this.bestOf(box)?.score ?? 0)) return;
    this.#store.setItem(`praline.best.${box.name}`, String(score));
    this.#store.setItem(`praline.by.${box.name}`, name);
  }

  saveBindings(actions: Actions): void {
    this.#store.setItem('praline.bindings', actions.saveBindings());
  }

  loadBindings(actions: Actions): void {
    const text = this.#store.getItem('praline.bindings');
    try {
      if (text) actions.loadBindings(text);
    } catch (error) {
      console.warn('The saved controls were refused, so the defaults apply.', error);
    }
  }
}
