import type { ListenerRegistry } from './listener-registry.js';
import type { ListenerVector } from './listener-vector.js';
import type { Registration } from './registration.js';

/** A weak handle on a registration, with what must be tidied when the registration goes. */
export interface Ticket extends WeakRef<Registration> {
  readonly vector: ListenerVector;
  group: SignalGroup | null;
}

/** One abort handler serves all of a signal's listeners: an `EventTarget` takes O(n) to add its n-th. */
interface SignalGroup {
  readonly signal: AbortSignal;
  readonly tickets: Set<Ticket>;
  handleEvent(): void;
}

/** Every way to reach a listener whose node may be forgotten: from its vector while off the scene, and from its signal. */
export class WeakTickets {
  readonly #groups = new WeakMap<AbortSignal, SignalGroup>();
  readonly #collector: FinalizationRegistry<Ticket>;
  readonly #registry: ListenerRegistry;

  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
    this.#collector = new FinalizationRegistry((ticket) => {
      this.leaveGroup(ticket);
      if (ticket.vector.dormant?.delete(ticket)) registry.countOut(ticket.vector);
    });
  }

  setDormant(registration: Registration, dormant: boolean): void {
    if (dormant) (registration.vector.dormant ??= new Set()).add(this.#ticketOf(registration));
    else if (registration.ticket) registration.vector.dormant?.delete(registration.ticket);
  }

  removeOnAbort(registration: Registration, signal: AbortSignal): void {
    const ticket = this.#ticketOf(registration);
    ticket.group = this.#groups.get(signal) ?? this.#openGroup(signal);
    ticket.group.tickets.add(ticket);
  }

  leaveGroup(ticket: Ticket): void {
    const { group } = ticket;
    ticket.group = null;
    if (!group?.tickets.delete(ticket) || group.tickets.size > 0) return;
    group.signal.removeEventListener('abort', group);
    this.#groups.delete(group.signal);
  }

  #openGroup(signal: AbortSignal): SignalGroup {
    const tickets = new Set<Ticket>();
    const handleEvent = (): void => {
      this.#registry.removeEach([...tickets].flatMap((ticket) => ticket.deref() ?? []));
    };
    const group = { signal, tickets, handleEvent };
    this.#groups.set(signal, group);
    signal.addEventListener('abort', group);
    return group;
  }

  #ticketOf(registration: Registration): Ticket {
    if (!registration.ticket) {
      registration.ticket = Object.assign(new WeakRef(registration), { vector: registration.vector, group: null });
      this.#collector.register(registration, registration.ticket);
    }
    return registration.ticket;
  }
}
