/**
 * A shortcut skips work that it can prove irrelevant. `RWO_GUARD_SHORTCUTS=off` does that work anyway,
 * and the report must then be the same.
 */
export function takesShortcuts(): boolean {
  return process.env.RWO_GUARD_SHORTCUTS !== 'off';
}
