import { ActionMap, BindingLabels, EventListenerFocus, SceneNode } from 'praline-events';
import { Camera } from '../ui/camera.js';
import { Screen, type Stage } from '../ui/screen.js';
import { ACTIONS, type Actions } from './controls.js';
import { BAR_HEIGHT } from './hud.js';
import type { Messages } from './messages.js';
import type { Progress } from './progress.js';
import { Round } from './round.js';

/** The room round the table. The HUD's banner lies in the bottom one. */
const MARGIN = { top: 16, bottom: 70, side: 16 };
const PAN_SPEED = 600;

/** The game layer: the table under a camera. It tells the rest of the game what happens through `Messages`. */
export class World extends Screen<Messages> {
  /** What the HUD's bar leaves of the window. It clips, so a piece behind the bar counts as out of view. */
  readonly #view = this.root.addChild(new SceneNode({ name: 'view', y: BAR_HEIGHT, clipsChildren: true }));
  readonly camera = this.#view.addChild(new Camera({ name: 'camera' }));
  readonly actions: Actions = new ActionMap(this.dispatcher, ACTIONS);
  readonly labels = new BindingLabels(this.actions);
  round: Round;
  /** Stops the clock and the camera. The menu's layer sees to the input. */
  isPaused = false;

  constructor(stage: Stage, start: Progress) {
    super(stage, { name: 'world' });
    this.round = this.#deal(start);
    this.#view.addListener(this.camera.createListener());
    this.#view.addListener(
      new EventListenerFocus({
        onReveal: ({ deltaX, deltaY }) => {
          // The focus also moves on after a pointer's move, and then the table must stay where the player put it.
          if (!this.focus.isFocusVisible) return;
          const beyond = deltaY < 0 ? -MARGIN.bottom : Math.sign(deltaY) * MARGIN.top;
          this.camera.pan(deltaX + Math.sign(deltaX) * MARGIN.side, deltaY + beyond);
        },
      }),
    );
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

  open(start: Progress): void {
    // Disposing a node removes the listeners of its whole subtree.
    this.round.table.dispose();
    this.round = this.#deal(start);
    this.recentre();
    this.round.focus();
  }

  override onUpdate(seconds: number): void {
    const { actions, camera, round } = this;
    for (const piece of round.table.pieces) piece.update(seconds);
    if (this.isPaused) return;
    camera.update(seconds);
    round.tick(seconds);
    const pan = actions.vector('pan');
    const zoom = Number(actions.isPressed('zoomIn')) - Number(actions.isPressed('zoomOut'));
    camera.pan(-pan.x * PAN_SPEED * seconds, -pan.y * PAN_SPEED * seconds);
    if (zoom) camera.zoom(Math.exp(zoom * seconds), { x: this.#view.width / 2, y: this.#view.height / 2 });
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

  protected layOut(width: number, height: number): void {
    Object.assign(this.#view, { width, height: Math.max(height - BAR_HEIGHT, 0) });
    this.recentre();
  }

  recentre(): void {
    const { width, height } = this.#view;
    const { table } = this.round;
    const { top, bottom, side } = MARGIN;
    const frame = { x: side, y: top, width: width - 2 * side, height: height - top - bottom };
    this.camera.fit(table.arrange(frame.height > frame.width), frame);
    for (const piece of table.pieces) table.settle(piece);
  }

  #deal(start: Progress): Round {
    const round = new Round(this, start);
    this.camera.addChild(round.table);
    return round;
  }
}
