import { Collector, WeakList } from '../core/weak-list.js';

interface Removable {
  remove(): void;
  /** Makes several changes before users' code sees any of them. */
  batch(changes: () => void): void;
}

const groups = new WeakMap<AbortSignal, SignalGroup>();
const collector = /* @__PURE__ */ new Collector();

/**
 * What one signal is to remove. One abort handler serves them all, since an `EventTarget` takes O(n) to add its n-th. The
 * members are held weakly, so a signal that lives as long as the game keeps no forgotten screen alive.
 */
export class SignalGroup {
  readonly #signal: AbortSignal;
  readonly #members = new WeakList<Removable>(collector, () => {
    this.#closeIfEmpty();
  });

  static join(signal: AbortSignal, member: Removable): SignalGroup {
    const group = groups.get(signal) ?? new SignalGroup(signal);
    group.#members.add(member);
    return group;
  }

  private constructor(signal: AbortSignal) {
    this.#signal = signal;
    groups.set(signal, this);
    signal.addEventListener('abort', this);
  }

  leave(member: Removable): void {
    this.#members.delete(member);
    this.#closeIfEmpty();
  }

  handleEvent(): void {
    const members = this.#members.list();
    members[0]?.batch(() => {
      for (const member of members) member.remove();
    });
  }

  #closeIfEmpty(): void {
    if (this.#members.size > 0) return;
    this.#signal.removeEventListener('abort', this);
    groups.delete(this.#signal);
  }
}
