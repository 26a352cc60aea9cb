about: An OAuth request gives the client an address to visit, and keeps the client secret from it.
agent: credential_tools
via: server
volatile: [state]
services: { PROVIDER: [] }
queries: [How many laps?]
model: [{ call: count_laps }]
expect:
  calls: [count_laps, adk_request_credential]
  wire: { $all: [{ $contains: /authorize? }, { $contains: scope=laps }, { $lacks: made-up-secret }] }
