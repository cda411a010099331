import { EventListenerPointer, SceneNode, type Point, type Rect } from 'praline-events';
import { Fling } from './fling.js';

/** Pans and zooms its children. */
export class Camera extends SceneNode {
  #fittedScale = 1;
  readonly #fling = new Fling();

  /** Add this to the camera's parent, which covers the view. Presses that nothing else takes bubble up to it. */
  createListener(): EventListenerPointer {
    return new EventListenerPointer({
      onPointerDown: this.#fling.stop,
      onDragEnd: this.#fling.start,
      onDrag: ({ deltaX, deltaY }) => {
        this.pan(deltaX, deltaY);
      },
      onPinch: (event) => {
        this.pan(event.deltaX, event.deltaY);
        this.zoom(event.deltaScale, { x: event.localX, y: event.localY });
      },
      onWheel: (event) => {
        this.zoom(Math.exp(-event.deltaY / 500), { x: event.localX, y: event.localY });
      },
    });
  }

  update(seconds: number): void {
    const { x, y } = this.#fling.step(seconds);
    this.pan(x, y);
  }

  pan(x: number, y: number): void {
    this.x += x;
    this.y += y;
  }

  /** What is at `fixed` in the parent stays there. */
  zoom(factor: number, fixed: Point): void {
    const scale = Math.min(Math.max(this.scaleX * factor, this.#fittedScale / 2), Math.max(this.#fittedScale * 2, 3));
    this.#show({ x: (fixed.x - this.x) / this.scaleX, y: (fixed.y - this.y) / this.scaleY }, fixed, scale);
  }

  /** Shows the whole of `subject`, in the camera's own space, inside `frame`, in the parent's. */
  fit(subject: Rect, frame: Rect): void {
    this.#fittedScale = Math.max(Math.min(frame.width / subject.width, frame.height / subject.height), 0.01);
    this.#show(centreOf(subject), centreOf(frame), this.#fittedScale);
  }

  #show(point: Point, at: Point, scale: number): void {
    this.#fling.stop();
    this.scaleX = this.scaleY = scale;
    this.x = at.x - point.x * scale;
    this.y = at.y - point.y * scale;
  }
}

function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
