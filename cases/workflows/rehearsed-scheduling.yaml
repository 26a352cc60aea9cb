about: Routes, joins, waiting nodes and limits decide which nodes run, with what input and on which branch.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - call: rehearse
    args:
      title: no edge fits
      plan:
        nodes: { main: { edges: [[START, a, { x: b }]] }, a: { steps: [{ event: { route: z, output: 1 } }] } }
  - call: rehearse
    args:
      title: no route given
      plan:
        nodes: { main: { edges: [[START, a, { undefined: b, "null": c, default: d }]] } }
  - call: rehearse
    args:
      title: routes that are zero and false
      plan:
        nodes:
          main: { edges: [[START, a, { "0": b, "1": c }], [b, { "false": d, "true": e }]] }
          a: { steps: [{ event: { route: 0 } }] }
          b: { steps: [{ event: { route: false, output: 0 } }] }
  - call: rehearse
    args:
      title: plain edge beside the default
      plan:
        nodes: { main: { edges: [[START, a, b], [a, { x: c, default: d }]] }, b: { steps: [] } }
  - call: rehearse
    args:
      title: join inside a branch
      plan:
        nodes:
          main: { edges: [[START, [a, z]], [a, [b, c], j, d]] }
          j: { kind: join }
          z: { steps: [{ note: branch }] }
          b: { steps: [] }
          c: { steps: [{ idle: 1 }] }
          d: { steps: [{ note: branch }, { give: d }] }
  - call: rehearse
    args:
      title: join waits for a slow node
      plan:
        nodes:
          main: { edges: [[START, [a, b], j, c]] }
          j: { kind: join }
          b: { steps: [{ idle: 2, give: late }] }
  - call: rehearse
    args:
      title: join that is never complete
      plan:
        nodes:
          main: { edges: [[START, a, { x: b, z: c }, j, d]] }
          j: { kind: join }
          a: { steps: [{ event: { route: x } }] }
  - call: rehearse
    args:
      title: triggers queue for a busy node
      plan:
        nodes:
          main: { edges: [[START, [a, b, c], d]] }
          b: { steps: [{ idle: 1, give: b }] }
          c: { steps: [{ idle: 2, give: c }] }
          d: { steps: [{ note: run }, { onInput: a, idle: 4 }, { note: branch }, { echo: true }] }
  - call: rehearse
    args:
      title: waiting for an output
      plan:
        nodes:
          main: { edges: [[START, [a, b], w, c]] }
          b: { steps: [{ idle: 2, give: b }] }
          w: { waits: true, steps: [{ onInput: b, give: both }] }
  - call: rehearse
    args:
      title: waiting for a route
      plan:
        nodes:
          main: { edges: [[START, [a, b], w, { x: c, default: d }]] }
          b: { steps: [{ idle: 2, give: b }] }
          w: { waits: true, steps: [{ onInput: b, event: { route: x } }] }
  - call: rehearse
    args:
      title: a waiting node holds up a join
      plan:
        nodes:
          main: { edges: [[START, [w, b], j]] }
          j: { kind: join }
          w: { waits: true, steps: [] }
          b: { steps: [{ idle: 1, give: b }] }
  - call: rehearse
    args:
      title: two at a time
      plan:
        nodes:
          main: { edges: [[START, [a, b, c]]], concurrency: 2 }
          a: { steps: [{ idle: 2, set: { a: 1 } }] }
          b: { steps: [{ read: a }, { idle: 4, set: { b: 1 } }] }
          c: { steps: [{ read: a }, { read: b }] }
  - call: rehearse
    args:
      title: two final outputs
      plan:
        nodes: { main: { edges: [[START, [a, b]]] } }
  - call: rehearse
    args:
      title: nested workflow without output
      plan:
        nodes: { main: { edges: [[START, inner, b]] }, inner: { edges: [[START, a, q]] }, q: { steps: [] } }
  - call: rehearse
    args:
      title: one of two ends has an output
      plan:
        nodes: { main: { edges: [[START, inner, c]] }, inner: { edges: [[START, [a, b]]] }, a: { steps: [] } }
  - call: rehearse
    args:
      title: run numbers in a loop
      plan:
        nodes:
          main: { edges: [[START, a, { again: a, out: b }]] }
          a:
            {
              steps:
                [
                  { note: run },
                  { onInput: go, event: { output: 1, route: again } },
                  { onInput: 1, event: { output: 2, route: out } },
                ],
            }
  - call: rehearse
    args:
      title: node as the root
      plan:
        nodes: { main: { steps: [{ echo: true }] } }
        turns:
          [
            { parts: [{ text: "one " }, { text: two }] },
            { parts: [{ inlineData: { mimeType: image/png, data: AAAA } }] },
          ]
  - Done.
expect:
  results:
    - response: { title: no edge fits, turns: [{ ran: { a: [go] } }] }
    - response: { title: no route given, turns: [{ ran: { a: [go], d: [a] } }] }
    - response: { title: routes that are zero and false, turns: [{ ran: { a: [go], b: [nothing], d: [0] } }] }
    - response: { title: plain edge beside the default, turns: [{ ran: { a: [go], b: [a], d: [a] } }] }
    - response:
        title: join inside a branch
        turns:
          - {
              ran: { a: [go], z: [go], b: [a], c: [a], d: [{ c: nothing, b: nothing }] },
              notes: { z: [z@1], d: [a@1] },
            }
    - response: { title: join waits for a slow node, turns: [{ ran: { a: [go], b: [go], c: [{ b: late, a: a }] } }] }
    - response: { title: join that is never complete, turns: [{ ran: { a: [go], b: [nothing] } }] }
    - response:
        title: triggers queue for a busy node
        turns:
          - { ran: { a: [go], b: [go], c: [go], d: [a, b, c] }, notes: { d: ["1", a@1, "2", b@1, "3", c@1] } }
    - response: { title: waiting for an output, turns: [{ ran: { a: [go], b: [go], w: [a, b], c: [both] } }] }
    - response: { title: waiting for a route, turns: [{ ran: { a: [go], b: [go], w: [a, b], c: [nothing] } }] }
    - response: { title: a waiting node holds up a join, turns: [{ ran: { w: [go], b: [go] } }] }
    - response:
        title: two at a time
        turns:
          - { ran: { a: [go], b: [go], c: [go] }, notes: { b: [nothing], c: [1, nothing] } }
    - response: { title: two final outputs, turns: [{ ran: { a: [go], b: [go] }, failure: refused }] }
    - response: { title: nested workflow without output, turns: [{ ran: { a: [go], q: [a], b: [nothing] } }] }
    - response: { title: one of two ends has an output, turns: [{ ran: { a: [go], b: [go], c: [b] } }] }
    - response: { title: run numbers in a loop, turns: [{ ran: { a: [go, 1], b: [2] }, notes: { a: ["1", "2"] } }] }
    - response: { title: node as the root, turns: [{ ran: { main: [one two] } }, { ran: { main: ["(file)"] } }] }
