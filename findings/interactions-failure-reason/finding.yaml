title: adk-js loses the reason why an interaction failed
status: bug
basis: The type of an interaction in `@google/genai` names the field `errors`, and adk-js reads `error`.
harm: medium
topics: [models, errors]
reason: The client library lists the reasons under `errors`, which adk-python reads. adk-js looks for `error`, and reports `UNKNOWN_ERROR`. It also reads that field on a streamed update of the status, where adk-python reads none.
workaround: Leave `useInteractionsApi` off where a client acts on the error's code.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
