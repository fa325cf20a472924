// The person's protocol, as the page uses it. `host/protocol` says what each part means.

export interface Terminal {
  key: string
  id: string
  name: string | null
  owner: string
  workspace: string
  mode: string
  state: 'prompt' | 'input' | 'running' | 'exited'
  awaiting: string | null
  exitCode: number | null
  signal: string | null
  command: string | null
  commandId: number | null
  cwd: string
  via: string | null
  ports: number[]
  fullScreen: boolean
  program: string | null
  control: 'agent' | 'person' | 'secret'
  request: string | null
}

export interface Frame {
  terminal: Terminal
  rows: number
  cols: number
  screen: string
  wide: string
}

export interface Grant {
  kind: 'write' | 'read' | 'socket' | 'device' | 'env'
  value: string
}

export type Question = { key: string; owner: string; workspace: string } & (
  | { kind: 'confirm'; tool: string; arguments: string; description: string | null }
  | { kind: 'access'; command: string; justification: string | null; grants: Grant[] }
  | { kind: 'ask'; plugin: string; question: string }
)

export type Reply = { kind: 'allow' | 'always' | 'decline' } | { kind: 'text'; text: string }

export type Anchor = { from: number } | { before: number | null }

export type Query =
  | { kind: 'lines'; at: Anchor; count: number; command?: number }
  | { kind: 'find'; text: string; at: Anchor }
  | { kind: 'commands'; before?: number; count: number }
  | { kind: 'grants' }
  | { kind: 'allow' | 'revoke'; grant: Grant }

export interface Logged {
  id: number
  text: string
  cwd: string
  line: number | null
  ageMs: number
  durationMs: number | null
  exitCode: number | null
}

export interface Passage {
  first: number
  lines: string[]
  oldest: number
  newest: number
  isOpen: boolean
  commands: Logged[]
}

interface Records {
  lines: Passage
  find: { line: number | null }
  commands: { commands: Logged[] }
  grants: { grants: Grant[] }
  allow: { grants: Grant[] }
  revoke: { grants: Grant[] }
}

/** Puts a query to one terminal. */
export type Ask = <Q extends Query>(query: Q) => Promise<Records[Q['kind']]>

export type Message =
  | { type: 'terminals'; terminals: Terminal[] }
  | { type: 'questions'; questions: Question[] }
  | ({ type: 'frame' } & Frame)
  | { type: 'record'; ticket: number; outcome: { Ok: object } | { Err: string } }
  | { type: 'failed'; key: string; message: string }
  | { type: 'hosts'; running: number; silent: string[] }
  | { type: 'pulse'; secondsLeft?: number | null }

export type Request =
  | { type: 'attend' }
  | { type: 'watch' | 'unwatch' | 'hand_back' | 'close'; key: string }
  | { type: 'keys'; key: string; bytes: number[] }
  | { type: 'secret'; key: string; on: boolean }
  | { type: 'answer'; key: string; reply: Reply }
  | { type: 'query'; key: string; ticket: number; query: Query }
