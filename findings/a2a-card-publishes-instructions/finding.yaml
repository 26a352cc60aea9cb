title: adk-js puts an agent's instructions into its public A2A card
status: intended
basis: google/adk-js#187 presents the instructions in the card as a feature, and a comment in adk-python's `agent_card_builder.py` rules them out.
harm: high
topics: [library, a2a, security]
reason: A card is served without authentication, so adk-python describes an agent only by its description. adk-js adds the instruction and the global instruction, with `you` turned into `I`, and calls those that are functions. `adk api_server --a2a` serves that card too.
workaround: Pass a card of your own to `toA2a`.
link: https://github.com/google/adk-js/pull/187
where:
  py: a2a/utils/agent_card_builder.py
  js: a2a/agent_card.js
versions: [py@2.17.1, js@2.0.0]
