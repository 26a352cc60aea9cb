title: In adk-js, a before-tool callback that edits an argument also rewrites the saved call
status: undecided
harm: medium
topics: [callbacks, tools, sessions]
reason: adk-python gives callbacks and the tool a copy of the arguments, and adk-js gives them the object in the model's event. Later requests then show a call that the model never made, including any value that the callback meant for the tool alone. A session in memory keeps the edit, while a database has stored the call before it.
workaround: Leave the arguments alone in the callback, and work out the new value inside the tool.
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
