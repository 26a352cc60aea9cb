title: In a resumable app, a long-running call without a result pauses adk-python even when other calls of its reply have results
status: intended
basis: The docstring of adk-python's `decide_resume` says that a resumable invocation pauses while a call is unanswered.
harm: medium
topics: [long-running]
reason: adk-python checks for open calls before each request of a resumable app. adk-js asks the model again, with that call unanswered.
workaround: Have the long-running tool return an interim result.
where:
  py: flows/llm_flows/core/_resume.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
