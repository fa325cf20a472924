/**
 * @template T
 * @typedef {T extends bigint ? number
 *   : T extends Uint16Array ? number[]
 *   : T extends unknown[] ? { [K in keyof T]: Plain<T[K]> }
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
  const isList = Array.isArray(value) || ArrayBuffer.isView(value)
  const plain = isList ? Array.from(/** @type {unknown[]} */ (value), plainNumbers) : value
  return /** @type {Plain<T>} */ (typeof plain === 'bigint' ? Number(plain) : plain)
}
