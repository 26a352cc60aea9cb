about: A routed model asks its router again only when a model fails before it has answered, and never tries one twice.
agent: own_models
queries: [Go ahead]
model:
  - calls:
      - { call: route, args: { names: [down, wren], picks: [wren], label: "" } }
      - { call: route, args: { names: [down, downer, wren], picks: [down, downer, wren], label: aviary } }
      - { call: route, args: { names: [wren], picks: [], label: "" } }
      - { call: route, args: { names: [wren], picks: [lark], label: "" } }
      - { call: route, args: { names: [down], picks: [down, lark], label: "" } }
      - { call: route, args: { names: [down], picks: [down], label: "" } }
      - { call: route, args: { names: [down, downer, wren], picks: [down, downer, downer, wren], label: "" } }
      - { call: route, args: { names: [cut, wren], picks: [cut, wren], label: "" } }
  - Done.
expect:
  results:
    - response: { name: "RoutedLlm[down (down), wren (wren)]", said: [wren streams], failures: [] }
    - response: { name: aviary, failures: [down of down, downer of down downer], outcome: answered }
    - response: { outcome: no pick }
    - response: { outcome: no such model }
    - response: { outcome: no such model }
    - response: { outcome: down failed }
    - response: { said: [], outcome: downer failed }
    - response: { said: [cut streams], failures: [], outcome: cut failed }
