about: An agent node whose predecessor has no output is shown the user's message.
agent: sequence_before_agent_node
queries: [When do the roses bloom?]
model: [The beds are watered., In June.]
expect:
  requests:
    - { agent: gardener }
    - { instruction: { $contains: Answer the visitor }, history: [{ text: When do the roses bloom? }] }
