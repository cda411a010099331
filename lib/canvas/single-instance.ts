import { guard, reportUncaught } from '../core/errors.js';
import { checkCallback, checkText } from './window-options.js';

/** How long to wait for the browser to confirm the end of a lock. It may never confirm one that it took away itself. */
const RELEASE_WAIT_MS = 100;

/** Held by the one tab that runs the game. It ends by itself when that tab closes or crashes. */
export interface InstanceClaim {
  /** Ends the claim early. Once the promise resolves, another tab can have it. Idempotent. */
  release(): Promise<void>;
}

type Release = () => Promise<void>;

/**
 * Limits a game to one tab of its origin.
 * @param onActivate Called in the tab that holds the claim each time another is refused. That tab also asks the browser
 * for the focus, which a browser may decline.
 * @param onLost Called if the player leaves the page and comes Back to it, and another tab has taken the claim meanwhile.
 * By default the page reloads, so that the game starts again and is refused as any second tab is.
 * @returns The claim, or null if another tab has it. Rejects where Web Locks are missing or forbidden.
 */
export async function claimSingleInstance(
  key: string,
  onActivate?: () => unknown,
  onLost?: () => unknown,
): Promise<InstanceClaim | null> {
  checkText('key', key);
  checkCallback('onActivate', onActivate);
  checkCallback('onLost', onLost);
  const view = globalThis as Partial<typeof globalThis>;
  const locks = view.navigator?.locks;
  if (!locks)
    throw new Error(
      'Web Locks are missing. Open the page in a browser, over HTTPS or on localhost. In a test, call completeHappyDom on the global window.',
    );
  const take = () => takeLock(locks, `praline:${key}`, onActivate);
  /** Gives the function that ends the lock, or null while we have none. */
  let holding = take();
  if (!(await holding)) return null;

  // WebKit drops the locks of a page that enters the back/forward cache, so the claim is made again on the way back.
  const onPageShow = ({ persisted }: PageTransitionEvent): void => {
    if (!persisted) return;
    holding = holding.then(async (release) => {
      if (!release) return null;
      await Promise.race([release(), new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS))]);
      const again = await take().catch(() => null);
      if (!again) guard(onLost ?? (() => view.location?.reload()), reportUncaught);
      return again;
    });
  };
  view.addEventListener?.('pageshow', onPageShow);
  return {
    async release() {
      view.removeEventListener?.('pageshow', onPageShow);
      await (
        await holding
      )?.();
    },
  };
}

/** @returns A function that ends the lock, or null if another tab has it, in which case that tab is told. */
function takeLock(locks: LockManager, name: string, onActivate?: () => unknown): Promise<Release | null> {
  return new Promise((resolve, reject) => {
    const ended = locks
      .request(name, { ifAvailable: true }, async (lock) => {
        const channel = new BroadcastChannel(name);
        if (lock) {
          channel.onmessage = () => {
            (globalThis as Partial<typeof globalThis>).focus?.();
            guard(() => onActivate?.(), reportUncaught);
          };
          await new Promise<void>((end) => {
            resolve(() => {
              end();
              return ended;
            });
          });
        } else {
          channel.postMessage(null);
          resolve(null);
        }
        channel.close();
      })
      .then(() => undefined, reject);
  });
}
