title: "`transfer_to_agent` takes `agent_name` from a list in adk-python, and a free `agentName` in adk-js"
status: bug
basis: google/adk-js#808 calls the argument's name and the missing list a bug.
harm: medium
topics: [transfers, schemas]
reason: Without the list, a model on adk-js can name an agent that does not exist. The result differs too (null against "Transfer queued"), so recorded evaluations and callbacks that read the call do not carry over.
workaround: Read the target from the event's `actions.transferToAgent`. Callbacks that read the call must accept both argument names.
link: https://github.com/google/adk-js/pull/808
upstreamFix: Merged in google/adk-js#808, for the argument's name and its list.
where:
  py: tools/transfer_to_agent_tool.py
  js: agents/processors/agent_transfer_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
