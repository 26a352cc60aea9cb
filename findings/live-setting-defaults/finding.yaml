title: The defaults of a request's live settings differ
status: intended
basis: The doc comment of adk-js's `createRunConfig` lists its defaults, and adk-python's `RunConfig` declares one for each transcription.
harm: low
topics: [streaming, models, library]
reason: adk-python's `RunConfig` switches on the transcription of input and output. adk-js leaves both unset, and sets `enableAffectiveDialog` to false.
workaround: State these settings in the run's configuration.
where:
  py: agents/run_config.py
  js: agents/run_config.js
versions: [py@2.17.1, js@2.0.0]
