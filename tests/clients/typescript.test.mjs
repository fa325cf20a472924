/** The server, as the official TypeScript SDK's client sees it. */

import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { test } from 'node:test'
import { PACKAGES, scratchFolder, TERMHOST } from '../dsh/support/home.js'

const require = createRequire(join(PACKAGES, 'package.json'))
const { Client } = require('@modelcontextprotocol/sdk/client/index.js')
const { StdioClientTransport } = require('@modelcontextprotocol/sdk/client/stdio.js')

async function connect(t) {
  const client = new Client({ name: 'test', version: '1' })
  const args = ['mcp', '--fields']
  const server = { command: TERMHOST, args, env: { TERMHOST_HOME: scratchFolder() } }
  await client.connect(new StdioClientTransport({ ...server, cwd: scratchFolder() }))
  t.after(() => client.close())
  // From now on, the client checks each result against its tool's output schema.
  assert.equal((await client.listTools()).tools.length, 6)
  const call = (verb, args, options) =>
    client.callTool({ name: `terminal_${verb}`, arguments: args }, undefined, options)
  await call('open', { name: 'a' })
  return call
}

test('every tool answers, and a failure is a result', async (t) => {
  const call = await connect(t)
  const fields = async (verb, args) =>
    (await call(verb, { sessionId: 'a', ...args })).structuredContent
  assert.equal((await fields('send', { text: 'read -r x; echo "<$x>"' })).state, 'input')
  assert.match((await fields('send', { text: 'é' })).viewport, /<é>/)
  assert.match((await fields('read', {})).text, /<é>/)
  await fields('send', { text: 'cat' })
  assert.equal((await fields('signal', { signal: 'SIGINT' })).delivered, true)
  assert.equal((await call('list', {})).structuredContent.sessions.length, 1)
  assert.equal((await fields('close', {})).outcome, 'closed')

  const gone = await call('read', { sessionId: 'a' })
  assert.equal(gone.isError, true)
  assert.match(gone.content[0].text, /^no_session/)
})

test('a waiting send reports progress, and cancelling it interrupts the command', async (t) => {
  const call = await connect(t)
  const stop = new AbortController()
  const options = { signal: stop.signal, onprogress: () => stop.abort('enough') }
  await assert.rejects(call('send', { sessionId: 'a', text: 'sleep 900' }, options), /enough/)
  const { structuredContent } = await call('read', { sessionId: 'a', until: 'done' })
  assert.equal(structuredContent.exitCode, 130)
})
