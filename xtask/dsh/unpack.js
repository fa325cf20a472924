/**
 * `node unpack.js BIN FOLDER` makes `FOLDER/bin/dsh` of the wheel's `BIN/dsh`, whose web UI does not
 * start from inside its executable.
 */

import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { OFFLINE } from '../../tests/dsh/support/home.js'

const [wheel, folder] = process.argv.slice(2).map((path) => resolve(path))
const home = join(folder, 'home')
const patch = join(home, 'patch.json')
const copy = { id: 'copy', name: import.meta.resolve('./copy.js'), config: { to: folder } }
mkdirSync(home, { recursive: true })
writeFileSync(patch, JSON.stringify([...OFFLINE, { insert: [copy] }]))
execFileSync(join(wheel, 'dsh'), ['--profile', 'headless', '--patch', patch, 'no task'], {
  cwd: home,
  env: { PATH: process.env.PATH, HOME: home, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
})
rmSync(home, { recursive: true })

// The top packages need this one, but it lies only further down.
const PICKER = 'dsh-host-directory-picker'
const inside = (/** @type {string[]} */ ...names) =>
  join(folder, ...names.map((name) => `node_modules/@deepseek-ai/${name}`))
cpSync(inside('dsh', `${PICKER}-browse`, PICKER), inside(PICKER), { recursive: true })

const program = '"$(dirname "$0")/../node_modules/@deepseek-ai/dsh/lib/bin.js"'
mkdirSync(join(folder, 'bin'))
writeFileSync(join(folder, 'bin/dsh'), `#!/bin/sh\nexec node ${program} "$@"\n`, { mode: 0o755 })
