/* eslint @typescript-eslint/no-confusing-void-expression: ["error", { ignoreArrowShorthand: true }] */
import { badValue, checkFinite, checkKeys } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import type { MouseButton } from '../events/event-mouse.js';
import type { SceneNode } from '../scene/scene-node.js';
import { drag, fling, pinch, trackpadPinch, type DragOptions, type PinchOptions } from './motions.js';
import { framesIn, Rig, type Drivable } from './rig.js';
import { findNode, type Target } from './targets.js';
import { VirtualKeyboard } from './virtual-keyboard.js';
import { VirtualPad, type VirtualPadOptions } from './virtual-pad.js';
import { VirtualPen } from './virtual-pen.js';
import { VirtualPointers } from './virtual-pointers.js';

/**
 * Plays a game as a person would, synchronously, and remembers what is held. From its creation on, time passes only when
 * it is told to. Each verb throws what any listener or layer threw during it, and fails if its node cannot be reached.
 */
export class Driver {
  readonly pen: VirtualPen;
  readonly #rig: Rig;
  readonly #pointers: VirtualPointers;
  readonly #keyboard: VirtualKeyboard;
  readonly #pads: VirtualPad[] = [];

  /** Gives the window the focus. It makes no difference whether the application's `run()` is called. */
  constructor(subject: Drivable) {
    this.#rig = new Rig(subject);
    this.#pointers = new VirtualPointers(this.#rig);
    this.pen = new VirtualPen(this.#rig, this.#pointers);
    this.#keyboard = new VirtualKeyboard(this.#rig);
    this.focus();
  }

  /** The seconds that have been stepped, which is the `time` of the next event. */
  get time(): number {
    return this.#rig.port.clock.now;
  }

  /** The one node of this name in the application's scenes. */
  find(name: string): SceneNode {
    return findNode(this.#rig.app, name);
  }

  /** Runs frames of exactly this length, and stops at the first in which something throws. */
  step(frames = 1, seconds = 1 / 60): void {
    if (!(Number.isInteger(frames) && frames >= 0))
      throw badValue('frames', frames, 'a whole number from 0 up, or call wait(seconds)');
    for (let frame = 0; frame < frames; frame++) this.#rig.act(() => this.#rig.frames(1, seconds));
  }

  /** Lets this much time pass, at about 60 frames a second. */
  wait(seconds: number): void {
    this.step(...framesIn(seconds));
  }

  /** Puts a finger down and lifts it, after `seconds` for a long press. */
  tap(target: Target, options: { seconds?: number } = {}): void {
    checkKeys('A tap', options, ['seconds']);
    const id = this.#pointers.freeFinger;
    const frames = framesIn(options.seconds ?? 0);
    this.#rig.act(() => {
      this.#pointers.touchDown(target, id);
      this.#rig.frames(...frames);
      this.#pointers.touch('touchEnded', id);
    });
  }

  /** Moves the mouse there, and presses and releases a button. */
  click(target: Target, button: MouseButton = 'left'): void {
    this.#rig.act(() => {
      this.#pointers.mouseDown(target, button);
      this.#pointers.mouseUp(button);
    });
  }

  /** Two clicks on one spot, with no time between them. */
  doubleClick(target: Target, button: MouseButton = 'left'): void {
    this.#rig.act(() => {
      const spot = this.#pointers.mouseDown(target, button);
      this.#pointers.mouseUp(button);
      this.#pointers.mouseDown(spot, button);
      this.#pointers.mouseUp(button);
    });
  }

  /** Moves the mouse by this many pixels. Under pointer lock only `movementX` and `movementY` change. */
  moveMouseBy(x: number, y: number): void {
    this.#rig.act(() => this.#pointers.moveMouseBy(checkFinite('x', x), checkFinite('y', y)));
  }

  /** Moves the mouse there, with any buttons that are down. Null takes it out of the window. */
  hover(target: Target | null): void {
    this.#rig.act(() => (target === null ? this.#pointers.leave() : this.#pointers.hover(target)));
  }

  /** Presses, moves in a straight line, and lets go. The node at the end may be covered. */
  drag(from: Target, to: Target, options: DragOptions = {}): void {
    this.#rig.act(() => drag(this.#rig, this.#pointers, from, to, options));
  }

  /** Drags at a velocity in pixels per second, for 0.15 seconds by default, and lets go on the move. */
  fling(from: Target, velocity: Point, options: DragOptions = {}): void {
    this.#rig.act(() => fling(this.#rig, this.#pointers, from, velocity, options));
  }

  /** Pinches on a trackpad by a factor, with the mouse over the target. Then 0.2 seconds pass, which ends the pinch. */
  trackpadPinch(target: Target, scale: number): void {
    this.#rig.act(() => trackpadPinch(this.#rig, this.#pointers, target, scale));
  }

  /** Moves two fingers about a centre, starting side by side. */
  pinch(centre: Target, options: PinchOptions): void {
    this.#rig.act(() => pinch(this.#rig, this.#pointers, centre, options));
  }

  /** Moves the mouse there and turns the wheel, by pixels. Positive is down and right. */
  scroll(target: Target, deltaY: number, deltaX = 0): void {
    const wheel = { deltaX: checkFinite('deltaX', deltaX), deltaY: checkFinite('deltaY', deltaY) };
    this.#rig.act(() => this.#pointers.scroll(target, wheel));
  }

  mouseDown(target: Target, button: MouseButton = 'left'): void {
    this.#rig.act(() => this.#pointers.mouseDown(target, button));
  }

  mouseUp(button: MouseButton = 'left'): void {
    this.#rig.act(() => this.#pointers.mouseUp(button));
  }

  touchDown(target: Target, finger = 0): void {
    this.#rig.act(() => this.#pointers.touchDown(target, finger));
  }

  touchMove(target: Target, finger = 0): void {
    this.#rig.act(() => this.#pointers.touch('touchMoved', finger, this.#pointers.locate(target)));
  }

  touchUp(finger = 0): void {
    this.#rig.act(() => this.#pointers.touch('touchEnded', finger));
  }

  /** The browser takes the finger away. */
  touchCancel(finger = 0): void {
    this.#rig.act(() => this.#pointers.touch('touchCancelled', finger));
  }

  /** Presses keys in order and releases them in reverse: `press('ControlLeft', 'KeyZ')`. */
  press(...codes: [string, ...string[]]): void {
    this.#rig.act(() => this.#keyboard.press(codes));
  }

  /** Holds a key. For one that is held, this is a repeat. */
  keyDown(code: string): void {
    this.#rig.act(() => this.#keyboard.down(code));
  }

  keyUp(code: string): void {
    this.#rig.act(() => this.#keyboard.up(code));
  }

  /** Changes what some keys type when they are pressed, as `{ KeyW: 'z', KeyZ: 'w' }` does for AZERTY. */
  setKeyboardLayout(layout: Readonly<Record<string, string>>): void {
    this.#keyboard.setLayout(layout);
  }

  /** Types text key by key, as on a US keyboard. A line break is Enter. */
  type(text: string): void {
    this.#rig.act(() => this.#keyboard.type(text));
  }

  /** Has an input method show each draft and then commit the text. An empty text abandons the draft. */
  compose(drafts: readonly string[], text: string): void {
    this.#rig.act(() => this.#keyboard.compose(drafts, text));
  }

  /** Pastes text in place of the selection, as from a menu, so with no key events. */
  paste(text: string): void {
    this.#rig.act(() => this.#keyboard.paste(text));
  }

  /** The pad in a slot. If there is none, this plugs one in, which the options describe. */
  pad(slot = 0, options?: VirtualPadOptions): VirtualPad {
    if (!(Number.isInteger(slot) && slot >= 0)) throw badValue('The slot', slot, 'a whole number from 0 up');
    const plugged = this.#pads[slot];
    if (plugged?.$snapshot.connected && options)
      throw new Error(`Slot ${slot} has a pad already. Call its unplug() first, or leave out the options.`);
    if (plugged?.$snapshot.connected) return plugged;
    const poll = (): void => this.#rig.act(() => this.#rig.window.poll());
    const pad = (this.#pads[slot] = new VirtualPad(poll, options));
    this.#rig.pads[slot] = pad.$snapshot;
    poll();
    return pad;
  }

  /** Reports the motion sensor, in m/s². The game hears it once its `requestMotion()` has been granted. */
  accelerate(x: number, y: number, z: number): void {
    for (const [name, value] of Object.entries({ x, y, z })) checkFinite(name, value);
    this.#rig.act(() => this.#rig.port.accelerate({ x, y, z, time: this.time }));
  }

  /** Switches to another window, until `focus()` or the next press. The game gets a release for whatever is held. */
  blur(): void {
    this.#rig.act(() => this.#rig.setFocus(false));
  }

  focus(): void {
    this.#rig.act(() => this.#rig.setFocus(true));
  }

  /** Hides the page, which stops the game's frames until `show()`. */
  hide(): void {
    this.#rig.act(() => this.#rig.port.setVisible(false));
  }

  show(): void {
    this.#rig.act(() => this.#rig.port.setVisible(true));
  }

  resize(width: number, height: number): void {
    this.#rig.act(() => this.#rig.window.setSize(width, height));
  }

  /** Closes the page. */
  close(): void {
    this.#rig.act(() => this.#rig.port.close());
  }
}
