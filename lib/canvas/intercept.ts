// Camera controls listen on the same canvas and ignore `defaultPrevented`. To keep consumed input from them, the window
// must hear each event before they do, whichever was attached first, and then stop it.
import { preventIf, type DomEvents, type Page } from './page.js';

/** Marks the copies that `withhold` and `forward` send, which no window may take for new input. */
const COPY = Symbol();

export function isCopy(event: Event): boolean {
  return COPY in event;
}

/**
 * Listens ahead of the canvas's own listeners, capturing ones included.
 * @param elsewhere Hears the events of this type that go to anything else on the page.
 */
export function intercept<Type extends keyof DomEvents>(
  page: Page,
  type: Type,
  onCanvas: (event: DomEvents[Type]) => void,
  elsewhere?: (event: DomEvents[Type]) => void,
): void {
  const { $canvas: canvas, $document: document, $view: view } = page;
  const heard = new WeakSet<Event>();
  const take = (event: DomEvents[Type]): void => {
    if (event.target !== canvas || heard.has(event) || isCopy(event)) return;
    heard.add(event);
    onCanvas(event);
  };
  const takeAtDocument = ({ target }: Event): void => {
    if (target !== canvas) return;
    const stop = page.$listen(
      document,
      type,
      (event) => {
        stop();
        take(event);
      },
      true,
    );
  };
  // A standing listener that may prevent these two would slow the scrolling of the whole page.
  if (type === 'wheel' || type === 'touchstart') page.$listen(view, type, takeAtDocument, true, true);
  else page.$listen(view, type, take, true);
  // From outside a shadow tree the target seems to be its host, so the event is taken further in.
  for (const place of new Set<Node>([page.$root, canvas]))
    if (place !== document) page.$listen(place, type, take, true);
  if (elsewhere)
    page.$listen(view, type, (event) => {
      if (!heard.has(event) && !isCopy(event)) elsewhere(event);
    });
}

/**
 * Keeps a consumed event from the canvas's other listeners. The DOM cannot skip one element, so listeners on the document
 * and the window get a copy in its place: pages use those to unlock audio, close menus and notice an idle player.
 */
export function withhold(page: Page, event: Event): void {
  event.stopImmediatePropagation();
  const copy = Object.assign(new (event.constructor as typeof Event)(event.type, event), { [COPY]: true });
  preventIf(copy, event.defaultPrevented);
  page.$document.documentElement.dispatchEvent(copy);
}

/** Gives the canvas's own listeners a key that went to one of the screen readers' elements in the canvas's place. */
export function forward(page: Page, event: KeyboardEvent): void {
  const copy = Object.assign(new page.$view.KeyboardEvent(event.type, event), { [COPY]: true });
  // The document has heard the original.
  const stop = page.$listen(page.$canvas, event.type as 'keydown' | 'keyup', () => {
    copy.stopPropagation();
  });
  preventIf(event, !page.$canvas.dispatchEvent(copy));
  stop();
}
