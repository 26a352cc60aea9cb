about: A node's partial messages reach the client before the whole one.
agent: node_messages
via: [server, a2a]
streaming: true
queries: [Speak]
expect:
  wire: { $contains: '"end."' }
  finalText: The end.
