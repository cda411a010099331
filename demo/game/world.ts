import { ActionMap, type SceneNode } from 'praline-events';
import { Camera, centreOf } from '../ui/camera.js';
import { Screen, type Stage } from '../ui/screen.js';
import { BOXES, type Box } from './boxes.js';
import { ACTIONS, type Actions } from './controls.js';
import type { Messages } from './messages.js';
import { seededRandom } from './random.js';
import { Round } from './round.js';

/** The room that the HUD needs. */
const MARGIN = { top: 76, bottom: 70, side: 16 };
const PAN_SPEED = 600;

/** The game layer: the table under a camera. It tells the rest of the game what happens through `Messages`. */
export class World extends Screen<Messages> {
  readonly camera = this.root.addChild(new Camera({ name: 'camera' }));
  readonly actions: Actions = new ActionMap(this.dispatcher, ACTIONS);
  round: Round;
  #focusBeforePause: SceneNode | null = null;
  readonly #random: () => number;

  constructor(stage: Stage, seed: number) {
    super(stage, { name: 'world' });
    this.#random = seededRandom(seed);
    this.round = this.#deal(BOXES[0]);
    this.listen(this.root, this.camera.createListener());
    this.actions.listen('hint', {
      onPressed: () => {
        this.round.hint();
      },
    });
    this.actions.listen('putBack', {
      onPressed: () => {
        this.round.putBack();
      },
    });
    this.actions.listen('recentre', {
      onPressed: () => {
        this.recentre();
      },
    });
  }

  open(box: Box): void {
    // Disposing a node removes the listeners of its whole subtree.
    this.round.table.dispose();
    this.round = this.#deal(box);
    this.recentre();
  }

  /** A modal hides only new presses. Pausing the nodes also cancels a drag that is under way, and takes their focus. */
  pause(): void {
    this.#focusBeforePause = this.focus.focused;
    this.dispatcher.pauseEventListenersForTarget(this.root, true);
  }

  resume(): void {
    this.dispatcher.resumeEventListenersForTarget(this.root, true);
    this.focus.focus(this.#focusBeforePause);
  }

  override onUpdate(seconds: number): void {
    const { actions, camera, round } = this;
    for (const piece of round.table.pieces) piece.update(seconds);
    if (this.root.isPaused) return;
    round.tick(seconds);
    const pan = actions.vector('pan');
    const zoom = Number(actions.isPressed('zoomIn')) - Number(actions.isPressed('zoomOut'));
    camera.pan(-pan.x * PAN_SPEED * seconds, -pan.y * PAN_SPEED * seconds);
    if (zoom) camera.zoom(Math.exp(zoom * seconds), centreOf(this.root));
  }

  override onRender(): void {
    const { width, height } = this.root;
    this.paint(this.root, (context) => {
      context.fillStyle = '#2c5652';
      context.fillRect(0, 0, width, height);
      // The cloth's stripes move with the camera.
      const pitch = 64 * this.camera.scaleX;
      context.fillStyle = '#28504c';
      for (let x = (this.camera.x % pitch) - pitch; x < width; x += pitch) context.fillRect(x, 0, pitch / 2, height);
    });
    super.onRender();
  }

  protected layOut(): void {
    this.recentre();
  }

  recentre(): void {
    const { width, height } = this.root;
    const { table } = this.round;
    const { top, bottom, side } = MARGIN;
    const frame = { x: side, y: top, width: width - 2 * side, height: height - top - bottom };
    this.camera.fit(table.arrange(frame.height > frame.width), frame);
    for (const piece of table.pieces) table.settle(piece);
  }

  #deal(box: Box): Round {
    const round = new Round(this, box, this.#random);
    this.camera.addChild(round.table);
    return round;
  }
}
