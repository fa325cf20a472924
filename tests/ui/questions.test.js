/** What waits for the person. */

import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../dsh/support/browser.js'
import { watching } from './support.js'

const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>'

test('what an agent wrote is shown as text, and answered', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, says, shows, press, turnTo } = await watching(t)
  await scene.send(
    `d='${MARKUP}'$'\\u202e'; mkdir -p "$d"; cd "$d"; printf '\\e]0;%s\\a' "$d"; pwd`,
  )
  await shows(MARKUP)
  await says(`${MARKUP}\\u{202e}`)
  const handover = scene.call('terminal_handover', { sessionId: 'main', reason: MARKUP })
  await says(`The agent asks in main (work): ${MARKUP}`)
  assert.equal(await page.title(), 'Waiting for you · termhost')
  const asking = scene.call('ask_person', { question: MARKUP })
  await view.getByLabel('Your answer').fill('the blue one\nor the red')
  for (const tab of ['Commands', 'History']) {
    await turnTo(tab)
    await view.getByRole('tabpanel').getByText('mkdir').waitFor()
  }
  assert.equal(await page.locator('img, b:text-is("bold")').count(), 0)
  await press('Answer')
  assert.equal((await asking).answer, 'the blue one\nor the red')
  await press('Hand back')
  assert.equal((await handover).outcome, 'returned')
})

test('a double click allows one call, whose project is named', NEEDS_BROWSER, async (t) => {
  const { scene, view, button, says, press } = await watching(t, {
    host: ['--confirm', 'terminal_send'],
  })
  const touch = (file) => scene.call('terminal_send', { command: `touch ${file}` })
  const first = touch('first')
  await says('touch first')
  const second = touch('second')
  await says('1 of 2')
  await view.getByRole('region', { name: 'Question' }).getByText(scene.workspace).first().waitFor()
  await button('Allow').dblclick({ delay: 150 })
  assert.equal((await first).exitCode, 0)
  await says('touch second')
  await press('Decline')
  assert.match((await second).all, /^declined/)
  assert.deepEqual(readdirSync(scene.workspace), ['first'])
})

test('a typed answer is never lost, and an empty one declines', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, says, press } = await watching(t)
  const [answer, question] = [view.getByLabel('Your answer'), 'Which one?']
  const cancel = new AbortController()
  const withdrawn = scene.call('ask_person', { question }, cancel.signal)
  await answer.fill('a long answer')
  cancel.abort()
  await assert.rejects(withdrawn)
  await says('your answer was not sent')

  // It fills the form of the same question, and outlasts the connection that should have sent it.
  const again = scene.call('ask_person', { question })
  await says('A question, through')
  await page.route('**/requests', (route) => route.abort())
  await press('Answer')
  await says('cannot be reached')
  await page.unroute('**/requests')
  await view.getByText('cannot be reached').waitFor({ state: 'hidden' })
  await press('Answer')
  assert.equal((await again).answer, 'a long answer')
  await answer.waitFor({ state: 'detached' })

  const last = scene.call('ask_person', { question })
  await press('Answer')
  assert.match((await last).all, /^declined/)
})

test('typing an answer renews the idle limit', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, press } = await watching(t)
  const asking = scene.call('ask_person', { question: 'Why?' })
  await view.getByLabel('Your answer').focus()
  const renewal = page.waitForResponse((it) => it.url().endsWith('/requests') && it.ok())
  await page.keyboard.type('because')
  await renewal
  await press('Answer')
  assert.equal((await asking).answer, 'because')
})

test('a request for access shows the command and the real path', NEEDS_BROWSER, async (t) => {
  const { scene, view, says, press } = await watching(t)
  const folder = join(scene.root, 'elsewhere')
  const run = (more) => scene.call('terminal_send', { command: `touch ${folder}/made`, ...more })
  const form = view.getByRole('region', { name: 'Question' })
  for (const [name, codeAfter] of Object.entries({
    'Allow once': 1,
    'Always in this workspace': 0,
  })) {
    const asking = run({ access: { write: ['../elsewhere/'] }, justification: MARKUP })
    await says(`Let this command write to "${folder}"?`)
    await form.getByText(`touch ${folder}/made`).waitFor()
    await press(name)
    assert.equal((await asking).exitCode, 0)
    await form.waitFor({ state: 'detached' })
    assert.equal((await run()).exitCode, codeAfter)
  }
})

test('a command can be allowed only once its end has been in sight', NEEDS_BROWSER, async (t) => {
  const { scene, view, button, says, press } = await watching(t, {
    host: ['--confirm', 'terminal_send'],
  })
  const asking = scene.call('terminal_send', { command: `true${'\n'.repeat(60)}echo last` })
  await says('Read on')
  assert.ok(await button('Allow').isDisabled())
  await view.locator('.details').press('End')
  await press('Allow')
  assert.match((await asking).all, /^last/)
})
