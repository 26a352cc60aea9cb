title: The reply schema of a pause forbids further keys in adk-js only
status: undecided
harm: low
topics: [schemas, long-running, workflows]
reason: "zod writes `additionalProperties: false` and pydantic does not. A client that validates against the schema refuses on adk-js a reply that it sends on adk-python."
workaround: Have the client send only the keys that the schema names.
where:
  py: workflow/utils/_workflow_hitl_utils.py
  js: workflow/utils/hitl_utils.js
versions: [py@2.17.1, js@2.0.0]
