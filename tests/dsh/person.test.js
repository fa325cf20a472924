import assert from 'node:assert/strict'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { attach, MENU } from './support/attached.js'
import { Dsh, open } from './support/dsh.js'
import { until } from './support/waiting.js'

const configured = (config) => ({ rows: [{ id: 'termhost', config }] })
const PERSON = configured({ person: true })
const CONFIRM_SEND = configured({ person: true, confirm: ['terminal_send'] })
const BACKGROUND = { run_in_background: true }

for (const [where, start] of Object.entries({
  headless: (t) => Dsh.headless(t, CONFIRM_SEND),
  'a session that never asks': async (t) => {
    const dsh = await Dsh.web(t, { ...CONFIRM_SEND, mode: 'danger-full-access' })
    return { dsh, agent: await dsh.newSession(dsh.workspace) }
  },
})) {
  test(`in ${where}, only an attached person can confirm`, async (t) => {
    const { dsh, agent } = await start(t)
    const send = await open(agent)
    assert.match(await send('touch unasked'), /^Error: no_person/)

    const person = attach(t, dsh, 'main')
    await person.sees('main')
    const result = send('touch allowed')
    await person.sees('Questions waiting')
    person.types(`${MENU}a`)
    await person.sees('touch allowed')
    person.types('y\r')
    assert.match(await result, /exit code: 0/)
    assert.deepEqual(readdirSync(dsh.workspace), ['allowed'])
  })
}

test('DSH has nobody to ask for a subagent', async (t) => {
  const dsh = await Dsh.web(t, CONFIRM_SEND)
  const parent = await dsh.newSession(dsh.workspace)
  const task = { description: 'Help', prompt: 'Follow the script.', run_in_background: false }
  parent.begin('subagent', task)
  const child = await dsh.model.nextAgent()
  const send = await open(child)
  assert.match(await send('true'), /^Error: no_person/)
  assert.match(await child.call('ask_person', { question: 'Anyone?' }), /^Error: no_person/)
})

test('a job ends when a person takes over, and gets nothing from secret input', async (t) => {
  const { dsh, agent } = await Dsh.headless(t, PERSON)
  const send = await open(agent)
  const person = attach(t, dsh, 'main')
  const output = (job_id) => agent.call('job_output', { job_id, wait: true })
  const handBack = async () => {
    person.types(`${MENU}r`)
    await until('the agent has the terminal', async () => !/^Error/.test(await send('')))
  }
  const untilFile = (name) => `until test -e ${name}; do sleep 0.1; done`
  const make = (name) => writeFileSync(join(dsh.workspace, name), '')

  await send(`echo first-$((1+1)); ${untilFile('one')}; echo went-$((1+2))`, BACKGROUND)
  await person.sees('first-2')
  person.types('\r')
  assert.match(await output(agent.job), /failed, person_in_control/)
  make('one')
  await person.sees('went-3')
  await handBack()

  await send(`echo second-$((2+2)); ${untilFile('two')}; read x; echo "$x-\${#x}"`, BACKGROUND)
  await person.sees('second-4')
  person.types(`${MENU}s`)
  assert.match(await output(agent.job), /failed, secret_input_active/)
  person.types('madeupwords\r')
  make('two')
  await person.sees('madeupwords-11')
  await output(agent.job)
  await handBack()
  await output(agent.job)
  await agent.call('terminal_read', { sessionId: 'main' })
  assert.doesNotMatch(JSON.stringify(agent.request.messages), /madeupwords/)
})
