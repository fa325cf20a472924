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
        error instanceof Failure ? error : new Failure('plugin_failed', String(error))
      // The bindings return a `payload` as the failure, and trap on any other exception.
      throw Object.assign(new Error(message), { payload: { code, message } })
    }
  },
}
