import type { Application } from '../app/application.js';
import { checkKeys } from '../core/checks.js';
import { countSettled } from '../core/settled-promises.js';
import { Failures } from './failures.js';
import { during, override } from './override.js';
import { Playback } from './playback.js';

/** The most time that a real-time replay catches up in one frame, after a stall. */
const LONGEST_FRAME = 0.1;

/**
 * Plays a whole recording into a new game, as fast as it can. It stops at the first entry at which a listener or a layer
 * throws. What the player was holding at the end stays held.
 *
 * It plays, and throws, before it returns, unless the game awaits `waitForCustomEvent` or `captureControl`. Once such a
 * promise settles, the game's async functions get to run between entries, and errors reject the returned promise.
 * @param recording The text from `Recorder.save()`. A faulty one is refused before any of it is played.
 * @returns Resolves at the end. It rejects if an `async` callback has rejected by then.
 */
export function replay(app: Application, recording: string): Promise<void> {
  const playback = new Playback(app, recording);
  const failures = new Failures();
  const settledBefore = countSettled();
  try {
    while (!playback.isOver && countSettled() === settledBefore) playTask(playback, failures);
  } catch (error) {
    playback.end();
    throw error;
  }
  if (countSettled() !== settledBefore) return playRest(playback, failures);
  playback.end();
  return failures.hasSeenPromises ? failures.checkAfterPromises() : Promise.resolve();
}

async function playRest(playback: Playback, failures: Failures): Promise<void> {
  try {
    await failures.checkAfterPromises();
    while (!playback.isOver) {
      playTask(playback, failures);
      await failures.checkAfterPromises();
    }
  } finally {
    playback.end();
  }
}

/** Plays the next entry, and those that ran in one task with it. */
function playTask(playback: Playback, failures: Failures): void {
  do {
    if (!failures.check(() => playback.next()))
      throw new Error('The replay cannot go on, because the window is hidden or has no size. Show it first.');
  } while (playback.isMidTask);
}

/**
 * Plays a recording at the pace at which it was made, to be watched. Live input is ignored meanwhile, and errors go where
 * they do in play. At the end, whatever is held is released and the player has the game back.
 * @returns Resolves at the end, or when the application closes. Rejects for a faulty recording, or on abort.
 */
export async function replayInRealTime(
  app: Application,
  recording: string,
  options: { signal?: AbortSignal } = {},
): Promise<void> {
  checkKeys('A replay', options, ['signal']);
  const { signal } = options;
  signal?.throwIfAborted();
  const playback = new Playback(app, recording);
  const { window } = app;
  const dispose = window.dispose.bind(window);
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const undos = [
    // Closing the application disposes the window, which then gives no more frames.
    override(window, 'dispose', {
      value() {
        dispose();
        finish();
      },
    }),
  ];
  signal?.addEventListener('abort', finish);
  let due = 0;
  let last: number | undefined;
  let cancel = window.requestFrame(function tick(time) {
    due = Math.min(due + time - (last ?? time), playback.time + LONGEST_FRAME);
    last = time;
    // After one of our promises settles, the rest waits for the next frame, so that the game's `await` continues first.
    const settledBefore = countSettled();
    const isDue = (): boolean => playback.isMidTask || (playback.time <= due && countSettled() === settledBefore);
    while (!playback.isOver && !signal?.aborted && isDue() && playback.next());
    if (playback.isOver) finish();
    else cancel = window.requestFrame(tick);
  });
  await finished;
  during(undos, () => {
    signal?.removeEventListener('abort', finish);
    cancel();
    playback.end();
    app.$releaseAll();
  });
  signal?.throwIfAborted();
}
