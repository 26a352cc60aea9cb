title: adk-js fails the answer to a long-running call that was made under a parallel agent
status: bug
basis: A valid answer makes the run throw, as the case `human-input/job-answered-on-a-branch` shows.
harm: high
topics: [human-input, agents, long-running]
reason: It runs the whole parallel agent again. The other branches see the answer but not the call, which lies on another branch, and raise.
workaround: Make the app resumable, so that the answer goes to the agent that asked.
where:
  py: runners.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
