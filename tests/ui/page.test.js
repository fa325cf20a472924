/** The page, as a person uses it in Chromium. */

import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../dsh/support/browser.js'
import { PHONE, watching } from './support.js'

const PASSWORD = 'plum-Zebra-4471'
const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>'

function filesHolding(text, folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text))
}

test('a person watches, takes over, types a password and hands back', NEEDS_BROWSER, async (t) => {
  const { scene, ui, page, card, shows, press } = await watching(t)
  await scene.send('echo watched-$((1+2))')
  await shows('watched-3')

  await card.locator('.screen').click()
  await page.keyboard.type('fruit=abcdefghijklmnopqrstuvwxyz; echo typed-$((2+2))\n')
  await shows('typed-4')
  assert.match((await scene.send('true')).all, /^person_in_control/)
  await press('Hand back')
  await scene.controlPasses('agent')
  assert.match((await scene.send('echo "<$fruit>"')).all, /<abcdefghijklmnopqrstuvwxyz>/)

  // It even shows the password, as a careless program might.
  const login = 'read -rsp "Password: " p; printf %s "$p" | sha256sum >digest; echo "got $p"'
  writeFileSync(join(scene.workspace, 'login'), login)
  assert.equal((await scene.send('bash login')).awaiting, 'hidden')
  const asked = { sessionId: 'main', reason: 'Please log in', secret: true }
  const handover = scene.call('terminal_handover', asked)
  await card.getByText('Please log in').waitFor()
  await card.getByText('What you type goes to bash').waitFor()
  await card.locator('.screen').click()
  await page.keyboard.type(`${PASSWORD}\n`)
  await shows(`got ${PASSWORD}`)
  assert.match((await scene.call('terminal_read', { sessionId: 'main' })).all, /^secret_input/)
  await scene.call('terminal_list')
  await press('Hand back')
  assert.equal((await handover).outcome, 'returned')

  const digest = createHash('sha256').update(PASSWORD).digest('hex')
  assert.match((await scene.send('history; cat digest')).all, new RegExp(digest))
  for (const view of ['history', 'new', 'screen']) {
    await scene.call('terminal_read', { sessionId: 'main', view })
  }
  await shows(digest)
  assert.ok(!(await page.content()).includes(PASSWORD))
  assert.equal(await ui.stop(), 0)

  // The searches find what is there.
  assert.ok(scene.record.includes('typed-4'))
  assert.notDeepEqual(filesHolding(digest, scene.root), [])
  for (const trace of [PASSWORD, [...Buffer.from(PASSWORD)].join()]) {
    assert.ok(!(scene.record + ui.printed()).includes(trace))
    assert.deepEqual(filesHolding(trace, scene.root), [])
  }
})

test('what an agent wrote is shown as text, and answered', NEEDS_BROWSER, async (t) => {
  const { scene, page, card, shows, press } = await watching(t, {
    host: ['--confirm', 'terminal_read'],
  })
  await scene.send(
    `d='${MARKUP}'$'\\u202e'; mkdir -p "$d"; cd "$d"; printf '\\e]0;%s\\a' "$d"; pwd`,
  )
  await shows(MARKUP)
  await card
    .locator('.place')
    .filter({ hasText: `${MARKUP}\\u{202e}` })
    .waitFor()
  const handover = scene.call('terminal_handover', { sessionId: 'main', reason: MARKUP })
  await card.getByText(`The agent asks: ${MARKUP}`).waitFor()
  assert.equal(await page.title(), 'Waiting for you · termhost')

  const form = page.locator('form').filter({ hasText: MARKUP })
  const asking = scene.call('ask_person', { question: MARKUP })
  await form.getByRole('textbox').fill('the blue one')
  assert.equal(await page.locator('img, b:text-is("bold")').count(), 0)
  await form.getByRole('button', { name: 'Answer' }).click()
  assert.equal((await asking).answer, 'the blue one')
  await press('Hand back')
  assert.equal((await handover).outcome, 'returned')

  const outcomes = { Decline: /^declined/, Allow: /onerror/ }
  for (const [name, outcome] of Object.entries(outcomes)) {
    await form.waitFor({ state: 'detached' })
    const reading = scene.call('terminal_read', { sessionId: 'main', search: `${MARKUP}|onerror` })
    await form.getByText('Allow terminal_read?').waitFor()
    assert.equal(await page.locator('img').count(), 0)
    await form.getByRole('button', { name }).click()
    assert.match((await reading).all, outcome)
  }
})

test('the mouse takes no control, even from a program that wants it', NEEDS_BROWSER, async (t) => {
  const { scene, page, card, shows } = await watching(t)
  await scene.send(`printf '\\e[?1003h\\e[?1006hready-%s' 1; read -r x; echo "got <\${#x}>"`)
  await shows('ready-1')
  await card.locator('.screen').click()
  await page.mouse.wheel(0, 100)
  await page.keyboard.type('a\n')
  await shows('got <1>')
})

test('after a lost request the page reconnects, without its keys', NEEDS_BROWSER, async (t) => {
  const { scene, page, card, shows, press } = await watching(t)
  await press('Take over')
  await scene.controlPasses('person')
  await page.route('**/requests', (route) => route.abort(), { times: 1 })
  const reconnected = page.waitForResponse('**/feed')
  await page.keyboard.type('x')
  await reconnected
  await card.getByText('Agent has control').waitFor()
  await card.locator('.screen').click()
  await page.keyboard.type('echo again-$((1+1))\n')
  await shows('again-2')
})

test('leaving gives control back, and ends no terminal or secret', NEEDS_BROWSER, async (t) => {
  const { scene, ui, page, card, press } = await watching(t)
  await press('Take over')
  await scene.controlPasses('person')
  await page.reload()
  await page.getByText('A link works only once').waitFor()
  await scene.controlPasses('agent')

  await page.goto(await ui.link(1))
  await press('Secret input')
  await scene.controlPasses('secret')
  await page.goto('about:blank')
  await page.goto(await ui.link(2))
  await card.getByRole('button', { name: 'End secret input' }).waitFor()
  assert.match((await scene.send('true')).all, /^secret_input_active/)
  await press('Hand back')
  await scene.controlPasses('agent')
})

test('on a phone, a person stops a command and closes the terminal', NEEDS_BROWSER, async (t) => {
  const { scene, page, card, shows, press } = await watching(t, { device: PHONE })
  const waiting = scene.send('echo started-$((1+1)); sleep 900', { until: 'done' })
  await shows('started-2')
  await card.getByText('Running sleep').waitFor()
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width)
  await press('^C')
  assert.match((await waiting).all, /^person_in_control/)
  await card.getByText('At the prompt').waitFor()

  page.once('dialog', (dialog) => dialog.accept())
  await press('Close')
  await page.getByText('No terminal is open').waitFor()
  assert.deepEqual((await scene.call('terminal_list')).sessions, [])
  await scene.call('terminal_open', { name: 'later' })
  await page.getByRole('heading', { name: 'later' }).waitFor()
})

test('a request for access shows the command and the real path', NEEDS_BROWSER, async (t) => {
  const { scene, page } = await watching(t)
  const folder = join(scene.root, 'elsewhere')
  const run = (more) => scene.call('terminal_send', { command: `touch ${folder}/made`, ...more })
  const form = page.locator('form').filter({ hasText: MARKUP })
  for (const [name, codeAfter] of [
    ['Allow once', 1],
    ['Always in this workspace', 0],
  ]) {
    const asking = run({ access: { write: ['../elsewhere/'] }, justification: MARKUP })
    await form.getByText(`Let this command write to "${folder}"?`).waitFor()
    await form.getByText(`touch ${folder}/made`).waitFor()
    await form.getByRole('button', { name }).click()
    assert.equal((await asking).exitCode, 0)
    await form.waitFor({ state: 'detached' })
    assert.equal((await run()).exitCode, codeAfter)
  }
})
