title: After an answer that breaks a pause's schema, adk-python refuses the right one too
status: bug
basis: A valid answer fails the run, because `_rehydration_utils.py` raises on the earlier one at every resume.
harm: high
topics: [workflows, human-input]
reason: Both save the wrong answer and fail that request. adk-python checks every saved answer again when it resumes, so the pause can never be answered. adk-js refuses only the newest message.
workaround: On adk-python, check an answer against the schema in the client.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
