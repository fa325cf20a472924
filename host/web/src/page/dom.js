/** Makes the view's elements. Text enters them only as text. */

/** Control characters, and those that reorder or hide text, with which a command could pose as another. */
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu
/** A press this soon was meant for what stood there before. */
const SETTLING_MS = 600

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap()

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children.map((child) => (typeof child === 'string' ? visible(child) : child)))
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element)
}

/** @param {string} text */
export function visible(text) {
  return text.replace(INVISIBLE, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`)
}

/**
 * Gives an element its text, and hides it if there is none.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function show(element, text) {
  element.hidden = text === ''
  // Setting the same text again would drop the person's selection.
  if (element.textContent !== visible(text)) element.textContent = visible(text)
}

/** @type {(label: string, onclick: () => void, className?: string) => HTMLButtonElement} */
export function button(label, onclick, className = '') {
  return h('button', { type: 'button', className, onclick }, label)
}

/**
 * A button that decides something. A double click presses it once, and nothing that takes its place.
 * @type {typeof button}
 */
export function decision(label, decide, className = '') {
  const element = h('button', { type: 'button', className: `decision ${className}` }, label)
  // A second click must not take the focus from the screen, to which a password may be going.
  element.onmousedown = (event) => event.preventDefault()
  element.onclick = ({ detail }) => {
    if (detail > 1 || element.ariaDisabled) return
    settle(/** @type {ParentNode} */ (element.getRootNode()))
    decide()
  }
  return element
}

/**
 * Makes the decisions inside `parent` wait a moment.
 * @param {ParentNode} parent
 */
export function settle(parent) {
  for (const element of parent.querySelectorAll('.decision')) {
    const arm = () => element.removeAttribute('aria-disabled')
    element.ariaDisabled = 'true'
    clearTimeout(timers.get(element))
    timers.set(element, setTimeout(arm, SETTLING_MS))
  }
}

/**
 * Gives `parent` one child for each item. A child stays in place, and so keeps the focus.
 * @template {{key: string}} Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} make
 * @returns {[HTMLElement, Item][]}
 */
export function keepInStep(parent, items, make) {
  const keys = new Set(items.map(({ key }) => key))
  const children = /** @type {HTMLElement[]} */ ([...parent.children])
  const byKey = new Map(children.map((child) => [child.dataset.key ?? '', child]))
  for (const [key, child] of byKey) if (!keys.has(key)) child.remove()
  let next = parent.firstElementChild
  return items.map((item) => {
    const child = byKey.get(item.key) ?? make(item)
    child.dataset.key = item.key
    if (child === next) next = child.nextElementSibling
    else parent.insertBefore(child, next)
    return [child, item]
  })
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector))
}

/** @param {HTMLElement} element Scrolls. */
export function isAtEnd({ scrollHeight, scrollTop, clientHeight }) {
  return scrollHeight - scrollTop - clientHeight < 4
}

/** Whether the person has selected text, which must then stay as it is. */
export function hasSelection() {
  return getSelection()?.type === 'Range'
}

/** @param {string} path */
export async function loadSheet(path) {
  const response = await fetch(new URL(path, import.meta.url))
  return new CSSStyleSheet().replace(await response.text())
}
