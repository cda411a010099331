import type { RouteHost } from '../../listeners/route.js';
import type { FocusCallbacks } from '../focus-callbacks.js';
import { spokenText } from '../spoken-text.js';

/** Writes a listener's role, label, state and value to its element. It touches only what has changed. */
export function describe(element: HTMLElement, listener: FocusCallbacks, host: RouteHost): void {
  const { role = 'button', checked, selected, expanded, disabled } = listener;
  const label = spokenText(host, listener, 'label');
  const value = spokenText(host, listener, 'value');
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
