about: Hooks that return nothing are called in a fixed order and change nothing, behind the logging plugin too.
agent: plugin_observer
via: server
queries: [Read the log, Read it again]
model: [{ call: read_log }, Read., { call: read_log }, Read again.]
expect:
  texts: [Read., Read again.]
  results:
    - response: { seen: [user message, before run, before model, after model, event of keeper, before tool] }
    - response:
        seen:
          - after tool
          - event of keeper
          - before model
          - after model
          - event of keeper
          - after run
          - user message
          - before run
          - before model
          - after model
          - event of keeper
          - before tool
