title: The skills of a generated A2A card are described in other words in adk-js
status: undecided
harm: low
topics: [library, a2a]
reason: adk-python names each sub-agent in the list of what an agent orchestrates, and adk-js gives only the descriptions. adk-js ends each step of a sequence with a full stop, and makes up a description for a tool that has none.
workaround: Write the card yourself, and serve it from both.
where:
  py: a2a/utils/agent_card_builder.py
  js: a2a/agent_card.js
versions: [py@2.17.1, js@2.0.0]
