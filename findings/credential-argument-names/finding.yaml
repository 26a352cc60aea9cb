title: The arguments of a tool's credential request are camel case in adk-python, and snake case in adk-js
status: undecided
harm: medium
topics: [auth, long-running]
reason: adk-python sends `adk_request_credential` with `authConfig` and `functionCallId`, and adk-js with `auth_config` and `function_call_id`, though its function nodes use camel case. A client that was written for one finds nothing to ask the user for on the other.
workaround: Let the client read both spellings.
where:
  py: auth/auth_tool.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
