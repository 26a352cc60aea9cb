about: The exported parts of workflows work by themselves, from branch paths and the event queue to retry delays, errors and plugin hooks.
agent: workflow_parts
queries: [Branches, Queues, Delays, Nodes, Types, Errors, Hooks]
model:
  - calls:
      - { call: relate, args: { branches: [a.b.c, a.b, a.x.c] } }
      - { call: relate, args: { branches: [a.b.c, a.x.c] } }
      - { call: relate, args: { branches: [a.b, a.b] } }
      - { call: relate, args: { branches: ["", a] } }
      - { call: relate, args: { branches: [] } }
  - Related.
  - calls:
      - { call: queue, args: { moves: [push a, push b, read] } }
      - { call: queue, args: { moves: [read, read, read, push a, close, push b, close, read] } }
      - { call: queue, args: { moves: [push a, fail one, fail two, push b, read, read] } }
      - { call: queue, args: { moves: [read, read, error one, close, read] } }
  - Queued.
  - calls:
      - { call: retry_delays, args: { settings: {}, luck: 0.75 } }
      - { call: retry_delays, args: { settings: { maxAttempts: 8, jitter: 0 }, luck: 0.75 } }
      - {
          call: retry_delays,
          args: { settings: { initialDelay: 2, backoffFactor: 3, maxDelay: 12, jitter: 0.5 }, luck: 0.25 },
        }
      - { call: retry_delays, args: { settings: { maxAttempts: 3, jitter: 3 }, luck: 0.125 } }
      - { call: retry_delays, args: { settings: { maxAttempts: 1 }, luck: 0.5 } }
  - Timed.
  - calls:
      - { call: make, args: { what: function } }
      - { call: make, args: { what: renamed copy } }
      - { call: make, args: { what: renamed tool } }
      - { call: make, args: { what: tool } }
      - { call: make, args: { what: workers } }
      - { call: make, args: { what: workflow } }
      - { call: make, args: { what: workflow that is not rerun } }
      - { call: make, args: { what: root from a node } }
      - { call: make, args: { what: root from a tool } }
      - { call: make, args: { what: empty name } }
      - { call: make, args: { what: copy with a blank name } }
      - { call: make, args: { what: workers of the start } }
      - { call: make, args: { what: long-running tool } }
      - { call: make, args: { what: workflow as a tool without a schema } }
      - { call: make, args: { what: number as a name } }
      - { call: make, args: { what: number as a function } }
      - { call: make, args: { what: number as a node } }
      - { call: make, args: { what: number as an error class } }
      - { call: make, args: { what: start as the root } }
      - { call: make, args: { what: number as the root } }
      - { call: make, args: { what: edges and an entry } }
      - { call: make, args: { what: object as a node } }
      - { call: make, args: { what: null as the root } }
      - { call: make, args: { what: null as an edge } }
      - { call: make, args: { what: object as an edge } }
      - { call: make, args: { what: null in a chain } }
      - { call: make, args: { what: agent } }
      - { call: make, args: { what: task agent } }
      - { call: make, args: { what: agent that waits } }
  - Made.
  - calls: [{ call: sort_out }, { call: fresh_state }]
  - Sorted.
  - calls:
      - { call: report, args: { thrown: subclass, own: false } }
      - { call: report, args: { thrown: named, own: false } }
      - { call: report, args: { thrown: plain, own: false } }
      - { call: report, args: { thrown: object, own: false } }
      - { call: report, args: { thrown: text, own: false } }
      - { call: report, args: { thrown: nothing, own: false } }
      - { call: report, args: { thrown: subclass, own: true } }
      - { call: explain, args: { code: LOW, detail: bent, output: true } }
      - { call: explain, args: { code: LOW, detail: "", output: false } }
      - { call: explain, args: { code: "", detail: bent, output: false } }
  - Reported.
  - calls:
      - { call: stand_in, args: { names: [first, skipped, edited, parent, boss, last] } }
      - { call: ask_each, args: { items: [a, b], workers: 1 } }
      - { call: ask_each, args: { items: [a, "b?", c], workers: 1 } }
      - { call: ask_each, args: { items: ["a?", "b?"], workers: 2 } }
      - { call: ask_each, args: { items: ["a?", b, c, d, e], workers: 2 } }
      - { call: collapse, args: { thrown: text } }
      - { call: collapse, args: { thrown: plain } }
  - Played.
expect:
  turns:
    1:
      results:
        - response: { common: a, below: [a.b.c < a.b], children: [a.b.c.x, a.b.c.x@2] }
        - response: { common: a, below: [] }
        - response: { common: a.b, below: [] }
        - response: { common: "", children: [x, x@2] }
        - response: { common: "" }
    2:
      results:
        - response: { got: [a], left: 1, closed: false }
        - response: { got: [a, end, end, end], left: 0, closed: true }
        - response: { got: [a, "failed: one"], left: 0, closed: true }
        - response: { got: ["failed: one", "failed: one", "failed: one"] }
    3:
      results:
        - response: { delays: [1500, 3000, 6000, 12000] }
        - response: { delays: [1000, 2000, 4000, 8000, 16000, 32000, 60000] }
        - response: { delays: [1500, 4500, 6000, 6000] }
        - response: { delays: [0, 0] }
        - response: { delays: [] }
    4:
      results:
        - response: { name: saw, rerun: false, waits: false, workflow: false }
        - response: { name: blade, description: Saws., rerun: true, timeout: 3 }
        - response: { name: bit }
        - response: { name: drill }
        - response: { name: saw, rerun: true }
        - response: { rerun: true, workflow: true }
        - response: { rerun: false }
        - response: { name: saw, description: Saws., workflow: true }
        - response: { name: drill, workflow: true }
        - response: { what: empty name, refused: true }
        - response: { what: copy with a blank name, refused: true }
        - response: { what: workers of the start }
        - response: { what: long-running tool, refused: true }
        - response: { what: workflow as a tool without a schema, refused: true }
        - response: { what: number as a name, refused: true }
        - response: { what: number as a function, refused: true }
        - response: { what: number as a node, refused: true }
        - response: { what: number as an error class, refused: true }
        - response: { what: start as the root, refused: true }
        - response: { what: number as the root, refused: true }
        - response: { what: edges and an entry, refused: true }
        - response: { what: object as a node, refused: true }
        - response: { what: null as the root, refused: true }
        - response: { what: null as an edge, refused: true }
        - response: { what: object as an edge, refused: true }
        - response: { what: null in a chain, refused: true }
        - response: { what: agent, rerun: true, waits: false }
        - response: { what: task agent, rerun: true, waits: true }
        - response: { what: agent that waits, waits: true }
    5:
      results:
        - response: { root: [workflow, agent], state: [state], timeout: [timeout] }
        - response: { state: { status: 0, attemptCount: 1 } }
    6:
      results: { $contains: { response: { line: "saw Stall 503 x1: Stalled." } } }
    7:
      results:
        - response:
            got:
              [
                first got go,
                edited got cached first,
                "parent got edited, edited",
                "boss got cached edited, edited",
                last got nothing,
              ]
        - response: { output: [A, B], open: [] }
        - response: { ran: [a, "b?"], output: nothing, open: ["b?"] }
        - response: { output: nothing, open: ["a?", "b?"] }
        - response: { output: nothing, open: ["a?"] }
        - response: { reports: [Stalled.], failed: true }
        - response: { reports: [Stalled.], failed: true }
