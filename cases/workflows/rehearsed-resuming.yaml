about: An answer resumes the node that asked. Finished nodes are not run again, and their outputs, routes and branches still count.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - call: rehearse
    args:
      title: route survives
      plan:
        nodes:
          main: { edges: [[START, a, { x: q, default: b }], [q, c]] }
          a: { steps: [{ say: Hm }, { event: { output: 1, route: x } }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }, again]
  - call: rehearse
    args:
      title: route alone survives
      plan:
        nodes:
          main: { edges: [[START, a, { x: q }], [q, c]] }
          a: { steps: [{ event: { route: x } }] }
          q: { rerun: true, steps: [{ ask: q }] }
        turns: [go, { answers: { q: { size: 1 } } }]
  - call: rehearse
    args:
      title: branch of a finished node
      plan:
        nodes:
          main: { edges: [[START, [a, z]], [a, q]] }
          z: { steps: [{ event: { route: x } }] }
          q: { rerun: true, steps: [{ ask: q }, { note: branch }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: message before a question
      plan:
        nodes: { main: { edges: [[START, q, z]] }, q: { rerun: true, steps: [{ say: Hm }, { ask: q }] } }
        turns: [go, { answers: { q: { result: false } } }]
  - call: rehearse
    args:
      title: workflow as a paused branch
      plan:
        nodes:
          main: { edges: [[START, [inner, b], j]] }
          j: { kind: join }
          inner: { edges: [[START, q, a]] }
          q: { rerun: true, steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: input survives
      plan:
        nodes: { main: { edges: [[START, q]] }, q: { rerun: true, steps: [{ ask: q }] } }
        turns: [first, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: input of a nested workflow survives
      plan:
        nodes:
          main: { edges: [[START, inner, z]] }
          inner: { edges: [[START, a, q, b]] }
          q: { steps: [{ ask: q }] }
        turns: [first, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: same name inside and outside
      plan:
        nodes: { main: { edges: [[START, inner, q, a]] }, inner: { edges: [[START, a]] }, q: { steps: [{ ask: q }] } }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: two pauses in a row
      plan:
        nodes: { main: { edges: [[START, a, p, b, q, c]] }, p: { steps: [{ ask: p }] }, q: { steps: [{ ask: q }] } }
        turns:
          [
            go,
            { answers: { p: { result: 1 } } },
            { answers: { q: { result: 2 } } },
            again,
            { answers: { p: { result: 3 } } },
          ]
  - call: rehearse
    args:
      title: two pauses at once
      plan:
        nodes:
          main: { edges: [[START, [p, q], j]] }
          j: { kind: join }
          p: { steps: [{ ask: p }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 2 }, p: { result: 1 } } }]
  - call: rehearse
    args:
      title: text answers neither of two
      plan:
        nodes:
          main: { edges: [[START, [p, q], j]] }
          j: { kind: join }
          p: { steps: [{ ask: p }] }
          q: { steps: [{ ask: q }] }
        turns: [go, go]
  - call: rehearse
    args:
      title: a paused node takes no more input
      plan:
        nodes:
          main: { edges: [[START, [a, b], q]] }
          b: { steps: [{ idle: 2, give: b }] }
          q: { steps: [{ ask: "{input}" }] }
  - call: rehearse
    args:
      title: rounds of a loop are replayed
      plan:
        nodes:
          main: { edges: [[START, a, { again: a, out: q }], [q, z]] }
          a:
            {
              steps:
                [{ onInput: go, event: { output: 1, route: again } }, { onInput: 1, event: { output: 2, route: out } }],
            }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: the next round asks afresh
      plan:
        nodes:
          main: { edges: [[START, a, q, r, { again: q }]] }
          q: { rerun: true, steps: [{ note: answers }, { ask: q }] }
          r: { steps: [{ event: { output: 2, route: again } }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: answers without a schema
      plan:
        nodes:
          main: { edges: [[START, a, b, c, d, z]] }
          a: { steps: [{ ask: a }] }
          b: { steps: [{ ask: b }] }
          c: { steps: [{ ask: c }] }
          d: { steps: [{ ask: d }] }
          z: { steps: [] }
        turns:
          [
            go,
            { answers: { a: { result: "[1]" } } },
            { answers: { b: { result: word } } },
            { answers: { c: { result: 1, more: 2 } } },
            { answers: { d: { result: [1, 2] } } },
          ]
  - call: rehearse
    args:
      title: answers with schemas
      plan:
        nodes:
          main: { edges: [[START, a, b, c, d, z]] }
          a: { steps: [{ ask: a, schema: text }] }
          b: { steps: [{ ask: b, schema: either }] }
          c: { steps: [{ ask: c, schema: switch }] }
          d: { steps: [{ ask: d, schema: number }] }
        turns:
          [
            go,
            { answers: { a: { result: "1" } } },
            { answers: { b: { result: "2" } } },
            { answers: { c: { result: "3" } } },
            { answers: { d: { result: "4" } } },
          ]
  - call: rehearse
    args:
      title: "wrong answer, then the right one"
      plan:
        nodes: { main: { edges: [[START, q, z]] }, q: { steps: [{ ask: q, schema: size }] } }
        turns: [go, { answers: { q: { size: big } } }, { answers: { q: { size: 1, unit: m } } }]
  - call: rehearse
    args:
      title: answer to nothing
      plan:
        nodes: { main: { edges: [[START, q, z]] }, q: { steps: [{ ask: q }] } }
        turns: [go, { answers: { other: { result: 1 } } }, { answers: { q: { result: 2 } } }]
  - call: rehearse
    args:
      title: one of two pauses answered
      plan:
        nodes:
          main: { edges: [[START, [p, q], j]] }
          j: { kind: join }
          p: { steps: [{ ask: p }] }
          q: { steps: [{ ask: q }] }
        turns: [go, { answers: { q: { result: 2 } } }, { answers: { p: { result: 1 } } }]
  - call: rehearse
    args:
      title: two questions of one node
      plan:
        nodes: { main: { edges: [[START, q, z]] }, q: { steps: [{ ask: a b }] } }
        turns: [go, { answers: { a: { result: 1 }, b: { result: 2 } } }]
  - call: rehearse
    args:
      title: two questions of a child
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: q }] }] }
          q: { steps: [{ ask: a b }] }
        turns: [go, { answers: { a: { result: 1 } } }, { answers: { b: { result: 2 } } }]
  - call: rehearse
    args:
      title: answer given twice
      plan:
        nodes: { main: { edges: [[START, p, q]] }, p: { steps: [{ ask: p }] }, q: { steps: [{ ask: q }] } }
        turns: [go, { answers: { p: { result: 1 } } }, { answers: { p: { result: 2 } } }]
  - call: rehearse
    args:
      title: branch of an answered node
      plan:
        nodes:
          main: { edges: [[START, [inner, z]]] }
          z: { steps: [{ event: { route: x } }] }
          inner: { edges: [[START, q, b]] }
          q: { steps: [{ ask: q }] }
          b: { steps: [{ note: branch }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: first node that left no event
      plan:
        nodes: { main: { edges: [[START, a, q]] }, a: { steps: [] }, q: { steps: [{ ask: q }] } }
        turns: [go, { answers: { q: { result: 1 } } }]
  - Done.
expect:
  results:
    - response:
        title: route survives
        turns:
          - { ran: { a: [go], q: [1] } }
          - { ran: { c: [1] } }
          - { ran: { a: [again], q: [1] } }
    - response:
        title: route alone survives
        turns:
          - { ran: { a: [go], q: [nothing] } }
          - { ran: { q: [nothing], c: [nothing] }, notes: { q: [{ size: 1 }] } }
    - response:
        title: branch of a finished node
        turns:
          - { ran: { a: [go], z: [go], q: [a] }, notes: { q: [a@1] } }
          - { ran: { q: [a] }, notes: { q: [1, a@1] } }
    - response:
        title: message before a question
        turns:
          - { ran: { q: [go] } }
          - { ran: { q: [go], z: [nothing] }, notes: { q: [false] } }
    - response:
        title: workflow as a paused branch
        turns:
          - { ran: { b: [go], q: [go] } }
          - { ran: { q: [go], a: [nothing] }, notes: { q: [1] } }
    - response: { title: input survives, turns: [{ ran: { q: [first] } }, { ran: { q: [first] }, notes: { q: [1] } }] }
    - response:
        title: input of a nested workflow survives
        turns:
          - { ran: { a: [first], q: [a] } }
          - { ran: { b: [1], z: [b] } }
    - response: { title: same name inside and outside, turns: [{ ran: { a: [go], q: [a] } }, { ran: { a: [1] } }] }
    - response:
        title: two pauses in a row
        turns:
          - { ran: { a: [go], p: [a] } }
          - { ran: { b: [1], q: [b] } }
          - { ran: { c: [2] } }
          - { ran: { a: [again], p: [a] } }
          - { ran: { b: [3], q: [b] } }
    - response: { title: two pauses at once, turns: [{ ran: { p: [go], q: [go] } }, {}] }
    - response:
        title: text answers neither of two
        turns:
          - { ran: { p: [go], q: [go] } }
          - { ran: { p: [go], q: [go] } }
    - response: { title: a paused node takes no more input, turns: [{ ran: { a: [go], b: [go], q: [a] } }] }
    - response: { title: rounds of a loop are replayed, turns: [{ ran: { a: [go, 1], q: [2] } }, { ran: { z: [1] } }] }
    - response:
        title: the next round asks afresh
        turns:
          - { ran: { a: [go], q: [a] }, notes: { q: [{}] } }
          - { ran: { q: [a, 2], r: [nothing] }, notes: { q: [{ q: 1 }, 1, {}] } }
    - response:
        title: answers without a schema
        turns:
          - { ran: { a: [go] } }
          - { ran: { b: [[1]] } }
          - { ran: { c: [word] } }
          - { ran: { d: [{ result: 1, more: 2 }] } }
          - { ran: { z: [[1, 2]] } }
    - response:
        title: answers with schemas
        turns:
          - { ran: { a: [go] } }
          - { ran: { b: ["1"] } }
          - {}
          - { ran: { d: [3] } }
          - { ran: { z: [4] } }
    - response: { title: "wrong answer, then the right one", turns: [{ ran: { q: [go] } }, { failure: refused }, {}] }
    - response: { title: answer to nothing, turns: [{ ran: { q: [go] } }, { failure: refused }, { ran: { z: [2] } }] }
    - response: { title: one of two pauses answered, turns: [{ ran: { p: [go], q: [go] } }, {}, {}] }
    - response: { title: two questions of one node, turns: [{ ran: { q: [go] } }, {}] }
    - response:
        title: two questions of a child
        turns:
          - { ran: { p: [go], q: [nothing] } }
          - {}
          - { ran: { p: [go] } }
    - response: { title: answer given twice, turns: [{ ran: { p: [go] } }, { ran: { q: [1] } }, {}] }
    - response:
        title: branch of an answered node
        turns: [{ ran: { q: [go] } }, { notes: { b: [inner@1] } }]
    - response: { title: first node that left no event, turns: [{ ran: { a: [go], q: [nothing] } }, {}] }
