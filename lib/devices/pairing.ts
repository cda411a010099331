/** One press of a key, a button or a finger, and who is owed its end. */
export class Hold<Latest, Holder> {
  /** Names the control. */
  id: unknown;
  /** What was last heard of the press. A synthetic end is made from it. */
  latest: Latest;
  /** In the order in which they saw the press. Whoever deletes a holder from here gives it its one end. */
  readonly owed = new Set<Holder>();
  /** The control is up, though some holders may not have been told yet. */
  isOver = false;

  constructor(id: unknown, latest: Latest) {
    this.id = id;
    this.latest = latest;
  }
}

/** Records who saw each press, so that each of them gets exactly one end, however the press ends. */
export class Pairing<Latest, Holder> {
  /** In the order of pressing. The array is replaced, never changed, so callbacks cannot disturb a loop over it. */
  holds: readonly Hold<Latest, Holder>[] = [];
  readonly #sendSyntheticEnd: (holder: Holder, latest: Latest) => void;

  constructor(sendSyntheticEnd: (holder: Holder, latest: Latest) => void) {
    this.#sendSyntheticEnd = sendSyntheticEnd;
  }

  /** The press of a control that is down. */
  find(id: unknown): Hold<Latest, Holder> | undefined {
    for (const hold of this.holds) if (hold.id === id && !hold.isOver) return hold;
    return undefined;
  }

  /** Records a new press. Any earlier press of the same control ends first. */
  begin(id: unknown, latest: Latest): Hold<Latest, Holder> {
    const earlier = this.holds;
    const hold = new Hold<Latest, Holder>(id, latest);
    this.holds = [...earlier, hold];
    for (const old of earlier) if (old.id === id) this.close(old);
    return hold;
  }

  /** The control has gone up. Give the real release to the holders that can have it, and then `close` the hold. */
  end(id: unknown): Hold<Latest, Holder> | undefined {
    const hold = this.find(id);
    if (hold) hold.isOver = true;
    return hold;
  }

  /** Sends a synthetic end to the holders that are still owed one, and forgets the press. */
  close(hold: Hold<Latest, Holder>): void {
    hold.isOver = true;
    if (hold.owed.size > 0) for (const holder of hold.owed) this.cancel(hold, holder);
    this.holds = this.holds.filter((other) => other !== hold);
  }

  closeAll(): void {
    for (const hold of this.holds) this.close(hold);
  }

  /** Sends one holder its synthetic end, if it is owed one. The press goes on for the others. */
  cancel(hold: Hold<Latest, Holder>, holder: Holder): void {
    if (hold.owed.delete(holder)) this.#sendSyntheticEnd(holder, hold.latest);
  }

  /** The holder can hear no more, so it gets its end for every press now. */
  cancelFor(holder: Holder): void {
    for (const hold of this.holds) this.cancel(hold, holder);
  }

  owes(holder: Holder): boolean {
    return this.holds.some((hold) => hold.owed.has(holder));
  }
}
