about: An agent node whose input is empty text still answers.
agent: text_into_agent_node
queries: [Hello]
model: [How can I help?]
expect:
  outputs: ["", How can I help?]
