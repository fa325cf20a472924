/** What the stand-in for the model does. */

export const TASK = 'start the dev server in a terminal and check its output after the edit'

/**
 * @param {import('../../tests/dsh/support/model.js').Agent} agent
 * @param {() => Promise<void>} [whileServing]
 */
export async function play(agent, whileServing) {
  /** @type {(tool: string, args: object) => Promise<string>} */
  const call = async (tool, args) => {
    const text = await agent.call(tool, args)
    if (text.startsWith('Error')) throw new Error(`${tool} failed: ${text}`)
    return text
  }
  const dev = { sessionId: 'pty-1' }
  const file = { file_path: 'greeting.txt' }

  await call('terminal_send', { command: 'npm run dev', waitFor: 'ready on' })
  await call('read', file)
  await call('edit', { ...file, old_string: 'Hello', new_string: 'Hello, termhost' })
  const output = await call('terminal_read', { ...dev, waitFor: 'reloaded' })
  await whileServing?.()
  await call('terminal_signal', { ...dev, signal: 'SIGINT' })
  await call('terminal_list', {})
  await call('terminal_close', dev)

  const reload = /^reloaded.*/m.exec(output)
  if (!reload) throw new Error(`the server did not reload: ${output}`)
  agent.say(`After the edit, the dev server printed "${reload[0]}".`)
}
