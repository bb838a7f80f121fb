// The keyboard, whatever its layout.

/**
 * A key is named for the Latin letter on it, or else for the digit or letter at its place on QWERTY.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (key === " ") return "d";
  if (key.length > 1) return key;
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  const isPlaced = code.startsWith("Digit") || (code.startsWith("Key") && /\p{L}/u.test(key));
  return isPlaced ? code.slice(-1).toLowerCase() : key;
}

/**
 * A large table also has capitals and punctuation. Caps Lock alone does not make a capital.
 * @param {KeyboardEvent} event
 */
function typed(event) {
  if (!event.getModifierState("CapsLock") || event.key.length > 1) return event.key;
  return event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
}

/**
 * Until `signal` is aborted. A held key is one press, unless it is an arrow.
 * @param {(key: string) => (() => unknown) | undefined} commandFor
 * @param {AbortSignal} signal
 */
export function listenForKeys(commandFor, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
    const isArrow = event.key.startsWith("Arrow");
    const isNative = [" ", "Enter"].includes(event.key) && target.closest("button, a, input");
    if (isNative && event.repeat) event.preventDefault();
    if (isNative || target.closest("dialog") || (isArrow && target.matches("input"))) return;
    const command = commandFor(typed(event)) ?? commandFor(nameOf(event));
    if (!command) return;
    event.preventDefault();
    if (isArrow || !event.repeat) command();
  }

  /**
   * A button that was clicked does not take the focus, so that Space still draws.
   * @param {MouseEvent} event
   */
  function keepKeys(event) {
    if (/** @type {HTMLElement} */ (event.target).closest("button")) event.preventDefault();
  }

  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("mousedown", keepKeys, { signal });
}
