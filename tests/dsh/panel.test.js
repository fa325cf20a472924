/** The view in DSH's sidebar, and who may use its routes. */

import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { controls, IN_TODAYS_UI, startTask } from './support/browser.js'
import { Dsh, open } from './support/dsh.js'

const PASSWORD = 'plum-Zebra-4471'

test('with no setting, a person types a secret, takes over and grants', IN_TODAYS_UI, async (t) => {
  const dsh = await Dsh.web(t)
  await open(await dsh.newSession(dsh.subfolder('other')), 'elsewhere')
  const { page, agent } = await startTask(t, dsh, 'Log in.')
  const { view, screen, says, shows, press, turnTo } = controls(page)
  await open(agent, 'first')
  const send = await open(agent)
  await send('read -rsp Password: p; printf %s "$p" >typed')
  const handover = agent.call('terminal_handover', {
    sessionId: 'main',
    reason: 'Please log in',
    secret: true,
  })
  const card = page.locator('.card').filter({ hasText: 'Please log in' })
  await card.getByRole('button', { name: 'Open terminal' }).click()
  await shows('Password:')
  await view.locator('textarea:focus').waitFor({ state: 'attached' })
  await page.keyboard.type(`${PASSWORD}\n`)
  await press('Hand back')
  assert.match(await handover, /handed/)
  assert.equal(readFileSync(join(dsh.workspace, 'typed'), 'utf8'), PASSWORD)
  assert.ok(!JSON.stringify(agent.request).includes(PASSWORD))
  assert.deepEqual(await view.locator('.list b').allInnerTexts(), ['first', 'main'])

  await screen.click()
  await page.keyboard.type('echo typed-$((2+2))\n')
  await shows('typed-4')
  assert.match(await send('true'), /^Error: person_in_control/)
  await page.reload()
  await says('Agent has control')

  const folder = dsh.subfolder('granted')
  await turnTo('Access')
  await view.getByLabel('Path or name').fill(folder)
  await press('Allow')
  await says('Revoke')
  assert.match(await send(`touch ${folder}/made`), /exit code: 0/)

  process.kill(dsh.hostPid(), 'SIGKILL')
  await says('A termhost server has stopped')
})

test(
  "a program in a terminal cannot use the routes, even with DSH's cookie",
  IN_TODAYS_UI,
  async (t) => {
    const dsh = await Dsh.web(t)
    const { page, agent } = await startTask(t, dsh, 'Try the routes.')
    const send = await open(agent)
    await page.locator('.card').waitFor()
    // A browser gives this to any server on the same host.
    const [{ name, value }] = await page.context().cookies()
    const script = `
    const cookies = ['', '${name}=${value}', 'x=1; ${name}=${value} ', '${name}=${value}; ${name}=v1.a.b']
    const statuses = new Set()
    for (const path of ['enter', 'feed', 'requests'])
      for (const cookie of cookies)
        for (const authorization of ['', 'Bearer mine']) {
          const headers = { cookie, authorization, origin: '${dsh.url}' }
          statuses.add((await fetch('${dsh.url}/termhost/' + path, { method: 'POST', headers, body: '[]' })).status)
        }
    console.log('statuses', ...statuses)`
    writeFileSync(join(dsh.workspace, 'try.mjs'), script)
    const tried = () =>
      send('node try.mjs; cat "$HOME/../dsh/.credentials.yaml"', { until: 'done' })
    assert.match(await tried(), /^statuses 401\n.*\[exit code: 1/s)

    // The same holds once the plugin has started again, and the browser still gets in.
    await agent.call('terminal_close', { sessionId: 'main' })
    await dsh.reconfigure({ maxResultBytes: 9999 })
    await open(agent)
    assert.match(await tried(), /^statuses 401\n/)
    await page.getByRole('button', { name: 'Open terminal' }).last().click()
    await controls(page).shows('statuses 401')
  },
)

test(
  "DSH shows a job's output as it comes, and the bundle on its Plugins page",
  IN_TODAYS_UI,
  async (t) => {
    const dsh = await Dsh.web(t)
    const { page, agent } = await startTask(t, dsh, 'Build it.')
    const command = 'echo early-$((1+1)); until [ -e go ]; do sleep 0.1; done; echo late-$((1+2))'
    await agent.call('terminal_send', { command, run_in_background: true })
    await page.getByRole('button', { name: /background job/ }).click()
    const jobs = page.getByRole('list', { name: /jobs/i })
    await jobs.locator('[aria-expanded=false]').click()
    await jobs.getByText('early-2').waitFor()
    writeFileSync(join(dsh.workspace, 'go'), '')
    const output = await agent.call('job_output', { job_id: agent.job, wait: true })
    assert.match(output, /^early-2\nlate-3\n.*completed, exit code: 0\]$/s)
    await page.locator('.card').getByText('late-3').waitFor()

    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'Plugins' }).click()
    await page.getByText('termhost', { exact: true }).first().click()
    await page.getByText('Persistent, confined terminals for servers').first().waitFor()
    assert.equal(await page.getByText('metadata error').count(), 0)
  },
)
