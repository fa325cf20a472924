// The bindings turn a value of the wrong type into some other value, and never see a misspelt key.

/** @typedef {'string' | 'number' | 'boolean' | 'function' | 'list' | 'object' | 'any'} Kind */

/**
 * Throws unless `options` is an object whose keys are among `kinds`, with values of those kinds.
 * @template {object} T
 * @param {T} options
 * @param {Record<string, Kind>} kinds
 * @returns {T}
 */
export function checked(options, kinds) {
  const names = Object.keys(kinds).join(', ')
  if (kindOf(options) !== 'object') {
    throw new TypeError(`the options must be an object, not ${shown(options)}; they are ${names}`)
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      throw new TypeError(`there is no option \`${name}\`; the options are ${names}`)
    }
    if (value !== undefined && kinds[name] !== 'any') required(name, value, kinds[name])
  }
  return options
}

/**
 * Throws unless `value` is of that kind. Every number in the interface is whole.
 * @template T
 * @param {string} name
 * @param {T} value
 * @param {Kind} kind
 */
export function required(name, value, kind) {
  const least = name === 'commandId' ? -(2 ** 31) : 0
  const isInRange = Number.isInteger(value) && Number(value) >= least && Number(value) < 2 ** 32
  if (kindOf(value) === kind && (kind !== 'number' || isInRange)) return value
  const wanted = kind === 'number' ? `whole number from ${least} to 2^32` : kind
  throw new TypeError(
    `\`${name}\` must be a${kind === 'object' ? 'n' : ''} ${wanted}, not ${shown(value)}`,
  )
}

/** @param {unknown} value */
function kindOf(value) {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'list' : typeof value
}

/** @param {unknown} value */
function shown(value) {
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : String(value)
}
