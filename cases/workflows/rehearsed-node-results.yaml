about: What a node yields, assigns or writes becomes its events and output, checked against its schemas.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - call: rehearse
    args:
      title: message before the output
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { steps: [{ say: Hello }, { set: { k: 1 }, say: Again }, { give: nothing }, { give: false }] }
  - call: rehearse
    args:
      title: subclass
      plan:
        nodes:
          main: { edges: [[START, [a, z]], [a, b]] }
          z: { steps: [] }
          a: { kind: class, steps: [{ give: nothing }, { give: { size: 2 } }], gives: size }
          b: { kind: class, gives: size, steps: [{ event: { output: { size: 3 } } }] }
  - call: rehearse
    args:
      title: subclass without output
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { kind: class, gives: size, steps: [{ event: { route: x } }] } }
  - call: rehearse
    args:
      title: message as a subclass's output
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { kind: class, steps: [{ say: Hello }] } }
  - call: rehearse
    args:
      title: message between nodes that declare text
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { kind: class, gives: text, steps: [{ say: Hello }] }
          b: { takes: text }
  - call: rehearse
    args:
      title: object with a field named parts
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { steps: [{ give: { size: 1, parts: 2 } }] }
          b: { takes: size }
  - call: rehearse
    args:
      title: each write is sent once
      plan:
        nodes:
          main: { edges: [[START, a]] }
          a:
            {
              steps:
                [
                  { set: { k: 1, m: 1 }, give: nothing },
                  { give: nothing },
                  { set: { k: 2 }, event: { state: { p: 3 } } },
                  { read: p },
                  { event: { state: { q: 4 } } },
                  { set: { r: 5 }, give: done },
                ],
            }
  - call: rehearse
    args:
      title: last write on a branch
      plan:
        nodes:
          main: { edges: [[START, [a, b]]] }
          a: { steps: [{ set: { k: 1 } }] }
          b: { steps: [{ say: Hello }] }
  - call: rehearse
    args:
      title: event on a branch of its own
      plan:
        nodes:
          main: { edges: [[START, [a, b]]] }
          a: { steps: [{ event: { output: 1, branch: aside } }] }
          b: { steps: [] }
  - call: rehearse
    args:
      title: schemas fill in defaults
      plan:
        nodes:
          main: { edges: [[START, a, b, c, d]] }
          a: { steps: [{ give: { size: 1 } }] }
          b: { takes: size, steps: [{ give: { size: 2 } }], gives: size }
          c: { gives: size, steps: [{ event: { state: { k: 1 } } }, { event: { output: { size: 3 } } }] }
  - call: rehearse
    args:
      title: bad output
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { gives: size, steps: [{ give: { size: big } }] } }
  - call: rehearse
    args:
      title: bad output in an event
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { gives: size, steps: [{ event: { output: { size: big } } }] } }
  - call: rehearse
    args:
      title: bad input
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { steps: [{ give: { size: big } }] }, b: { takes: size } }
  - call: rehearse
    args:
      title: write in an event against the schema
      plan:
        nodes:
          main: { edges: [[START, a, b]], state: size }
          a: { kind: class, steps: [{ event: { state: { size: 1 } } }, { event: { state: { colour: red } } }] }
  - call: rehearse
    args:
      title: node's own state schema
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { steps: [{ set: { colour: red } }] }
          b: { state: size, steps: [{ set: { colour: blue } }] }
  - call: rehearse
    args:
      title: copy with other settings
      plan:
        nodes:
          main: { edges: [[START, b, c]] }
          b: { like: base, retry: { attempts: 2 }, gives: size }
          c: { like: plain }
          base: { steps: [{ onAttempt: 1, fail: Jam }, { give: { size: 2 } }] }
  - call: rehearse
    args:
      title: copy keeps the retries
      plan:
        nodes:
          main: { edges: [[START, b]] }
          b: { like: base }
          base: { retry: { attempts: 2 }, steps: [{ onAttempt: 1, fail: Jam }, { give: 2 }] }
  - call: rehearse
    args:
      title: scopes
      plan:
        nodes:
          main: { edges: [[START, a, b, c]] }
          a:
            {
              scope: true,
              rerun: true,
              steps: [{ launch: [{ node: x }] }, { launch: [{ node: z, scope: lent }] }, { give: 1 }],
            }
          b: { scope: booth }
  - call: rehearse
    args:
      title: tool without input
      plan:
        nodes: { main: { edges: [[START, a, t]] }, a: { steps: [] }, t: { kind: tool } }
  - call: rehearse
    args:
      title: tool with JSON text
      plan:
        nodes: { main: { edges: [[START, a, t]] }, a: { steps: [{ echo: true }] }, t: { kind: tool } }
        turns: [' {"size": 4} ', "  "]
  - call: rehearse
    args:
      title: tool with a message
      plan:
        nodes:
          main: { edges: [[START, a, t]] }
          a: { kind: class, steps: [{ say: '{"size": 4}' }] }
          t: { kind: tool }
  - call: rehearse
    args:
      title: tool with a schema
      plan:
        nodes:
          main: { edges: [[START, a, t]] }
          a: { steps: [{ give: { size: big } }] }
          t: { kind: tool, takes: size }
  - call: rehearse
    args:
      title: error code beside a result
      plan:
        nodes:
          main: { edges: [[START, a, b, { x: c }]] }
          a: { steps: [{ event: { code: LOW } }, { give: 1 }] }
          b: { steps: [{ event: { code: LOW, route: x } }] }
          c: { steps: [{ event: { code: LOW } }, { ask: q }] }
  - Done.
expect:
  results:
    - response:
        title: message before the output
        turns:
          - {
              ran: { a: [go], b: [false] },
              told: { a: [{ says: Hello }, { state: { k: 1 }, says: Again }, { output: false }], b: [{ output: b }] },
            }
    - response:
        title: subclass
        turns:
          - {
              ran: { a: [go], z: [go], b: [{ size: 2, unit: cm }] },
              told:
                {
                  a: [{ output: { size: 2, unit: cm }, branch: a@1 }],
                  b: [{ output: { size: 3, unit: cm }, branch: a@1 }],
                },
            }
    - response:
        title: subclass without output
        turns:
          - { ran: { a: [go], b: [nothing] }, told: { a: [{ route: x }], b: [{ output: b }] } }
    - response:
        title: message as a subclass's output
        turns:
          - { ran: { a: [go], b: [Hello] }, told: { a: [{ output: Hello }], b: [{ output: b }] } }
    - response:
        title: message between nodes that declare text
        turns:
          - { ran: { a: [go], b: [Hello] }, told: { a: [{ output: Hello }], b: [{ output: b }] } }
    - response:
        title: object with a field named parts
        turns:
          - {
              ran: { a: [go], b: [{ size: 1, unit: cm }] },
              told: { a: [{ output: { size: 1, parts: 2 } }], b: [{ output: b }] },
            }
    - response:
        title: each write is sent once
        turns:
          - {
              ran: { a: [go] },
              notes: { a: [3] },
              told:
                {
                  a:
                    [
                      { state: { k: 1, m: 1 } },
                      { state: { p: 3, k: 2 } },
                      { state: { q: 4 } },
                      { output: done, state: { r: 5 } },
                    ],
                },
            }
    - response:
        title: last write on a branch
        turns:
          - {
              ran: { a: [go], b: [go] },
              told: { a: [{ state: { k: 1 }, branch: a@1 }], b: [{ says: Hello, branch: b@1 }] },
            }
    - response:
        title: event on a branch of its own
        turns:
          - { ran: { a: [go], b: [go] }, told: { a: [{ output: 1, branch: aside }] } }
    - response:
        title: schemas fill in defaults
        turns:
          - {
              ran: { a: [go], b: [{ size: 1, unit: cm }], c: [{ size: 2, unit: cm }], d: [{ size: 3, unit: cm }] },
              told:
                {
                  a: [{ output: { size: 1 } }],
                  b: [{ output: { size: 2, unit: cm } }],
                  c: [{ state: { k: 1 } }, { output: { size: 3, unit: cm } }],
                  d: [{ output: d }],
                },
            }
    - response: { title: bad output, turns: [{ ran: { a: [go] }, failure: schema }] }
    - response: { title: bad output in an event, turns: [{ ran: { a: [go] }, failure: schema }] }
    - response:
        title: bad input
        turns:
          - { ran: { a: [go] }, told: { a: [{ output: { size: big } }] }, failure: schema }
    - response:
        title: write in an event against the schema
        turns:
          - { ran: { a: [go] }, told: { a: [{ state: { size: 1 } }] }, failure: refused }
    - response:
        title: node's own state schema
        turns:
          - { ran: { a: [go], b: [nothing] }, told: { a: [{ state: { colour: red } }] }, failure: refused }
    - response:
        title: copy with other settings
        turns:
          - {
              ran: { base: [go, go], plain: [{ size: 2, unit: cm }] },
              told: { b: [{ output: { size: 2, unit: cm } }], c: [{ output: plain }] },
            }
    - response: { title: copy keeps the retries, turns: [{ ran: { base: [go, go] }, told: { b: [{ output: 2 }] } }] }
    - response:
        title: scopes
        turns:
          - {
              ran: { a: [go], x: [nothing], z: [nothing], b: [1], c: [b] },
              notes: { a: [x, z] },
              told:
                {
                  a/x: [{ output: x, scope: a }],
                  a/z: [{ output: z, scope: lent }],
                  a: [{ output: 1, scope: a }],
                  b: [{ output: b, scope: booth }],
                  c: [{ output: c }],
                },
            }
    - response: { title: tool without input, turns: [{ ran: { a: [go] }, told: { t: [{ output: { double: 0 } }] } }] }
    - response:
        title: tool with JSON text
        turns:
          - {
              ran: { a: [' {"size": 4} '] },
              told: { a: [{ output: ' {"size": 4} ' }], t: [{ output: { double: 8 } }] },
            }
          - { ran: { a: ["  "] }, told: { a: [{ output: "  " }], t: [{ output: { double: 0 } }] } }
    - response:
        title: tool with a message
        turns:
          - { ran: { a: [go] }, told: { a: [{ output: '{"size": 4}' }], t: [{ output: { double: 8 } }] } }
    - response:
        title: tool with a schema
        turns:
          - { ran: { a: [go] }, told: { a: [{ output: { size: big } }] }, failure: schema }
    - response:
        title: error code beside a result
        turns:
          - {
              ran: { a: [go], b: [1], c: [nothing] },
              told: { a: [{ output: 1 }], b: [{ route: x }], c: [{ asks: q }] },
            }
