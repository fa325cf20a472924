// What the component exports: the tools that plugin.js exports, under the same names.

import * as plugin from '../../plugin.js'
import { Failure } from './failure.js'
import { Tool } from './tool.js'

/** @type {Map<string, Tool>} */
const byName = new Map(Object.entries(plugin).filter(([, value]) => value instanceof Tool))

export const previews = {
  /** @type {(name: string, json: string) => string | undefined} */
  preview: (name, json) => byName.get(name)?.preview(JSON.parse(json)),
}

export const tools = {
  describe: () => JSON.stringify([...byName].map(([name, tool]) => tool.describe(name))),

  /**
   * @param {string} name
   * @param {string} json
   */
  async call(name, json) {
    try {
      const tool = byName.get(name)
      if (!tool) throw new Failure('invalid_argument', `there is no tool named ${name}`)
      return await tool.run(JSON.parse(json))
    } catch (error) {
      const { code, message } =
        error instanceof Failure ? error : new Failure('plugin_failed', describe(error))
      // The bindings return a `payload` as the failure, and trap on any other exception.
      throw Object.assign(new Error(message), { payload: { code, message } })
    }
  },
}

/**
 * With the places in the plugin's own files that led to it, innermost first.
 * @param {unknown} error
 */
function describe(error) {
  const { name, message, stack } = /** @type {Partial<Error>} */ (error ?? {})
  if (typeof stack !== 'string') return String(error)
  /** @type {Record<string, string>} */
  const places = Reflect.get(globalThis, 'termhostPlaces')
  const own = [...stack.matchAll(/main\.js:(\d+)/g)].flatMap(([, line]) => places[line] ?? [])
  return `${name}${own.length ? ` at ${own.slice(0, 5).join(', from ')}` : ''}: ${message}`
}
