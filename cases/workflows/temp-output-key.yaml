about: "A function node reads the temp: output key of the agent node before it."
agent: temp_output_key
via: server
queries:
  - Hello.
model:
  - Answer 32.
expect:
  outcome: completed
