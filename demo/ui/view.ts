import { SceneNode, type SceneNodeOptions } from 'praline-events';
import { write, type Context, type TextStyle } from './paint.js';

/** A node that can be seen. Praline draws nothing itself, so this is the demo's whole renderer interface. */
export abstract class View extends SceneNode {
  /** Of the focus ring. */
  cornerRadius = 12;

  update?(seconds: number): void;

  /** Draws in the node's own space. */
  abstract draw(context: Context): void;
}

export class Label extends View {
  text: string;
  readonly #style: TextStyle;

  constructor(text: string, style: TextStyle, options?: SceneNodeOptions) {
    super(options);
    this.text = text;
    this.#style = style;
  }

  draw(context: Context): void {
    const x = this.#style.align === 'left' ? 0 : this.width / 2;
    write(context, this.text, x, this.height / 2, { maxWidth: this.width, ...this.#style });
  }
}
