/**
 * @template T
 * @typedef {T extends bigint ? number
 *   : T extends Uint16Array ? number[]
 *   : T extends object ? { [K in keyof T]: Plain<T[K]> }
 *   : T} Plain
 */

/**
 * Replaces the bindings' big integers and typed arrays, which JSON cannot hold.
 * @template T
 * @param {T} value
 * @returns {Plain<T>}
 */
export function plainNumbers(value) {
  // The bindings' arrays come from another realm, so `instanceof` would miss them.
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return /** @type {Plain<T>} */ (Array.from(/** @type {unknown[]} */ (value), plainNumbers))
  }
  if (typeof value === 'object' && value !== null) {
    const fields = Object.entries(value).map(([name, field]) => [name, plainNumbers(field)])
    return Object.fromEntries(fields)
  }
  return /** @type {Plain<T>} */ (typeof value === 'bigint' ? Number(value) : value)
}
