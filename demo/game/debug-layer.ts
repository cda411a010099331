import { Layer, type GameEvent } from 'praline-events';
import { Inspector, InspectorOverlay } from 'praline-events/inspector';
import type { Stage } from '../ui/screen.js';

export const INSPECTOR_KEY = 'F2';

/** A plain layer, with no dispatcher, that turns the inspector on and off. While it is off it costs nothing. */
export class DebugLayer extends Layer {
  inspector: Inspector | null = null;
  #overlay: InspectorOverlay | null = null;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    super('debug');
    this.#stage = stage;
  }

  toggle(): void {
    const { context } = this.#stage;
    this.inspector?.dispose();
    this.inspector = this.inspector || !this.application ? null : new Inspector(this.application);
    this.#overlay = this.inspector && context && new InspectorOverlay(this.inspector, context);
  }

  override onEvent(event: GameEvent): void {
    event.route('keyPressed', ({ code, repeat }) => {
      if (code === INSPECTOR_KEY && !repeat) this.toggle();
      return code === INSPECTOR_KEY;
    });
  }

  override onRender(): void {
    const ratio = this.#stage.window.pixelRatio;
    this.#stage.context?.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.#overlay?.onRender();
  }
}
