import type { Rect } from '../core/geometry.js';
import type { RumbleOptions } from './rumble.js';

/** What a scene asks of the window that shows it. */
export interface WindowFeedback {
  /** The logical size. Without it, no node counts as off screen. */
  readonly width?: number;
  readonly height?: number;
  /** True between `startTextEntry` and `stopTextEntry`, when keys are for typing and trigger no actions. */
  readonly isEnteringText?: boolean;
  /** True under pointer lock, when the mouse is over no node. */
  readonly isPointerLocked?: boolean;
  /** The CSS cursor of the node under the pointer, or null for the window's own. */
  setHoverCursor(cursor: string | null): void;
  /** Has screen readers say this plain text, such as the label of the node that took focus. */
  announce(text: string): void;
  /** Shakes the pad in a slot. Returns false if there is no such pad, or the browser cannot shake it. */
  rumble?(pad: number, options?: RumbleOptions): boolean;
  /** @internal The password that is being entered, to keep from screen readers. */
  readonly $password?: string | null;
  /** @internal Only a window on a page has this. */
  $pageAccess?(): PageAccess;
}

/** @internal What the screen-reader tree needs of a window's page. The tree comes with `EventListenerFocus`. */
export interface PageAccess {
  readonly page: {
    readonly $canvas: HTMLCanvasElement;
    readonly $computedStyle: CSSStyleDeclaration;
    readonly $root: Document;
    readonly $view: Window & typeof globalThis;
    readonly $isDisposed: boolean;
    $place(element: Element): void;
    $track(undo: () => void): () => void;
  };
  readonly focus: {
    readonly $isOurs: boolean;
    readonly $takesKeys: boolean;
    readonly $target: HTMLElement;
    $include(element: HTMLElement): () => void;
    $take(): void;
  };
  /** Where the picture is, in CSS pixels from the canvas's padding edge. */
  picture(): Rect;
}
