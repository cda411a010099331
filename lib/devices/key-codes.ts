/** A `KeyboardEvent.code`, as opposed to the likely mistakes for one, such as "w", "Shift" or "SPACE". */
export const KEY_CODE = /^(?!(Shift|Control|Ctrl|Alt|Meta|Esc|Up|Down|Left|Right|Key[a-z]|[A-Z]+)$)[A-Z]\w+$/;
