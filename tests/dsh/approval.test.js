/** termhost's questions in DSH's own approval and question UI. */

import assert from 'node:assert/strict'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER, startTask } from './support/browser.js'
import { Dsh, open } from './support/dsh.js'
import { CURRENT } from './support/home.js'

const configured = (config) => ({ rows: [{ id: 'termhost', config }] })
const PERSON = configured({ person: true })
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
  assert.match(await decide('job', 'Allow once', BACKGROUND), /Started background job pty-send-/)
  assert.match(await agent.call('job_output', { job_id: agent.job, wait: true }), /exit code: 0/)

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
    for (const choice of [CURRENT ? 'Skip' : 'Skip this question', 'Dismiss all questions']) {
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
    await page.locator('[data-tool=terminal_handover]').waitFor()
    await field.waitFor({ state: 'detached' })
    const card = (tool) => page.locator(`[data-tool=${tool}]`).first().innerText()
    assert.match(await card('ask_person'), /Ask the person.*Which <b>region<\/b>\?/s)
    assert.match(await card('terminal_handover'), /Hand over terminal main.*Log in/s)
  },
)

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
  await agent.call('job_output', { job_id: agent.job, wait: true })

  const second = await decide('again', 'Allow once', access)
  await page.getByText('Always in this workspace').click()
  await button(page, 'Submit').click()
  assert.match(await second.result, /exit code: 0/)
  assert.match(await run('unasked'), /exit code: 0/)
  assert.deepEqual(readdirSync(folder).sort(), ['again', 'job', 'unasked', 'wide'])
})
