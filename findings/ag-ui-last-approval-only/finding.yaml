title: Of two AG-UI interrupts that are approved together, only the last is applied
status: bug
basis: An approved tool does not run, as the case `ag-ui/two-interrupts` shows.
harm: high
topics: [ag-ui, confirmations]
reason: "`ag-ui-adk` stores the earlier answer in its session and passes only the last one to the runner, so the first tool never runs although the client approved it. Both runtimes apply two answers that arrive in one message."
workaround: Let only one interrupt be open at a time. An after-model callback can keep just the first gated call of a reply.
where:
  py: ag_ui_adk/adk_agent.py
  js: ag_ui_adk/adk_agent.py, through the relay
versions: [py@2.17.1, js@2.0.0]
