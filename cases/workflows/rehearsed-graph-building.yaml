about: A graph is built from chains, fan-outs, routing maps and explicit edges, and one that cannot run is refused with the names of the nodes at fault.
agent: workflow_rehearsal
queries: [Rehearse]
model:
  - calls:
      - {
          call: draw,
          args: { title: chain and fan-out, plan: { nodes: { main: { edges: [[START, ant, [bee, cat], dog]] } } } },
        }
      - {
          call: draw,
          args:
            {
              title: keys of a routing map,
              plan:
                {
                  nodes:
                    {
                      main:
                        {
                          edges:
                            [
                              [
                                START,
                                ant,
                                { "7": eel, "-12": bee, "true": cat, "false": dog, v2: fox, "2v": gnu, default: hen },
                              ],
                            ],
                        },
                    },
                },
            },
        }
      - {
          call: draw,
          args:
            {
              title: chain through a routed fan-out,
              plan: { nodes: { main: { edges: [[START, [ant, bee], { x: [cat, dog], z: eel }, fox]] } } },
            },
        }
      - {
          call: draw,
          args:
            {
              title: explicit edges,
              plan:
                {
                  nodes:
                    {
                      main:
                        {
                          edges:
                            [
                              { from: START, to: ant },
                              { from: ant, to: bee, route: [x, 2] },
                              { from: ant, to: bee, route: z },
                              { from: bee, to: ant, route: false },
                            ],
                        },
                    },
                },
            },
        }
      - {
          call: draw,
          args:
            {
              title: diamond with a short cut,
              plan: { nodes: { main: { edges: [[START, [bee, ant]], [ant, [bee, cat]], [bee, cat]] } } },
            },
        }
      - {
          call: draw,
          args:
            {
              title: default routes of two nodes,
              plan: { nodes: { main: { edges: [[START, ant, { default: bee }], [bee, { default: cat }]] } } },
            },
        }
      - { call: draw, args: { title: no start, plan: { nodes: { main: { edges: [[ant, bee]] } } } } }
      - {
          call: draw,
          args: { title: route from the start, plan: { nodes: { main: { edges: [[START, { x: ant }]] } } } },
        }
      - {
          call: draw,
          args: { title: unreachable nodes, plan: { nodes: { main: { edges: [[START, ant], [dog, cat, bee]] } } } },
        }
      - {
          call: draw,
          args: { title: edge into the start, plan: { nodes: { main: { edges: [[START, ant, { x: START }]] } } } },
        }
      - {
          call: draw,
          args: { title: edge given twice, plan: { nodes: { main: { edges: [[START, ant, bee], [ant, bee]] } } } },
        }
      - {
          call: draw,
          args:
            {
              title: route given twice,
              plan: { nodes: { main: { edges: [[START, ant, { x: bee }], { from: ant, to: bee, route: [z, x] }] } } },
            },
        }
      - {
          call: draw,
          args:
            {
              title: default among other routes,
              plan: { nodes: { main: { edges: [[START, ant], { from: ant, to: bee, route: [x, __DEFAULT__] }] } } },
            },
        }
      - {
          call: draw,
          args:
            {
              title: cycle without a way out,
              plan: { nodes: { main: { edges: [[START, dog, ant, eel], [ant, bee, cat, ant]] } } },
            },
        }
      - {
          call: draw,
          args:
            {
              title: cycle behind a route,
              plan: { nodes: { main: { edges: [[START, ant, { x: bee }], [bee, cat, bee]] } } },
            },
        }
      - {
          call: draw,
          args: { title: node that follows itself, plan: { nodes: { main: { edges: [[START, ant, ant]] } } } },
        }
      - {
          call: draw,
          args:
            {
              title: names used twice,
              plan:
                {
                  nodes:
                    {
                      main: { edges: [[START, cat, ant, bee, cat2, ant2]] },
                      cat2: { like: cat, name: cat },
                      ant2: { like: ant, name: ant },
                    },
                },
            },
        }
      - { call: draw, args: { title: empty routing map, plan: { nodes: { main: { edges: [[START, ant, {}]] } } } } }
      - {
          call: draw,
          args: { title: number as a target, plan: { nodes: { main: { edges: [[START, ant, { x: 5 }]] } } } },
        }
      - {
          call: draw,
          args: { title: number in a fan-out, plan: { nodes: { main: { edges: [[START, ant, { x: [bee, 5] }]] } } } },
        }
      - { call: draw, args: { title: number in a chain, plan: { nodes: { main: { edges: [[START, ant, 5]] } } } } }
      - { call: draw, args: { title: number as an edge, plan: { nodes: { main: { edges: [[START, ant], 5] } } } } }
      - {
          call: draw,
          args:
            {
              title: two routing maps in a row,
              plan: { nodes: { main: { edges: [[START, ant, { x: bee }, { z: cat }]] } } },
            },
        }
      - {
          call: draw,
          args:
            { title: limit of one and a half, plan: { nodes: { main: { edges: [[START, ant]], concurrency: 1.5 } } } },
        }
      - { call: draw, args: { title: blank name, plan: { nodes: { main: { edges: [[START, " "]] } } } } }
      - { call: draw, args: { title: limit of no workers, plan: { nodes: { main: { mapped: true, workers: 0 } } } } }
      - { call: draw, args: { title: limit on a node that is not mapped, plan: { nodes: { main: { workers: 2 } } } } }
  - Done.
expect:
  results:
    - response:
        {
          title: chain and fan-out,
          edges:
            [[__START__, ant, always], [ant, bee, always], [ant, cat, always], [bee, dog, always], [cat, dog, always]],
        }
    - response:
        {
          title: keys of a routing map,
          edges:
            [
              [__START__, ant, always],
              [ant, eel, 7],
              [ant, bee, -12],
              [ant, cat, true],
              [ant, dog, false],
              [ant, fox, v2],
              [ant, gnu, "2v"],
              [ant, hen, __DEFAULT__],
            ],
        }
    - response:
        {
          title: chain through a routed fan-out,
          edges:
            [
              [__START__, ant, always],
              [__START__, bee, always],
              [ant, cat, x],
              [ant, dog, x],
              [bee, cat, x],
              [bee, dog, x],
              [ant, eel, z],
              [bee, eel, z],
              [cat, fox, always],
              [dog, fox, always],
              [eel, fox, always],
            ],
        }
    - response:
        {
          title: explicit edges,
          edges: [[__START__, ant, always], [ant, bee, [x, 2]], [ant, bee, z], [bee, ant, false]],
        }
    - response:
        {
          title: diamond with a short cut,
          edges:
            [
              [__START__, bee, always],
              [__START__, ant, always],
              [ant, bee, always],
              [ant, cat, always],
              [bee, cat, always],
            ],
        }
    - response:
        {
          title: default routes of two nodes,
          edges: [[__START__, ant, always], [ant, bee, __DEFAULT__], [bee, cat, __DEFAULT__]],
        }
    - response: { title: no start, refused: true, names: [] }
    - response: { title: route from the start, refused: true, names: [ant] }
    - response: { title: unreachable nodes, refused: true, names: [bee, cat, dog] }
    - response: { title: edge into the start, refused: true, names: [] }
    - response: { title: edge given twice, refused: true, names: [ant, bee] }
    - response: { title: route given twice, refused: true, names: [ant, bee] }
    - response: { title: default among other routes, refused: true, names: [ant, bee] }
    - response: { title: cycle without a way out, refused: true, names: [ant, bee, cat] }
    - response: { title: cycle behind a route, refused: true, names: [bee, cat] }
    - response: { title: node that follows itself, refused: true, names: [ant] }
    - response: { title: names used twice, refused: true, names: [ant, cat] }
    - response: { title: empty routing map, refused: true, names: [] }
    - response: { title: number as a target, refused: true, names: [] }
    - response: { title: number in a fan-out, refused: true, names: [] }
    - response: { title: number in a chain, refused: true, names: [] }
    - response: { title: number as an edge, refused: true, names: [] }
    - response: { title: two routing maps in a row, refused: true, names: [] }
    - response: { title: limit of one and a half, refused: true, names: [] }
    - response: { title: blank name, refused: true, names: [] }
    - response: { title: limit of no workers, refused: true, names: [] }
    - response: { title: limit on a node that is not mapped, refused: true, names: [] }
