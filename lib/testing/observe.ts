import type { AppObserver } from '../app/app-observer.js';
import type { Application } from '../app/application.js';

/** Watches an application, if there is one, until the returned function is called. */
export function observe(app: Application | null, observer: AppObserver): () => void {
  app?.$observers.push(observer);
  return () => {
    const index = app?.$observers.indexOf(observer) ?? -1;
    if (index >= 0) app?.$observers.splice(index, 1);
  };
}
