import { EventListenerPointer, SceneNode, type Point, type Rect } from 'praline-events';

/** Pans and zooms its children. */
export class Camera extends SceneNode {
  #fittedScale = 1;

  /** Add this to a node behind the camera that covers the window. Presses that nothing else takes bubble up to it. */
  createListener(): EventListenerPointer {
    return new EventListenerPointer({
      onDrag: ({ deltaX, deltaY }) => {
        this.pan(deltaX, deltaY);
      },
      onPinch: (event) => {
        this.pan(event.deltaX, event.deltaY);
        this.zoom(event.deltaScale, event);
      },
      onWheel: (event) => {
        this.zoom(Math.exp(-event.deltaY / 500), event);
      },
    });
  }

  pan(x: number, y: number): void {
    this.x += x;
    this.y += y;
  }

  /** What is at `fixed` in the window stays there. */
  zoom(factor: number, fixed: Point): void {
    const scale = Math.min(Math.max(this.scaleX * factor, this.#fittedScale / 2), Math.max(this.#fittedScale * 2, 3));
    this.#show(this.convertToNodeSpace(fixed), fixed, scale);
  }

  /** Shows the whole of `subject`, in the camera's own space, inside `frame`, in the window. */
  fit(subject: Rect, frame: Rect): void {
    this.#fittedScale = Math.max(Math.min(frame.width / subject.width, frame.height / subject.height), 0.01);
    this.#show(centreOf(subject), centreOf(frame), this.#fittedScale);
  }

  #show(point: Point, at: Point, scale: number): void {
    this.scaleX = this.scaleY = scale;
    this.x = at.x - point.x * scale;
    this.y = at.y - point.y * scale;
  }
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
