/**
 * What DSH keeps of a result for its card, beside the text.
 *
 * @import { Logged } from '../../web/src/page/protocol.js'
 * @import { Host, Result } from './host.js'
 */

import { Window } from './window.js'

/** The log has at least this many characters of a longer command. */
const LOGGED_CHARS = 240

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
  const { sessionId = terminal, state, sessionStatus, jobId, outcome, viewport = '' } = fields
  if (tool !== 'terminal_send') return present({ outcome })
  const logged = watched && (await lookUp(watched, owner, sessionId, fields.commandId))
  const text = String(args.command ?? args.text ?? '').trim()
  const isOwn = logged && logged.text.trim().slice(0, LOGGED_CHARS) === text.slice(0, LOGGED_CHARS)
  // Anything else may have been a password.
  const wasSeen = viewport.includes(text) || isOwn
  /** @type {{ ports?: number[] }[]} */
  const listeners = [fields, ...(fields.jobs ?? [])]
  return present({
    sessionId,
    commandId: fields.commandId ?? (isOwn ? logged.id : undefined),
    state,
    jobId,
    signal: sessionStatus?.signal,
    exitCode: sessionStatus?.exitCode ?? fields.exitCode,
    durationMs: logged?.durationMs,
    ports: [...new Set(listeners.flatMap(({ ports }) => ports ?? []))],
    showsText: Boolean(wasSeen) && !/hidden/i.test(String(args.onlyIf)),
  })
}

/**
 * @param {Host} host
 * @param {string} owner
 * @param {unknown} sessionId
 * @param {number} [id] Without it, the latest command.
 * @returns {Promise<Logged | undefined>}
 */
async function lookUp(host, owner, sessionId, id) {
  /** @type {Window | undefined} */
  let window
  try {
    window = await Window.on(host)
    const ask = window.asker((await window.find(owner, sessionId))?.key ?? '')
    return (await ask({ kind: 'commands', before: id && id + 1, count: 1 })).commands[0]
  } catch {
    // The terminal has gone since, and the card does without.
    return undefined
  } finally {
    window?.close()
  }
}

/**
 * DSH fails a call whose record has a field that is undefined.
 * @param {Record<string, any>} record
 */
function present(record) {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value != null))
}
