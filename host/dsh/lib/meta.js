/**
 * What DSH keeps of a result for its card, beside the text.
 *
 * @import { Host, Result } from './host.js'
 */

import { isTextOf } from '../page/match.js'
import { Window } from './window.js'

/**
 * An exit code other than 0 marks the call as failed, which is untrue of a signal that worked, or
 * of a read after a failed command.
 * @param {string} tool
 * @param {{ command?: unknown, text?: unknown, onlyIf?: unknown }} args
 * @param {Result} result
 * @param {string} owner
 * @param {Host} [watched]
 * @returns {Promise<Record<string, number | string | boolean | number[]>>}
 */
export async function cardMeta(tool, args, { fields, terminal }, owner, watched) {
  const { sessionId = terminal, commandId, state, sessionStatus, jobId, viewport = '' } = fields
  if (tool !== 'terminal_send') return present({ outcome: fields.outcome })
  // A job's result names no command, and its own is the latest.
  const query = { before: commandId && commandId + 1, count: 1 }
  const record =
    watched &&
    (await Window.peek(watched, owner, sessionId, (_, ask) => ask({ kind: 'commands', ...query })))
  const [logged] = record?.commands ?? []
  const typed = String(args.command ?? args.text ?? '')
  const isOwn = isTextOf(logged?.text, typed)
  // It was echoed, ran as a command, or is a draft of one. Anything else may have been a password.
  const wasSeen = viewport.startsWith(typed.trim()) || isOwn || fields.draft !== undefined
  /** @type {{ pid: number, ports: number[], commandId: number | null }[]} */
  const jobs = fields.jobs ?? []
  const started = jobs.filter((job) => job.commandId === commandId)
  return present({
    sessionId,
    commandId: commandId ?? (isOwn ? logged.id : undefined),
    state,
    jobId,
    signal: sessionStatus?.signal,
    exitCode: sessionStatus?.exitCode ?? fields.exitCode,
    durationMs: logged?.durationMs,
    ports: [fields.ports ?? [], ...started.map(({ ports }) => ports)].flat(),
    showsText: wasSeen && !/hidden/i.test(String(args.onlyIf)),
  })
}

/**
 * DSH fails a call whose record has a field that is undefined.
 * @param {Record<string, any>} record
 */
function present(record) {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value != null))
}
