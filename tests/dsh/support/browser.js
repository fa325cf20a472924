/** Real browsers, and DSH's web UI in one. */

import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { after } from 'node:test'
import { CURRENT, PACKAGES, TODAY } from './home.js'

const BROWSERS = {
  chromium: {
    executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-gpu', '--disable-quic'],
  },
  // The stock program, through WebDriver BiDi.
  firefox: { executablePath: onPath('firefox-esr', 'firefox'), channel: 'moz-firefox' },
}

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter)
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync)
}

export const BROWSER = process.env.TERMHOST_BROWSER || 'chromium'
const lack = !BROWSERS[BROWSER].executablePath && `${BROWSER} is not on PATH`

/** Test options. In CI, a missing browser is a failure. */
export const NEEDS_BROWSER = { skip: process.env.CI !== 'true' && lack }
export const IN_TODAYS_UI = { skip: NEEDS_BROWSER.skip || TODAY.skip }
export const IN_OLD_UI = { skip: NEEDS_BROWSER.skip || (CURRENT && 'only DSH 0.1.0-rc.8 has this') }

let launched
after(async () => (await launched)?.close())

/** A browser's profile of its own, which lasts as long as the test. */
export async function newContext(t, device) {
  if (lack) throw new Error(lack)
  launched ??= createRequire(join(PACKAGES, 'package.json'))('playwright-core')[BROWSER].launch(
    BROWSERS[BROWSER],
  )
  const context = await (await launched).newContext({ locale: 'en-US', ...device })
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000))
  t.after(() => context.close())
  return context
}

/** Opens the UI, sends `task` in a new session, and returns the page and the session's agent. */
export async function startTask(t, dsh, task, device) {
  await dsh.request('workspace.create', { path: dsh.workspace })
  const context = await newContext(t, { viewport: { width: 1400, height: 900 }, ...device })
  const page = await context.newPage()
  // DSH's page would wait for a network, though it needs only loopback.
  await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: true }))
  await page.goto(dsh.link)
  await page.getByRole('button', { name: 'Continue' }).click()
  const send = page.getByRole('button', { name: 'Send message' })
  // The UI empties the box when it has picked a session, which can be after the box shows.
  for (let tries = 1; ; tries++) {
    await page.getByRole('textbox', { name: 'Describe what you want to build' }).fill(task)
    try {
      await send.click({ timeout: 10_000 })
      break
    } catch (error) {
      if (tries === 9) throw error
    }
  }
  return { page, agent: await dsh.model.nextAgent() }
}

/** What a person does with termhost's view, in its own page or in DSH's. */
export function controls(page) {
  const view = page.locator('.view')
  const button = (name) => view.getByRole('button', { name, exact: true })
  return {
    view,
    button,
    screen: view.locator('.viewport'),
    press: (name) => button(name).click(),
    turnTo: (name) => view.getByRole('tab', { name }).click(),
    says: (text) => view.getByText(text).filter({ visible: true }).first().waitFor(),
    shows: (text) => view.locator('.xterm-rows').filter({ hasText: text }).waitFor(),
  }
}
