about: A straight chain of two agent nodes.
agent: agent_nodes
sample: workflows/sequence
queries: [Good morning]
model: [Bonjour, { asked: Bonjour, text: Goedemorgen }]
expect:
  texts: [Bonjour, Goedemorgen]
