about: The model asks for a missing field with the built-in input tool.
agent: request_input_tool
sample: hitl/request_input_tool
via: server
queries: [A table tonight, { answer: adk_request_input, with: { guests: 4 } }]
model: [{ call: adk_request_input, args: { message: "How many guests?" } }, { turn: 2, text: Booked for four. }]
expect:
  calls: [{ name: adk_request_input, longRunning: true }]
  finalText: Booked for four.
