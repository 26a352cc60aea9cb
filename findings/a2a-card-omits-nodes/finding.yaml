title: adk-js lists none of a workflow's nodes in its A2A card
status: gap
harm: low
topics: [library, a2a, workflows]
reason: adk-python tags the workflow `graph_workflow`, and adds a skill for each node. adk-js gives it one skill, tagged `workflow`.
workaround: Write the card yourself, and serve it from both.
where:
  py: a2a/utils/agent_card_builder.py
  js: a2a/agent_card.js
versions: [py@2.17.1, js@2.0.0]
