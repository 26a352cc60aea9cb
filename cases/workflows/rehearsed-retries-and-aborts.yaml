about: A node is retried as far as its settings allow, and a failure, a deadline or an abort stops the work that is under way.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - call: rehearse
    args:
      title: five attempts by default
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { retry: {}, steps: [{ note: attempt, fail: Jam }] } }
  - call: rehearse
    args:
      title: listed by class and by name
      plan:
        nodes:
          main: { edges: [[START, a]] }
          a:
            {
              retry: { attempts: 4, "on": [Jam, Leak] },
              steps: [{ onAttempt: 1, fail: Jam }, { onAttempt: 2, fail: Leak }, { give: 3 }],
            }
  - call: rehearse
    args:
      title: not listed
      plan:
        nodes:
          main: { edges: [[START, a]] }
          a: { retry: { attempts: 4, "on": [Jam] }, steps: [{ onAttempt: 1, fail: Jam }, { fail: Leak }] }
  - call: rehearse
    args:
      title: a failed attempt leaves no result
      plan:
        nodes:
          main: { edges: [[START, a, { x: b, default: c }]] }
          a: { retry: { attempts: 2 }, steps: [{ onAttempt: 1, assign: { output: 1, route: x }, fail: Jam }] }
  - call: rehearse
    args:
      title: a failed attempt leaves no question
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { retry: { attempts: 2 }, steps: [{ onAttempt: 1, ask: q, event: { code: LOW }, fail: Jam }] }
  - call: rehearse
    args:
      title: a retry that asks
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { retry: { attempts: 2 }, timeout: 30, steps: [{ onAttempt: 1, fail: Jam }, { ask: q }] }
        turns: [go, { answers: { q: { result: 1 } } }]
  - call: rehearse
    args:
      title: launched node is retried
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: a }] }] }
          a: { retry: { attempts: 3 }, steps: [{ note: attempt }, { onAttempt: 1, fail: Jam }, { give: 1 }] }
  - call: rehearse
    args:
      title: nested failure is reported once
      plan:
        nodes:
          main: { edges: [[START, inner, b]] }
          inner: { edges: [[START, a]] }
          a: { steps: [{ fail: Leak }] }
        turns: [go, again]
  - call: rehearse
    args:
      title: error code without a result
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { steps: [{ event: { code: LOW } }] } }
  - call: rehearse
    args:
      title: write of a failed attempt
      plan:
        nodes:
          main: { edges: [[START, a]] }
          a: { retry: { attempts: 2 }, steps: [{ onAttempt: 1, set: { k: 1 }, fail: Jam }, { set: { m: 1 } }] }
  - call: rehearse
    args:
      title: deadline
      plan:
        nodes: { main: { edges: [[START, a, b]] }, a: { timeout: 0.02, steps: [{ say: Starting }, { hang: true }] } }
  - call: rehearse
    args:
      title: deadline met
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { timeout: 30, steps: [{ say: Starting }, { idle: 2, give: 1 }] }
  - call: rehearse
    args:
      title: deadline is retried
      plan:
        nodes:
          main: { edges: [[START, a]] }
          a: { timeout: 0.02, retry: { attempts: 2, "on": [NodeTimeoutError] }, steps: [{ hang: true }] }
  - call: rehearse
    args:
      title: failure stops the others
      plan:
        nodes:
          main: { edges: [[START, [a, b, c, inner, p]], [b, z]] }
          a: { steps: [{ idle: 3, fail: Jam }] }
          b: { steps: [{ hang: true }] }
          c: { timeout: 30, retry: {}, steps: [{ hang: true }] }
          inner: { edges: [[START, d]] }
          d: { timeout: 30, steps: [{ hang: true }] }
          p: { rerun: true, steps: [{ launch: [{ node: e }] }] }
          e: { timeout: 30, steps: [{ hang: true }] }
  - call: rehearse
    args:
      title: abort
      plan:
        nodes:
          main: { edges: [[START, [a, b, c]]] }
          a: { steps: [{ idle: 2, abort: true }] }
          b: { steps: [{ hang: true }] }
          c: { timeout: 30, retry: {}, steps: [{ hang: true }] }
  - call: rehearse
    args:
      title: abort during a delay
      plan:
        nodes:
          main: { edges: [[START, [a, b]]] }
          a: { steps: [{ idle: 2, abort: true }] }
          b: { retry: { delay: 50 }, steps: [{ fail: Leak }] }
  - call: rehearse
    args:
      title: abort before a delay
      plan:
        nodes: { main: { edges: [[START, a]] }, a: { retry: { delay: 50 }, steps: [{ abort: true, fail: Leak }] } }
  - call: rehearse
    args:
      title: abort between items
      plan:
        nodes:
          main: { edges: [[START, a, w]] }
          a: { steps: [{ give: [1, 2, 3] }] }
          w: { mapped: true, workers: 1, steps: [{ onInput: 1, abort: true, hang: true }] }
  - call: rehearse
    args:
      title: abort spares what has finished
      plan:
        nodes:
          main: { edges: [[START, a, inner, z]] }
          a: { timeout: 30, steps: [{ watch: true }] }
          inner: { edges: [[START, b]] }
          b: { steps: [{ watch: true }] }
          z: { steps: [{ watch: true, abort: true, hang: true }] }
  - call: rehearse
    args:
      title: no retry after a failure elsewhere
      plan:
        nodes:
          main: { edges: [[START, [a, b]]] }
          a: { steps: [{ fail: Jam }] }
          b: { retry: { delay: 50 }, steps: [{ idle: 2, fail: Leak }] }
  - call: rehearse
    args:
      title: failure keeps its branch and scope
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ launch: [{ node: inner, branch: far, scope: den }] }] }
          inner: { edges: [[START, a]] }
          a: { steps: [{ fail: Jam }] }
  - call: rehearse
    args:
      title: launch after an abort
      plan:
        nodes:
          main: { edges: [[START, p]] }
          p: { rerun: true, steps: [{ abort: true }, { launch: [{ node: inner }], forgive: true }] }
          inner: { edges: [[START, a]] }
          a: { timeout: 30, steps: [{ hang: true }] }
  - Done.
expect:
  results:
    - response:
        title: five attempts by default
        turns:
          - { ran: { a: [go, go, go, go, go] }, notes: { a: [1, 2, 3, 4, 5] }, blamed: { a: [Jam x5] }, failure: Jam }
    - response: { title: listed by class and by name, turns: [{ ran: { a: [go, go, go] } }] }
    - response: { title: not listed, turns: [{ ran: { a: [go, go] }, blamed: { a: [Leak x2] }, failure: Leak }] }
    - response: { title: a failed attempt leaves no result, turns: [{ ran: { a: [go, go], c: [nothing] } }] }
    - response: { title: a failed attempt leaves no question, turns: [{ ran: { a: [go, go], b: [nothing] } }] }
    - response: { title: a retry that asks, turns: [{ ran: { a: [go, go] } }, { ran: { b: [1] } }] }
    - response:
        title: launched node is retried
        turns:
          - { ran: { p: [go], a: [nothing, nothing] }, notes: { a: [1, 2], p: [1] } }
    - response:
        title: nested failure is reported once
        turns:
          - { ran: { a: [go] }, blamed: { inner/a: [Leak x1] }, failure: Leak }
          - { ran: { a: [again] }, blamed: { inner/a: [Leak x1] }, failure: Leak }
    - response: { title: error code without a result, turns: [{}] }
    - response: { title: write of a failed attempt, turns: [{ ran: { a: [go, go] } }] }
    - response: { title: deadline, turns: [{ ran: { a: [go] }, notes: { a: [stopped] }, failure: a took over 0.02 }] }
    - response: { title: deadline met, turns: [{ ran: { a: [go], b: [1] } }] }
    - response:
        title: deadline is retried
        turns:
          - { ran: { a: [go, go] }, notes: { a: [stopped, stopped] }, failure: a took over 0.02 }
    - response:
        title: failure stops the others
        turns:
          - {
              ran: { a: [go], b: [go], p: [go], c: [go], d: [go], e: [nothing] },
              notes: { b: [stopped], c: [stopped], e: [stopped], d: [stopped] },
              blamed: { a: [Jam x1] },
              failure: Jam,
            }
    - response:
        title: abort
        turns:
          - { ran: { a: [go], b: [go], c: [go] }, notes: { b: [stopped], c: [stopped] } }
    - response: { title: abort during a delay, turns: [{ ran: { a: [go], b: [go] } }] }
    - response: { title: abort before a delay, turns: [{ ran: { a: [go] } }] }
    - response: { title: abort between items, turns: [{ ran: { a: [go], w: [1] }, notes: { w: [stopped] } }] }
    - response:
        title: abort spares what has finished
        turns: [{ notes: { aborted: [z] } }]
    - response:
        title: no retry after a failure elsewhere
        turns: [{ blamed: { $exactly: { a: [Jam x1] } }, failure: Jam }]
    - response:
        title: failure keeps its branch and scope
        turns: [{ blamed: { p/inner/a: [Jam x1, in den on far] }, failure: Jam }]
    - response: { title: launch after an abort, turns: [{ ran: { p: [go] } }] }
