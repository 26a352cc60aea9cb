about: An agent in a loop speaks again right after its structured answer, and then gives a second one.
agent: output_schema_in_loop
queries: [Did it rain?]
model:
  - { text: One moment., call: read_gauge }
  - { call: set_model_response, args: { mm: 4 } }
  - { text: Once more., call: read_gauge }
  - { call: set_model_response, args: { mm: 5 } }
expect:
  finalText: { $contains: "5" }
  requests: { $count: 4 }
