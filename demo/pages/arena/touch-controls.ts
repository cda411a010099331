import { EventListenerPointer, OnScreenButton, OnScreenStick, SceneNode } from 'praline-events';
import { TOUCH_CHARGE } from './controls.js';
import { disc, GLASS, GOLD, write, type Context } from './draw.js';

const ROUND = { width: 64, height: 64, anchorX: 0.5, anchorY: 0.5 };
/** The mouse must still reach the actions on a laptop that has a touch screen. */
const FINGERS = { pointerTypes: ['touch', 'pen'] } as const;

/** A floating stick on each half of the screen, a charge button and a pause button. */
export class TouchControls extends SceneNode {
  readonly #sticks = (['left', 'right'] as const).map((side) => {
    const node = this.addChild(new SceneNode({ name: `${side} stick` }));
    return { node, stick: node.addListener(new OnScreenStick({ stick: side, floating: true, ...FINGERS })) };
  });
  readonly #charge = this.addChild(new SceneNode({ name: 'charge', ...ROUND }));
  readonly #chargeButton = this.#charge.addListener(new OnScreenButton({ padButton: TOUCH_CHARGE, ...FINGERS }));
  readonly #pause = this.addChild(new SceneNode({ name: 'pause', ...ROUND }));

  constructor(onPause: () => void) {
    super();
    this.#pause.addListener(new EventListenerPointer({ onClick: onPause, cursor: 'pointer' }));
  }

  layOut(width: number, height: number): void {
    this.#sticks.forEach(({ node }, half) => Object.assign(node, { x: (half * width) / 2, width: width / 2, height }));
    Object.assign(this.#charge, { x: width - 48, y: height - 48 });
    Object.assign(this.#pause, { x: 48, y: height - 48 });
  }

  draw(context: Context, isTouch: boolean): void {
    disc(context, this.#pause, 22, GLASS);
    write(context, '❚❚', this.#pause);
    if (!isTouch) return;
    for (const { node, stick } of this.#sticks) {
      disc(context, node.convertToWorldSpace(stick.centre), stick.radius, stick.isPressed ? GLASS : '#fbf1df0d');
      disc(context, node.convertToWorldSpace(stick.knob), 20, stick.isPressed ? GOLD : '#fbf1df0d');
    }
    disc(context, this.#charge, 32, this.#chargeButton.isPressed ? GOLD : GLASS);
    write(context, '●', this.#charge);
  }
}
