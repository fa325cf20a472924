import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Dsh, offered, open, Sleeper } from './support/dsh.js'
import { until } from './support/waiting.js'

// With no sandbox, whose end would do the killing for termhost.
const UNCONFINED = { mode: 'danger-full-access' }

async function startDaemon(send) {
  const sleeper = new Sleeper()
  await send(sleeper.daemon)
  await sleeper.started()
  return sleeper
}

test("a subagent cannot use its parent's terminal, and its own ends with it", async (t) => {
  const { dsh, agent: parent } = await Dsh.headless(t, UNCONFINED)
  const sendAsParent = await open(parent, 'parents')
  const parents = await startDaemon(sendAsParent)

  const task = { description: 'Help', prompt: 'Follow the script.', run_in_background: false }
  const delegated = parent.call('subagent', task)
  const child = await dsh.model.nextAgent()
  assert.doesNotMatch(await child.call('terminal_list'), /parents/)
  for (const sessionId of ['parents', 'pty-1']) {
    for (const [tool, args] of Object.entries({
      terminal_send: { text: 'exit' },
      terminal_read: {},
      terminal_signal: { signal: 'SIGHUP' },
      terminal_close: {},
    })) {
      assert.match(await child.call(tool, { sessionId, ...args }), /^Error: no_session/)
    }
  }
  const childs = await startDaemon(await open(child))
  child.say()
  await delegated

  await childs.gone()
  assert.ok(parents.runs())
  assert.match(await sendAsParent('echo $((6*7))'), /42/)
})

test('nothing outlives a task that ends with a job running', async (t) => {
  const { dsh, agent } = await Dsh.headless(t, UNCONFINED)
  const send = await open(agent)
  const sleeper = await startDaemon(send)
  await send(sleeper.command, { run_in_background: true })
  agent.say()
  assert.equal(await dsh.exitCode(), 0)
  assert.ok(!sleeper.runs())
  assert.equal(dsh.log, 'Done.\n')
})

test('nothing outlives a DSH that is killed', async (t) => {
  const { dsh, agent } = await Dsh.headless(t, UNCONFINED)
  const sleeper = await startDaemon(await open(agent))
  await dsh.kill('SIGKILL')
  await sleeper.gone()
})

test('a host that dies is reported, and restarted by the next call', async (t) => {
  const { dsh, agent } = await Dsh.headless(t, UNCONFINED)
  const tools = JSON.stringify(offered(agent))
  const send = await open(agent)
  const sleeper = new Sleeper()
  const sending = send(sleeper.command)
  await sleeper.started()
  process.kill(dsh.hostPid(), 'SIGKILL')
  assert.match(await sending, /^Error: termhost stopped \(SIGKILL\).*terminal_open/)
  await sleeper.gone()

  await open(agent)
  assert.match(await send('echo $((6*7))'), /42/)

  // Between calls this time, so the next one brings the news, once.
  process.kill(dsh.hostPid(), 'SIGKILL')
  await until('DSH has reaped the host', () => !dsh.hostPid())
  assert.match(await send('true'), /^Error: no_session.*termhost stopped \(SIGKILL\)/s)
  assert.doesNotMatch(await agent.call('terminal_list'), /stopped/)
  assert.equal(JSON.stringify(offered(agent)), tools)
})

test('turning the plugin off settles calls and jobs, and it can be turned on again', async (t) => {
  const dsh = await Dsh.web(t, UNCONFINED)
  const agent = await dsh.newSession(dsh.workspace)
  const tools = JSON.stringify(offered(agent))
  const [inJob, inCall] = [new Sleeper(), new Sleeper()]
  const sendToJob = await open(agent, 'job')
  await sendToJob(inJob.command, { run_in_background: true })
  const send = await open(agent)
  const sending = send(inCall.command)
  await inCall.started()

  dsh.patch([{ id: 'termhost', disabled: true }])
  assert.match(await sending, /^Error: termhost was turned off/)
  const job = await agent.call('job_output', { job_id: agent.job, wait: true })
  assert.match(job, /failed, termhost was turned off/)
  assert.deepEqual(offered(agent), [])
  assert.doesNotMatch((await dsh.newSession(dsh.workspace)).prompt, /terminal_send/)
  await Promise.all([inJob.gone(), inCall.gone()])
  await until('the host is gone', () => !dsh.hostPid())

  // DSH's file watcher drops a change that comes within 50 ms of the last, and tells no one.
  await sleep(100)
  dsh.patch([])
  await until('the tools are back', async () => {
    await agent.call('job_list')
    return offered(agent).length > 0
  })
  assert.equal(JSON.stringify(offered(agent)), tools)
  await open(agent)
})
