title: The runtimes send different generation settings to the Interactions API
status: bug
basis: adk-js sends the two penalties, which the API refuses according to the comment on adk-python's `_UNSUPPORTED_SAMPLING_PARAMS`.
harm: medium
topics: [models]
reason: adk-js leaves out `seed` and the thinking level. It sends `topK`, which adk-python's client has no field for, and the two penalties, which adk-python drops because that API has none.
workaround: Leave `useInteractionsApi` off for an agent that needs one of these settings.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
