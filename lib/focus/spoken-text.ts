import type { RouteHost } from '../listeners/route.js';
import { BULLETS, redact } from '../devices/redact.js';
import type { FocusCallbacks, FocusRegistration } from './focus-callbacks.js';
import { windowOf } from './focus-layers.js';

type Key = 'label' | 'value';

/** For each listener, its label and value that held a password, and what is said in their place. */
const redactions = new WeakMap<FocusCallbacks, Partial<Record<Key, { text: string; spoken: string }>>>();

/** A label or a value without a password. One that was seen during its entry stays out until the text changes. */
export function spokenText(host: RouteHost, listener: FocusCallbacks, key: Key): string {
  const text = String(listener[key] ?? '');
  if (key === 'value' && listener.password) return text && BULLETS;
  const known = redactions.get(listener);
  if (known?.[key]?.text === text) return known[key].spoken;
  const spoken = redact(redact(text, windowOf(host)?.$password), listener.password ? String(listener.value ?? '') : '');
  if (spoken !== text) redactions.set(listener, { ...known, [key]: { text, spoken } });
  return spoken;
}

/** Looks for the password while it is being entered, since it is not known afterwards. Returns whether one is. */
export function notePassword(host: RouteHost, listener: FocusCallbacks): boolean {
  if (!windowOf(host)?.$password) return false;
  spokenText(host, listener, 'label');
  spokenText(host, listener, 'value');
  return true;
}

/** Has screen readers say the label of a node's listeners. */
export function announceLabel(host: RouteHost, entries: FocusRegistration[]): void {
  const label = entries.map(({ listener }) => spokenText(host, listener, 'label')).find(Boolean);
  if (label) host.feedback?.announce(label);
}
