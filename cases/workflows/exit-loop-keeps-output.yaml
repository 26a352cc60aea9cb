about: A loop that was transferred to ends with exit_loop, and its last output stays in the state.
agent: exit_loop_output_key
scripted: true
queries: [A headline about the flood]
model: [{ transfer: press }, River rises., { call: exit_loop }]
expect:
  calls: [transfer_to_agent, exit_loop]
  state: { headline: River rises. }
