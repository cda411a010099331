import type { EventCustom } from '../events/event-custom.js';
import type { EventListenerCustom } from '../listeners/listener-custom.js';

/** The event map of a dispatcher that has none: any name, any payload. */
export type AnyEvents = Record<string, unknown>;

export type EventName<Events> = keyof Events & string;

/** The payload as an argument list: it may be left out where its type allows `undefined`. */
export type PayloadArguments<Data> = undefined extends Data ? [userData?: Data] : [userData: Data];

/** `never` for a custom listener whose name or payload is not in the map, which makes adding it a compile error. */
export type CheckedListener<Kind, Events> =
  Kind extends EventListenerCustom<infer Data, infer Name>
    ? string extends Name | keyof Events
      ? Kind
      : Name extends keyof Events
        ? [Events[Name]] extends [Data]
          ? Kind
          : never
        : never
    : Kind;

/** `never` for a custom event whose name or payload is not in the map. */
export type CheckedEvent<Kind, Events> =
  Kind extends EventCustom<infer Data, infer Name>
    ? string extends Name | keyof Events
      ? Kind
      : Name extends keyof Events
        ? [unknown extends Data ? undefined : Data] extends [Events[Name]]
          ? Kind
          : never
        : never
    : Kind;
