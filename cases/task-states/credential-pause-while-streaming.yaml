about: A credential request pauses a streamed turn.
agent: pausing_tools
via: server
streaming: true
queries: [Show me the deed]
model: [{ call: read_deed }, Please wait.]
expect:
  calls: [read_deed, adk_request_credential]
  requests: { $count: 1 }
