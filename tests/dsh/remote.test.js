import assert from 'node:assert/strict'
import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Dsh, newFolder, offered, open, Sleeper } from './support/dsh.js'
import { TERMHOST, TODAY } from './support/home.js'
import { NEEDS_SSHD, Sshd } from './support/sshd.js'
import { until } from './support/waiting.js'

const AWKWARD = `it's a "name" $(echo x); *`
const DROPPED = /termhost stopped \(the link to its machine dropped.*terminal_open/

function awkwardFolder(parent = newFolder()) {
  mkdirSync(join(parent, AWKWARD))
  return join(parent, AWKWARD)
}

/** Starts DSH with its host behind ssh. By default no sandbox does the killing for termhost. */
async function overSsh(t, settings, { mode = 'danger-full-access' } = {}) {
  const sshd = await Sshd.start(t)
  symlinkSync(TERMHOST, join(awkwardFolder(sshd.home), 'termhost'))
  const config = { command: sshd.command(`~/${AWKWARD}/termhost`), ...settings }
  const options = { mode, rows: [{ id: 'termhost', config }] }
  return { sshd, ...(await Dsh.headless(t, options)) }
}

/** Starts a daemon, then a command that the returned `sending` waits for. */
async function startWork(agent) {
  const [daemon, command] = [new Sleeper(), new Sleeper()]
  const send = await open(agent)
  await send(daemon.daemon)
  const sending = send(command.command)
  await Promise.all([daemon.started(), command.started()])
  return { sending, gone: () => Promise.all([daemon.gone(), command.gone()]) }
}

test('terminals work over ssh, confined to the folders there', NEEDS_SSHD, async (t) => {
  const [workspace, writable] = [awkwardFolder(), awkwardFolder()]
  const { dsh, agent } = await overSsh(t, { workspace, writable }, { mode: 'workspace-write' })
  assert.match(agent.prompt, /Terminals run on another machine/)
  await agent.call('terminal_open', { name: 'main', env: { A: writable, B: dsh.workspace } })
  const command = 'echo "<$PWD> <$SSH_CONNECTION>"; touch made "$A/made" "$B/made"'
  const text = await agent.call('terminal_send', { sessionId: 'main', text: command })
  assert.ok(text.includes(`<${workspace}>`), text)
  assert.doesNotMatch(text, /<>/)
  const written = [workspace, writable, dsh.workspace].filter((to) => existsSync(join(to, 'made')))
  assert.deepEqual(written, [workspace, writable])
  agent.say()
  assert.equal(await dsh.exitCode(), 0)
})

test('a link that drops ends the terminals, and the agent is told', NEEDS_SSHD, async (t) => {
  const { sshd, dsh, agent } = await overSsh(t)
  const work = await startWork(agent)
  sshd.isDown = true
  sshd.cut()
  assert.match(await work.sending, DROPPED)
  await work.gone()
  assert.match(await agent.call('terminal_open'), /^Error: ssh did not reach termhost/)

  sshd.isDown = false
  const send = await open(agent)
  assert.match(await send('echo $((6*7))'), /42/)

  // Between calls this time, so the next one brings the news.
  sshd.cut()
  await until('DSH has reaped ssh', () => !dsh.hostPid())
  assert.match(await agent.call('terminal_list'), DROPPED)
})

test('both ends give up a silent link, but not an idle one', NEEDS_SSHD, async (t) => {
  const { sshd, agent } = await overSsh(t, { linkTimeoutMs: 5000 })
  const send = await open(agent, 'idle')
  assert.match(await send('sleep 7', { until: 'done' }), /exit code: 0/)

  const work = await startWork(agent)
  sshd.silence()
  assert.match(await work.sending, /link to its machine dropped: no answer for 5 s/)
  await work.gone()
})

test('a working directory maps to the other machine', {
  skip: NEEDS_SSHD.skip || TODAY.skip,
}, async (t) => {
  const [workspace, outside] = [newFolder(), newFolder()]
  const { dsh, agent } = await overSsh(t, { workspace })
  mkdirSync(join(workspace, 'app'))
  await agent.call('working_directory', { cd: dsh.subfolder('workspace/app') })
  const send = await open(agent)
  assert.ok((await send('echo "<$PWD>"')).includes(`<${workspace}/app>`))

  await agent.call('working_directory', { cd: outside })
  assert.match(await agent.call('terminal_open'), /^Error: .*no counterpart there/)
})

test('a command that fails leaves DSH running, and says why', NEEDS_SSHD, async (t) => {
  const command = (await Sshd.start(t)).command('/no/such/termhost')
  const { dsh, agent } = await Dsh.headless(t, { rows: [{ id: 'termhost', config: { command } }] })
  assert.deepEqual(offered(agent), [])
  assert.match(dsh.log, /ssh did not reach termhost \(exit code 127/)
  assert.match(dsh.log, /\/no\/such\/termhost/)
})
