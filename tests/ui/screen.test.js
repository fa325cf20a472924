/** The live screen, under the mouse and the keys. */

import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../dsh/support/browser.js'
import { until } from '../dsh/support/waiting.js'
import { PHONE, watching } from './support.js'

const row = (screen, text) => screen.locator('.xterm-rows > div').filter({ hasText: text }).first()
/** What is being painted anew has none for a moment. */
const box = (locator) => until('it has a place', () => locator.boundingBox())

async function drag(page, { x, y, width, height }) {
  await page.mouse.move(x + 1, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 })
  await page.mouse.up()
}

async function isInside(inner, outer) {
  const [a, b] = [await box(inner), await box(outer)]
  const fits = (at, size) => a[at] >= b[at] - 1 && a[at] + a[size] <= b[at] + b[size] + 1
  return fits('x', 'width') && fits('y', 'height')
}

test('the screen is whole, and wide characters take two cells', NEEDS_BROWSER, async (t) => {
  const { scene, page, screen, shows } = await watching(t)
  await scene.send(`seq 99; printf '🙂🫠\\e[1mX\\e[m\\nabcd\\e[1mY\\e[m\\n'`)
  await shows('abcdY')
  await until('all of it is in sight', () => isInside(screen.locator('.xterm-screen'), screen))
  assert.ok(await isInside(screen, page.locator('body')))
  const left = async (text) => (await box(screen.getByText(text, { exact: true }).last())).x
  assert.ok(Math.abs((await left('X')) - (await left('Y'))) < 2)
})

test('only a full screen that the person has gets the mouse', NEEDS_BROWSER, async (t) => {
  const { scene, page, screen, says, shows, press } = await watching(t)
  const mouse =
    "printf '\\e[?1049h\\e[?1003h\\e[?1006hready-%s' 1; read -rsd m x; printf '\\e[?1049l'"
  await scene.send(`${mouse}; echo "click \${x:3:1}"; read -rs p; echo "got <\${#p}>"`)
  await shows('ready-1')
  await screen.click()
  await says('Agent has control')
  await press('Take over')
  await screen.locator('.enable-mouse-events').click()
  await shows('click ')
  // The program has left the mouse on.
  await screen.click()
  await drag(page, await box(row(screen, 'click ')))
  await says('Paused while you select')
  await page.keyboard.type('a\n')
  await shows('got <1>')
})

test('Ctrl+C copies what was selected, and Ctrl+V pastes', NEEDS_BROWSER, async (t) => {
  const { scene, page, screen, says, shows, press } = await watching(t)
  const count = 'until [ -e go ]; do sleep 0.05; done; seq 500; touch printed; sleep 900'
  await scene.send(`echo first-$((1+1)); ${count}`, { timeoutMs: 0 })
  await shows('first-2')
  await drag(page, await box(row(screen, /^first-2/)))
  writeFileSync(join(scene.workspace, 'go'), '')
  await scene.call('terminal_read', { sessionId: 'main', waitFor: '500' })
  await says('Running sleep')
  await page.keyboard.press('Control+c')
  await page.keyboard.press('Control+c')
  await page.keyboard.press('Escape')
  await shows('500')
  await scene.controlPasses('agent')

  await press('Take over')
  await page.keyboard.press('Control+c')
  await says('after exit code 130')
  await page.keyboard.type('echo "<')
  await page.keyboard.press('Control+v')
  await page.keyboard.type('>" | tr a-z A-Z\n')
  await shows('<FIRST-2>')
})

test('looking around takes no control, and the wheel scrolls less', NEEDS_BROWSER, async (t) => {
  const { scene, page, view, screen, says, shows, press, turnTo } = await watching(t)
  await scene.send('seq 1000 1300 >numbers; cat numbers')
  await screen.click()
  for (const key of ['ArrowUp', 'Home', 'PageDown', 'PageUp']) await page.keyboard.press(key)
  await view.getByRole('log').getByText('1300', { exact: true }).waitFor()
  assert.equal((await scene.send('command less numbers')).fullScreen, true)

  await turnTo('Screen')
  await shows('1001')
  await screen.hover()
  await page.mouse.wheel(0, 200)
  await says('Take over to move about')
  await press('Take over')
  await says('You have control')
  await screen.hover()
  await page.mouse.wheel(0, 200)
  await row(screen, '1001').waitFor({ state: 'detached' })
})

test('on a phone, the view follows the cursor', NEEDS_BROWSER, async (t) => {
  const { scene, page, screen, says, shows, press } = await watching(t, { device: PHONE })
  const waiting = scene.send("seq 99; printf '%130s' far-$((1+1)); sleep 900", { until: 'done' })
  await shows('far-2')
  await says('Running sleep')
  await until('the view has scrolled', () =>
    screen.evaluate((it) => it.scrollLeft > 400 && it.scrollTop > 0),
  )
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width)
  await press('^C')
  assert.match((await waiting).all, /^person_in_control/)
  await until('it is back at the prompt', () => screen.evaluate((it) => it.scrollLeft === 0))
  await press('Fit')
  await until('all of it is in sight', () => isInside(screen.locator('.xterm-screen'), screen))
})

test("with a phone's keyboard open, a secret's prompt is in sight", NEEDS_BROWSER, async (t) => {
  const device = { ...PHONE, viewport: { width: 375, height: 400 } }
  const { scene, screen, shows, says } = await watching(t, { device })
  await scene.send("seq 99; read -rsp 'Pass''word: ' p")
  const reason = 'Please type the password of the staging database, so that I can migrate it.'
  scene.call('terminal_handover', { sessionId: 'main', reason, secret: true }).catch(() => {})
  await says('The agent sees nothing')
  await shows('Password:')
  await until('it is in sight', () => isInside(screen.getByText('Password:'), screen))
  assert.ok((await box(screen)).height > 120)
})
