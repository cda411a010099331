/** What a scene asks of the window that shows it. */
export interface WindowFeedback {
  /** True between `startTextEntry` and `stopTextEntry`, when keys are for typing and trigger no actions. */
  readonly isEnteringText?: boolean;
  /** True under pointer lock, when the mouse is over no node. */
  readonly isPointerLocked?: boolean;
  /** The CSS cursor of the node under the pointer, or null for the window's own. */
  setHoverCursor(cursor: string | null): void;
  /** Has screen readers say this plain text, such as the label of the node that took focus. */
  announce(text: string): void;
}
