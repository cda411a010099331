import { badValue, checkKeys } from '../core/checks.js';
import { checkInstance } from '../core/usable.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { configured, DEFAULT_SETTINGS, type GestureSettings } from '../gestures/settings.js';
import { Application } from './application.js';

/**
 * Sets times and distances for every layer of an application, or for one dispatcher, whose own settings win. They apply
 * from the next press on. A setting that is left out keeps its value.
 */
export function configureGestures(game: Application | AnyDispatcher, settings: Partial<GestureSettings>): void {
  const key =
    Object(game) === game && 'layers' in game
      ? checkInstance('The application', game, Application, 'an Application')
      : checkDispatcher(game as AnyDispatcher);
  checkKeys('A gesture', settings, Object.keys(DEFAULT_SETTINGS));
  const given = Object.entries<number | undefined>(settings).filter(([, value]) => value !== undefined);
  for (const [name, value] of given)
    if (!(typeof value === 'number' && value >= 0)) throw badValue(name, value, 'a number from 0 up');
  configured.set(key, { ...configured.get(key), ...Object.fromEntries(given) });
}
