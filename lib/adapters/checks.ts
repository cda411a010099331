import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { EventRouter } from '../dispatch/event-router.js';

/** A mirror becomes its dispatcher's scene, so there must be no other. */
export function checkIdleDispatcher(dispatcher: AnyDispatcher): EventRouter {
  const router = checkDispatcher(dispatcher);
  if (dispatcher.scene)
    throw new Error('The dispatcher already runs a scene. Call runScene(null), or give the mirror its own dispatcher.');
  return router;
}

/** A search meets the real object and not its proxy, so the proxy's listeners would never hear. */
export function proxyError(name: string): TypeError {
  return new TypeError(
    `${name} is wrapped in a proxy. Pass the object itself, as Vue's toRaw() or markRaw() gives it.`,
  );
}

/** Whether a reactive store wraps an object of a renderer's tree. It then hands out a wrapper of `children` too. */
export function isReactive(object: { children?: unknown }): boolean {
  const own: unknown = Object.getOwnPropertyDescriptor(object, 'children')?.value;
  return own !== undefined && own !== object.children;
}
