import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Dsh, open, Sleeper } from './support/dsh.js'
import { CURRENT } from './support/home.js'
import { until } from './support/waiting.js'

/** Switches the mode as the web UI's selector does, and returns DSH's answer. */
async function switchMode(dsh, agent, mode) {
  const args = {
    agentId: agent.id,
    line: `/permission ${mode}`,
    [CURRENT ? 'submittedAttachments' : 'images']: [],
  }
  return JSON.stringify(await dsh.request('commands/execute', { args }))
}

test("a terminal works in its session's folder, not in DSH's", async (t) => {
  const dsh = await Dsh.web(t)
  const folders = [dsh.subfolder('one project'), dsh.subfolder('another')]
  for (const [index, folder] of folders.entries()) {
    const send = await open(await dsh.newSession(folder))
    const all = [...folders, dsh.workspace]
    const text = await send(`echo "<$PWD>"; touch ${all.map((to) => `'${to}/${index}'`).join(' ')}`)
    assert.ok(text.includes(`<${folder}>`), text)
    const written = all.filter((to) => existsSync(join(to, String(index))))
    assert.deepEqual(written, [folder])
  }
})

test('the mode of a session cannot change while it has a terminal open', async (t) => {
  const dsh = await Dsh.web(t)
  const agent = await dsh.newSession(dsh.workspace)
  const bystander = await dsh.newSession(dsh.workspace)
  const send = await open(agent)

  assert.match(await switchMode(dsh, agent, 'read-only'), /close its terminals.*workspace-write/)
  assert.match(await switchMode(dsh, agent, 'workspace-write'), /success/)
  assert.match(await switchMode(dsh, bystander, 'read-only'), /success/)
  assert.match(await send('touch before'), /exit code: 0/)

  await agent.call('terminal_close', { sessionId: 'main' })
  assert.match(await switchMode(dsh, agent, 'read-only'), /success/)
  await open(agent)
  assert.match(await send('touch after'), /exit code: 1/)
})

test('a host that dies lifts the lock on the mode', async (t) => {
  const dsh = await Dsh.web(t)
  const agent = await dsh.newSession(dsh.workspace)
  await open(agent)
  process.kill(dsh.hostPid(), 'SIGKILL')
  await until('DSH has reaped the host', () => !dsh.hostPid())
  assert.match(await switchMode(dsh, agent, 'read-only'), /success/)
})

test('stopping the turn interrupts the command and keeps the shell', async (t) => {
  const dsh = await Dsh.web(t)
  const agent = await dsh.newSession(dsh.workspace)
  const send = await open(agent)
  const sleeper = new Sleeper()
  agent.begin('terminal_send', { sessionId: 'main', text: `fruit=fig; ${sleeper.command}` })
  await sleeper.started()
  await dsh.request('session.cancel', { sessionId: agent.id })
  await sleeper.gone()

  await dsh.prompt(agent.id)
  await agent.turn()
  assert.match(await send('echo still-$fruit'), /still-fig/)
})
