import type { Box } from './boxes.js';

export interface Result {
  readonly box: Box;
  readonly score: number;
  readonly slips: number;
  readonly seconds: number;
}

/** The game's custom events and their payloads. A misspelt name or a wrong payload does not compile. */
export interface Messages {
  boxOpened: Box;
  progress: { score: number; left: number };
  /** Whole seconds spent on this box. */
  clock: number;
  /** Why a praline was refused. */
  slip: string;
  boxPacked: Result;
  /** Whether storage took the latest save. */
  saved: boolean;
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
