about: An agent node takes a message as its input, quotes the outputs of earlier nodes, and may run in a scope of its own.
agent: agent_node_settings
queries: [Send this]
model: [Five euros., The red sack.]
expect:
  requests: [{ instruction: { $contains: Price 3 kg and 40 cm. } }, { history: [{ text: Five euros. }] }]
