about: A streamed call whose arguments are not JSON does not run.
agent: interactions_api
via: server
streaming: true
queries: [Stamp it]
model:
  - interaction:
      events:
        - {
            event_type: step.start,
            index: 0,
            step: { type: function_call, id: stamp-1, name: stamp_card, arguments: {} },
          }
        - { event_type: step.delta, index: 0, delta: { type: arguments_delta, arguments: '{"twice": tr' } }
        - { event_type: step.stop, index: 0 }
  - Stamped.
expect:
  errors: [JSON_PARSE_ERROR]
