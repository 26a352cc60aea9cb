about: While streaming, a loop ends with exit_loop, and no further reply replaces its output.
agent: exit_loop_output_key
via: server
streaming: true
scripted: true
queries: [A headline about the flood]
model: [{ transfer: press }, River rises., { call: exit_loop }, An afterthought., "Anything else?"]
expect:
  calls: [transfer_to_agent, exit_loop]
