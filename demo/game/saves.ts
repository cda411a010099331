import type { Box } from './boxes.js';
import type { Actions } from './controls.js';
import type { Result } from './messages.js';
import { readProgress, type Progress } from './progress.js';

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** What outlasts a reload: the box in hand, and the player's name, best scores and bindings. */
export class Saves {
  readonly #store: Store;
  readonly #onSaved: (hasWorked: boolean) => void;
  /** What the store refused. It still counts until the page is closed, and is offered again with each save. */
  readonly #unsaved = new Map<string, string>();
  /** The latest result that set a record. */
  #record: Result | null = null;

  constructor(store: Store, onSaved: (hasWorked: boolean) => void) {
    this.#store = store;
    this.#onSaved = onSaved;
  }

  get name(): string {
    return this.#read('name');
  }

  get progress(): Progress | null {
    return readProgress(this.#read('progress'));
  }

  saveProgress(progress: Progress): void {
    this.#write('progress', JSON.stringify(progress));
  }

  bestOf({ name }: Box): { score: number; by: string } | null {
    const score = Number.parseInt(this.#read(`best.${name}`));
    return Number.isNaN(score) ? null : { score, by: this.#read(`by.${name}`) };
  }

  /** Keeps a result if it beats the box's record. A tie does not. */
  enter(result: Result): void {
    if (result.score <= (this.bestOf(result.box)?.score ?? -1)) return;
    this.#record = result;
    this.#write(`best.${result.box.name}`, String(result.score));
    this.sign(result, this.name);
  }

  /** Keeps the player's name, and puts it on the record if this result set one. */
  sign(result: Result, name: string): void {
    this.#write('name', name);
    if (result === this.#record) this.#write(`by.${result.box.name}`, name);
  }

  saveBindings(actions: Actions): void {
    this.#write('bindings', actions.saveBindings());
  }

  loadBindings(actions: Actions): void {
    const text = this.#read('bindings');
    try {
      if (text) actions.loadBindings(text);
    } catch (error) {
      console.warn('The saved controls were refused, so the defaults apply.', error);
    }
  }

  #read(key: string): string {
    try {
      return this.#unsaved.get(key) ?? this.#store.getItem(`praline.${key}`) ?? '';
    } catch {
      // Storage is blocked. The next write fails too, and tells the player.
      return '';
    }
  }

  #write(key: string, value: string): void {
    this.#unsaved.set(key, value);
    for (const [waiting, text] of this.#unsaved) {
      try {
        this.#store.setItem(`praline.${waiting}`, text);
        this.#unsaved.delete(waiting);
      } catch {
        // Storage is full or blocked.
      }
    }
    this.#onSaved(this.#unsaved.size === 0);
  }
}
