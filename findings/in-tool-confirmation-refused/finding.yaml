title: adk-js refuses the answer to a confirmation that a tool requested from inside its body
status: bug
basis: google/adk-js#808 calls it a bug, and the approved tool never runs.
harm: high
topics: [confirmations, tools]
reason: adk-js drops the tool's result event when it saves the request, and on resuming looks for that event as proof that the tool asked. It finds none and throws `IntentMismatchError`. The server answers 500, so a tool without a declared gate that calls `requestConfirmation` can be neither approved nor rejected.
workaround: Move the condition into the tool's `requireConfirmation`, which may be a function of the arguments. The request then has the standard hint and no payload.
link: https://github.com/google/adk-js/issues/808
upstreamFix: Merged in google/adk-js#808.
where:
  py: flows/llm_flows/tools/_confirmation.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
