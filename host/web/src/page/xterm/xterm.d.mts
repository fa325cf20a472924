// The types of the module that the server has at this path.
/// <reference path="../../../../../target/tools/js/node_modules/@xterm/xterm/typings/xterm.d.ts" />
export { Terminal } from '@xterm/xterm'
