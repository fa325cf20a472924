/** The page's elements. Text from a host enters them only through `show`. */

/** Control characters, and those that reorder or hide text, with which a command could pose as another. */
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const element = parent.querySelector(selector)
  if (!(element instanceof HTMLElement)) throw new Error(`the page lacks ${selector}`)
  return element
}

/** @param {string} id A template's. */
export function instantiate(id) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, `#${id}`))
  return find(document.importNode(template.content, true), '*')
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function show(element, text) {
  const visible = text.replace(INVISIBLE, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`)
  // Setting the same text again would drop the person's selection.
  if (element.textContent !== visible) element.textContent = visible
}
