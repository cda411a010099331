/** What a scene asks of the window that shows it. */
export interface WindowFeedback {
  /** The CSS cursor of the node under the pointer, or null for the window's own. */
  setHoverCursor(cursor: string | null): void;
  /** Has screen readers say this plain text, such as the label of the node that took focus. */
  announce(text: string): void;
}
