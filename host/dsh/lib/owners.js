/**
 * DSH's agents as the owners of terminals: who calls, in which folder and mode, and for how long.
 *
 * @import { Context } from '@deepseek-ai/cordis'
 * @import { Agent } from '@deepseek-ai/dsh-agent'
 * @import {} from '@deepseek-ai/dsh-sandbox-policy'
 * @import { Session, SessionEvent } from '@deepseek-ai/dsh-session'
 * @import { Folders } from './folders.js'
 * @import { Host, Result } from './host.js'
 */

import { deathNotice } from './host.js'

/**
 * @typedef {object} Owner
 * @property {Agent} agent
 * @property {number} terminals How many are open.
 * @property {Set<Call>} calls Those under way, oldest first. Any of them may open a terminal.
 * @property {string} [news] That a host died with its terminals, until the agent has been told.
 *
 * @typedef {{ tool: string, signal?: AbortSignal }} Call
 */

export class Owners {
  #ctx
  #host
  #folders
  /** @type {Map<string, Owner>} By the agent's id, which is also its session's. */
  #owners = new Map()

  /**
   * @param {Context} ctx
   * @param {Host} host
   * @param {Folders} folders
   */
  constructor(ctx, host, folders) {
    this.#ctx = ctx
    this.#host = host
    this.#folders = folders
    host.on('terminals', (id, open) => {
      const owner = this.#owners.get(id)
      if (owner) owner.terminals = open
    })
    host.on('died', (how) => {
      for (const owner of this.#owners.values()) {
        // A call under way fails with the same news.
        if (owner.terminals > 0 && owner.calls.size === 0) owner.news = deathNotice(how)
        owner.terminals = 0
      }
    })
    // Ordinary listeners hear of a session's event only when it is too late to refuse it.
    ctx.on(
      'internal/dispatch',
      (_, name, args) => {
        if (name === 'session/event') this.#refuseModeChange(args[0], args[1])
      },
      { global: true },
    )
  }

  /**
   * Calls a tool for an agent, in the folder and mode that its session has now.
   * @param {Agent} agent
   * @param {string} tool
   * @param {object} args
   * @param {AbortSignal} [signal]
   * @param {string} [commandMode] What the user has allowed for this call's command instead.
   * @returns {Promise<Result>}
   */
  async call(agent, tool, args, signal, commandMode) {
    const owner = this.#owners.get(agent.id) ?? this.#admit(agent)
    const call = { tool, signal }
    owner.calls.add(call)
    try {
      const placed =
        tool === 'terminal_open'
          ? await this.#folders.startingInWorkingDirectory(agent, args, signal)
          : args
      const caller = { ...this.#folders.caller(agent), commandMode }
      const { text, fields } = await this.#host.call(caller, tool, placed, signal)
      return { text: withNews(owner, text), fields }
    } catch (error) {
      if (!owner.news || signal?.aborted || !(error instanceof Error)) throw error
      throw new Error(withNews(owner, error.message))
    } finally {
      owner.calls.delete(call)
    }
  }

  /** @param {string} id An owner, as the host knows it. */
  agent(id) {
    return this.#owners.get(id)?.agent
  }

  /**
   * What cancels the agent's newest call of a tool, if one is under way.
   * @param {Agent} agent
   * @param {string} tool
   */
  signalOfCall(agent, tool) {
    const calls = [...(this.#owners.get(agent.id)?.calls ?? [])]
    return calls.findLast((call) => call.tool === tool)?.signal
  }

  /** @param {Agent} agent */
  #admit(agent) {
    /** @type {Owner} */
    const owner = { agent, terminals: 0, calls: new Set() }
    agent.ctx.effect(() => async () => {
      this.#owners.delete(agent.id)
      await this.#host.release(agent.id)
    })
    this.#owners.set(agent.id, owner)
    return owner
  }

  /**
   * @param {Session} session
   * @param {SessionEvent} event
   */
  #refuseModeChange(session, event) {
    if (event.type !== 'sandbox/mode') return
    const owner = this.#owners.get(session.id)
    if (!owner || owner.terminals + owner.calls.size === 0) return
    const { mode } = this.#ctx.sandboxPolicy.resolve({ session })
    if (event.data.mode === mode) return
    // The web UI shows only the start of this, so the way out comes first.
    throw new Error(`Ask the agent to close its terminals first: they would stay in ${mode} mode.`)
  }
}

/**
 * @param {Owner} owner
 * @param {string} text
 */
function withNews(owner, text) {
  const { news } = owner
  owner.news = undefined
  return news ? `${text}\n[Before this call, ${news}]` : text
}
