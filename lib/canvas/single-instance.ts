import { checkCallback, checkText } from './window-options.js';

/** Held by the one tab that runs the game. It ends by itself when that tab closes or crashes. */
export interface InstanceClaim {
  /** Ends the claim early. Once the promise resolves, another tab can have it. Idempotent. */
  release(): Promise<void>;
}

/**
 * Limits a game to one tab of its origin.
 * @param onActivate Called in the tab that holds the claim each time another is refused. That tab also asks the browser
 * for the focus, which a browser may decline.
 * @returns The claim, or null if another tab has it. Rejects where Web Locks are missing or forbidden.
 */
export async function claimSingleInstance(key: string, onActivate?: () => void): Promise<InstanceClaim | null> {
  checkText('key', key);
  checkCallback('onActivate', onActivate);
  const locks = (globalThis.navigator as Partial<Navigator> | undefined)?.locks;
  if (!locks) throw new Error('Web Locks are missing. Open the page in a browser, over HTTPS or on localhost.');
  const name = `praline:${key}`;
  return new Promise((resolve, reject) => {
    const ended = locks.request(name, { ifAvailable: true }, async (lock) => {
      const channel = new BroadcastChannel(name);
      if (lock) {
        channel.onmessage = () => {
          (globalThis as { focus?(): void }).focus?.();
          onActivate?.();
        };
        await new Promise<void>((end) => {
          resolve({
            async release() {
              end();
              await ended;
            },
          });
        });
      } else {
        channel.postMessage(null);
        resolve(null);
      }
      channel.close();
    });
    ended.catch(reject);
  });
}
