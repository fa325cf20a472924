/**
 * The host's questions for a person, in DSH's own approval and question UI.
 *
 * @import { Context } from '@deepseek-ai/cordis'
 * @import { Agent } from '@deepseek-ai/dsh-agent'
 * @import {} from '@deepseek-ai/dsh-user-approval'
 * @import {} from '@deepseek-ai/dsh-user-questions'
 * @import { Owners } from './owners.js'
 */

import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * @typedef {{ kind: 'confirm', tool: string, arguments: string, description?: string }} Confirm
 * @typedef {{ kind: 'access', command: string, grants: { kind: string, value: string }[],
 *   workspace: string, justification: string | null }} Access
 * @typedef {{ kind: 'ask', plugin: string, question: string }} Ask
 * @typedef {{ _meta?: { 'termhost/question'?: { owner: string } & (Confirm | Access | Ask) } }} Elicitation
 * @typedef {{ action: 'accept', content: object } | { action: 'decline' | 'cancel' }} Answer
 */

const SEND = 'terminal_send'
const ALWAYS = 'Always in this workspace'
/** The host asks nothing about access that a terminal has already, and does not say so. */
const QUESTION_MS = 2000

export class Person {
  #ctx
  #owners
  #confirmed
  /** Emits a `topic` when DSH is done with a confirmation. */
  #decisions = new EventEmitter()
  /** Emits an agent's id when it asks for access, with a promise of the answer. */
  #requests = new EventEmitter()
  /** @type {Map<string, number>} How often the person has allowed each request for access. */
  #allowed = new Map()

  /**
   * @param {Context} ctx
   * @param {Owners} owners
   * @param {string[]} confirmed The tools whose every call a person must allow.
   */
  constructor(ctx, owners, confirmed) {
    this.#ctx = ctx
    this.#owners = owners
    this.#confirmed = confirmed
  }

  /**
   * Throws where DSH has nobody to ask. The host then tries a person who is attached to it.
   * @param {Elicitation} elicitation
   * @param {AbortSignal} signal Withdraws the question.
   * @returns {Promise<Answer>}
   */
  async answer({ _meta }, signal) {
    const question = _meta?.['termhost/question']
    const agent = question && this.#owners.agent(question.owner)
    if (!agent) throw new Error('the question is for no agent of this DSH')
    if (question.kind === 'ask') return this.#ask(agent, question, signal)
    if (question.kind === 'access') {
      const answer = this.#grant(agent, question, signal)
      this.#requests.emit(agent.id, answer)
      return answer
    }
    try {
      return await this.#approve(agent, question.tool, reason(question), signal)
    } finally {
      this.#decisions.emit(topic(agent, question.tool))
    }
  }

  /**
   * Waits until DSH is done with the agent's next confirmation of a tool, if the tool needs one.
   * @param {Agent} agent
   * @param {string} tool
   * @param {AbortSignal} signal
   * @param {boolean} asksForAccess Also wait for the answer to that.
   */
  async decision(agent, tool, signal, asksForAccess) {
    if (this.#confirmed.includes(tool)) await once(this.#decisions, topic(agent, tool), { signal })
    if (!asksForAccess) return
    const request = once(this.#requests, agent.id, { signal })
    const [answer] = await Promise.race([request, sleep(QUESTION_MS, [], { signal })])
    await Promise.allSettled([answer])
  }

  /**
   * Throws unless the person lets one command run under `mode`.
   * @param {Agent} agent
   * @param {string} mode
   * @param {Record<string, unknown>} send
   * @param {AbortSignal} signal
   */
  async escalate(agent, mode, { command, justification }, signal) {
    const request = `Run ${quoted(command)} in mode ${mode}? The agent's reason: ${quoted(justification)}`
    const { action } = await this.#approve(agent, SEND, request, signal).catch((error) => {
      throw new Error(`no_person: sandbox_permissions needs approval, and ${error.message}`)
    })
    if (action !== 'accept') {
      throw new Error(
        'declined: the user did not allow that mode; do not retry it or work around it',
      )
    }
  }

  /**
   * DSH's approval holds only once, so the second time the person is offered to keep it.
   * @param {Agent} agent
   * @param {Access} question
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #grant(agent, { command, grants, workspace, justification }, signal) {
    const access = grants.map(({ kind, value }) => `${kind} ${quoted(value)}`).join(', ')
    const why = justification ? ` The agent's reason: ${quoted(justification)}` : ''
    const answer = await this.#approve(
      agent,
      SEND,
      `Allow ${access} for ${quoted(command)}?${why}`,
      signal,
    )
    if (answer.action !== 'accept') return answer
    const key = `${quoted(workspace)} ${access}`
    this.#allowed.set(key, (this.#allowed.get(key) ?? 0) + 1)
    const service = this.#ctx.get('userQuestions')
    if (!service || this.#allowed.get(key) !== 2) return answer
    const question = `You have allowed ${access} twice. Keep allowing it in ${workspace}?`
    const options = [{ label: ALWAYS }, { label: 'Ask each time' }]
    const questions = [{ id: 'termhost', header: 'From termhost', question, options }]
    const reply = await service.ask({ agent, questions, signal }).catch(() => undefined)
    const always = reply?.answers[0]?.selected.includes(ALWAYS) ?? false
    return { action: 'accept', content: { allow: true, always } }
  }

  /**
   * @param {Agent} agent
   * @param {string} toolName
   * @param {string} reason
   * @param {AbortSignal} withdrawn
   * @returns {Promise<Answer>}
   */
  async #approve(agent, toolName, reason, withdrawn) {
    const approval = this.#ctx.get('approval')
    // Under this policy DSH answers `rejected` itself, which would pass for the person's refusal.
    if (!approval || (approval.overrideOf(agent.session) ?? approval.config.policy) === 'never') {
      throw new Error('this session never asks for approval')
    }
    // DSH must log the outcome before a stopped turn ends, which is sooner than the host withdraws.
    const stopped = this.#owners.signalOfCall(agent, toolName)
    const signal = stopped ? AbortSignal.any([withdrawn, stopped]) : withdrawn
    switch (await approval.request({ agent, toolName, reason, signal })) {
      case 'allowed-once':
        return { action: 'accept', content: { allow: true } }
      case 'rejected':
        return { action: 'decline' }
      case 'cancelled':
        return { action: 'cancel' }
      default:
        throw new Error('this DSH profile has nobody to ask for approval')
    }
  }

  /**
   * @param {Agent} agent
   * @param {Ask} question
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #ask(agent, { plugin, question }, signal) {
    const service = this.#ctx.get('userQuestions')
    if (!service) throw new Error('this DSH profile cannot ask questions')
    try {
      const questions = [{ id: 'termhost', header: `From termhost's plugin ${plugin}`, question }]
      const { answers } = await service.ask({ agent, questions, signal })
      const answer = answers[0]?.custom
      return answer ? { action: 'accept', content: { answer } } : { action: 'decline' }
    } catch (error) {
      if (Object(error).code === 'ASK_CANCELLED') return { action: 'decline' }
      throw error
    }
  }
}

/** @type {(agent: Agent, tool: string) => string} */
function topic(agent, tool) {
  return `${agent.id} ${tool}`
}

/**
 * DSH shows this as one paragraph. The input comes first, so no description can push it from view.
 * @param {Confirm} question
 */
function reason({ tool, arguments: input, description }) {
  const request = `Allow ${tool} with ${input}?`
  return description ? `${request} Its plugin says: ${description}` : request
}

/**
 * In quotes, with the characters that hide or reorder text as escapes.
 * @param {unknown} text
 */
function quoted(text) {
  const escaped = (/** @type {string} */ it) => `\\u{${it.codePointAt(0)?.toString(16)}}`
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escaped)
}
