/**
 * The DSH plugin: starts `termhost mcp` and offers the tools it lists. It only translates.
 *
 * Two rules hold in every module. An error thrown from `apply`, or an unhandled rejection, ends
 * DSH, so neither may happen. And DSH's packages are imported for their types alone, because a
 * bundle added as a folder cannot load them.
 *
 * @import { Context } from '@deepseek-ai/cordis'
 * @import {} from '@deepseek-ai/dsh-system-prompt'
 */

import { Background } from './background.js'
import { hostCommand } from './command.js'
import { Folders } from './folders.js'
import { Host } from './host.js'
import { messageOf, warn } from './messages.js'
import { Owners } from './owners.js'
import { Person } from './person.js'
import { hasWebUi, Routes } from './routes.js'
import { parseSettings } from './settings.js'
import { Tools } from './tools.js'

export const name = 'termhost'
export const inject = ['tools', 'sandboxPolicy', 'systemPrompt']

/** The host's own cap. A job's send may ask for that much with `maxBytes`. */
const HOST_CAP_BYTES = 262_144
/** Where DSH 0.1.0-rc.8 puts advice on terminals. Later releases say. */
const RC8_SECTION_ORDER = 106
const ADVICE =
  'Run shell commands with terminal_send and its command argument; no terminal need be open. ' +
  'Folder, variables and functions carry over, and servers, REPLs, debuggers and prompts keep ' +
  'running between calls: answer them with text and the sessionId in the result. Commands run in ' +
  "the session's sandbox. Wait with the options of terminal_send and terminal_read, not with sleep " +
  'or repeated reads: until "done" for builds and tests, waitFor for a server. For builds side by ' +
  'side, start each with timeoutMs 0 or run_in_background. A long result keeps its start, end and ' +
  'error lines, and terminal_read has the rest.'
const ELSEWHERE =
  'Terminals run on another machine or in a container, so their files may differ from those ' +
  'that your other tools see.'

/**
 * @param {Context} ctx
 * @param {unknown} config
 */
export async function apply(ctx, config) {
  try {
    const routes = hasWebUi(ctx) ? new Routes(ctx) : undefined
    const settings = parseSettings(config)
    const hasPanel = routes !== undefined && settings.panel
    const linkTimeoutMs = settings.command && settings.linkTimeoutMs
    const host = new Host(hostCommand(settings, hasPanel), linkTimeoutMs)
    const watched = hasPanel ? host : undefined
    // This also fails the calls under way, and so ends the jobs: DSH would leave both running.
    ctx.effect(() => () => host.stop())
    const owners = new Owners(ctx, host, new Folders(ctx, settings))
    const person = new Person(ctx, owners, settings.confirm)
    host.onQuestion((question, signal) => person.answer(question, signal))
    const cap = settings.maxResultBytes ?? HOST_CAP_BYTES
    const tools = new Tools(ctx, owners, new Background(ctx, person, cap, watched), person, watched)
    host.on('tools', (listed) => tools.offer(listed))
    await host.start()
    if (routes) routes.host = watched
    const advice = settings.command ? `${ADVICE} ${ELSEWHERE}` : ADVICE
    ctx.systemPrompt.section({
      name: 'tool:termhost',
      order: Object(ctx.systemPrompt).getSectionOrder?.('TOOL_PTY') ?? RC8_SECTION_ORDER,
      text: () => (tools.offers('terminal_send') ? advice : ''),
    })
  } catch (error) {
    warn(`the terminal tools are off: ${messageOf(error)}`)
  }
}
