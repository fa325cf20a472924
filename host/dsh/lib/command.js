/**
 * The command line that starts the host, here or on another machine.
 *
 * @import { Settings } from './settings.js'
 */

import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'

const SSH = /(^|[/\\])(auto)?ssh(\.exe)?$/i

/**
 * @param {Settings} settings
 * @param {boolean} hasPanel
 * @returns {string[]} The program, then its arguments.
 */
export function hostCommand(settings, hasPanel) {
  const { command, linkTimeoutMs, maxResultBytes, writable, login, person, confirm } = settings
  return [
    ...(command ? quotedForSsh(command) : [localBinary()]),
    'mcp',
    '--multi-agent',
    // DSH puts no time limit on a call, so the host needs none either.
    ...['--max-wait-ms', '0'],
    ...(maxResultBytes ? ['--max-result-bytes', String(maxResultBytes)] : []),
    // Another machine's folders go with each call instead, where no shell can read them as code.
    ...(command
      ? ['--max-silence-ms', String(linkTimeoutMs)]
      : writable.flatMap((path) => ['--writable', path])),
    ...(settings.network ? [] : ['--network', 'off']),
    ...(settings.profile ? [] : ['--no-profile']),
    ...(login ? ['--login'] : []),
    ...(person ? ['--person'] : []),
    ...(hasPanel ? ['--panel'] : []),
    ...confirm.flatMap((tool) => ['--confirm', tool]),
  ]
}

/** The bundle's own binary, or else that of this platform's package, or else the one on PATH. */
function localBinary() {
  const file = process.platform === 'win32' ? 'termhost.exe' : 'termhost'
  const bundled = fileURLToPath(new URL(`../bin/${file}`, import.meta.url))
  if (existsSync(bundled)) return bundled
  try {
    const packaged = `dsh-termhost-${process.platform}-${process.arch}/bin/${file}`
    return createRequire(import.meta.url).resolve(packaged)
  } catch (error) {
    if (Object(error).code === 'MODULE_NOT_FOUND') return file
    throw error
  }
}

/**
 * ssh joins its arguments for a shell, which must see termhost's path as one word.
 * A leading `~/` is left for that shell to expand.
 * @param {string[]} command
 */
function quotedForSsh(command) {
  const path = command[command.length - 1]
  if (!SSH.test(command[0]) || /^(~\/)?[\w./:+-]+$/.test(path)) return command
  const home = path.startsWith('~/') ? '~/' : ''
  return command.with(-1, `${home}'${path.slice(home.length).replaceAll("'", "'\\''")}'`)
}
