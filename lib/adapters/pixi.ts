import type { Container } from 'pixi.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { SceneNode } from '../scene/scene-node.js';
import { proxyError } from './checks.js';
import { PIXI_SOURCE } from './pixi-source.js';
import { SceneMirror } from './mirror/scene-mirror.js';

export * from './mirror.js';

/** Runs a PixiJS 8 stage as a dispatcher's scene. Add listeners to `nodeOf(container)`. */
export class PixiMirror extends SceneMirror<Container> {
  constructor(dispatcher: AnyDispatcher, stage: Container) {
    super(dispatcher, checkReal('The stage', stage), PIXI_SOURCE);
  }

  override nodeOf(container: Container): SceneNode {
    return super.nodeOf(checkReal('The container', container));
  }
}

/** A container's position refers back to the real container, which gives away even a shallow proxy. */
function checkReal(name: string, container: Container): Container {
  const position = (container as Partial<Container> | undefined)?._position as { _observer?: unknown } | undefined;
  if (position?._observer && position._observer !== container) throw proxyError(name);
  return container;
}
