import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { test } from 'node:test'
import { play, TASK } from '../../xtask/try/script.js'
import { NEEDS_BROWSER, startTask } from './support/browser.js'
import { Dsh, open } from './support/dsh.js'

const ANSWER = 'After the edit, the dev server printed'

/** Expands a card, and returns all of its text. */
async function expand(card) {
  await card.getByText('Tool call').click()
  await card.getByRole('button', { name: 'Inspect' }).waitFor({ state: 'attached' })
  return card.innerText()
}

/** Saves a picture of the conversation, from the task to the answer. */
async function photograph(page, path) {
  await page.mouse.move(0, 0)
  const [task, card, answer] = await Promise.all([
    page.getByText(TASK).last().boundingBox(),
    page.locator('[data-tool=terminal_send]').boundingBox(),
    page.getByText(ANSWER).boundingBox(),
  ])
  const margin = 24
  const [x, y] = [card.x - margin, task.y - margin]
  const [width, height] = [card.width + 2 * margin, answer.y + answer.height + margin - y]
  await page.screenshot({ path, clip: { x, y, width, height }, animations: 'disabled' })
}

test('the web UI shows a card for each call', NEEDS_BROWSER, async (t) => {
  const dsh = await Dsh.web(t)
  cpSync(new URL('../../xtask/try/project', import.meta.url), dsh.workspace, { recursive: true })
  const { page, agent } = await startTask(t, dsh, TASK)
  await play(agent)
  await page.getByText(ANSWER).waitFor()

  const card = (verb) => page.locator(`[data-tool=terminal_${verb}]`)
  assert.match(await expand(card('send')), /npm run dev.*ready on/s)
  assert.match(await expand(card('read')), /Read terminal pty-1.*reloaded greeting.txt/s)
  assert.match(await card('signal').innerText(), /Signal terminal pty-1 SIGINT/)
  assert.equal(await card('signal').getAttribute('data-state'), 'ok')
  assert.match(await card('list').innerText(), /List terminals/)
  assert.match(await card('close').innerText(), /Close terminal pty-1/)
  if (process.env.SCREENSHOT) await photograph(page, process.env.SCREENSHOT)
})

test('a card shows a failure, and never hidden input', NEEDS_BROWSER, async (t) => {
  const dsh = await Dsh.web(t)
  const { page, agent } = await startTask(t, dsh, 'Log in.')
  const send = await open(agent)
  await send('read -s -p Password: typed; test $typed = hunter$((1+1)) && (exit 7)')
  assert.match(await send('hunter2', { onlyIf: 'hidden' }), /exit code: 7/)
  assert.match(await send('hunter2', { onlyIf: 'hidden' }), /^Error: wrong_state/)
  agent.say('Finished.')
  await page.getByText('Finished.').waitFor()

  assert.match(await page.locator('[data-tool=terminal_open]').innerText(), /Open terminal main/)
  const [, typed, refused] = await page.locator('[data-tool=terminal_send]').all()
  assert.equal(await typed.getAttribute('data-state'), 'error')
  assert.match(await expand(typed), /hidden input/)
  assert.match(await expand(refused), /wrong_state/)
  assert.doesNotMatch(await page.content(), /hunter2/)
})
