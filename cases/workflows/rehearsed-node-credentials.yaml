about: A node that needs a credential asks once, and runs when it has a bare credential or its own request filled in.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - call: rehearse
    args:
      title: key serves two nodes
      plan:
        nodes:
          main: { edges: [[START, a, b]] }
          a: { lock: key, rerun: true, steps: [{ unlock: key }] }
          b: { like: base, lock: key, rerun: true }
          base: { steps: [{ unlock: key }] }
        turns: [go, { credential: { result: brass } }]
  - call: rehearse
    args:
      title: bare token
      plan:
        nodes:
          main: { edges: [[START, a]] }
          a: { like: base, lock: bearer, rerun: true }
          base: { steps: [{ unlock: bearer }] }
        turns: [go, { credential: { authType: http, http: { scheme: bearer, credentials: { token: pass } } } }]
  - call: rehearse
    args:
      title: request filled in
      plan:
        nodes: { main: { edges: [[START, a]] }, a: { lock: basic, rerun: true, steps: [{ unlock: basic }] } }
        turns:
          [
            go,
            {
              grant:
                { exchangedAuthCredential: { authType: http, http: { scheme: basic, credentials: { token: pass } } } },
            },
          ]
  - call: rehearse
    args:
      title: request sent back empty
      plan:
        nodes: { main: { edges: [[START, a]] }, a: { lock: bearer, rerun: true } }
        turns: [go, { grant: {} }]
  - call: rehearse
    args:
      title: sign-in
      plan:
        nodes: { main: { edges: [[START, a]] }, a: { lock: oauth, rerun: true } }
  - Done.
expect:
  results:
    - response:
        title: key serves two nodes
        turns:
          - {}
          - {
              ran: { a: [go], base: [nothing] },
              notes: { a: [{ type: apiKey, secret: brass }], base: [{ type: apiKey, secret: brass }] },
            }
    - response:
        title: bare token
        turns:
          - { told: { a: [{ asks: Please provide your authentication credentials. }] } }
          - { ran: { base: [go] }, notes: { base: [{ type: http, secret: pass }] } }
    - response:
        title: request filled in
        turns:
          - { told: { a: [{ asks: Please provide your authentication credentials. }] } }
          - { ran: { a: [go] }, notes: { a: [{ type: http, secret: pass }] } }
    - response:
        title: request sent back empty
        turns:
          - { told: { a: [{ asks: Please provide your authentication credentials. }] } }
          - {}
    - response: { title: sign-in, turns: [{ told: { a: [{ asks: Please complete the authentication flow. }] } }] }
