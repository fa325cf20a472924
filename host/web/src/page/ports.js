/** Links to the servers in a terminal. */

import { h, keepInStep } from './dom.js'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/**
 * @param {HTMLElement} parent
 * @param {number[]} ports
 */
export function showPorts(parent, ports) {
  keepInStep(
    parent,
    ports.map((port) => ({ key: String(Number(port)) })),
    ({ key }) => link(key),
  )
  parent.hidden = ports.length === 0
}

/** @param {string} port */
function link(port) {
  if (!LOOPBACK.includes(location.hostname)) return h('span', {}, `port ${port}`)
  // Cookies ignore ports, so the server is reached by another name than this page.
  const address = `${location.hostname === 'localhost' ? '127.0.0.1' : 'localhost'}:${port}`
  return h('a', { href: `http://${address}/`, target: '_blank', rel: 'noreferrer' }, address)
}
