about: After-agent callbacks run in order until one returns content, and their writes are saved either way.
agent: closing_callbacks
queries: [A trim, Another]
model: [Done., Done again.]
expect:
  texts: [Done., Done again., The next one is free.]
  state: { visits: 2, stranger_at: 1 }
