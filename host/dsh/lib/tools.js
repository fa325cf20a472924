/**
 * The host's tools as DSH's tools.
 *
 * @import { Context } from '@deepseek-ai/cordis'
 * @import { ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
 * @import { Background, Call } from './background.js'
 * @import { Host, ListedTool } from './host.js'
 * @import { Owners } from './owners.js'
 * @import { Person } from './person.js'
 */

import { isDeepStrictEqual } from 'node:util'
import { RUN_IN_BACKGROUND, wantsBackground } from './background.js'
import { cardFor } from './cards.js'
import { SANDBOX_PERMISSIONS, widerMode } from './escalation.js'
import { messageOf, warn } from './messages.js'
import { cardMeta } from './meta.js'

export class Tools {
  #ctx
  #owners
  #background
  #person
  #watched
  /** @type {Map<string, { tool: ListedTool, withdraw: () => void }>} */
  #offered = new Map()

  /**
   * @param {Context} ctx
   * @param {Owners} owners
   * @param {Background} background
   * @param {Person} person
   * @param {Host} [watched] The host, if cards are drawn from what it shows a person.
   */
  constructor(ctx, owners, background, person, watched) {
    this.#watched = watched
    this.#ctx = ctx
    this.#owners = owners
    this.#background = background
    this.#person = person
  }

  /** @param {string} name */
  offers(name) {
    return this.#offered.has(name)
  }

  /**
   * Makes DSH offer these tools. Those that have not changed stay as they are.
   * @param {ListedTool[]} listed
   */
  offer(listed) {
    for (const [name, { tool, withdraw }] of this.#offered) {
      if (listed.some((other) => isDeepStrictEqual(other, tool))) continue
      withdraw()
      this.#offered.delete(name)
    }
    for (const tool of listed.filter(({ name }) => !this.offers(name))) {
      try {
        const withdraw = this.#ctx.tools.register(this.#define(tool))
        this.#offered.set(tool.name, { tool, withdraw })
      } catch (error) {
        const cause = this.#ctx.tools.get(tool.name)
          ? "another plugin has a tool of that name, such as DSH's own Persistent terminals. " +
            "Turn that off, on the Plugins page or in the profile's cordis.patch.yml, and restart DSH."
          : messageOf(error)
        warn(`${tool.name} is not offered: ${cause}`)
      }
    }
  }

  /**
   * @param {ListedTool} tool
   * @returns {ToolDefinition}
   */
  #define({ name, description = '', inputSchema, annotations }) {
    const properties = {
      ...inputSchema.properties,
      run_in_background: RUN_IN_BACKGROUND,
      sandbox_permissions: SANDBOX_PERMISSIONS,
    }
    /**
     * DSH renders the text from the value, but the host words its own, and the value must stay as
     * programs expect it. So the text waits here, under the call's arguments. A second rendering
     * means that another plugin replaced the value, and then the host's text no longer holds.
     * @type {WeakMap<object, string>}
     */
    const texts = new WeakMap()
    /** @type {WeakMap<object, Awaited<ReturnType<typeof cardMeta>>>} */
    const metas = new WeakMap()
    return {
      name,
      description,
      parameters: name === 'terminal_send' ? { ...inputSchema, properties } : inputSchema,
      isConcurrencySafe: () => annotations?.readOnlyHint === true,
      execute: async (args, exec) => {
        if (typeof args !== 'object' || args === null || Array.isArray(args)) {
          throw new Error('invalid_argument: the arguments must be one JSON object')
        }
        const result = await this.#call(name, args, exec)
        const { text, fields } = result
        texts.set(args, text)
        metas.set(args, await cardMeta(name, args, result, String(exec.agent?.id), this.#watched))
        // MCP needs an object, but DSH's own terminal_list gives a bare array.
        return name === 'terminal_list' ? fields.sessions : fields
      },
      output: {
        schema: {},
        render(args, value) {
          const call = /** @type {object} */ (args)
          const text = texts.get(call) ?? JSON.stringify(value)
          texts.delete(call)
          return [{ type: 'text', text }]
        },
        presentationMeta: (args) => metas.get(/** @type {object} */ (args)) ?? {},
      },
      ...cardFor(name),
    }
  }

  /**
   * @param {string} name
   * @param {Record<string, any>} args
   * @param {ToolRunContext} exec
   */
  async #call(name, args, { agent, signal }) {
    if (!agent) throw new Error(`${name} can be called only by an agent, which owns the terminals`)
    if (name !== 'terminal_send') return this.#owners.call(agent, name, args, signal)

    const { run_in_background: background, sandbox_permissions: permissions, ...send } = args
    const isJob = wantsBackground(background)
    const { mode } = this.#ctx.sandboxPolicy.resolve({ session: agent.session })
    const commandMode = widerMode(permissions, mode, send)
    if (commandMode) await this.#person.escalate(agent, commandMode, send, signal)
    /** @type {Call} */
    const call = (tool, args, signal) => this.#owners.call(agent, tool, args, signal, commandMode)
    return isJob ? this.#background.send(agent, call, send, signal) : call(name, send, signal)
  }
}
