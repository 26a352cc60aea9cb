title: adk-js's built-in tools add nothing to a request that names no model
status: undecided
harm: low
topics: [library, tools]
reason: adk-python refuses such a request. adk-js returns it unchanged, so it can be sent without the tool.
workaround: Set the request's `model` before a tool processes it.
where:
  py: tools/google_search_tool.py
  js: tools/google_search_tool.js
versions: [py@2.17.1, js@2.0.0]
