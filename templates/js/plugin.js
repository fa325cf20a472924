// A termhost plugin. The modules in sdk/js show what it can call.

import { arg, terminal, tool } from './sdk/js/index.js'

export const new_plugin_run = tool(
  {
    description: 'Run a command in a new terminal, and return its output and exit code.',
    arguments: { command: arg.string('The command line.', { main: true }) },
  },
  ({ command }) => {
    // This returns once the command has finished, asks for input as a debugger does, or goes idle.
    let report = terminal.run(command, { timeoutMs: 600_000 })
    let { text } = report
    if (report.waitReason === 'inferred_idle') {
      // It may be waiting for a daemon.
      report = terminal.readNew(report.id, { untilDone: true })
      text += report.text
    }
    const { exitCode, state } = report
    const status =
      exitCode === undefined
        ? `The command did not finish (state: ${state}), and was ended.`
        : `exit code: ${exitCode}`
    return { text: `${text.trimEnd()}\n${status}`, fields: { exitCode } }
  },
)
