import type { Page } from './page.js';

/** Calls back when the browser's context menu opens anywhere on the page. The menu takes every release, with no blur. */
export function watchContextMenu(page: Page, onOpen: () => void): void {
  const { $view: view } = page;
  const onRequest = (event: Event): void => {
    // Any listener may yet prevent the menu. One that is added now runs last, unless the event is stopped on its way.
    const stops = [page.$listen(view, 'contextmenu', settle), page.$track(later(view, settle))];
    function settle(): void {
      for (const stop of stops) stop();
      if (!event.defaultPrevented) onOpen();
    }
  };
  page.$listen(view, 'contextmenu', onRequest, true);
}

/** @returns A function that withdraws the call. */
function later(view: Window, callback: () => void): () => void {
  const id = view.setTimeout(callback);
  return () => {
    view.clearTimeout(id);
  };
}
