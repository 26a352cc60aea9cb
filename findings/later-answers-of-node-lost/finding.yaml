title: After a node that asked several questions, adk-js hands on only the first answer
status: bug
basis: The user's later answers never reach the next node, as `workflows/two-questions-of-a-node` shows.
harm: high
topics: [workflows, human-input]
reason: adk-python hands on a map from each question's id to its answer. adk-js counts each question as a run of its own, and resumes only the first. For a node that was launched from code it gives a list of the answers.
workaround: Ask one question with a schema for all the fields, or set `rerunOnResume` and read `resumeInputs`.
where:
  py: workflow/utils/_replay_interceptor.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
