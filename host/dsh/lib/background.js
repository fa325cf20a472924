/**
 * `run_in_background`: a send as one of DSH's jobs.
 *
 * @import { Context } from '@deepseek-ai/cordis'
 * @import { Agent } from '@deepseek-ai/dsh-agent'
 * @import { JobHooks, JobKind, JobOutcome } from '@deepseek-ai/dsh-jobs'
 * @import { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
 * @import { Host, Result } from './host.js'
 * @import { Person } from './person.js'
 * @import { JobHandle } from './tail.js'
 */

import { setTimeout as sleep } from 'node:timers/promises'
import { inputSummary } from './cards.js'
import { messageOf } from './messages.js'
import { asBoolean } from './settings.js'
import { Tail } from './tail.js'
import { Window } from './window.js'

/** @typedef {(tool: string, args: object, signal?: AbortSignal) => Promise<Result>} Call */

export const RUN_IN_BACKGROUND = {
  type: 'boolean',
  description:
    'Return a job id at once, for job_output and job_kill. The job lasts until the command ' +
    'finishes or asks for input, or waitFor matches; it has no time limit.',
}

const KIND = /** @type {JobKind} */ ('pty-send')
const PATIENTLY = { until: 'done', timeoutMs: 2 ** 31 - 1 }
/** The host does not confirm a send, so this is how long a refusal is waited for. */
const REFUSAL_MS = 250
/** How long a killed job waits for its command to give the prompt back. */
const INTERRUPT_MS = 2000

/** @param {unknown} value The argument, as the model wrote it. */
export function wantsBackground(value) {
  const wanted = asBoolean(value ?? false)
  if (wanted !== undefined) return wanted
  throw new Error('invalid_argument: run_in_background must be true or false')
}

export class Background {
  #ctx
  #person
  #outputLimitBytes
  #watched
  /** @type {Map<string, Job>} By job id, those that may have output for the model. */
  #unread = new Map()

  /**
   * @param {Context} ctx
   * @param {Person} person
   * @param {number} outputLimitBytes
   * @param {Host} [watched] The host, if a person sees its jobs' output.
   */
  constructor(ctx, person, outputLimitBytes, watched) {
    this.#watched = watched
    this.#ctx = ctx
    this.#person = person
    this.#outputLimitBytes = outputLimitBytes
    ctx.on('tools/execute', async ({ name, signal }, next) =>
      name === 'job_output' ? this.#addNewOutput(await next(), signal) : next(),
    )
  }

  /**
   * @param {Agent} agent
   * @param {Call} call
   * @param {Record<string, unknown>} args The arguments of `terminal_send`.
   * @param {AbortSignal} signal Cancels the call, but not a job that it has returned.
   * @returns {Promise<Result>}
   */
  async send(agent, call, args, signal) {
    const jobs = this.#ctx.get('jobs')
    if (!jobs) throw new Error('this DSH profile has no jobs; send without run_in_background')
    const label = await this.#label(agent, args)
    const job = new Job(call, args)
    /** @param {JobHandle} [handle] DSH 0.1.0-rc.8 gives none. */
    const run = (handle) =>
      job.start(handle && this.#watched && new Tail(this.#watched, agent.id, handle))
    // The releases that keep a job's output, for `readAt`, also know an owner by its id.
    const owner = /** @type {Agent} */ ('readAt' in jobs ? agent.id : agent)
    const jobId = jobs.start({
      kind: KIND,
      label,
      owner,
      outputLimitBytes: this.#outputLimitBytes,
      run,
    })
    this.#unread.set(jobId, job)
    const forget = agent.ctx.effect(() => () => void this.#unread.delete(jobId))
    job.drained.then(forget)
    const returned = new AbortController()
    try {
      // DSH can ask for approval only during a turn, so the call stays until it has its answer.
      const waiting = AbortSignal.any([signal, returned.signal])
      await job.accepted(
        this.#person.decision(agent, 'terminal_send', waiting, args.access != null),
      )
    } catch (refusal) {
      // The call reports the refusal. Killing the job keeps DSH from announcing it a second time.
      jobs.kill(jobId, owner)
      throw refusal
    } finally {
      returned.abort()
      job.settle()
    }
    return {
      text: `Started background job ${jobId}. Read it with job_output; job_kill interrupts it.`,
      fields: { kind: 'background', jobId },
      terminal: job.terminal,
    }
  }

  /**
   * What is typed to a program may be a password, and a person sees the label.
   * @param {Agent} agent
   * @param {Record<string, unknown>} args
   */
  async #label(agent, args) {
    const { command, sessionId } = args
    if (!this.#watched || command != null) return inputSummary(args)
    const state = await Window.peek(this.#watched, agent.id, sessionId, async (it) => it.state)
    return state === 'prompt' ? inputSummary(args) : `(input to ${sessionId})`
  }

  /**
   * DSH asks a job for its output synchronously, too soon for the host to answer. Polling ahead
   * would collect every frame of a progress bar, so the output is put into the result instead.
   * @param {ToolExecutionResult} result Of `job_output`.
   * @param {AbortSignal} signal
   * @returns {Promise<ToolExecutionResult>}
   */
  async #addNewOutput(result, signal) {
    const read = Object(result.value)
    const job = this.#unread.get(read.job?.id)
    if (result.isError || !job) return result
    return { ...result, value: { ...read, text: await job.output(signal) } }
  }
}

/** One send in flight. */
class Job {
  #call
  #args
  #interrupt = new AbortController()
  /** @type {PromiseWithResolvers<Result>} */
  #send = Promise.withResolvers()
  /** @type {PromiseWithResolvers<JobOutcome>} */
  #done = Promise.withResolvers()
  /** @type {PromiseWithResolvers<void>} */
  #drained = Promise.withResolvers()
  /** When the model has had all of its output. */
  drained = this.#drained.promise
  /** @type {string | undefined} What was new when the send ended. */
  #lastOutput
  /** What the command printed before its terminal was known, until DSH reads it. */
  #firstOutput = ''
  /** @type {Tail | undefined} */
  #tail

  /**
   * @param {Call} call
   * @param {Record<string, unknown>} args
   */
  constructor(call, args) {
    this.#call = call
    this.#args = args
  }

  /** Its id or its name, once that is known. */
  get terminal() {
    return this.#args.sessionId
  }

  /**
   * @param {Tail} [tail]
   * @returns {JobHooks}
   */
  start(tail) {
    this.#tail = tail
    this.#send.resolve(this.#args.sessionId ? this.#sendToNamed() : this.#sendToCurrent())
    return { cancel: () => this.#interrupt.abort(), done: this.#done.promise, readOutput: () => '' }
  }

  /**
   * What the model has not had yet.
   * @param {AbortSignal} signal
   */
  async output(signal) {
    if (this.#lastOutput === undefined) return this.#newOutput({}, signal)
    this.#drained.resolve()
    return this.#lastOutput
  }

  async #sendToNamed() {
    await this.#tail?.start(this.#args.sessionId)
    return this.#call('terminal_send', { ...this.#args, ...PATIENTLY }, this.#interrupt.signal)
  }

  /** Starts the command and then waits, since only a result says which terminal it is in. */
  async #sendToCurrent() {
    const { signal } = this.#interrupt
    const started = await this.#call('terminal_send', { ...this.#args, timeoutMs: 0 }, signal)
    const { sessionId, commandId, waitReason, viewport } = started.fields
    this.#tail?.start(sessionId, commandId)
    this.#args = { ...this.#args, sessionId }
    if (waitReason !== 'timeout') return started
    this.#firstOutput = viewport
    const { waitFor, maxBytes } = this.#args
    try {
      const read = { sessionId, waitFor, maxBytes, ...PATIENTLY }
      const { text, fields } = await this.#call('terminal_read', read, signal)
      return { text: this.#takeFirstOutput() + text, fields }
    } catch (error) {
      // Unlike a send, a read that is cancelled leaves the command running.
      const interrupt = { sessionId, signal: 'SIGINT' }
      if (error === signal.reason) await this.#call('terminal_signal', interrupt).catch(() => {})
      throw error
    }
  }

  #takeFirstOutput() {
    const text = this.#firstOutput
    this.#firstOutput = ''
    return text
  }

  /**
   * Throws if the host refuses the send. A refusal that is slow to come fails the job instead.
   * @param {Promise<void>} decision The person's, which the host needs first.
   */
  async accepted(decision) {
    await Promise.race([this.#send.promise, decision.then(() => sleep(REFUSAL_MS))])
  }

  /** Tells DSH how the send ended, once it has. */
  async settle() {
    const [text, outcome] = await this.#ending()
    await this.#tail?.finish()
    this.#lastOutput = text
    this.#done.resolve(outcome)
  }

  /** @returns {Promise<[string, JobOutcome]>} */
  async #ending() {
    try {
      const { text, fields } = await this.#send.promise
      return [text, { status: 'completed', detail: summary(fields) }]
    } catch (error) {
      const isKilled = error === this.#interrupt.signal.reason
      if (!isKilled) return ['', { status: 'failed', detail: messageOf(error) }]
      return [
        await this.#newOutput({ until: 'done', timeoutMs: INTERRUPT_MS }),
        { status: 'killed' },
      ]
    }
  }

  /**
   * @param {object} wait
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async #newOutput(wait, signal) {
    const { sessionId, maxBytes } = this.#args
    if (!sessionId) return ''
    const read = this.#call('terminal_read', { sessionId, maxBytes, view: 'new', ...wait }, signal)
    // A read that fails consumes nothing, and it is the send that decides how the job ends.
    return read.then(
      ({ fields }) => this.#takeFirstOutput() + fields.text,
      () => '',
    )
  }
}

/** @param {Result['fields']} status */
function summary({ exitCode, state }) {
  if (typeof exitCode === 'number') return `exit code: ${exitCode}`
  if (state === 'input') return 'waiting for input'
  if (state === 'exited') return 'the shell exited'
  return state === 'running' ? 'still running' : 'at the prompt'
}
