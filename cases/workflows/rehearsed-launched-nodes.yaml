about: Nodes that code launches are numbered or named, run once for each name, and pass on their output, branch or failure.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - call: rehearse
    args:
      title: numbered for each name
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p:
            {
              rerun: true,
              steps:
                [
                  { launch: [{ node: a, input: 1 }] },
                  { launch: [{ node: b }] },
                  { launch: [{ node: a, id: "2nd" }] },
                  { launch: [{ node: a, id: n3 }] },
                  { launch: [{ node: a, input: 4 }] },
                ],
            }
          a: { steps: [{ note: run, echo: true }] }
          b: { steps: [{ note: run }] }
  - call: rehearse
    args:
      title: named before numbered
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: a, id: n1 }] }, { launch: [{ node: a }] }] }
  - call: rehearse
    args:
      title: "one name, one run"
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p:
            {
              rerun: true,
              steps:
                [
                  { launch: [{ node: a, id: x, input: 1 }, { node: a, id: x, input: 2 }] },
                  { launch: [{ node: a, id: x, input: 3 }] },
                ],
            }
          a: { steps: [{ idle: 1, echo: true }] }
  - call: rehearse
    args:
      title: number after a numbered run
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: a }] }, { launch: [{ node: a, id: "12" }], forgive: true }] }
  - call: rehearse
    args:
      title: branches
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p:
            {
              rerun: true,
              steps:
                [
                  { launch: [{ node: a, subBranch: true }] },
                  { launch: [{ node: a, subBranch: true, id: x }] },
                  { launch: [{ node: a, branch: far.away }] },
                  { launch: [{ node: a }] },
                ],
            }
  - call: rehearse
    args:
      title: output of a grandchild
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: q, asOutput: true }] }] }
          q: { rerun: true, steps: [{ launch: [{ node: a, asOutput: true }] }] }
  - call: rehearse
    args:
      title: output that is already given
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: a, asOutput: true }] }, { give: a }] }
  - call: rehearse
    args:
      title: write beside an output that is already given
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: a, asOutput: true }] }, { set: { k: 1 }, give: a }] }
  - call: rehearse
    args:
      title: failure is caught
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p:
            {
              rerun: true,
              steps:
                [
                  { launch: [{ node: a, id: x }], forgive: true },
                  { launch: [{ node: q }], forgive: true },
                  { give: 1 },
                ],
            }
          q: { rerun: true, steps: [{ launch: [{ node: a }] }] }
          a: { steps: [{ fail: Jam }] }
  - call: rehearse
    args:
      title: entry as the root
      plan:
        nodes: { main: { kind: entry, steps: [{ launch: [{ node: a, input: 1 }] }, { give: done }] } }
  - call: rehearse
    args:
      title: entry without output
      plan:
        nodes: { main: { edges: [[START, e, z]] }, e: { kind: entry, steps: [{ launch: [{ node: a }] }] } }
  - call: rehearse
    args:
      title: entry whose child gives the output
      plan:
        nodes:
          main: { edges: [[START, e, z]] }
          e: { kind: entry, steps: [{ launch: [{ node: a, asOutput: true }] }] }
  - call: rehearse
    args:
      title: entry pauses
      plan:
        nodes:
          main: { edges: [[START, e, z]] }
          e: { kind: entry, steps: [{ launch: [{ node: a }] }, { launch: [{ node: q }] }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: finished children are not run again
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p:
            {
              rerun: true,
              steps:
                [
                  { launch: [{ node: a, input: 1 }] },
                  { launch: [{ node: r }] },
                  { launch: [{ node: q, input: one }] },
                  { launch: [{ node: q, input: two }] },
                  { give: done },
                ],
            }
          a: { steps: [{ echo: true }] }
          r: { steps: [{ event: { route: x } }] }
          q: { steps: [{ ask: "{input}" }] }
        turns: [go, { answers: { one: { result: 1 } } }, { answers: { two: { result: 2 } } }]
  - call: rehearse
    args:
      title: child that runs again
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: q, input: 5 }] }, { give: done }] }
          q: { rerun: true, steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: answer stands in for the parent's output
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: q, asOutput: true }] }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: items pause one by one
      plan:
        nodes:
          main: { edges: [[START, a, w, z]] }
          a: { steps: [{ give: [x, ask, v] }] }
          w:
            {
              mapped: true,
              workers: 1,
              steps: [{ onInput: ask, ask: q }, { onInput: x, echo: true }, { onInput: v, echo: true }],
            }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: items pause together
      plan:
        nodes:
          main: { edges: [[START, a, w, z]] }
          a: { steps: [{ give: [x, v] }] }
          w: { mapped: true, steps: [{ ask: "{input}" }] }
        turns: [go, { answers: { x: { result: 1 }, v: { result: 2 } } }]
  - call: rehearse
    args:
      title: paused entry as the root
      plan:
        nodes:
          main: { kind: entry, steps: [{ launch: [{ node: a, asOutput: true }] }, { launch: [{ node: q }] }] }
          q: { steps: [{ ask: q }] }
  - call: rehearse
    args:
      title: output of a finished child stands in again
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: q }] }, { launch: [{ node: a, asOutput: true }] }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: finished child is looked up twice
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p:
            {
              rerun: true,
              steps: [{ launch: [{ node: a, id: x }] }, { launch: [{ node: a, id: x }] }, { launch: [{ node: q }] }],
            }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: child that spoke before it asked
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: q }] }] }
          q: { steps: [{ say: Hm }, { ask: q }] }
        turns: [go, { answers: { q: { size: 1 } } }]
  - call: rehearse
    args:
      title: the first failing item counts
      plan:
        nodes:
          main: { edges: [[START, a, p]] }
          a: { steps: [] }
          p: { rerun: true, steps: [{ launch: [{ node: w, input: [1, 2, 3] }], forgive: true }] }
          w:
            {
              mapped: true,
              workers: 2,
              steps: [{ onInput: 1, idle: 3, fail: Jam }, { onInput: 2, idle: 1, fail: Leak }],
            }
  - call: rehearse
    args:
      title: number as the first name
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p:
            {
              rerun: true,
              steps: [{ launch: [{ node: a, id: "7" }], forgive: true }, { launch: [{ node: a }], forgive: true }],
            }
  - call: rehearse
    args:
      title: blank name for a run
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: a, id: " " }], forgive: true }] }
          a: { steps: [] }
  - call: rehearse
    args:
      title: branch of a child that is not run again
      plan:
        nodes:
          main: { edges: [[START, [p, z]]] }
          z: { steps: [{ event: { route: x } }] }
          p:
            rerun: true
            steps:
              - { launch: [{ node: a, subBranch: true }], locate: true }
              - { launch: [{ node: q }], locate: true }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: child with an output and an open question
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: q }] }] }
          q: { rerun: true, steps: [{ give: 5 }, { ask: q }] }
        turns: [go]
  - call: rehearse
    args:
      title: route of a child stands in
      plan:
        nodes:
          main: { edges: [[START, p, { x: b, default: c }]] }
          p: { rerun: true, steps: [{ launch: [{ node: a, asOutput: true }] }] }
          a: { steps: [{ event: { output: 1, route: x } }] }
  - call: rehearse
    args:
      title: output of a child stands in after a pause
      plan:
        nodes:
          main: { edges: [[START, p, z]] }
          p: { rerun: true, steps: [{ launch: [{ node: a, asOutput: true }] }, { launch: [{ node: q }] }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: child that waits for an output
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: a }] }, { launch: [{ node: b }] }] }
          a: { waits: true }
          b: { waits: true, steps: [{ event: { route: x } }] }
  - Done.
expect:
  results:
    - response:
        title: numbered for each name
        turns:
          - {
              ran: { p: [go], a: [1, nothing, nothing, 4], b: [nothing] },
              notes: { a: ["1", "2nd", n3, "2"], p: [1, nothing, nothing, nothing, 4], b: ["1"] },
            }
    - response:
        title: named before numbered
        turns:
          - { ran: { p: [go], a: [nothing, nothing] }, notes: { p: [a, a] } }
    - response: { title: "one name, one run", turns: [{ ran: { p: [go], a: [1] }, notes: { p: [1, 1, 1] } }] }
    - response:
        title: number after a numbered run
        turns:
          - { ran: { p: [go], a: [nothing] }, notes: { p: [a, refused at launch] } }
    - response:
        title: branches
        turns:
          - { ran: { p: [go], a: [nothing, nothing, nothing, nothing] }, notes: { p: [a, a, a, a] } }
    - response:
        title: output of a grandchild
        turns:
          - { ran: { p: [go], q: [nothing], a: [nothing], z: [a] }, notes: { q: [a], p: [a] } }
    - response:
        title: output that is already given
        turns:
          - { ran: { p: [go], a: [nothing], z: [a] }, notes: { p: [a] } }
    - response:
        title: write beside an output that is already given
        turns:
          - { ran: { p: [go], a: [nothing], z: [a] }, notes: { p: [a] } }
    - response:
        title: failure is caught
        turns:
          - { ran: { p: [go], a: [nothing, nothing], q: [nothing] }, notes: { p: [Jam at p/a@x, Jam at p/q/a] } }
    - response: { title: entry as the root, turns: [{ ran: { main: [go], a: [1] }, notes: { main: [a] } }] }
    - response:
        title: entry without output
        turns:
          - { ran: { e: [go], a: [nothing], z: [nothing] }, notes: { e: [a] } }
    - response:
        title: entry whose child gives the output
        turns:
          - { ran: { e: [go], a: [nothing], z: [a] }, notes: { e: [a] } }
    - response:
        title: entry pauses
        turns:
          - { ran: { e: [go], a: [nothing], q: [nothing] }, notes: { e: [a] } }
          - { ran: { e: [go], z: [nothing] }, notes: { e: [a, 1] } }
    - response:
        title: finished children are not run again
        turns:
          - { ran: { p: [go], a: [1], r: [nothing], q: [one] }, notes: { p: [1, nothing] } }
          - { ran: { p: [go], q: [two] }, notes: { p: [1, nothing, 1] } }
          - { ran: { p: [go], z: [done] }, notes: { p: [1, nothing, 1, 2] } }
    - response:
        title: child that runs again
        turns:
          - { ran: { p: [go], q: [5] } }
          - { ran: { p: [go], q: [5], z: [done] }, notes: { q: [1], p: [nothing] } }
    - response:
        title: answer stands in for the parent's output
        turns:
          - { ran: { p: [go], q: [nothing] } }
          - { ran: { p: [go], z: [1] }, notes: { p: [1] } }
    - response:
        title: items pause one by one
        turns:
          - { ran: { a: [go], w: [x, ask] } }
          - { ran: { w: [v], z: [[x, 1, v]] } }
    - response: { title: items pause together, turns: [{ ran: { a: [go], w: [x, v] } }, { ran: { z: [[1, 2]] } }] }
    - response:
        title: paused entry as the root
        turns:
          - { ran: { main: [go], a: [nothing], q: [nothing] }, notes: { main: [a] } }
    - response:
        title: output of a finished child stands in again
        turns:
          - { ran: { p: [go], q: [nothing] } }
          - { ran: { p: [go], a: [nothing], z: [a] }, notes: { p: [1, a] } }
    - response:
        title: finished child is looked up twice
        turns:
          - { ran: { p: [go], a: [nothing], q: [nothing] }, notes: { p: [a, a] } }
          - { ran: { p: [go] }, notes: { p: [a, a, 1] } }
    - response:
        title: child that spoke before it asked
        turns:
          - { ran: { p: [go], q: [nothing] } }
          - { ran: { p: [go] }, notes: { p: [{ size: 1 }] } }
    - response:
        title: the first failing item counts
        turns:
          - { ran: { a: [go], p: [nothing], w: [1, 2] }, notes: { p: [Leak at p/w] } }
    - response: { title: number as the first name, turns: [{ ran: { p: [go], a: [nothing] } }] }
    - response: { title: blank name for a run, turns: [{}] }
    - response:
        title: branch of a child that is not run again
        turns: [{ notes: { p: [p@1.a@1] } }, { notes: { p: [p@1.a@1, p@1] } }]
    - response:
        title: child with an output and an open question
        turns: [{ ran: { $exactly: { p: [go], q: [nothing] } } }]
    - response:
        title: route of a child stands in
        turns: [{ ran: { a: [nothing] } }]
    - response:
        title: output of a child stands in after a pause
        turns: [{ ran: { a: [nothing] } }, { ran: { z: [a] } }]
    - response:
        title: child that waits for an output
        turns: [{ notes: { p: [a, nothing] } }]
