about: A clone keeps what it does not override, and gets sub-agents of its own.
agent: cloned_agents
queries: [Sing]
model: [Low tide, High tide]
expect:
  authors: [drafter, second_drafter]
  requests: [{ instruction: { $contains: Write a verse. } }, { instruction: { $contains: Answer Low tide. } }]
  state: { verse: High tide }
