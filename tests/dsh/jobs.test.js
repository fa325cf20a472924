import assert from 'node:assert/strict'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Dsh, open, Sleeper } from './support/dsh.js'
import { until } from './support/waiting.js'

const BACKGROUND = { run_in_background: true }
const WAIT = { wait: true }

const output = (agent, more) => agent.call('job_output', { job_id: agent.job, ...more })

test('a job gives its output as it comes, once, and announces its end', async (t) => {
  const { dsh, agent } = await Dsh.headless(t)
  const send = await open(agent)
  const script = 'echo first; until test -e go; do sleep 0.1; done; echo second; (exit 3)'
  assert.match(await send(script, BACKGROUND), /pty-send-/)
  const early = await until('the job shows output', async () => {
    const text = await output(agent)
    return text.includes('first') && text
  })
  assert.equal(early, 'first\n[status: running]')
  assert.match(await send('true'), /^Error: send_active/)

  writeFileSync(join(dsh.workspace, 'go'), '')
  await until('the end is announced', async () => {
    await agent.call('job_list')
    return /job pty-send-.* finished/.test(JSON.stringify(agent.request.messages))
  })
  assert.match(await output(agent), /^second\n.*completed, exit code: 3\]$/s)
})

test('a wait that times out gives the output so far, with a progress bar as one frame', async (t) => {
  const { dsh, agent } = await Dsh.headless(t)
  const send = await open(agent)
  const bar = 'for i in {1..8}; do printf "\\r$i of 8"; sleep 0.1; done'
  await send(`${bar}; touch drawn; sleep 600`, BACKGROUND)
  await until('the bar is drawn', () => existsSync(join(dsh.workspace, 'drawn')))
  const text = await output(agent, { ...WAIT, timeout_ms: 200 })
  assert.equal(text, '8 of 8\n[status: running]')
})

test("a job's output is capped", async (t) => {
  const rows = [{ id: 'termhost', config: { maxResultBytes: 4096 } }]
  const { agent } = await Dsh.headless(t, { rows })
  const send = await open(agent)
  await send('seq 100000', BACKGROUND)
  const text = await output(agent, WAIT)
  assert.ok(Buffer.byteLength(text) <= 4096, `${Buffer.byteLength(text)} bytes`)
  assert.match(text, /\n100\n.*\n100000\n.*completed/s)
})

test('job_kill interrupts the command and keeps the shell', async (t) => {
  const { agent } = await Dsh.headless(t)
  const send = await open(agent)
  const sleeper = new Sleeper()
  await send(`fruit=fig; ${sleeper.command}`, BACKGROUND)
  await sleeper.started()
  await agent.call('job_kill', { job_id: agent.job })
  assert.match(await output(agent, WAIT), /status: killed/)
  assert.ok(!sleeper.runs())
  assert.match(await send('echo still-$fruit'), /still-fig/)
})

test('a job ends at a question, or when waitFor matches', async (t) => {
  const { agent } = await Dsh.headless(t)
  const send = await open(agent)
  await send('read -p "Name? " name', BACKGROUND)
  assert.match(await output(agent, WAIT), /Name\?.*completed, waiting for input/s)
  await send('Fig')
  await send('printf up-; sleep 1; echo $name; sleep 600', { ...BACKGROUND, waitFor: 'up-Fig' })
  const text = await output(agent, WAIT)
  assert.match(text, /up-Fig.*completed, still running/s)
})

test('a job fails when the host dies', async (t) => {
  const { dsh, agent } = await Dsh.headless(t)
  const send = await open(agent)
  const sleeper = new Sleeper()
  await send(sleeper.command, BACKGROUND)
  await sleeper.started()
  process.kill(dsh.hostPid(), 'SIGKILL')
  assert.match(await output(agent, WAIT), /failed, termhost stopped \(SIGKILL\)/)
  await sleeper.gone()
})

test('a send that is refused fails the call, or else the job', async (t) => {
  const { agent } = await Dsh.headless(t)
  const text = await agent.call('terminal_send', { sessionId: 'none', text: 'ls', ...BACKGROUND })
  const told = text.startsWith('Error') ? text : await output(agent, WAIT)
  assert.match(told, /no_session/)
})

test('a command needs no terminal, and as a job it leaves room for the next', async (t) => {
  const { agent } = await Dsh.headless(t)
  const run = (command, options) => agent.call('terminal_send', { command, ...options })
  const sleeper = new Sleeper()
  assert.equal(await run('fruit=fig; exit 3'), '[exit code: 3]')
  await run(`echo "a $fruit"; ${sleeper.command}`, BACKGROUND)
  await sleeper.started()
  assert.equal(await run('echo "b $fruit"'), 'b fig\n[exit code: 0]')
  assert.equal(await output(agent), 'a fig\n[status: running]')
  await agent.call('job_kill', { job_id: agent.job })
  assert.match(await output(agent, WAIT), /status: killed/)
  assert.ok(!sleeper.runs())

  await run('sleep 0.5; echo late; exit 4', BACKGROUND)
  const text = await output(agent, WAIT)
  assert.match(text, /^late\n.*completed, exit code: 4\]$/s)
})
