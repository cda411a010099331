import { EventAcceleration, type AccelerationInit } from '../events/event-acceleration.js';
import { inputOf, type Page } from './page.js';

/** `granted` does not promise a sensor: a device without one sends no events. */
export type MotionPermission = 'granted' | 'denied' | 'unsupported';

/** @internal */
export function readGamepads(page: Page): (Gamepad | null)[] {
  try {
    return page.$view.navigator.getGamepads();
  } catch {
    // Missing, or forbidden by a permissions policy. Either way there are no pads.
    return [];
  }
}

/** @internal */
export async function requestMotion(page: Page): Promise<MotionPermission> {
  const motion = page.$view.DeviceMotionEvent as { requestPermission?(): Promise<string> } | undefined;
  if (!motion) return 'unsupported';
  // iOS rejects a request that no gesture led to.
  const answer = await motion.requestPermission?.().catch(() => 'denied');
  return (answer ?? 'granted') === 'granted' ? 'granted' : 'denied';
}

/** @internal */
export function watchMotion(page: Page): void {
  page.$listen(page.$view, 'devicemotion', (event) => {
    const { x, y, z } = event.accelerationIncludingGravity ?? {};
    // A device with no sensor sends one event full of nulls.
    if (typeof x !== 'number') return;
    page.$send(new EventAcceleration({ ...inputOf(event), ...turnReading(page, { x, y: y ?? 0, z: z ?? 0 }, 1) }));
  });
}

/**
 * @internal A sensor's axes stay with the device when the screen turns, and iOS gives all three the opposite sign.
 * @param direction 1 turns the browser's reading into the game's, and -1 turns it back.
 */
export function turnReading(page: Page, { x, y, z }: AccelerationInit, direction: 1 | -1): AccelerationInit {
  const { orientation, screen } = page.$view as { orientation?: number; screen: Partial<Screen> };
  // An iPad measures `screen.orientation` from landscape, but its sensor and the older `orientation` from portrait.
  const degrees = (page.$isApple ? orientation : undefined) ?? screen.orientation?.angle ?? 0;
  for (let turns = ((degrees / 90) * direction) & 3; turns > 0; turns--) [x, y] = [0 - y, x];
  return page.$isApple ? { x: 0 - x, y: 0 - y, z: 0 - z } : { x, y, z };
}

/** @internal What to do about a refusal of fullscreen or pointer lock. */
export const ASK_FROM_A_GESTURE =
  'Ask from a click, a key press or touchEnded: browsers count a finger or a pen only once it lifts.';

/** @internal Older browsers return no promise and answer only with an event. */
export function requestPointerLock(page: Page): Promise<unknown> {
  const canvas: Partial<Pick<Element, 'requestPointerLock'>> = page.$canvas;
  const stops: (() => void)[] = [];
  return new Promise((resolve, reject) => {
    const refuse = (cause?: unknown) => {
      reject(new Error(`Pointer lock was refused. ${ASK_FROM_A_GESTURE}`, { cause }));
    };
    if (!canvas.requestPointerLock) throw new Error('Pointer lock is not available on this page.');
    const request = canvas.requestPointerLock() as Promise<void> | undefined;
    if (request) request.then(resolve, refuse);
    else
      stops.push(
        page.$listen(page.$document, 'pointerlockchange', resolve),
        page.$listen(page.$document, 'pointerlockerror', refuse),
      );
  }).finally(() => {
    for (const stop of stops) stop();
  });
}
