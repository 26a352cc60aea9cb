title: After a credential arrives, adk-python does not ask the model while a long-running call of that reply is open
status: undecided
harm: low
topics: [auth, long-running]
reason: The answer continues the invocation, and adk-python pauses it again for the call that has no result. adk-js starts a new invocation and asks the model, with that call unanswered.
where:
  py: flows/llm_flows/core/_resume.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
