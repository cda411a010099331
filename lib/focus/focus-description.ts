import { badValue, checkFinite, checkOneOf } from '../core/checks.js';
import { CallbackListener } from '../listeners/callback-listener.js';

// prettier-ignore
const ROLES = [
  'button', 'link', 'checkbox', 'switch', 'radio', 'tab', 'menuitem', 'slider', 'progressbar', 'textbox', 'heading', 'img',
] as const;
/** The ARIA roles that make sense without a parent of some other role. */
export type FocusRole = (typeof ROLES)[number];

const checkFlag = (name: string, value: unknown): unknown => checkOneOf(name, value, [true, false]);
const checkNumber = (name: string, value: unknown): unknown => checkFinite(name, value as number);

/** The check of each setting. */
const DESCRIPTION = {
  label(name: string, value: unknown): void {
    if (typeof value !== 'string') throw badValue(name, value, 'a string');
  },
  role: (name: string, value: unknown): unknown => checkOneOf<unknown>(name, value, ROLES),
  value(name: string, value: unknown): void {
    if (typeof value !== 'string' && !Number.isFinite(value))
      throw badValue(name, value, 'a string or a finite number');
  },
  min: checkNumber,
  max: checkNumber,
  checked: (name: string, value: unknown): unknown => checkOneOf(name, value, [true, false, 'mixed']),
  selected: checkFlag,
  expanded: checkFlag,
  disabled: checkFlag,
  password: checkFlag,
  tabIndex: checkNumber,
};

type Description = { [Key in keyof typeof DESCRIPTION]?: FocusDescription[Key] };

/** The settings of an `EventListenerFocus` that screen readers follow. Each may be changed at any time. */
export abstract class FocusDescription extends CallbackListener<'focus'> {
  /** @internal Not a # field, because the base class's constructor sets the options before those exist. */
  declare $description?: Description;

  /** What screen readers call the node. On a modal, it names the dialog. */
  get label(): string | undefined {
    return this.$description?.label;
  }
  set label(value) {
    this.$describe('label', value);
  }

  /** What kind of control screen readers take it for. Default `'button'`. */
  get role(): FocusRole | undefined {
    return this.$description?.role;
  }
  set role(value) {
    this.$describe('role', value);
  }

  /** A slider's position, a field's text, or whatever else the control is set to. */
  get value(): number | string | undefined {
    return this.$description?.value;
  }
  set value(value) {
    this.$describe('value', value);
  }

  /** The least `value` of a slider or a progress bar. Default 0. */
  get min(): number | undefined {
    return this.$description?.min;
  }
  set min(value) {
    this.$describe('min', value);
  }

  /** The greatest. Default 100. */
  get max(): number | undefined {
    return this.$description?.max;
  }
  set max(value) {
    this.$describe('max', value);
  }

  /** The state of a checkbox, a switch or a radio button. On a button, it means pressed. */
  get checked(): boolean | 'mixed' | undefined {
    return this.$description?.checked;
  }
  set checked(value) {
    this.$describe('checked', value);
  }

  /** Whether a tab is the current one. */
  get selected(): boolean | undefined {
    return this.$description?.selected;
  }
  set selected(value) {
    this.$describe('selected', value);
  }

  /** Whether what the control opens is open. */
  get expanded(): boolean | undefined {
    return this.$description?.expanded;
  }
  set expanded(value) {
    this.$describe('expanded', value);
  }

  /** Screen readers call the control unavailable. This does not stop its callbacks. */
  get disabled(): boolean | undefined {
    return this.$description?.disabled;
  }
  set disabled(value) {
    this.$describe('disabled', value);
  }

  /** Keeps `value` from screen readers. */
  get password(): boolean | undefined {
    return this.$description?.password;
  }
  set password(value) {
    this.$describe('password', value);
  }

  /** As in HTML: positive ones come first, lowest first; then 0, the default, in draw order. Tab skips a negative one. */
  get tabIndex(): number | undefined {
    return this.$description?.tabIndex;
  }
  set tabIndex(value) {
    this.$describe('tabIndex', value);
  }

  /** @internal The route is told of each change, so that no frame has to look for one. */
  $describe<Key extends keyof Description>(key: Key, value: Description[Key]): void {
    if (value === this.$description?.[key]) return;
    if (value !== undefined) DESCRIPTION[key](key, value);
    (this.$description ??= {})[key] = value;
    this.$tellRoute();
  }

  /** @internal */
  $tellRoute(): void {
    const registration = this.$registration;
    registration?.batch(() => {
      registration.refresh();
    });
  }
}
