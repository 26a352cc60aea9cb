title: An input that breaks a node's schema is the workflow's error in adk-python, and the node's in adk-js
status: undecided
harm: low
topics: [workflows, schemas, errors]
reason: adk-python checks the input before it starts the node, and adk-js as the node's first act. Both fail the run, but the error event has another path and code, and the words of pydantic or of zod.
workaround: Have the client look for the node's name in the error's message.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: workflow/base_node.js
versions: [py@2.17.1, js@2.0.0]
