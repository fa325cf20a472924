/** Finds what a call names among what a person is shown. The plugin's own end uses it too. */

/** The log has at least this many characters of a longer command. */
const LOGGED_CHARS = 240

/**
 * An ended terminal may still have the name that a later one has taken.
 * @template {{id: string, name: string | null}} Terminal
 * @param {Terminal[]} terminals One owner's, oldest first.
 * @param {unknown} sessionId An id or a name.
 */
export function named(terminals, sessionId) {
  return terminals.findLast(({ id, name }) => id === sessionId || name === sessionId)
}

/** @type {(logged: string | null | undefined, typed: string) => boolean} */
export function isTextOf(logged, typed) {
  return logged?.trim().slice(0, LOGGED_CHARS) === typed.trim().slice(0, LOGGED_CHARS)
}
