import type { AppObserver } from '../app/app-observer.js';
import { Application } from '../app/application.js';
import { badValue } from '../core/checks.js';

/** Watches an application, if there is one, until the returned function is called. */
export function observe(app: Application | null, observer: AppObserver): () => void {
  app?.layers.$observers.add(observer);
  return () => void app?.layers.$observers.delete(observer);
}

export function checkApplication(app: Application): Application {
  if (!(app instanceof Application)) throw badValue('The application', app, 'an Application');
  return app;
}
