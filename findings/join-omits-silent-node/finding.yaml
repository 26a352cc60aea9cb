title: A join hands on `null` for a node without output in adk-python, and leaves the node out in adk-js
status: undecided
harm: low
topics: [workflows]
reason: adk-js puts `undefined` under the node's name, which is lost when the output is saved or shown to a model.
workaround: Let every node before a join return something.
where:
  py: workflow/_workflow.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
