import { guard, reportUncaught, type ErrorHandler } from '../core/errors.js';
import { checkAlive, letGo } from '../core/ref.js';
import { checkInstance } from '../core/usable.js';
import type { AppObserver } from './app-observer.js';
import { Layer, type LayerApplication } from './layer.js';

/** Layers with overlays above them. Within each group the last pushed is on top. It retains what it holds. */
export class LayerStack implements Iterable<Layer> {
  /** @internal Bottom to top. It is replaced, never changed, so a walk keeps the order it started with. */
  $layers: readonly Layer[] = [];
  /** @internal */
  $pushes = 0;
  /** @internal */
  $application: LayerApplication | null = null;
  /** @internal Must not throw. */
  $report: ErrorHandler = reportUncaught;
  /** @internal A set, so that one which leaves during a call makes no other miss it. */
  readonly $observers = new Set<AppObserver>();
  #firstOverlay = 0;
  #walks = 0;
  readonly #afterWalk: (() => void)[] = [];

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /** Puts a layer above the other layers and beneath the overlays, and calls its `onAttach`. */
  pushLayer<Kind extends Layer>(layer: Kind): Kind {
    return this.#push(layer, false);
  }

  /** Puts a layer above everything, and calls its `onAttach`. */
  pushOverlay<Kind extends Layer>(layer: Kind): Kind {
    return this.#push(layer, true);
  }

  /** Takes a layer out from any position, and calls its `onDetach`. One that is not in the stack is left alone. */
  popLayer(layer: Layer): void {
    this.#checkGroup(layer, false);
    this.$pop(layer);
  }

  popOverlay(layer: Layer): void {
    this.#checkGroup(layer, true);
    this.$pop(layer);
  }

  /** Bottom to top. It skips the layers that are popped meanwhile, and leaves those that are pushed for the next time. */
  *[Symbol.iterator](): Iterator<Layer> {
    for (const layer of this.$layers) if (this.$holds(layer)) yield layer;
  }

  /** @internal False from the moment that its pop begins. */
  $holds(layer: Layer): boolean {
    return layer.$stack === this && layer.$pushedAt > 0;
  }

  /** @internal Runs an action, and keeps the layers that it pops alive until the outermost one ends. */
  $walk(action: () => void): void {
    this.$beginWalk();
    this.$guard(action);
    this.$endWalk();
  }

  /** @internal */
  $beginWalk(): void {
    this.#walks++;
  }

  /** @internal */
  $endWalk(): void {
    if (--this.#walks > 0 || this.#afterWalk.length === 0) return;
    for (const task of this.#afterWalk.splice(0)) this.$guard(task);
  }

  /** @internal Runs a task when the outermost walk ends, or now if there is none. */
  $afterWalk(task: () => void): void {
    this.$walk(() => this.#afterWalk.push(task));
  }

  /** @internal Reports what the action throws, or rejects with. */
  $guard<Result>(action: () => Result): Result | undefined {
    return guard(action, this.$report);
  }

  /** @internal */
  $pop(layer: Layer): void {
    const index = this.$layers.indexOf(layer);
    if (index < 0) return;
    if (index < this.#firstOverlay) this.#firstOverlay--;
    this.$layers = this.$layers.toSpliced(index, 1);
    this.#afterWalk.push(() => {
      letGo(layer, this.$report);
    });
    layer.$pushedAt = 0;
    this.$walk(() => {
      // It counts as attached until it has had its last releases, so that their callbacks cannot push it half way out.
      this.$application?.$router.releaseInputHeldBy(layer);
      layer.$detached?.();
      layer.$stack = null;
      this.$guard(layer.onDetach.bind(layer));
      if (!layer.isAttached) layer.$application = null;
    });
    for (const observer of this.$observers) observer.stackChanged?.();
  }

  #push<Kind extends Layer>(layer: Kind, overlay: boolean): Kind {
    checkInstance('The layer', layer, Layer, 'a Layer, such as new DispatcherLayer(dispatcher)');
    checkAlive(layer);
    if (layer.$stack) throw new Error(`${String(layer)} is already in a stack. Pop it before pushing it again.`);
    if (this.$application?.isClosed) throw new Error('The application is closed. Create a new one to push layers.');
    layer.$checkPush?.();
    this.$layers = this.$layers.toSpliced(overlay ? this.$layers.length : this.#firstOverlay++, 0, layer.$retain());
    layer.$stack = this;
    layer.$application = this.$application;
    layer.$pushedAt = ++this.$pushes;
    for (const observer of this.$observers) observer.stackChanged?.();
    this.$walk(() => {
      layer.$attached?.();
      this.$guard(layer.onAttach.bind(layer));
    });
    return layer;
  }

  #checkGroup(layer: Layer, overlay: boolean): void {
    checkInstance('The layer', layer, Layer, 'the Layer to pop');
    const index = this.$layers.indexOf(layer);
    if (index < 0 || index >= this.#firstOverlay === overlay) return;
    const group = overlay ? 'Layer' : 'Overlay';
    throw new Error(`${String(layer)} was pushed with push${group}. Pop it with pop${group}.`);
  }
}
