about: A tool that is the first node takes its arguments from the JSON in the user's message.
agent: tool_as_first_node
queries: ['{"width": 3, "depth": 4}']
expect:
  outputs: [{ square_metres: 12 }]
