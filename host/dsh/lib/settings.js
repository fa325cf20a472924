/** The plugin's settings. */

import { homedir } from 'node:os'
import { isAbsolute, join, win32 } from 'node:path'

/**
 * @typedef {object} Settings
 * @property {number} [maxResultBytes] The cap and the budget of each result, if not the host's.
 * @property {string[]} writable More folders that `workspace-write` may write to.
 * @property {boolean} network Whether confined terminals may use the network.
 * @property {boolean} profile Whether terminals get the login shell's variables and functions.
 * @property {boolean} login Whether each shell reads the user's profile itself.
 * @property {boolean} panel Whether a person may watch the terminals and take over, in the web UI.
 * @property {boolean} person The same, with `termhost attach` and `termhost ui`.
 * @property {string[]} confirm The tools whose every call a person must allow.
 * @property {string[]} [command] What starts termhost on another machine.
 * @property {string} [workspace] The workspace's path there, if it is not the same as here.
 * @property {number} linkTimeoutMs How long that link may be silent before both ends give it up.
 */

const MIN_LINK_TIMEOUT_MS = 1000
/** The longest that a timer can wait. */
const MAX_LINK_TIMEOUT_MS = 2 ** 31 - 1
const WHERE = "Correct the config of the row termhost in the profile's cordis.patch.yml."

/**
 * @param {unknown} config The row's `config`, as the user wrote it.
 * @returns {Settings}
 */
export function parseSettings(config) {
  if (typeof (config ?? {}) !== 'object' || Array.isArray(config)) {
    throw invalid('config', config, 'a map of settings')
  }
  const given = /** @type {Record<string, unknown>} */ (config ?? {})
  const command = given.command == null ? undefined : words('command', given.command)
  const folder = command ? remoteFolder : localFolder
  const settings = {
    maxResultBytes:
      given.maxResultBytes == null ? undefined : byteCount('maxResultBytes', given.maxResultBytes),
    writable: [given.writable ?? []].flat().map((value) => folder('writable', value)),
    network: flag('network', given.network ?? true),
    profile: flag('profile', given.profile ?? true),
    login: flag('login', given.login ?? false),
    panel: flag('panel', given.panel ?? true),
    person: flag('person', given.person ?? false),
    confirm: [given.confirm ?? []].flat().flatMap((value) => toolNames('confirm', value)),
    command,
    workspace: given.workspace == null ? undefined : remoteFolder('workspace', given.workspace),
    linkTimeoutMs: linkTimeout('linkTimeoutMs', given.linkTimeoutMs ?? 60_000),
  }
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(settings, key))
  if (unknown !== undefined) {
    const known = Object.keys(settings).join(', ')
    throw new Error(`"${unknown}" is not a setting; the settings are ${known}. ${WHERE}`)
  }
  if (settings.workspace && !command) {
    throw new Error(`workspace is a path on another machine, so it needs command. ${WHERE}`)
  }
  if (settings.login && !settings.profile) {
    throw new Error(`login reads the profile, so it cannot go with profile: false. ${WHERE}`)
  }
  return settings
}

/**
 * @param {unknown} value
 * @returns {boolean | undefined} What a boolean, or its spelling as text, means.
 */
export function asBoolean(value) {
  const text = String(value).trim().toLowerCase()
  return text === 'true' || text === 'false' ? text === 'true' : undefined
}

/** @type {(key: string, value: unknown) => boolean} */
function flag(key, value) {
  const meaning = asBoolean(value)
  if (meaning === undefined) throw invalid(key, value, 'true or false')
  return meaning
}

/** @type {(key: string, value: unknown) => number} */
function byteCount(key, value) {
  const count = Number(String(value))
  if (!Number.isSafeInteger(count) || count <= 0) throw invalid(key, value, 'a number of bytes')
  return count
}

/** @type {(key: string, value: unknown) => number} */
function linkTimeout(key, value) {
  const ms = Number(String(value))
  if (Number.isInteger(ms) && ms >= MIN_LINK_TIMEOUT_MS && ms <= MAX_LINK_TIMEOUT_MS) return ms
  throw invalid(key, value, `from ${MIN_LINK_TIMEOUT_MS} to ${MAX_LINK_TIMEOUT_MS} milliseconds`)
}

/** @type {(key: string, value: unknown) => string[]} */
function words(key, value) {
  // One line of text has one meaning, unless it needs a shell's rules to be split.
  const isPlain = typeof value === 'string' && !/['"\\]/.test(value)
  const list = isPlain ? value.trim().split(/\s+/) : value
  // YAML reads a port as a number.
  if (Array.isArray(list) && list.every((word) => ['string', 'number'].includes(typeof word))) {
    // The adapter adds `mcp` itself, but an MCP client's entry has it.
    const command = list.slice(0, list.at(-1) === 'mcp' ? -1 : undefined).map(String)
    if (command[0] && !command.some((word) => word.includes('\0'))) return command
  }
  throw invalid(key, value, 'a list of words that ends with termhost, like [ssh, HOST, termhost]')
}

/** @type {(key: string, value: unknown) => string[]} */
function toolNames(key, value) {
  const names = typeof value === 'string' ? value.trim().split(/[\s,]+/) : ['']
  // These reach a shell when ssh starts the host, so they must be plain words.
  if (names.every((name) => /^\w[\w-]*$/.test(name))) return names
  throw invalid(key, value, "a list of tools' names, like [terminal_send]")
}

/** @type {(key: string, value: unknown) => string} */
function remoteFolder(key, value) {
  // That machine may run any system, and Windows' rule also accepts a leading slash.
  if (typeof value === 'string' && win32.isAbsolute(value)) return value
  throw invalid(key, value, 'an absolute path on the other machine, without ~')
}

/** @type {(key: string, value: unknown) => string} */
function localFolder(key, value) {
  if (typeof value === 'string' && /^~($|[/\\])/.test(value)) return join(homedir(), value.slice(1))
  // Sessions work in different folders, so a relative path has no one meaning.
  if (typeof value === 'string' && isAbsolute(value)) return value
  throw invalid(key, value, 'an absolute path, or one that starts with ~/')
}

/** @type {(key: string, value: unknown, expected: string) => Error} */
function invalid(key, value, expected) {
  return new Error(`${key} must be ${expected}, not ${JSON.stringify(value)}. ${WHERE}`)
}
