/** A terminal's past. */

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../dsh/support/browser.js'
import { until } from '../dsh/support/waiting.js'
import { watching } from './support.js'

test('each command has its exit code, its time and its output', NEEDS_BROWSER, async (t) => {
  const { scene, view, press, turnTo } = await watching(t)
  await scene.send('echo fine')
  await scene.send('echo broke-$((1+1)); read -r x; (exit 3)')
  await turnTo('Commands')
  const [fine, broke] = ['fine', 'broke'].map((hasText) =>
    view.locator('details').filter({ hasText }),
  )
  await fine.getByText(/^exit 0 · \d+ ms$/).waitFor()
  await broke.getByText('running for').click()
  await broke.getByText('broke-2').waitFor()
  await scene.send('typed')
  await broke.getByText(/^exit 3 · /).waitFor()
  await broke.getByText('broke-2 typed').waitFor()
  await press('Show in history')
  await view.getByRole('log').locator('[data-status^="exit 3"]').getByText('read -r x').waitFor()
  assert.equal((await scene.send('true')).all, '[exit code: 0]')
})

test(
  'a history of 64 MB is scrolled and searched, and never all loaded',
  NEEDS_BROWSER,
  async (t) => {
    const { scene, page, view, says, turnTo } = await watching(t)
    await scene.send(
      "seq -f 'row %.0f of many, with enough beside it to be a line of a build log.' 900000",
      {
        until: 'done',
        timeoutMs: 110_000,
      },
    )
    const log = view.getByRole('log')
    const row = (number) => log.getByText(`row ${number} of`)
    await turnTo('History')
    await row(900_000).waitFor()

    await view.getByRole('searchbox').fill('ROW 123456 ')
    await page.keyboard.press('Enter')
    await log.locator('mark').getByText('row 123456').waitFor()
    await page.keyboard.press('Enter')
    await says('No earlier match')
    await until('earlier rows have come', async () => {
      await log.evaluate((it) => it.scrollBy(0, -3000))
      return row(122_000).count()
    })
    const numbers = (await log.innerText()).match(/\d+/g).map(Number)
    assert.ok(numbers.length <= 1000 && numbers.every((it, at) => it === numbers[0] + at))

    await log.press('Home')
    await row(1).waitFor()
    await log.press('End')
    await row(900_000).waitFor()
    await scene.send('echo later-$((1+1))')
    await log.getByText('later-2').waitFor()
  },
)
