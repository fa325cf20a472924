/** `sandbox_permissions`: one command under a wider mode, as DSH's own `bash` tool has it. */

/** From the narrowest. */
const MODES = ['read-only', 'workspace-write', 'danger-full-access']

export const SANDBOX_PERMISSIONS = {
  type: 'string',
  enum: MODES.slice(1),
  description:
    'A wider sandbox mode for this command alone, after a denial that access cannot cure. ' +
    'Needs justification; the user is asked.',
}

/**
 * The mode that a send asks for, unless it has that already.
 * @param {unknown} wanted The argument, as the model wrote it.
 * @param {string} current The session's mode.
 * @param {Record<string, unknown>} send The other arguments.
 * @returns {string | undefined}
 */
export function widerMode(wanted, current, { command, justification }) {
  const mode = String(wanted ?? '')
    .trim()
    .toLowerCase()
  if (!mode) return undefined
  if (!MODES.includes(mode)) throw invalid(`must be ${SANDBOX_PERMISSIONS.enum.join(' or ')}`)
  if (MODES.indexOf(mode) <= MODES.indexOf(current)) return undefined
  if (!isText(command)) throw invalid('goes with command')
  if (!isText(justification)) throw invalid('needs a justification, for the user to read')
  return mode
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === 'string' && value.trim() !== ''
}

/** @param {string} rule */
function invalid(rule) {
  return new Error(`invalid_argument: sandbox_permissions ${rule}`)
}
