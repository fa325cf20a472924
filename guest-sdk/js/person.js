// Questions for the person whom the agent works for. They need no capability.
//
// With no way to reach a person, a question fails as `no_person`. A refusal, or no answer in time,
// fails as `declined`.

import * as raw from 'termhost:plugin/person@1.5.0'
import { callsHost } from './failure.js'
import { checked } from './options.js'

/**
 * Returns once a person allows what `description` says. They also see the call's arguments.
 * @type {(description: string) => void}
 */
export const confirm = callsHost(raw.confirm)

/**
 * Returns a person's answer. For a secret, use `terminal.handover`.
 * @type {(question: string, options?: { timeoutMs?: number }) => string}
 */
export const ask = callsHost((question, options = {}) =>
  raw.ask(question, checked(options, { timeoutMs: 'number' }).timeoutMs),
)
