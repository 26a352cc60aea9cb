about: The graphs on whose validity the runtimes disagree. Both accept an ordinary one.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - calls:
      - { call: draw, args: { title: ordinary, plan: { nodes: { main: { edges: [[START, ant]], concurrency: 1 } } } } }
      - {
          call: draw,
          args:
            {
              title: two default routes,
              plan: { nodes: { main: { edges: [[START, ant, { default: [bee, cat] }]] } } },
            },
        }
      - {
          call: draw,
          args:
            {
              title: routed beside unconditional,
              plan: { nodes: { main: { edges: [[START, ant, bee], [ant, { x: bee }]] } } },
            },
        }
      - { call: draw, args: { title: no edges, plan: { nodes: { main: { edges: [] } } } } }
      - {
          call: draw,
          args: { title: limit of zero, plan: { nodes: { main: { edges: [[START, ant]], concurrency: 0 } } } },
        }
      - { call: draw, args: { title: name in spaces, plan: { nodes: { main: { edges: [[START, " ant "]] } } } } }
  - Done.
expect:
  results:
    - response: { title: ordinary, edges: [[__START__, ant, always]] }
    - response: { title: two default routes }
    - response: { title: routed beside unconditional }
    - response: { title: no edges }
    - response: { title: limit of zero }
    - response: { title: name in spaces }
