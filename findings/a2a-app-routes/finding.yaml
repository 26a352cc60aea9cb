title: An agent's A2A application answers at its base path in adk-python, and at `/jsonrpc` and `/rest` in adk-js
status: gap
harm: medium
topics: [library, a2a, server]
reason: Each card names its own addresses, so only a client with a fixed address notices. adk-python offers no REST transport.
workaround: Have clients take the address from the card.
where:
  py: a2a/utils/agent_to_a2a.py
  js: a2a/agent_to_a2a.js
versions: [py@2.17.1, js@2.0.0]
