/**
 * How calls look where DSH draws the cards itself, as the web UI of 0.1.0-rc.8 does. Cards are also drawn from the log of an old session, and for arguments
 * that the host went on to refuse, so these functions rely on nothing but what they are given.
 *
 * @import { ToolDefinition } from '@deepseek-ai/dsh-tools'
 */

/** @typedef {Record<string, unknown>} Args */

const SUMMARY_CHARS = 200

/** @type {Map<string, (args: Args) => { title: string, description: string }>} */
const HEADINGS = new Map([
  ['terminal_open', (args) => action('Open terminal', args.name)],
  ['terminal_send', send],
  ['terminal_read', (args) => action('Read terminal', args.sessionId)],
  ['terminal_signal', (args) => action('Signal terminal', args.sessionId, args.signal)],
  ['terminal_list', () => action('List terminals')],
  ['terminal_close', (args) => action('Close terminal', args.sessionId)],
  [
    'terminal_handover',
    (args) => request(words('Hand over terminal', args.sessionId), args.reason),
  ],
  ['ask_person', (args) => request('Ask the person', args.question)],
])

/**
 * Every card is of the terminal kind: for a generic one, the web UI drops the title and shows
 * the raw arguments, a password among them.
 * @param {string} tool
 * @returns {Pick<ToolDefinition, 'presentCall' | 'presentResult'>}
 */
export function cardFor(tool) {
  const heading = HEADINGS.get(tool)
  if (!heading) return {}
  return {
    presentCall: (args) => ({ card: 'terminal', ...heading(Object(args)) }),
    presentResult: (_, { content, meta }) => ({
      card: 'terminal',
      output: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      ...ending(Object(meta)),
    }),
  }
}

/** @param {{ exitCode?: number, signal?: string }} meta */
function ending({ exitCode, signal }) {
  if (signal !== undefined) return { signal }
  return exitCode === undefined ? {} : { exitCode }
}

/**
 * What a send types, in one short line.
 * @param {Args} args
 */
export function inputSummary(args) {
  return oneLine(input(args))
}

/** @param {string} text */
function oneLine(text) {
  const [firstLine] = text.trim().split('\n')
  return firstLine.slice(0, SUMMARY_CHARS).toWellFormed()
}

/** @param {Args} args */
function send(args) {
  const description = `${words('Terminal', args.sessionId)}: ${inputSummary(args)}`
  return { title: input(args), description }
}

/** @param {Args} args */
function input({ command, text, keys, onlyIf }) {
  if (/hidden/i.test(String(onlyIf))) return '(hidden input)'
  const typed = words(command, text, ...[keys ?? []].flat().map((key) => `[${key}]`))
  return typed.trim() ? typed : '(no text)'
}

/**
 * @param {string} heading
 * @param {unknown} wish What the agent wants of the person.
 */
function request(heading, wish) {
  const title = words(wish).trim() ? `${heading}: ${wish}` : heading
  return { title, description: oneLine(title) }
}

/** @param {unknown[]} parts */
function action(...parts) {
  const title = words(...parts)
  return { title, description: title }
}

/** @param {unknown[]} parts */
function words(...parts) {
  return parts.filter((part) => (part ?? '') !== '').join(' ')
}
