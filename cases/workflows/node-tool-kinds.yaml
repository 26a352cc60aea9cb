about: Node tools take bare text, launch nodes, return nothing or run again with an answer. A finished call is not resumed in a later turn.
agent: node_tool_kinds
via: server
queries: [Mend it, { answer: adk_request_input, with: { result: rust } }, Thanks]
model:
  - { call: engrave, args: { request: kim } }
  - { call: polish, args: { part: dial } }
  - { call: scrap, args: { part: bell } }
  - { turn: 2, text: The bell is gone. }
  - { turn: 3, text: You are welcome. }
expect:
  results:
    - { name: engrave, response: { engraved: KIM } }
    - { name: polish, response: { result: null } }
    - { name: scrap, response: { part: bell, reason: rust } }
  state: { polished: clean dial }
