import type { Application } from '../app/application.js';
import type { GameEvent } from '../events/game-event.js';
import { checkApplication } from './check-application.js';

/**
 * Logs an application's frames and events from now on, with no bound, for a spec to compare.
 * @returns An array that grows by a line for each, such as `frame 0.016` or `keyReleased KeyA [synthetic] [consumed]`.
 */
export function logEvents(app: Application): string[] {
  const log: string[] = [];
  const open: { index: number; line: string }[] = [];
  const isLogged = (event: GameEvent): boolean => !event.type.startsWith('app');
  checkApplication(app).observe({
    frameStarted: (seconds) => log.push(`frame ${seconds}`),
    eventStarted(event) {
      if (!isLogged(event)) return;
      const line = `${String(event)}${'synthetic' in event && event.synthetic ? ' [synthetic]' : ''}`;
      open.push({ index: log.push(line) - 1, line });
    },
    eventEnded(event) {
      const started = isLogged(event) ? open.pop() : undefined;
      if (started && event.handled && log[started.index] === started.line)
        log[started.index] = `${started.line} [consumed]`;
    },
  });
  return log;
}
