/** The page as a whole: control, secrets, and what it says when something has gone. */

import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { controls, NEEDS_BROWSER, newContext } from '../dsh/support/browser.js'
import { until } from '../dsh/support/waiting.js'
import { watching } from './support.js'

const PASSWORD = 'plum-Zebra-4471'

function filesHolding(text, folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text))
}

test('a person watches, takes over, types a password and hands back', NEEDS_BROWSER, async (t) => {
  const { scene, ui, page, view, screen, says, shows, press } = await watching(t)
  await scene.send('echo watched-$((1+2))')
  await shows('watched-3')

  await screen.click()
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
  await says('Please log in')
  await says('What you type goes to bash')
  await page.keyboard.type(`${PASSWORD}\n`)
  await shows(`got ${PASSWORD}`)
  assert.match((await scene.call('terminal_read', { sessionId: 'main' })).all, /^secret_input/)
  await scene.call('terminal_list')
  await press('Hand back')
  assert.equal((await handover).outcome, 'returned')

  await shows('[secret input is not shown]')
  const digest = createHash('sha256').update(PASSWORD).digest('hex')
  assert.match((await scene.send('history; cat digest')).all, new RegExp(digest))
  for (const part of ['history', 'new', 'screen']) {
    await scene.call('terminal_read', { sessionId: 'main', view: part })
  }
  await shows(digest)
  assert.ok(!(await view.innerHTML()).includes(PASSWORD))
  assert.equal(await ui.stop(), 0)

  // The searches find what is there.
  assert.ok(scene.record.includes('typed-4'))
  assert.notDeepEqual(filesHolding(digest, scene.root), [])
  for (const trace of [PASSWORD, [...Buffer.from(PASSWORD)].join()]) {
    assert.ok(!(scene.record + ui.printed()).includes(trace))
    assert.deepEqual(filesHolding(trace, scene.root), [])
  }
})

test('a secret handover takes the focus from another terminal', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, says, press } = await watching(t)
  await scene.call('terminal_open', { name: 'login' })
  await scene.call('terminal_send', { sessionId: 'login', text: 'read -rsp Password: p' })
  await press('Take over')
  await scene.controlPasses('person')
  const handover = scene.call('terminal_handover', {
    sessionId: 'login',
    reason: 'Log in',
    secret: true,
  })
  await says('The agent sees nothing')
  await page.keyboard.type(`${PASSWORD}\n`)
  await view.getByRole('region', { name: 'login' }).getByText('login').waitFor()
  await press('Hand back')
  await handover
  const typed = await scene.call('terminal_send', { sessionId: 'login', text: `echo "<\${#p}>"` })
  assert.match(typed.all, new RegExp(`<${PASSWORD.length}>`))
  assert.ok(!scene.record.includes(PASSWORD))
  // Looking at another terminal has not given the first one back.
  await says('The agent cannot use main')
})

test('a secret that is half typed keeps the focus', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, says, press } = await watching(t)
  await scene.call('terminal_open', { name: 'other' })
  await scene.send('read -rs p; printf %s "$p" >typed')
  await press('Secret input')
  await says('The agent sees nothing')
  await page.keyboard.type('plum-')
  scene
    .call('terminal_handover', { sessionId: 'other', reason: 'Me', secret: true })
    .catch(() => {})
  await says('asks for a secret in other')
  await page.keyboard.type('Zebra\n')
  await press('Hand back')
  await view.getByRole('region', { name: 'other' }).waitFor()
  assert.match((await scene.send('cat typed')).all, /plum-Zebra/)
})

test('a double click changes control once', NEEDS_BROWSER, async (t) => {
  const { scene, button, view } = await watching(t)
  const steps = {
    'Take over': 'person',
    'Secret input': 'secret',
    'End secret input': 'person',
    'Hand back': 'agent',
  }
  for (const [name, control] of Object.entries(steps)) {
    await button(name).dblclick({ delay: 60 })
    // Once the buttons work again, a second press would have had its effect.
    await button('Close').click({ trial: true })
    assert.equal(await view.locator('.pane').getAttribute('data-control'), control)
    await scene.controlPasses(control)
  }
})

test('after a lost request the page reconnects, without its keys', NEEDS_BROWSER, async (t) => {
  const { scene, page, screen, says, shows, press } = await watching(t)
  await press('Take over')
  await scene.controlPasses('person')
  await page.route('**/requests', (route) => route.abort(), { times: 1 })
  await page.keyboard.type('x')
  await says('Agent has control')
  await page.keyboard.type('touch tail\n')
  await says('Click the screen to type again')
  await screen.click()
  await page.keyboard.type('echo again-$((1+1))\n')
  await shows('again-2')
  assert.deepEqual(readdirSync(scene.workspace), [])
})

test('a reload and a second tab just work, and end no secret', NEEDS_BROWSER, async (t) => {
  const { scene, ui, page, context, says, shows, press } = await watching(t)
  await press('Take over')
  await scene.controlPasses('person')
  await page.reload()
  await says('Agent has control')

  const second = controls(await scene.openPage(await ui.link(), context))
  await scene.send('echo both-$((1+1))')
  await second.shows('both-2')
  await page.bringToFront()
  await shows('both-2')
  await press('Secret input')
  await scene.controlPasses('secret')
  await page.close()
  assert.match((await scene.send('true')).all, /^secret_input_active/)
  await second.press('Hand back')
  await scene.controlPasses('agent')

  const stranger = await scene.openPage(await ui.link(), await newContext(t))
  await stranger.getByText('A link works only once').waitFor()
})

test('it says when a server hangs or has stopped, or the ui has gone', NEEDS_BROWSER, async (t) => {
  const { scene, ui, view, says } = await watching(t)
  process.kill(scene.hostPid, 'SIGSTOP')
  await says(/server .* does not answer/).finally(() => process.kill(scene.hostPid, 'SIGCONT'))
  await view.getByText('does not answer').waitFor({ state: 'hidden' })
  process.kill(scene.hostPid, 'SIGTERM')
  await says('A termhost server has stopped')
  await says('No termhost server is running')
  await ui.stop()
  await says('run termhost ui again')
})

test('an ended terminal shows its code, and closing names it', NEEDS_BROWSER, async (t) => {
  const { scene, view, button, says, press } = await watching(t)
  await scene.send('exit 7')
  await view.getByRole('region', { name: 'main' }).getByText('Exited with code 7').waitFor()
  assert.equal(await button('Take over').count(), 0)
  await press('Close')
  await view.getByRole('dialog').getByText('Close main?').waitFor()
  await press('Close it')
  await says('No terminal is open')
  assert.deepEqual((await scene.call('terminal_list')).sessions, [])
  await scene.call('terminal_open', { name: 'later' })
  await view.getByRole('heading', { name: 'later' }).waitFor()
})

test('the keyboard alone does it all', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, shows } = await watching(t)
  const reach = async (name) => {
    const target = view.locator('button:not([aria-disabled])').getByText(name, { exact: true })
    await until(`${name} has the focus`, async () => {
      if (await target.evaluate((it) => it.matches(':focus'))) return true
      await page.keyboard.press('Shift+Tab')
    })
    await page.keyboard.press('Enter')
  }
  await view.getByRole('tab', { name: 'Screen' }).focus()
  await reach('Take over')
  await page.keyboard.type('echo keys-$((2+3))\n')
  await shows('keys-5')
  await page.keyboard.press('Control+]')
  await reach('Hand back')
  await scene.controlPasses('agent')
})

test('a person gives and takes back access', NEEDS_BROWSER, async (t) => {
  const { scene, view, says, press, turnTo } = await watching(t)
  const touch = async () =>
    (await scene.call('terminal_send', { command: 'touch ../out/made' })).exitCode
  await turnTo('Access')
  await view.getByLabel('Path or name').fill('../out')
  await press('Allow')
  await view.getByRole('alert').waitFor()
  await view.getByLabel('Path or name').fill('../out/')
  await press('Allow')
  await says(join(scene.root, 'out'))
  assert.equal(await touch(), 0)
  await press('Revoke')
  await says('Nothing has been granted')
  assert.equal(await touch(), 1)
})
