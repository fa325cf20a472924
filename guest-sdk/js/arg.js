// The types of a tool's arguments. Each gives the host a schema, and the tool's function a type.

import { required } from './options.js'

/**
 * @template T
 * @typedef {{ schema: object, optional?: boolean, fallback?: T }} Argument
 */

/**
 * `main` marks the argument that a command line fills from its words. The rest is added to the
 * JSON Schema, as in `{ minimum: 1 }`.
 * @typedef {{ main?: boolean, [keyword: string]: unknown }} Options
 */

/**
 * @param {object} schema
 * @returns {(description?: string, options?: Options) => Argument<never>}
 */
const typed =
  (schema) =>
  (description, options = {}) => {
    required('description', description ?? '', 'string')
    const { main, ...keywords } = required('options', options, 'object')
    return { schema: { ...schema, description, 'x-main': main, ...keywords } }
  }

/** @type {(description?: string, options?: Options) => Argument<string>} */
export const string = typed({ type: 'string' })

/** @type {(description?: string, options?: Options) => Argument<number>} */
export const integer = typed({ type: 'integer' })

/** @type {(description?: string, options?: Options) => Argument<number>} */
export const number = typed({ type: 'number' })

/** @type {(description?: string, options?: Options) => Argument<boolean>} */
export const boolean = typed({ type: 'boolean' })

/**
 * One of these strings.
 * @template {string} T
 * @param {readonly T[]} values
 * @param {string} [description]
 * @param {Options} [options]
 * @returns {Argument<T>}
 */
export function choice(values, description, options) {
  return typed({ type: 'string', enum: values })(description, options)
}

/**
 * @template T
 * @param {Argument<T>} item
 * @param {string} [description]
 * @param {Options} [options]
 * @returns {Argument<T[]>}
 */
export function list(item, description, options) {
  return typed({ type: 'array', items: item.schema })(description, options)
}

/**
 * May be left out.
 * @template T
 * @param {Argument<T>} argument
 * @returns {Argument<T | undefined>}
 */
export function optional(argument) {
  return { ...argument, optional: true }
}

/**
 * Is `fallback` when left out.
 * @template T
 * @param {Argument<T>} argument
 * @param {T} fallback
 * @returns {Argument<T>}
 */
export function withDefault(argument, fallback) {
  return { schema: { ...argument.schema, default: fallback }, optional: true, fallback }
}
