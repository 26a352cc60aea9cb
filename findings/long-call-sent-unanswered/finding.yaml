title: Both runtimes send the model a long-running call that has no result yet
status: bug
basis: The request has fewer responses than calls, and so fails the `valid-request` check in `human-input/silent-job-beside-a-call`.
harm: high
topics: [human-input, long-running, prompts]
reason: A long-running tool that returns nothing leaves its call without a response. When a sibling's result or a new message leads to another request, the call is in it as it stands, and Gemini refuses a turn with fewer responses than calls.
workaround: Return an interim result, such as a status of "pending".
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
