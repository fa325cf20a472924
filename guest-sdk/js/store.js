// Values that last between calls, for each workspace unless the store is shared. Needs `store`.

import * as raw from 'termhost:plugin/store@1.5.0'
import { callsHost } from './failure.js'
import { required } from './options.js'

/**
 * Returns the value of `key`, if it has one.
 * @type {(key: string) => string | undefined}
 */
export const get = callsHost(raw.get)

/**
 * Returns every key, in order.
 * @type {() => string[]}
 */
export const keys = callsHost(raw.keys)

/**
 * Gives `key` a value.
 * @type {(key: string, value: string) => void}
 */
export const set = callsHost((key, value) => raw.set(key, required('value', value, 'string')))

/**
 * Removes `key`, if it is there.
 * @type {(key: string) => void}
 */
export const remove = callsHost(raw.remove)

/**
 * Sets or removes `key` only if its value is still `expected`, and tells whether it was.
 * @type {(key: string, expected: string | undefined, value: string | undefined) => boolean}
 */
export const swap = callsHost(raw.swap)
