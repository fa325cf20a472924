import assert from 'node:assert/strict'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { attach, MENU } from './support/attached.js'
import { NEEDS_BROWSER, startTask } from './support/browser.js'
import { Dsh, open } from './support/dsh.js'
import { until } from './support/waiting.js'

const configured = (config) => ({ rows: [{ id: 'termhost', config }] })
const PERSON = configured({ person: true })
const CONFIRM_SEND = configured({ person: true, confirm: ['terminal_send'] })
const BACKGROUND = { run_in_background: true }

const button = (page, name) => page.getByRole('button', { name, exact: true })
const approval = (page, text) =>
  page.getByRole('group', { name: 'Approval details' }).getByText(text)

test('the web UI confirms a call before it has any effect', NEEDS_BROWSER, async (t) => {
  const dsh = await Dsh.web(t, configured({ confirm: ['terminal_send'] }))
  const { page, agent } = await startTask(t, dsh, 'Make some files.')
  const send = await open(agent)
  const prompt = (text) => approval(page, text)
  const decide = async (file, choice, more) => {
    const result = send(`touch ${file}`, more)
    const shown = await prompt(`touch ${file}`).innerText()
    assert.match(shown, /^Allow terminal_send with \{.*"text":"touch .*\}\? Its plugin says: ./)
    assert.ok(!existsSync(join(dsh.workspace, file)))
    await button(page, choice).click()
    return result
  }

  assert.match(await decide('allowed', 'Allow once'), /exit code: 0/)
  assert.match(await decide('denied', 'Reject'), /^Error: declined/)
  assert.match(await decide('job', 'Allow once', BACKGROUND), /Started background job pty-send-1/)
  assert.match(await agent.call('job_output', { job_id: 'pty-send-1', wait: true }), /exit code: 0/)

  for (const [file, more] of [['stopped'], ['stopped-job', BACKGROUND]]) {
    agent.begin('terminal_send', { sessionId: 'main', text: `touch ${file}`, ...more })
    await prompt(`touch ${file}`).waitFor()
    await dsh.request('session.cancel', { sessionId: agent.id })
    await prompt(`touch ${file}`).waitFor({ state: 'detached' })
    await dsh.prompt(agent.id)
    await agent.turn()
  }

  const orphaned = send('touch orphaned')
  await prompt('touch orphaned').waitFor()
  process.kill(dsh.hostPid(), 'SIGKILL')
  assert.match(await orphaned, /termhost stopped/)
  await prompt('touch orphaned').waitFor({ state: 'detached' })
  assert.deepEqual(readdirSync(dsh.workspace).sort(), ['allowed', 'job'])
})

test(
  'the web UI asks questions and for a folder, and shows a handover',
  NEEDS_BROWSER,
  async (t) => {
    const dsh = await Dsh.web(t, PERSON)
    const { page, agent } = await startTask(t, dsh, 'Deploy it.')
    const field = page.getByPlaceholder('Type your answer')
    const ask = async (question, respond) => {
      const result = agent.call('ask_person', { question })
      await page.getByRole('heading', { name: question }).waitFor()
      await respond()
      await field.waitFor({ state: 'detached' })
      return result
    }

    const answer = () => field.fill('eu-west').then(() => field.press('Enter'))
    assert.match(await ask('Which <b>region</b>?', answer), /eu-west/)
    for (const choice of ['Skip this question', 'Dismiss all questions']) {
      assert.match(await ask(`${choice}?`, () => button(page, choice).click()), /^Error: declined/)
    }

    const folder = dsh.subfolder('elsewhere')
    const opened = agent.call('terminal_open', { name: 'main', writable: [folder] })
    await approval(page, folder).waitFor()
    await button(page, 'Allow once').click()
    await opened
    await agent.call('terminal_send', { sessionId: 'main', text: `touch ${folder}/made` })
    assert.deepEqual(readdirSync(folder), ['made'])

    const unanswered = { question: 'Anyone?', timeoutMs: 1000 }
    assert.match(await agent.call('ask_person', unanswered), /^Error: declined/)
    await agent.call('terminal_handover', { sessionId: 'main', reason: 'Log in', timeoutMs: 1 })
    agent.say('Finished.')
    await page.getByText('Finished.').waitFor()
    await field.waitFor({ state: 'detached' })
    const card = (tool) => page.locator(`[data-tool=${tool}]`).first().innerText()
    assert.match(await card('ask_person'), /Ask the person: Which <b>region<\/b>\?/)
    assert.match(await card('terminal_handover'), /Hand over terminal main: Log in/)
  },
)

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
  assert.match(await output('pty-send-1'), /failed, person_in_control/)
  make('one')
  await person.sees('went-3')
  await handBack()

  await send(`echo second-$((2+2)); ${untilFile('two')}; read x; echo "$x-\${#x}"`, BACKGROUND)
  await person.sees('second-4')
  person.types(`${MENU}s`)
  assert.match(await output('pty-send-2'), /failed, secret_input_active/)
  person.types('madeupwords\r')
  make('two')
  await person.sees('madeupwords-11')
  await output('pty-send-2')
  await handBack()
  await output('pty-send-2')
  await agent.call('terminal_read', { sessionId: 'main' })
  assert.doesNotMatch(JSON.stringify(agent.request.messages), /madeupwords/)
})

test('the web UI asks for access, and for a wider mode', NEEDS_BROWSER, async (t) => {
  const dsh = await Dsh.web(t)
  const { page, agent } = await startTask(t, dsh, 'Log in.')
  const folder = dsh.subfolder('elsewhere')
  const run = (file, more) =>
    agent.call('terminal_send', { command: `touch ${folder}/${file}`, ...more })
  const decide = async (file, choice, more) => {
    const result = run(file, { justification: 'To log in.', ...more })
    const shown = await approval(page, `touch ${folder}/${file}`).innerText()
    assert.match(shown, /To log in/)
    await button(page, choice).click()
    return { shown, result }
  }

  const wider = { sandbox_permissions: 'danger-full-access' }
  assert.match(await run('unexplained', wider), /needs a justification/)
  assert.match(await (await decide('rejected', 'Reject', wider)).result, /^Error: declined/)
  assert.match(await (await decide('wide', 'Allow once', wider)).result, /exit code: 0/)
  assert.match(await run('denied'), /termhost allow write/)

  const access = { access: { write: [folder] } }
  const first = await decide('job', 'Allow once', { ...access, ...BACKGROUND })
  assert.ok(first.shown.startsWith(`Allow write "${folder}"`))
  assert.match(await first.result, /Started background job/)
  await agent.call('job_output', { job_id: 'pty-send-1', wait: true })

  const second = await decide('again', 'Allow once', access)
  await page.getByText('Always in this workspace').click()
  await button(page, 'Submit').click()
  assert.match(await second.result, /exit code: 0/)
  assert.match(await run('unasked'), /exit code: 0/)
  assert.deepEqual(readdirSync(folder).sort(), ['again', 'job', 'unasked', 'wide'])
})
