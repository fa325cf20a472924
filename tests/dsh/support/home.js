/** A scratch home for DSH, which leaves the user's own alone. */

import { execFile } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

/** Where `cargo xtask` installs DSH and the other packages of `xtask/js`. */
export const PACKAGES = join(import.meta.dirname, '../../../target/tools/js')
export const TERMHOST =
  process.env.TERMHOST_BIN ?? join(import.meta.dirname, '../../../target/debug/termhost')

/** The folder of today's `dsh`, which `cargo xtask` names. Without it, that among the packages runs. */
export const CURRENT = process.env.TERMHOST_DSH || undefined
/** Test options. */
export const TODAY = { skip: !CURRENT && 'DSH 0.1.0-rc.8 lacks this' }

/** Turns off the rows that would reach the network, or ask the model for more than the task. */
export const OFFLINE = [
  ...['session-telemetry-otel', 'web-search-deepseek', 'tool-web', 'session-title-llm'],
  ...['session-log-deepseek', 'plugin-package-inventory-deepseek'],
  ...['desktop-product-telemetry', 'product-analytics'],
].map((id) => ({ id, disabled: true }))

/**
 * Makes a folder that lasts until this process exits. It is not under /tmp, where a confined
 * terminal may write anyway, and where Landlock could not protect termhost's own files.
 */
export function scratchFolder() {
  const parent = process.platform === 'win32' ? tmpdir() : '/var/tmp'
  const folder = realpathSync(mkdtempSync(join(parent, 'termhost-')))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/**
 * The environment in which DSH and termhost keep their files in `folder`.
 * @param {string} folder
 */
export function environment(folder) {
  return {
    PATH: [CURRENT ?? join(PACKAGES, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    DSH_HOME: join(folder, 'dsh'),
    DSH_AGENTS_HOME: join(folder, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    TERMHOST_HOME: join(folder, 'termhost'),
    npm_config_update_notifier: 'false',
  }
}

/**
 * Runs `termhost install dsh`.
 * @param {string} folder
 * @param {string[]} args
 */
export function install(folder, args = [], termhost = TERMHOST) {
  const pnpm = { npm_config_offline: 'true', npm_config_store_dir: join(folder, 'pnpm') }
  const env = { ...process.env, ...environment(folder), ...pnpm }
  return promisify(execFile)(termhost, ['install', 'dsh', ...args], { cwd: folder, env })
}

/**
 * Writes the user's patch of a profile, which a running DSH follows.
 * @param {string} folder
 * @param {string} profile
 * @param {object[]} rows
 */
export function patch(folder, profile, rows) {
  const file = join(folder, 'dsh/profiles', profile, 'cordis.patch.yml')
  writeFileSync(file, JSON.stringify([...OFFLINE, ...rows]))
}
