import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { Dsh, newFolder, offered, open, plugin } from './support/dsh.js'
import { CURRENT, environment, TERMHOST } from './support/home.js'
import { until } from './support/waiting.js'

const SIX = ['close', 'list', 'open', 'read', 'send', 'signal'].map((verb) => `terminal_${verb}`)
const names = (tools) => tools.map(({ name }) => name)

test('the six tools work, and keep their order and text from run to run', async (t) => {
  const { agent } = await Dsh.headless(t)
  const tools = JSON.stringify(offered(agent))
  const prompt = agent.prompt
  assert.deepEqual(names(offered(agent)), SIX)
  assert.match(prompt, /terminal_send/)

  const send = await open(agent)
  const main = { sessionId: 'main' }
  await send('fruit=fig')
  assert.match(await send('echo "$fruit\u2028tree"; (exit 7)'), /fig\u2028?tree\n.*exit code: 7/s)
  assert.match(await agent.call('terminal_read', main), /fig/)
  assert.match(await send('echo on-$fruit; sleep 600', { waitFor: 'on-fig' }), /on-fig/)
  assert.match(await agent.call('terminal_signal', { ...main, signal: 'SIGINT' }), /130/)
  assert.match(await agent.call('terminal_list'), /main/)
  await agent.call('terminal_close', main)
  assert.match(await send('true'), /^Error: no_session/)

  assert.equal(JSON.stringify(offered(agent)), tools)
  assert.equal(agent.prompt, prompt)
  const second = await Dsh.headless(t)
  assert.equal(JSON.stringify(offered(second.agent)), tools)
})

test("programs get the results of DSH's own terminal tools", async (t) => {
  const { agent } = await Dsh.headless(t, { env: { DSH_TOOLS_MODE: CURRENT ? 'ptc' : 'code' } })
  const code = `
    const { sessionId } = await tools.terminal_open({ type: 'shell', name: 'main' })
    const sent = await tools.terminal_send({ sessionId, text: 'echo hi' })
    const listed = await tools.terminal_list({})
    const job = await tools.terminal_send({ sessionId, text: 'true', run_in_background: true })
    return [sent.kind, sent.viewport.trim(), sent.waitReason, listed[0].name, job.kind].join()`
  const result = await agent.call('run_code', { code, description: 'Use a terminal' })
  assert.match(result, /foreground,hi,stdin_read,main,background/)
})

test('bad arguments are refused by name and cost no terminal', async (t) => {
  const { agent } = await Dsh.headless(t)
  const send = await open(agent)
  assert.match(await send('true', { colour: 'red' }), /^Error: invalid_argument.*colour/)
  assert.match(await send('true', { run_in_background: 'soon' }), /^Error: .*run_in_background/)
  // Today's DSH ends the turn itself.
  if (!CURRENT) assert.match(await agent.call('terminal_send', ['ls']), /^Error: invalid_argument/)
  assert.match(await send('echo $((6*7))', { run_in_background: null }), /42/)
})

test('half a surrogate pair is typed as the replacement character', async (t) => {
  const { agent } = await Dsh.headless(t)
  const send = await open(agent)
  assert.match(await send('echo "<\ud83d>"'), /^<\ufffd>/)
})

test("DSH's secrets reach no terminal, and other variables do", async (t) => {
  const env = { GH_TOKEN: 'granted', TOKENIZERS_PARALLELISM: 'false' }
  const { dsh, agent } = await Dsh.headless(t, { env })
  const credentials = join(environment(dsh.folder).DSH_HOME, '.env')
  writeFileSync(credentials, 'PRIVATE=fig')
  const send = await open(agent)
  const command = 'echo "<$DEEPSEEK_API_KEY$DSH_HOME$GH_TOKEN $TOKENIZERS_PARALLELISM>"'
  assert.match(await send(command), /< false>/)
  assert.doesNotMatch(await send(`cat ${credentials}`), /PRIVATE=fig/)

  const options = { cwd: dsh.workspace, env: environment(dsh.folder) }
  execFileSync(TERMHOST, ['allow', 'env', 'GH_TOKEN'], options)
  assert.match(await send(command), /<granted false>/)
})

test('a taken name costs that tool alone, and the message says what to do', async (t) => {
  const { dsh, agent } = await Dsh.headless(t, { rows: [plugin('rival')] })
  assert.deepEqual(names(offered(agent)), SIX)
  assert.equal(await agent.call('terminal_list'), 'from the rival')
  const send = await open(agent)
  assert.match(await send('echo $((6*7))'), /42/)
  assert.match(dsh.log, /terminal_list is not offered: another plugin.*Turn that off/)
})

test('the tools follow the list of the host', async (t) => {
  // The adapter's sources have no binary beside them, so they start the termhost on PATH.
  const bin = newFolder()
  const server = import.meta.resolve('./support/changing-host.js')
  writeFileSync(join(bin, 'termhost'), `#!/usr/bin/env node\nimport('${server}')`, { mode: 0o755 })
  const sources = import.meta.resolve('../../host/dsh/lib/index.js')
  const rows = [{ id: 'termhost', disabled: true }, { insert: [{ id: 'sources', name: sources }] }]
  const env = { PATH: bin + delimiter + environment(bin).PATH }
  const { agent } = await Dsh.headless(t, { rows, env })

  const extras = () => names(offered(agent, /^extra_/))
  assert.deepEqual(extras(), ['extra_old', 'extra_swap'])
  await until('the new tool is offered', async () => {
    await agent.call('extra_swap')
    return extras().includes('extra_new')
  })
  assert.deepEqual(extras().sort(), ['extra_new', 'extra_swap'])
  assert.equal(await agent.call('extra_new'), 'extra_new ran')
})
