title: When it resumes a workflow, adk-js runs each finished node again that gave no output
status: undecided
harm: high
topics: [workflows, human-input]
reason: adk-js takes a node for finished only if the session holds its output or route. So a node that only writes state or sends something does that twice. adk-python skips it.
workaround: Let every node return something.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
