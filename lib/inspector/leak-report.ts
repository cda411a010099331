import type { Registration } from '../listeners/registration.js';
import { listenerLabel, type Sites } from './labels.js';

/** The registered listeners, by name, the most numerous first. */
export type LeakReport = ListenerGroup[];

export interface ListenerGroup {
  /** The kind of listener, such as `pointer`, or `custom "score"`. */
  name: string;
  count: number;
  /** How many are on nodes outside the scene that have not been garbage-collected. */
  offScene: number;
  /** The most numerous first. */
  sites: ListenerSite[];
}

export interface ListenerSite {
  /** The innermost frames of the code that added them. Empty if that was before the inspector watched. */
  stack: string[];
  count: number;
  /** One of them. */
  example: string;
}

/** @internal */
export function leakReportOf(registrations: readonly Registration[], sites: Sites): LeakReport {
  const byName = groupBy(registrations, ({ listener: { listenerID, type } }) =>
    typeof listenerID === 'string' ? `custom "${listenerID}"` : type,
  );
  return byName.map(([name, group]) => ({
    name,
    count: group.length,
    offScene: group.filter(({ isQueued, isLive }) => !isQueued && !isLive).length,
    sites: groupBy(group, (registration) => sites.stackOf(registration)).map(([stack, same]) => ({
      stack: [...(stack ?? [])],
      count: same.length,
      example: listenerLabel(same[0]),
    })),
  }));
}

/** A leak report as indented lines. */
export function formatLeakReport(report: LeakReport): string {
  const lines = report.flatMap(({ name, count, offScene, sites }) => [
    `${name}: ${count}${offScene > 0 ? `, ${offScene} off the scene` : ''}`,
    ...sites.flatMap(({ stack, count, example }) => [
      `  ${count} like the ${example}, added${stack.length > 0 ? '' : ' before the inspector watched'}`,
      ...stack.map((frame) => `    ${frame}`),
    ]),
  ]);
  return lines.join('\n') || 'No listeners are registered.';
}

/** The largest group first. */
function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, [Item, ...Item[]]][] {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
