import { checkKeys } from '../core/checks.js';
import { guard } from '../core/errors.js';
import { checkAlive, Ref } from '../core/ref.js';
import { listOf, numberWhere } from '../core/schema.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { EventController } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';
import type { GameEvent } from '../events/game-event.js';
import type { Place } from '../listeners/order.js';
import type { RouteHost } from '../listeners/route.js';
import { checkCallbacks } from './action-map-options.js';
import { bindingSchemas } from './binding-schemas.js';
import type { Player } from './player.js';

export interface LocalPlayersOptions {
  /** The most players. Default 4. */
  max?: number;
  /** One key for each player who may share the keyboard. Default `['Space']`. */
  joinKeys?: readonly string[];
  onJoin?: (player: Player) => unknown;
  /** A player's pad was unplugged. The player keeps the place. */
  onDisconnect?: (player: Player) => unknown;
  onReconnect?: (player: Player) => unknown;
}

type Seat = { -readonly [Key in keyof Player]: Player[Key] };

/** After every listener, and just ahead of the action maps. */
const BEFORE_MAPS: Place = { priority: Infinity, node: null, serial: Number.MAX_VALUE };

/** "Press a button to join": gives each pad, or each share of the keyboard, to one player. */
export class LocalPlayers extends Ref {
  /** Set it to false when the match starts. Players whose pads are unplugged can still come back. */
  canJoin = true;
  readonly #host: RouteHost;
  readonly #options: LocalPlayersOptions & { max: number; joinKeys: readonly string[] };
  readonly #removeRoute: () => void;
  #seats: readonly Seat[] = [];
  #stopObserving: (() => void) | undefined;

  /** @param dispatcher Where players join. Pads are followed in its application, even under a modal or after a pop. */
  constructor(dispatcher: AnyDispatcher, options: LocalPlayersOptions = {}) {
    super();
    const host = (this.#host = checkDispatcher(dispatcher));
    checkKeys('A LocalPlayers', options, ['max', 'joinKeys', 'onJoin', 'onDisconnect', 'onReconnect']);
    const { max = 4, joinKeys = ['Space'], onJoin, onDisconnect, onReconnect } = options;
    numberWhere((count) => Number.isInteger(count) && count > 0, 'a whole number from 1 up')(max, 'max');
    listOf((key, path) => {
      bindingSchemas().button({ key }, path);
    }, 100)(joinKeys, 'joinKeys');
    checkCallbacks({ onJoin, onDisconnect, onReconnect });
    this.#options = { ...options, max, joinKeys: [...joinKeys] };
    const observe = (): void => {
      const application = host.layer?.application;
      if (!application) return;
      this.#stopObserving?.();
      this.#stopObserving = application.observe({ eventEnded: this.#followPads });
    };
    observe();
    this.#removeRoute = host.addRoute({
      name: 'joining player',
      joins: ['keyboard', 'controller'],
      before: this.#followPads,
      turnIn: (event) =>
        event.type === 'keyPressed' || event.type === 'controllerButtonPressed'
          ? { place: () => BEFORE_MAPS, take: this.#offer.bind(this, event) }
          : null,
      layerChanged: observe,
      dispose: this.dispose.bind(this),
    });
  }

  /** Those who have joined and not left, by index. */
  get players(): readonly Player[] {
    return this.#seats;
  }

  /** Call it from a "tap to join" button. Returns null if there is no room, or a player already has the touch screen. */
  joinByTouch(): Player | null {
    checkAlive(this);
    if (!this.#hasRoom || this.#seats.some(({ device }) => device === 'touch')) return null;
    return this.#join('touch');
  }

  /** @internal */
  protected override $teardown(): void {
    this.#removeRoute();
    this.#stopObserving?.();
  }

  get #hasRoom(): boolean {
    return this.canJoin && this.#seats.length < this.#options.max;
  }

  #offer(event: EventKeyboard | EventController): void {
    if ('code' in event) {
      const keyboard = this.#options.joinKeys.indexOf(event.code);
      const isForOthers =
        event.repeat || event.ctrlKey || event.altKey || event.metaKey || this.#host.feedback?.isEnteringText;
      if (keyboard < 0 || isForOthers || !this.#hasRoom || this.#seats.some((seat) => seat.keyboard === keyboard))
        return;
      event.stopPropagation();
      this.#join('keyboard', keyboard);
    } else if (!this.#seats.some(({ pad }) => pad === event.pad)) {
      // With no room, another kind of pad can stand in for one that was unplugged.
      const waiting = this.#seats.find(({ isConnected }) => !isConnected);
      if (!this.#hasRoom && !waiting) return;
      event.stopPropagation();
      if (this.#hasRoom) this.#join('pad', null, event);
      else if (waiting) this.#reconnect(waiting, event);
    }
  }

  /** It may see an event twice: in the dispatcher, and in the application. */
  readonly #followPads = (event: GameEvent): void => {
    if (event.type !== 'controllerConnected' && event.type !== 'controllerDisconnected') return;
    const owner = this.#seats.find(({ pad }) => pad === event.pad);
    if (event.type === 'controllerDisconnected' && owner) {
      Object.assign(owner, { pad: null, isConnected: false });
      this.#tell('onDisconnect', owner);
    } else if (event.type === 'controllerConnected' && !owner) {
      // A browser tells pads apart only by model, so among equal ones the slot decides.
      const alike = this.#seats.filter((seat) => !seat.isConnected && seat.$device.name === event.name);
      const seat = alike.find((each) => each.$device.pad === event.pad) ?? alike[0];
      if (seat) this.#reconnect(seat, event);
    }
  };

  #reconnect(seat: Seat, { pad, name }: EventController): void {
    Object.assign(seat, { pad, isConnected: true, $device: { device: 'pad', pad, name } });
    this.#tell('onReconnect', seat);
  }

  #join(device: Player['device'], keyboard: number | null = null, padEvent?: EventController): Seat {
    const gap = this.#seats.findIndex(({ index }, place) => index !== place);
    const seat: Seat = {
      index: gap < 0 ? this.#seats.length : gap,
      device,
      keyboard,
      pad: padEvent?.pad ?? null,
      isConnected: true,
      leave: () => {
        Object.assign(seat, { pad: null, isConnected: false });
        this.#seats = this.#seats.filter((other) => other !== seat);
      },
      $device: { device, pad: padEvent?.pad ?? 0, name: padEvent?.name ?? '' },
      $owns: (source) => {
        if (source.device === 'mouse')
          return seat.isConnected && keyboard === Math.min(...this.#seats.map((each) => each.keyboard ?? Infinity));
        return seat.isConnected && source.device === device && (device !== 'pad' || source.pad === seat.pad);
      },
    };
    this.#seats = this.#seats.toSpliced(seat.index, 0, seat);
    this.#tell('onJoin', seat);
    return seat;
  }

  #tell(hook: 'onJoin' | 'onDisconnect' | 'onReconnect', seat: Seat): void {
    guard(() => this.#options[hook]?.(seat), this.#host.report);
  }
}
