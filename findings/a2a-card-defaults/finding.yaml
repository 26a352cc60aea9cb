title: A generated A2A card has other defaults and another layout in adk-js
status: undecided
harm: low
topics: [library, a2a]
reason: adk-python writes an A2A 1.0 card, with `supportedInterfaces`, version `0.0.1`, the mode `text/plain` and a stand-in description. adk-js writes a 0.3 card, with `url`, version `1.0.0` and the mode `text`.
workaround: Write the card yourself, and serve it from both.
where:
  py: a2a/utils/agent_card_builder.py
  js: a2a/agent_card.js
versions: [py@2.17.1, js@2.0.0]
