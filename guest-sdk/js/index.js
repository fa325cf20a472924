// Write termhost plugins in JavaScript. A tool is a function that plugin.js exports: see `tool`.

export * as arg from './arg.js'
export { Failure } from './failure.js'
export * as files from './files.js'
export * as host from './host.js'
export * as http from './http.js'
export * as person from './person.js'
export * as store from './store.js'
export * as terminal from './terminal.js'
export { tool } from './tool.js'
