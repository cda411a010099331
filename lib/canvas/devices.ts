import { EventAcceleration } from '../events/event-acceleration.js';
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
    if (typeof x === 'number') page.$send(new EventAcceleration({ ...inputOf(event), x, y: y ?? 0, z: z ?? 0 }));
  });
}

/** @internal Older browsers return no promise and answer only with an event. */
export function requestPointerLock(page: Page): Promise<unknown> {
  const canvas: Partial<Pick<Element, 'requestPointerLock'>> = page.$canvas;
  const stops: (() => void)[] = [];
  return new Promise((resolve, reject) => {
    const refuse = (cause?: unknown) => {
      reject(new Error('Pointer lock was refused. Ask from a press or a key callback.', { cause }));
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
