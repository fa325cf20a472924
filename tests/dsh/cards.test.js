import assert from 'node:assert/strict'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { play, TASK } from '../../xtask/try/script.js'
import { controls, IN_OLD_UI, IN_TODAYS_UI, startTask } from './support/browser.js'
import { Dsh, open } from './support/dsh.js'

const cards = (page, verb) => page.locator(`.card[data-tool=terminal_${verb}]`)

/** Expands a card, and returns all of its text. */
async function expand(card) {
  await card.getByText('Tool call').click()
  await card.getByRole('button', { name: 'Inspect' }).waitFor({ state: 'attached' })
  return card.innerText()
}

test("a server's card has its port, and goes on with its output", IN_TODAYS_UI, async (t) => {
  const dsh = await Dsh.web(t, { env: { npm_config_loglevel: 'error' } })
  cpSync(new URL('../../xtask/try/project', import.meta.url), dsh.workspace, { recursive: true })
  const { page, agent } = await startTask(t, dsh, TASK, { viewport: { width: 1400, height: 720 } })
  const server = cards(page, 'send')
  await play(agent, async () => {
    await server.getByText('reloaded greeting.txt').waitFor()
    const address = await server.getByRole('link').getAttribute('href')
    assert.match(address, /^http:\/\/localhost:\d+\/$/)
    assert.match(await (await fetch(address)).text(), /Hello, termhost/)
    await server.getByRole('button', { name: 'Open terminal' }).click()
    await controls(page).shows('reloaded greeting.txt')
    const picture = { path: process.env.SCREENSHOT, style: '.place { display: none !important }' }
    if (picture.path) await page.screenshot(picture)
  })
})

test('a card shows live output and a failure, and never a secret', IN_TODAYS_UI, async (t) => {
  const dsh = await Dsh.web(t)
  const { page, agent } = await startTask(t, dsh, 'Log in.')
  const card = (index) => cards(page, 'send').nth(index)
  const command = 'echo early-$((1+1)); until [ -e go ]; do sleep 0.1; done; exit 7'
  const call = agent.begin('terminal_send', { command, until: 'done' })
  await card(0).getByText('early-2').waitFor()
  writeFileSync(join(dsh.workspace, 'go'), '')
  await agent.result(call)
  await card(0)
    .getByText(/^exit 7 · [\d.]+ m?s$/)
    .waitFor()
  assert.equal(await card(0).getAttribute('data-tone'), 'bad')

  const send = await open(agent)
  await send(
    'read -s -p Password: a; read -s -p Again: b; test $a$b = hunter$((1+1))hunter$((1+1))',
  )
  await send('hunter2', { onlyIf: 'hidden' })
  assert.match(await send('hunter2'), /exit code: 0/)
  assert.match(await send('hunter2', { onlyIf: 'hidden' }), /^Error: wrong_state/)
  await send('read -s a; read -s b; echo "Logged in as $a"')
  await send('admin')
  await send(undefined, { keys: ['s', '3', 'c', 'Enter'], onlyIf: 'hidden' })
  await card(1).getByText('read -s -p Password:').waitFor()
  for (const index of [2, 3, 4, 6, 7]) await card(index).getByText('(input not shown)').waitFor()
  await card(4).getByText('wrong_state').waitFor()
  assert.equal(await page.getByText('hunter2').count(), 0)
})

test('a card follows its own command, among others that are like it', IN_TODAYS_UI, async (t) => {
  const dsh = await Dsh.web(t)
  const { page, agent } = await startTask(t, dsh, 'Run both.')
  const card = (index) => cards(page, 'send').nth(index)
  writeFileSync(
    join(dsh.workspace, 'b'),
    'echo out-$1; until [ -e go ]; do sleep 0.1; done; exit $1',
  )
  const run = (command, more) => agent.call('terminal_send', { command, ...more })
  await run('bash b', { timeoutMs: 0 })
  const second = run('bash b 5', { until: 'done' })
  await card(1).getByText('out-5').waitFor()
  writeFileSync(join(dsh.workspace, 'go'), '')
  await second
  await run('bash b 4', { run_in_background: true })
  await run('true')
  for (const [index, code] of [0, 5, 4].entries())
    await card(index).getByText(`exit ${code} ·`).waitFor()
})

test("DSH's own cards show a failure, and never hidden input", IN_OLD_UI, async (t) => {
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
