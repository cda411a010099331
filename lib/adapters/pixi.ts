import type { Container } from 'pixi.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { PIXI_SOURCE } from './pixi-source.js';
import { SceneMirror } from './scene-mirror.js';

export * from './mirror.js';

/** Runs a PixiJS 8 stage as a dispatcher's scene. Add listeners to `nodeOf(container)`. */
export class PixiMirror extends SceneMirror<Container> {
  constructor(dispatcher: AnyDispatcher, stage: Container) {
    super(dispatcher, stage, PIXI_SOURCE);
  }
}
