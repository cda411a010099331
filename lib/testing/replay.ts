import type { Application } from '../app/application.js';
import { Failures } from './failures.js';
import { during, override } from './override.js';
import { Playback } from './playback.js';

/** The most time that a real-time replay catches up in one frame, after a stall. */
const LONGEST_FRAME = 0.1;

/**
 * Plays a whole recording into a new game at once. It stops at the first entry at which a listener or a layer throws, and
 * throws that. What the player was holding at the end stays held.
 * @param recording The text from `Recorder.save()`. A faulty one is refused before any of it is played.
 */
export function replay(app: Application, recording: string): void {
  const playback = new Playback(app, recording);
  const failures = new Failures();
  try {
    while (!playback.isOver) {
      if (!failures.check(() => playback.next()))
        throw new Error('The replay cannot go on, because the window is hidden or has no size. Show it first.');
    }
  } finally {
    playback.end();
  }
}

/**
 * Plays a recording at the pace at which it was made, to be watched. Live input is ignored meanwhile, and errors go where
 * they do in play. At the end, whatever is held is released and the player has the game back.
 * @returns Resolves at the end, or when the application closes. Rejects for a faulty recording, or on abort.
 */
export async function replayInRealTime(
  app: Application,
  recording: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  signal?.throwIfAborted();
  const playback = new Playback(app, recording);
  const { window } = app;
  const dispose = window.dispose.bind(window);
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const undos = [
    override(app, '$stepped', { value: true }),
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
    while (!playback.isOver && !signal?.aborted && playback.time <= due && playback.next());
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
