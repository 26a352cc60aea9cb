about: While streaming, exit_loop ends the turn, so a model that would call it again is not asked.
agent: exit_loop_alone
via: server
streaming: true
queries: [Check the page]
model: [{ call: exit_loop }, { call: exit_loop }, The page is clean.]
expect:
  calls: [exit_loop]
