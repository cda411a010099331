import type { GameEvent } from '../events/game-event.js';
import type { Layer } from './layer.js';

/** Watches an application at work, as the recorder and the inspector do. Calls nest as events do. */
export interface AppObserver {
  /** After the window was polled. Frames that a hidden window skips are left out. */
  frameStarted?(seconds: number): void;
  frameEnded?(): void;
  /** `external` is false for what the application makes itself: frame events, and releases after a blur. */
  eventStarted?(event: GameEvent, external: boolean): void;
  eventEnded?(event: GameEvent): void;
  layerStarted?(layer: Layer, event: GameEvent): void;
  layerEnded?(layer: Layer, event: GameEvent): void;
  /** A layer has been pushed and has yet to hear `onAttach`, or has been popped and has heard `onDetach`. */
  stackChanged?(): void;
  failed?(error: unknown): void;
}
