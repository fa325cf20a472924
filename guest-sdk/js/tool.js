import { checked } from './options.js'

/** @import { Argument } from './arg.js' */

/**
 * Text for the model, alone or with JSON fields for programs.
 * @typedef {string | { text: string, fields?: object }} Output
 */

/** @typedef {Record<string, Argument<unknown>>} Arguments */

/**
 * @template {Arguments} A
 * @typedef {{ [K in keyof A]: A[K] extends Argument<infer T> ? T : never }} Values
 */

/**
 * @template {Arguments} A
 * @typedef {object} Definition
 * @property {string} description Tells a model when and how to use the tool.
 * @property {A} [arguments]
 * @property {string} [title] A name for people.
 * @property {boolean} [readOnly] Tells clients that the tool changes nothing.
 * @property {boolean} [needsPerson] Offers the tool only on a host with `--person`.
 * @property {(values: Values<A>) => string} [preview] Says what a call would do, to a person who
 *   must allow it. It runs with no capabilities.
 */

/**
 * Makes a function a tool. Export it from plugin.js under the name that agents are to call.
 * The function may be async, and fails the call by throwing a `Failure`.
 * @template {Arguments} A
 * @param {Definition<A>} definition
 * @param {(values: Values<A>) => Output | Promise<Output>} run
 */
export function tool(definition, run) {
  checked(definition, {
    description: 'string',
    arguments: 'object',
    title: 'string',
    readOnly: 'boolean',
    needsPerson: 'boolean',
    preview: 'function',
  })
  if (!definition.description) throw new TypeError('a tool needs a description: the model reads it')
  return new Tool(
    /** @type {Definition<Arguments>} */ (definition),
    /** @type {(values: object) => Output | Promise<Output>} */ (run),
  )
}

/** What {@link tool} makes. */
export class Tool {
  #definition
  #arguments
  #run

  /**
   * @param {Definition<Arguments>} definition
   * @param {(values: object) => Output | Promise<Output>} run
   */
  constructor(definition, run) {
    this.#definition = definition
    this.#arguments = Object.entries(definition.arguments ?? {})
    this.#run = run
  }

  /** @param {string} name */
  describe(name) {
    const { description, title, readOnly, needsPerson } = this.#definition
    const inputSchema = {
      type: 'object',
      properties: Object.fromEntries(this.#arguments.map(([key, { schema }]) => [key, schema])),
      required: this.#arguments.filter(([, { optional }]) => !optional).map(([key]) => key),
    }
    return { name, title, description, readOnly, needsPerson, inputSchema }
  }

  /** @param {object} given */
  preview(given) {
    return this.#definition.preview?.(this.#values(given))
  }

  /** @param {object} given */
  #values(given) {
    const defaults = Object.fromEntries(this.#arguments.map(([key, it]) => [key, it.fallback]))
    return { ...defaults, ...given }
  }

  /** @param {object} given */
  async run(given) {
    const result = await this.#run(this.#values(given))
    const output = typeof result === 'string' ? { text: result } : result
    if (typeof output?.text !== 'string') {
      throw new TypeError('a tool returns a string, or { text, fields }')
    }
    checked(output, { text: 'string', fields: 'object' })
    return { text: output.text, fields: JSON.stringify(output.fields ?? {}) }
  }
}
