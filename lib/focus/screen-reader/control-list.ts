import type { PageAccess } from '../../devices/window-feedback.js';
import type { Bounds } from '../../picking/node-area.js';
import { isWithin } from '../../scene/draw-order.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { worldOf } from '../../scene/world-state.js';
import { intersect, visibleBoundsOf } from '../boxes.js';
import type { FocusRegistration } from '../focus-callbacks.js';
import type { FocusState } from '../focus-state.js';
import { listInTabOrder } from '../tab-order.js';
import { describe } from './aria.js';
import { longestInOrder } from './in-order.js';
import { createBox } from './overlay.js';

/** While a scene keeps changing, a list rests for one frame for each this many controls. */
const CONTROLS_PER_FRAME = 1000;
/** The most elements that one update moves. The others follow in later frames. */
const MAX_MOVES = 500;
/** Where the elements of controls that are out of view wait, so that scrolling and panning write nothing for them. */
const PARKED: Bounds = { left: -2, top: -2, right: -1, bottom: -1 };

interface Control {
  readonly entry: FocusRegistration;
  readonly element: HTMLElement;
  /** Its place among the elements, or -1 before it has one. */
  rank: number;
  box: Bounds | null;
}

/** The elements for the controls of one layer or one modal, in Tab's order and in their places. */
export class ControlList {
  readonly element: HTMLElement;
  readonly #state: FocusState;
  readonly #access: PageAccess;
  readonly #nodes = new WeakMap<EventTarget, SceneNode>();
  readonly #byNode = new Map<SceneNode, Control>();
  #controls: Control[] = [];
  /** One stop for each node, hidden or not. */
  #ordered: FocusRegistration[] = [];
  #scope: SceneNode | null = null;
  #screen: Bounds = PARKED;
  // The versions that the elements show.
  #order = -1;
  #geometry = -1;
  #framesToRest = 0;

  constructor(state: FocusState, access: PageAccess) {
    this.#state = state;
    this.#access = access;
    this.element = createBox(access.page.$canvas.ownerDocument);
  }

  nodeOf(element: EventTarget | null): SceneNode | undefined {
    return element ? this.#nodes.get(element) : undefined;
  }

  /** A control's element, brought up to date even if the list is resting. */
  elementOf(node: SceneNode): HTMLElement | undefined {
    if (!this.#byNode.has(node)) this.#sync();
    const control = this.#byNode.get(node);
    if (control) this.#place(control);
    return control?.element;
  }

  describe(entry: FocusRegistration): void {
    const control = this.#byNode.get(entry.node);
    if (control?.entry === entry) describe(control.element, entry.listener, this.#state.host);
  }

  /** Says what the list is of. A null scope is the whole scene. */
  aim(scope: SceneNode | null, width: number, height: number): void {
    if (scope === this.#scope && width === this.#screen.right && height === this.#screen.bottom) return;
    this.#scope = scope;
    this.#screen = { left: 0, top: 0, right: width, bottom: height };
    this.#order = -1;
    this.#framesToRest = 0;
  }

  frameEnded(): void {
    if (this.#framesToRest > 0) this.#framesToRest--;
    else this.#sync();
  }

  #sync(): void {
    const { stops, host } = this.#state;
    const order = stops.version + host.scene.orderVersion;
    if (order === this.#order && host.scene.geometryVersion === this.#geometry) return;
    const scope = this.#scope;
    if (order !== this.#order)
      this.#ordered = onePerNode(listInTabOrder(stops)).filter(({ node }) => !scope || isWithin(node, scope));
    this.#order = order;
    this.#geometry = host.scene.geometryVersion;
    this.#framesToRest = Math.floor(this.#ordered.length / CONTROLS_PER_FRAME);
    const shown = this.#ordered.filter(({ node }) => worldOf(node).visible);
    const controls = this.#controls;
    if (shown.length !== controls.length || shown.some((entry, index) => entry !== controls[index]?.entry))
      this.#arrange(shown);
    let moves = 0;
    for (const control of this.#controls) {
      if (!this.#place(control) || ++moves < MAX_MOVES) continue;
      this.#geometry = -1;
      break;
    }
  }

  /** Adds, removes and reorders as few elements as it can. */
  #arrange(entries: FocusRegistration[]): void {
    const controls = entries.map((entry) => {
      const known = this.#byNode.get(entry.node);
      return known?.entry === entry ? known : this.#create(entry);
    });
    const wanted = new Set(controls);
    const kept = longestInOrder(controls.filter(({ rank }) => rank >= 0));
    for (const control of this.#controls) {
      if (kept.has(control)) continue;
      // The page's focus would be lost with the element.
      if (this.#access.page.$root.activeElement === control.element) this.#access.focus.$take();
      control.element.remove();
      if (!wanted.has(control)) this.#byNode.delete(control.entry.node);
    }
    let previous: HTMLElement | undefined;
    controls.forEach((control, rank) => {
      if (!kept.has(control))
        this.element.insertBefore(control.element, previous ? previous.nextSibling : this.element.firstChild);
      previous = control.element;
      control.rank = rank;
      this.#byNode.set(control.entry.node, control);
    });
    this.#controls = controls;
  }

  #create(entry: FocusRegistration): Control {
    const element = createBox(this.element.ownerDocument, 'overflow:hidden');
    // The canvas stays the game's one Tab stop, because the game does its own Tab order.
    element.tabIndex = -1;
    describe(element, entry.listener, this.#state.host);
    this.#nodes.set(element, entry.node);
    const control = { entry, element, rank: -1, box: null };
    this.#place(control);
    return control;
  }

  /** @returns Whether the element had to move. */
  #place(control: Control): boolean {
    const visible = visibleBoundsOf(control.entry.node);
    const box = (visible && intersect(visible, this.#screen)) ?? PARKED;
    const { left, top, right, bottom } = box;
    const old = control.box;
    if (old?.left === left && old.top === top && old.right === right && old.bottom === bottom) return false;
    control.box = box;
    const { style } = control.element;
    style.left = `${left}px`;
    style.top = `${top}px`;
    // Some screen readers skip an element with no size.
    style.width = `${Math.max(right - left, 1)}px`;
    style.height = `${Math.max(bottom - top, 1)}px`;
    return true;
  }
}

/** Of several focus listeners on one node, the first that has a label speaks for it. */
function onePerNode(entries: FocusRegistration[]): FocusRegistration[] {
  const chosen = new Map<SceneNode, FocusRegistration>();
  for (const entry of entries) {
    const rival = chosen.get(entry.node);
    if (!rival || (entry.listener.label && (!rival.listener.label || entry.serial < rival.serial)))
      chosen.set(entry.node, entry);
  }
  return [...chosen.values()];
}
