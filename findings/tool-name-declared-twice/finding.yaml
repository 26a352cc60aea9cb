title: adk-js refuses to add a second tool of one name to a request, and adk-python declares both
status: intended
basis: google/adk-js#184 chose to fail before Gemini refuses the request.
harm: high
topics: [library, tools]
reason: In adk-js a tool's `processLlmRequest` throws when the request has a tool of its name. adk-python logs a warning and declares both, and calls go to the later one.
workaround: Give each tool its own name.
link: https://github.com/google/adk-js/pull/184
where:
  py: models/llm_request.py
  js: tools/base_tool.js
versions: [py@2.17.1, js@2.0.0]
