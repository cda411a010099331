import type { FocusCallbacks } from '../focus-callbacks.js';

const HIDDEN_VALUE = '•••';

type Redact = (text: string) => string;

/** For each listener, its label and value that held a password, and what shows in their place. */
const redactions = new WeakMap<FocusCallbacks, Partial<Record<'label' | 'value', { text: string; shown: string }>>>();

/** A label or a value without the password that is being entered. It stays out after the entry, until the text changes. */
export function safeTextOf(listener: FocusCallbacks, key: 'label' | 'value', redact: Redact): string {
  const text = String(listener[key] ?? '');
  if (key === 'value' && listener.password) return text && HIDDEN_VALUE;
  const known = redactions.get(listener);
  if (known?.[key]?.text === text) return known[key].shown;
  const shown = redact(text);
  if (shown !== text) redactions.set(listener, { ...known, [key]: { text, shown } });
  return shown;
}

/** Writes a listener's role, label, state and value to its element. It touches only what has changed. */
export function describe(element: HTMLElement, listener: FocusCallbacks, redact: Redact): void {
  const { role = 'button', checked, selected, expanded, disabled } = listener;
  const label = safeTextOf(listener, 'label', redact);
  const value = safeTextOf(listener, 'value', redact);
  const isRange = role === 'slider' || role === 'progressbar';
  const isNumber = typeof listener.value === 'number' && value === String(listener.value);
  const isCheckable = role === 'checkbox' || role === 'switch' || role === 'radio';
  const attributes = {
    role,
    // ARIA gives most roles no value, so there it follows the label.
    'aria-label': (isRange || role === 'textbox' ? label : [label, value].filter(Boolean).join(', ')) || undefined,
    'aria-checked': isCheckable ? (checked ?? false) : undefined,
    'aria-pressed': role === 'button' ? checked : undefined,
    'aria-selected': selected,
    'aria-expanded': expanded,
    'aria-disabled': disabled,
    'aria-valuemin': isRange ? listener.min : undefined,
    'aria-valuemax': isRange ? listener.max : undefined,
    'aria-valuenow': isRange && isNumber ? value : undefined,
    'aria-valuetext': isRange && !isNumber && value ? value : undefined,
  };
  for (const [name, setting] of Object.entries(attributes)) setAttribute(element, name, setting);
  const text = role === 'textbox' ? value : '';
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
