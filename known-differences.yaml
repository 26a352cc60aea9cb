# Differences that have been explained. docs/known-differences.md describes the format.
# Paths under "where" start at google/adk/ (py) and at the built @google/adk package's dist/esm/ (js).
findings:
  - id: workflow-authorship
    title: Events of function nodes are credited to the workflow in adk-python, and to the node, with added text, in adk-js
    status: bug
    reason: adk-js names the node as author and repeats its output as model text; adk-python names the enclosing workflow and saves the output alone. A client that shows text or filters by author shows every intermediate value on adk-js and none on adk-python.
    link: https://github.com/google/adk-js/issues/809
    where:
      py: workflow/_workflow.py
      js: workflow/nodes/function_node.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: transfer-signature
    title: "`transfer_to_agent` takes `agent_name` from a list in adk-python, and a free `agentName` in adk-js"
    status: bug
    reason: Without the list, a model on adk-js can name an agent that does not exist. The result differs too (null against "Transfer queued"), so recorded evaluations and callbacks that read the call do not carry over.
    link: https://github.com/google/adk-js/issues/808
    where:
      py: tools/transfer_to_agent_tool.py
      js: agents/processors/agent_transfer_llm_request_processor.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: lone-agent-identity
    title: adk-js does not tell an agent its name when it has nowhere to transfer to
    status: intended
    reason: With both transfer options off and no sub-agents, adk-js leaves out the name and description on purpose. An instruction that relies on either works only on adk-python. A request does not show those options, so this covers any agent without transfer targets; `core/empty-agent` expects the name from one that has them on.
    link: https://github.com/google/adk-js/issues/616
    where:
      py: flows/llm_flows/prompt/_identity.py
      js: agents/processors/identity_llm_request_processor.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: typed-yes-approves
    title: A typed "yes" approves a gated tool under `adk run --replay` in adk-js only
    status: bug
    reason: The adk-js command reads the text as the approval, runs the tool and keeps the word from the model. adk-python passes it on as plain text and leaves the tool unrun. One replay file therefore performs a guarded action on one runtime and not on the other.
    link: https://github.com/google/adk-js/issues/809
    where:
      py: cli/cli.py
      js: agents/processors/request_confirmation_llm_request_processor.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/typed-yes, path: /turns/1/bank/result/close_account, js: [{result close_account: {closed: "7"}}, {state closed_7: 1}]}
      - {case: confirmations/typed-yes, path: /state/closed_7, js: 1}
      - {case: confirmations/typed-yes, path: /turns/1/requests/0/history/text, py: {role: user, text: yes}}

  - id: confirmation-pause
    title: A confirmation pause is saved with a placeholder result in adk-python, and as a user-role request alone in adk-js
    status: bug
    reason: adk-python saves the request with the role `model`, then a response that carries the pause's actions. adk-js saves only the request, with the role `user`. Code that finds pending confirmations by role, or by the response, misses them on the other runtime.
    where:
      py: flows/llm_flows/tools/_functions.py
      js: agents/functions.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-widgets
    title: adk-js cannot render UI widgets
    status: gap
    reason: The tool context has no `renderUiWidget`, so a tool that shows a widget fails and `actions.renderUiWidgets` is never saved.
    link: https://github.com/google/adk-python/issues/3190
    where:
      py: agents/context.py
      js: agents/context.js
    feature: renderUiWidget
    versions: [py@2.17.1, js@2.0.0]

  - id: list-result-key
    title: A tool's list result is wrapped in `result` by adk-python, and in `results` by adk-js
    status: bug
    reason: Prompts, callbacks and clients that read the key find nothing after a port.
    link: https://github.com/google/adk-js/issues/347
    where:
      py: flows/llm_flows/tools/_caller.py
      js: agents/functions.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: tool-exception
    title: A tool that throws ends the run in adk-python, and is reported to the model in adk-js
    status: intended
    reason: Without a tool-error callback, adk-python lets the exception reach the caller. adk-js turns it into an error result and carries on, so a failure that stops one agent is only narrated by its twin.
    where:
      py: flows/llm_flows/tools/_caller.py
      js: agents/functions.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/throws, path: /turns/0/outcome, py: failed, js: completed}

  - id: unknown-tool
    title: A call to an unknown tool gets an error result in adk-python, and stays unanswered in adk-js
    status: bug
    reason: adk-js saves an error event, skips the tool-error hooks and asks the model again with the call still open, so the model never learns what went wrong.
    link: https://github.com/google/adk-js/issues/789
    where:
      py: flows/llm_flows/tools/_error_handler.py
      js: agents/functions.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/unknown-tool, path: /turns/0/pantry/result/sweep_floor, py: {error: "Invoking `sweep_floor()` failed as no tool with that name is available. The tools you can call are: count_item, order_item, list_items, open_freezer. You could retry, but it is IMPORTANT that you only call a tool from that list."}}
      - {case: tools/unknown-tool, path: /turns/0/pantry/error, js: {code: UNKNOWN_ERROR, message: Function sweep_floor is not found in the toolsDict.}}
      - {case: tools/unknown-tool, path: /turns/0/requests/1/history/text, js: {role: user, text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.}}
      - {case: plugins/error-hook-for-unknown-tool, path: /turns/0/acrobat/result/fly, py: {caught: fly}}
      - {case: plugins/error-hook-for-unknown-tool, path: /turns/0/acrobat/error, js: {code: UNKNOWN_ERROR, message: Function fly is not found in the toolsDict.}}
      - {case: plugins/error-hook-for-unknown-tool, path: /turns/0/requests/1/history/text, js: {role: user, text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.}}
      - {case: plugins/error-hook-for-unknown-tool, path: /expect/results, runtime: js}

  - id: model-http-error
    title: An HTTP error from the model is raised by adk-python, and saved as an event by adk-js
    status: intended
    reason: Neither retries. On adk-python the command exits 1 and saves nothing; on adk-js the next turn runs and the command exits 0, so a caller must look at events to notice the failure.
    link: https://github.com/google/adk-js/issues/724
    where:
      py: models/google_llm.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: core/model-rate-limit, path: /turns/0/outcome, py: failed, js: completed}

  - id: streaming-peer-state-lost
    title: adk-js saves no task state when a streaming A2A peer completes
    status: bug
    reason: Status updates without content yield no event in adk-js, so the session cannot tell a finished remote task from one that was cut off. adk-python saves the last state.
    where:
      py: a2a/agent/_remote_a2a_agent.py
      js: a2a/event_converter_utils.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: peer-failure-shape
    title: A failed A2A task has an error code and text in adk-python, and only a message in adk-js
    status: bug
    reason: Code that tests `errorCode` for `A2A_TASK_FAILED` takes the failure for a success on adk-js, and later agents do not see the peer's explanation.
    where:
      py: a2a/agent/_remote_a2a_agent.py
      js: a2a/event_converter_utils.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: peer-input-new-task
    title: adk-js answers an A2A peer's request for input on a new task
    status: bug
    reason: adk-python turns the peer's question into a long-running call and sends the user's text to the waiting task. adk-js shows the question as plain text and opens another task, so the first one waits for ever.
    link: https://github.com/google/adk-python/issues/4934
    where:
      py: a2a/converters/to_adk_event.py
      js: a2a/a2a_remote_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: task-states/peer-asks-for-input, path: /turns/0/courier/call/mock_function_call_for_required_user_input, py: {input_required: Which parcel?}}
      - {case: task-states/peer-asks-for-input, path: /turns/0/courier/text, js: Which parcel?}
      - {case: task-states/peer-asks-for-input, path: /turns/1/(peer)/peer-request/task, py: same, js: new}

  - id: remote-skip-summarization
    title: Only adk-python marks a finished A2A task's answer with `skipSummarization`
    status: intended
    reason: The flag makes the peer's last event count as a final response even when it holds tool parts. adk-js leaves it unset.
    where:
      py: a2a/converters/to_adk_event.py
      js: a2a/event_converter_utils.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: node-run-numbers
    title: adk-js leaves run numbers out of workflow node paths
    status: bug
    reason: adk-python writes `tick@2` for a node's second run. On adk-js every round of a loop has the same path, so a trace cannot tell them apart.
    link: https://github.com/google/adk-js/issues/700
    where:
      py: workflow/_node_runner.py
      js: workflow/node_runner.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: agent-node-input
    title: adk-js saves an agent node's input as a message from the user
    status: bug
    reason: The user's message is stored twice when an agent is the first node, and later nodes' inputs appear as things that the user said. adk-python hands the input to the model without saving it.
    where:
      py: workflow/_llm_agent_wrapper.py
      js: workflow/run_llm_agent_as_node.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: agent-node-identity
    title: Only adk-js tells a single-turn agent node its name and description
    status: bug
    reason: adk-python leaves the identity sentence out for single-turn agents, so the same node gets a different system instruction and may word its output differently.
    where:
      py: flows/llm_flows/prompt/_identity.py
      js: agents/processors/identity_llm_request_processor.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: workflow-pause-events
    title: adk-js saves an extra event for each workflow that a pause passes through
    status: intended
    reason: adk-js checkpoints each waiting node's input in `agentState` and repeats the pending call's id on an event without content. A client that counts `longRunningToolIds` sees one pause several times.
    link: https://github.com/google/adk-js/issues/637
    where:
      py: workflow/_workflow.py
      js: workflow/node_runner.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: resume-invocation
    title: An answer to a pending call continues the invocation in adk-python, and starts a new one in adk-js
    status: bug
    reason: After an approval or other answer, adk-js gives the resumed work a new invocation id. Tracing, per-invocation limits and anything that groups events by invocation see two runs where adk-python has one.
    link: https://github.com/google/adk-js/issues/637
    where:
      py: runners.py
      js: runner/runner.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: in-tool-confirmation-refused
    title: adk-js refuses the answer to a confirmation that a tool requested from inside its body
    status: bug
    reason: On resuming, adk-js checks that the tool declares a gate and throws `IntentMismatchError` when it does not. The server answers 500, and a tool that calls `requestConfirmation` can be neither approved nor rejected.
    link: https://github.com/google/adk-js/issues/808
    where:
      py: flows/llm_flows/tools/_confirmation.py
      js: agents/processors/request_confirmation_llm_request_processor.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/in-tool-approve, path: /turns/1/outcome, py: completed, js: failed}
      - {case: confirmations/in-tool-approve, path: /expect/turns/2/state, runtime: js}
      - {case: confirmations/in-tool-reject, path: /turns/1/outcome, py: completed, js: failed}
      - {case: confirmations/in-tool-reject, path: /expect/turns/2/results, runtime: js}
      - {case: confirmations/in-tool-approve, path: /expect/outcome, runtime: js}
      - {case: confirmations/in-tool-reject, path: /expect/outcome, runtime: js}

  - id: results-lost-at-confirmation
    title: adk-js discards the results of a reply's calls when one of them asks for confirmation
    status: bug
    reason: adk-js saves the request in place of the event with the results. An ungated sibling has run, but its result reaches neither the session nor the model, and a tool's own interim result is lost in the same way. adk-python saves the results, then the request.
    link: https://github.com/google/adk-python/issues/6732
    where:
      py: flows/llm_flows/tools/_functions.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/ungated-sibling, path: /turns/0/bank/result/get_balance, py: {balance: 250}}
      - {case: confirmations/ungated-sibling, path: /turns/0/bank/signal/skipSummarization, js: true}
      - {case: confirmations/ungated-sibling, path: /turns/0/bank/confirmation/close_account/@order, py: [bank/confirmation/close_account, bank/call/adk_request_confirmation], js: [bank/call/adk_request_confirmation, bank/confirmation/close_account]}
      - {case: confirmations/ungated-sibling, path: /expect/results, runtime: js}
      - {case: confirmations/ungated-sibling, path: /expect/requests, runtime: js}
      - {case: confirmations/in-tool-approve, path: /turns/0/bank/result/raise_limit, py: {status: waiting}}
      - {case: confirmations/in-tool-reject, path: /turns/0/bank/result/raise_limit, py: {status: waiting}}

  - id: in-tool-confirmation-continues
    title: After a tool asks for confirmation from inside its body, only adk-python calls the model again
    status: intended
    reason: adk-python leaves it to the tool to set `skip_summarization`, so the model comments on the interim result while the request is pending. adk-js always ends the turn at the request.
    where:
      py: agents/context.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/in-tool-approve, path: /turns/0/bank/text, py: Please confirm.}
      - {case: confirmations/in-tool-approve, path: /turns/0/requests/1, py: {after: {role: user, result raise_limit: {status: waiting}}}}
      - {case: confirmations/in-tool-reject, path: /turns/0/bank/text, py: Please confirm.}
      - {case: confirmations/in-tool-reject, path: /turns/0/requests/1, py: {after: {role: user, result raise_limit: {status: waiting}}}}

  - id: approval-ignored-in-agent-node
    title: adk-js never runs an approved tool inside a workflow's agent node
    status: bug
    reason: On resuming, adk-js appends the node's input as a new user message, which hides the approval. The model is asked afresh without the call in its history, and the workflow goes on as if the tool had run.
    where:
      py: workflow/_llm_agent_wrapper.py
      js: workflow/run_llm_agent_as_node.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/in-workflow, path: /turns/1/controller/result/ignite, py: [{result ignite: {lit: 2}}, {state lit: [2]}]}
      - {case: confirmations/in-workflow, path: /state/lit, py: [2]}
      - {case: confirmations/in-workflow, path: /turns/1/requests/0/history/call/ignite, py: {role: model, call ignite: {engine: 2}}}
      - {case: confirmations/in-workflow, path: /expect/turns/2/state, runtime: js}

  - id: late-results-order
    title: Results that arrive over several turns reach the model in call order in adk-python, and in arrival order in adk-js
    status: bug
    reason: The calls carry no ids in the request, so position is all that pairs two calls of one tool with their results. On adk-js the model can read each result against the other call.
    where:
      py: flows/llm_flows/tools/_rearranger.py
      js: agents/processors/content_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/two-in-two-turns, path: /turns/2/requests/0/history/result/close_account, py: {role: user, result close_account: {closed: "7"}}}
      - {case: confirmations/two-in-two-turns, path: /turns/2/requests/0/history/result/close_account, js: {role: user, result close_account: {closed: "7"}}}

  - id: ag-ui-last-approval-only
    title: Of two AG-UI interrupts that are approved together, only the last is applied
    status: bug
    reason: "`ag-ui-adk` stores the earlier answer in its session and passes only the last one to the runner, so the first tool never runs although the client approved it. Both runtimes apply two answers that arrive in one message."
    where:
      py: ag_ui_adk/adk_agent.py
      js: ag_ui_adk/adk_agent.py, through the relay
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: ag-ui/two-interrupts, path: /expect/turns/2/state, runtime: py}
      - {case: ag-ui/two-interrupts, path: /expect/turns/2/state, runtime: js}

  - id: a2a-content-carrier
    title: An A2A task's content comes as status updates from adk-python, and as artifacts from adk-js
    status: intended
    reason: adk-python sends every event, errors included, as a working update and repeats the last as the one artifact. adk-js sends an artifact for each event. A client must read both places; the content itself is still compared.
    link: https://github.com/google/adk-python/issues/3794
    where:
      py: a2a/executor/a2a_agent_executor.py
      js: a2a/agent_executor.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: a2a-pause-not-final
    title: adk-python's last update of a paused A2A task is not marked `final`
    status: bug
    reason: The executor sets the flag, but the A2A SDK's 0.3 compatibility layer derives it from terminal states alone. A client that waits for `final` must also watch for the end of the stream.
    where:
      py: a2a/compat/v0_3/conversions.py, in a2a-sdk
      js: a2a/a2a_event.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: a2a-no-auth-required
    title: adk-js reports a credential request as `input-required`, never `auth-required`
    status: bug
    reason: adk-js puts every long-running call into one input-required status. A client cannot tell from the state that it must sign in, and a credential request does not outrank a request for input.
    where:
      py: a2a/executor/task_result_aggregator.py
      js: a2a/event_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: task-states/auth-then-input, path: /turns/0/(a2a)/task/task-state, py: auth-required, js: input-required}
      - {case: task-states/auth-then-input, path: /turns/0/(a2a)/last-status/call/ask_dispatcher, js: {about: input}}
      - {case: task-states/auth-then-input, path: /expect/taskStates, runtime: js}
      - {case: task-states/auth-then-text, path: /turns/0/(a2a)/task/task-state, py: auth-required, js: input-required}
      - {case: task-states/auth-then-text, path: /expect/taskStates, runtime: js}
      - {case: task-states/input-then-auth, path: /turns/0/(a2a)/task/task-state, py: auth-required, js: input-required}
      - {case: task-states/input-then-auth, path: /turns/0/(a2a)/last-status/call/ask_dispatcher, js: {about: input}}
      - {case: task-states/input-then-auth, path: /expect/taskStates, runtime: js}
      - {case: task-states/text-then-auth, path: /turns/0/(a2a)/task/task-state, py: auth-required, js: input-required}
      - {case: task-states/text-then-auth, path: /expect/taskStates, runtime: js}
      - {case: task-states/credential-request, path: /turns/0/(a2a)/task/task-state, py: auth-required, js: input-required}
      - {case: task-states/credential-request, path: /expect/taskStates, runtime: js}

  - id: a2a-approval-ignored
    title: adk-js does not let an A2A client approve a gated tool
    status: intended
    reason: adk-js treats a remote peer as unable to speak for the operator unless the deployment opts in. The task still completes, with the tool unrun; on adk-python the tool runs.
    link: https://github.com/google/adk-js/issues/771
    where:
      py: a2a/executor/a2a_agent_executor.py
      js: a2a/agent_executor.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: task-states/approval-on-same-task, path: /turns/1/bank/result/close_account, py: [{result close_account: {closed: "7"}}, {state closed_7: 1}]}
      - {case: task-states/approval-on-same-task, path: /turns/1/(a2a)/update/result/close_account, py: {closed: "7"}}
      - {case: task-states/approval-on-same-task, path: /state/closed_7, py: 1}
      - {case: task-states/approval-on-same-task, path: /turns/1/requests/0/history/text, js: {role: user, text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.}}

  - id: a2a-recovered-error
    title: An error that a later workflow node follows leaves the A2A task completed in adk-python, and failed in adk-js
    status: intended
    reason: adk-python drops failures that the run has recovered from, which is an exception to the rule that failed outranks all other states. adk-js fails the task at the first error event, whatever follows.
    where:
      py: a2a/executor/a2a_agent_executor.py
      js: a2a/event_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: task-states/node-error-then-later-node, path: /turns/0/(a2a)/task/task-state, py: completed, js: failed}
      - {case: task-states/node-error-then-later-node, path: /turns/0/(a2a)/last-status/text, js: The baton fell.}
      - {case: task-states/node-error-then-later-node, path: /expect/taskStates, runtime: py}

  - id: streaming-extra-request
    title: While streaming, adk-js calls the model again after a transfer, a pause or a result that skips summarisation
    status: bug
    reason: The step ends in an empty event, which adk-js takes as a reason to go on. An agent that has handed over speaks again after its sub-agent and gets the next turn, and a paused one is asked to continue with its call unanswered. The adk-js A2A server always streams, so it always does this.
    where:
      py: flows/llm_flows/base_llm_flow.py
      js: agents/llm_agent.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: task-states/credential-pause-while-streaming, path: /expect/requests, runtime: js}
      - {case: task-states/long-running-pause-while-streaming, path: /expect/requests, runtime: js}
      - {case: transfers/while-streaming@a2a, path: /expect/requests, runtime: js}
      - {case: transfers/while-streaming@server, path: /expect/requests, runtime: js}

  - id: streaming-empty-event
    title: adk-js saves an empty event after each streamed reply that does not end in text
    status: bug
    reason: The event carries only the finish reason. It counts as a final response, so a client that stops at the first one misses the answer.
    where:
      py: utils/streaming_utils.py
      js: utils/streaming_utils.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: partial-function-calls
    title: Only adk-python streams a function call as a partial event before it saves it
    status: intended
    reason: adk-python streams all parts progressively by default, and adk-js only text. A client that acts on every call it sees would act twice on adk-python.
    where:
      py: utils/streaming_utils.py
      js: utils/streaming_utils.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-mcp-widgets
    title: adk-js makes no widget for an MCP tool that names a UI resource
    status: gap
    reason: adk-js ignores the tool's `_meta.ui.resourceUri`, so a client has nothing to show. adk-python adds a widget whose id is the call's.
    where:
      py: tools/mcp_tool/mcp_tool.py
      js: tools/mcp/mcp_tool.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: widgets/mcp-resource, path: /turns/0/atlas/widget, py: {id: ‹show_map#1›, provider: mcp, payload: {resource_uri: ui://atlas/map, tool: {name: show_map, description: Shows the map., inputSchema: {type: object, properties: {}}, execution: {taskSupport: forbidden}, meta: {ui: {resourceUri: ui://atlas/map}}}, tool_args: {}}}}
      - {case: widgets/mcp-resource, path: /expect/widgets, runtime: js}

  - id: mcp-is-error
    title: "Only adk-python adds `isError: false` to an MCP tool's result"
    status: intended
    reason: Python's MCP client fills in the default, and TypeScript's passes on what the server sent. The model sees one more key.
    where:
      py: tools/mcp_tool/mcp_tool.py
      js: tools/mcp/mcp_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: a2a-widget-in-metadata
    title: adk-python sends a widget's payload to A2A clients, in the metadata of an update
    status: bug
    reason: A calling ADK agent drops the widget, but the serving side copies all of an event's actions into `adk_actions`. A payload meant for the local user interface reaches any client of the task.
    where:
      py: a2a/converters/event_converter.py
      js: a2a/metadata_converter_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: widgets/over-a2a, path: /expect/wire, runtime: py}

  - id: missing-static-instruction
    title: adk-js has no `staticInstruction`
    status: gap
    reason: An instruction cannot be split into a fixed part, which may hold images and files and can be cached, and a part that changes. adk-js ignores the option.
    where:
      py: flows/llm_flows/prompt/_instructions.py
      js: agents/llm_agent.js
    feature: staticInstruction
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-planners
    title: adk-js has no planners
    status: gap
    reason: An agent that sets `planner` must be rewritten to put its thinking settings into `generateContentConfig`.
    where:
      py: planners/built_in_planner.py
      js: agents/llm_agent.js
    feature: BuiltInPlanner
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-log-probabilities
    title: adk-js drops log probabilities from model responses
    status: gap
    reason: The request asks for them and the model sends them, but callbacks and events never see them.
    where:
      py: models/llm_response.py
      js: models/llm_response.js
    feature: avgLogprobs
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-app-compaction
    title: An adk-js `App` has no compaction setting
    status: gap
    reason: adk-python summarises old turns for the whole app. In adk-js, compactors must be attached to each agent, and the option on the App is ignored.
    where:
      py: apps/app.py
      js: apps/app.js
    feature: eventsCompactionConfig
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-context-cache
    title: adk-js has no context-cache setting
    status: gap
    reason: Long instructions and tool lists are sent in full with every request, and events carry no cache metadata.
    where:
      py: models/gemini_context_cache_manager.py
      js: apps/app.js
    feature: contextCacheConfig
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-debug-logging-plugin
    title: adk-js has no `DebugLoggingPlugin`
    status: gap
    reason: Requests, responses and events cannot be dumped to a file without writing a plugin.
    where:
      py: plugins/debug_logging_plugin.py
      js: index.js
    feature: DebugLoggingPlugin
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-reflect-and-retry-plugin
    title: adk-js has no reflect-and-retry plugin
    status: gap
    reason: Tool failures and calls to unknown tools cannot be fed back to the model with guidance and a retry limit.
    where:
      py: plugins/reflect_retry_tool_plugin.py
      js: index.js
    feature: ReflectAndRetryToolPlugin
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-multimodal-results-plugin
    title: adk-js has no `MultimodalToolResultsPlugin`
    status: gap
    reason: An app that relies on the plugin to show the model the media that a tool returns does not load.
    where:
      py: plugins/multimodal_tool_results_plugin.py
      js: index.js
    feature: MultimodalToolResultsPlugin
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-search-wrapping
    title: adk-js cannot wrap built-in search so that it stands beside function tools
    status: gap
    reason: "`GoogleSearchTool` takes no options. Models that refuse a built-in tool next to function declarations need an agent tool written by the user."
    where:
      py: tools/google_search_tool.py
      js: tools/google_search_tool.js
    feature: bypassMultiToolsLimit
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-grounding-propagation
    title: adk-js's `AgentTool` cannot pass grounding data up to its caller
    status: gap
    reason: The sources that an inner agent found are lost, so the outer agent cannot cite them.
    where:
      py: tools/agent_tool.py
      js: tools/agent_tool.js
    feature: propagateGroundingMetadata
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-single-turn-sub-agents
    title: adk-js does not offer a single-turn sub-agent to its parent as a tool
    status: gap
    reason: "`mode` applies to workflow nodes only. The sub-agent becomes an ordinary transfer target, so control does not return to the parent."
    where:
      py: agents/llm_agent.py
      js: agents/llm_agent.js
    feature: singleTurnSubAgentTool
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-task-sub-agents
    title: adk-js cannot delegate a task to a sub-agent
    status: gap
    reason: A sub-agent in task mode is not wrapped as a tool, so it cannot hold its own dialogue and hand a result back to its parent.
    where:
      py: agents/llm_agent.py
      js: agents/llm_agent.js
    feature: taskSubAgentTool
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-yaml-agents
    title: adk-js's command loads no agent that is declared in YAML
    status: gap
    reason: A declared agent or graph must be rewritten as code.
    where:
      py: agents/config_agent_utils.py
      js: utils/agent_loader.js, in adk-devtools
    feature: yamlAgents
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-artifact-metadata
    title: adk-js's `saveArtifact` on a context takes no metadata
    status: gap
    reason: The service can store metadata, but a tool cannot pass it, so a summary kept beside a large result is lost.
    where:
      py: agents/context.py
      js: agents/context.js
    feature: artifactMetadata
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-a2a-request-metadata
    title: adk-js does not pass an A2A request's metadata to the agent
    status: gap
    reason: adk-python puts it into the run configuration. On adk-js, tools and callbacks cannot read what the caller sent beside the message.
    link: https://github.com/google/adk-js/issues/752
    where:
      py: a2a/converters/request_converter.py
      js: a2a/agent_executor.js
    feature: a2aRequestMetadata
    versions: [py@2.17.1, js@2.0.0]

  - id: missing-rewind
    title: adk-js cannot rewind a session
    status: gap
    reason: Its server has no such route, so state, artifacts and history keep what the undone turn wrote.
    where:
      py: runners.py
      js: runner/runner.js
    feature: rewind
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: context/overwrite-and-rewind, path: /turns/3/scrapbook/result/read_note/note, py: sun, js: rain}
      - {case: context/overwrite-and-rewind, path: /turns/3/requests/0/history/call/paste, js: {role: model, call paste: {note: rain}}}
      - {case: context/overwrite-and-rewind, path: /turns/3/requests/0/history/result/paste, js: {role: user, result paste: {version: 1}}}
      - {case: context/overwrite-and-rewind, path: /turns/3/requests/0/history/text, js: {role: user, text: Paste rain}}
      - {case: context/overwrite-and-rewind, path: /turns/3/requests/0/history/text, js: {role: model, text: Pasted again.}}

  - id: approval-as-text
    title: An approval given as the text "true" runs the tool in adk-python, and rejects it in adk-js
    status: intended
    reason: adk-js accepts only the boolean, so that a malformed answer cannot open a gate. adk-python coerces the text. A client that posts form values as text approves on one runtime and refuses on the other.
    link: https://github.com/google/adk-js/issues/771
    where:
      py: tools/tool_confirmation.py
      js: agents/processors/request_confirmation_llm_request_processor.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/approval-as-text, path: /turns/1/bank/result/close_account/closed, py: "7"}
      - {case: confirmations/approval-as-text, path: /turns/1/bank/result/close_account/error, js: This tool call is rejected.}
      - {case: confirmations/approval-as-text, path: /turns/1/bank/state/closed_7, py: 1}
      - {case: confirmations/approval-as-text, path: /state/closed_7, py: 1}

  - id: gated-tool-node-never-pauses
    title: A gated tool used as a workflow node does not pause the workflow in adk-js
    status: bug
    reason: adk-python asks for input. adk-js makes no request that a user could answer, and passes the "requires confirmation" error on as the node's output, so later nodes run as if that were the result.
    link: https://github.com/google/adk-js/issues/594
    where:
      py: workflow/_tool_node.py
      js: workflow/nodes/tool_node.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: confirmations/gated-tool-as-node, path: /turns/0/open_gate/call/adk_request_input, py: {interruptId: ‹adk_request_input#1›, payload: {tool_name: open_gate, args: {gate: 2}}, message: Please approve or reject the tool call open_gate() by responding with a FunctionResponse with an expected ToolConfirmation payload., responseSchema: {additionalProperties: false, description: Represents a tool confirmation configuration., properties: {hint: {default: "", type: string}, confirmed: {default: false, type: boolean}, payload: {nullable: true}}, type: object}}}
      - {case: confirmations/gated-tool-as-node, path: /turns/0/open_gate/result/open_gate, js: [{result open_gate: {error: "This tool call requires confirmation, please approve or reject."}}, {output: {error: "This tool call requires confirmation, please approve or reject."}}, {confirmation: {hint: Please approve or reject the tool call open_gate() by responding with a FunctionResponse with an expected ToolConfirmation payload.}}, {signal skipSummarization: true}]}
      - {case: confirmations/gated-tool-as-node, path: /expect/events, runtime: js}

  - id: load-memory-result
    title: "`load_memory` nests its result under `result` in adk-python only"
    status: bug
    reason: The Python tool returns a model, which the framework wraps like any value that is not a map. The model, and code that reads the result, find the memories at different depths.
    where:
      py: tools/load_memory_tool.py
      js: tools/load_memory_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: artifact-list-placement
    title: The list of artifacts is a message in adk-python, and part of the system instruction in adk-js
    status: intended
    reason: adk-python keeps changing text out of the system instruction so that it can be cached. On adk-js the instruction changes whenever an artifact is saved. The list itself is the same.
    where:
      py: tools/load_artifacts_tool.py
      js: tools/load_artifacts_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: empty-reply
    title: A model reply without candidates is an error event in adk-js, and an empty event in adk-python
    status: bug
    reason: On adk-python the turn ends with no answer and no sign of failure, so a client cannot tell the user what happened. adk-js reports `UNKNOWN_ERROR`.
    where:
      py: models/llm_response.py
      js: models/llm_response.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: core/empty-model-reply, path: /turns/0/greeter/empty, py: true}
      - {case: core/empty-model-reply, path: /turns/0/greeter/error, js: {code: UNKNOWN_ERROR, message: Unknown error.}}

  - id: input-tool-answer-hidden
    title: adk-js keeps the user's answer to the built-in input tool from the model
    status: bug
    reason: adk-js filters every `adk_request_input` call and response out of the history, also when the model made the call. The model is asked again as if it had never put its question.
    where:
      py: flows/llm_flows/context/_contents.py
      js: agents/processors/content_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: human-input/request-input-tool, path: /turns/1/requests/0/history/call/adk_request_input, py: {role: model, call adk_request_input: {message: How many guests?}}}
      - {case: human-input/request-input-tool, path: /turns/1/requests/0/history/result/adk_request_input, py: {role: user, result adk_request_input: {guests: 4}}}

  - id: optional-nullable
    title: An optional parameter may be null in adk-python's schemas, and only left out in adk-js's
    status: intended
    reason: Python spells "optional" as `X | None = None`, and zod's `.optional()` does not admit null. A model that passes null is accepted by one and fails validation on the other; `.nullish()` makes them equal.
    where:
      py: tools/_function_tool_declarations.py
      js: utils/simple_zod_to_json.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: state-in-instruction
    title: State that is not text enters an instruction as a Python literal in adk-python, and as JSON in adk-js
    status: bug
    reason: '`{key}` gives `{''a'': True}` on one and `{"a":true}` on the other. A model that is asked to pass the value on as JSON is shown invalid JSON by adk-python.'
    where:
      py: flows/llm_flows/prompt/_instructions_utils.py
      js: agents/instructions.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: app-dropped-under-replay
    title: "`adk run --replay` drops the App in adk-js"
    status: bug
    reason: The command builds its runner from the root agent alone, so no plugin runs. A replay does not test the app as it is served.
    where:
      py: cli/cli.py
      js: cli/cli_run.js, in adk-devtools
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: plugins/app-under-replay, path: /turns/0/registrar/state/agent_hooks, py: 1}
      - {case: plugins/app-under-replay, path: /turns/0/registrar/state/model_hooks, py: 1}
      - {case: plugins/app-under-replay, path: /state/agent_hooks, py: 1}
      - {case: plugins/app-under-replay, path: /state/model_hooks, py: 1}
      - {case: plugins/app-under-replay, path: /expect/state, runtime: js}

  - id: plugin-agent-hook-never-called
    title: adk-js never calls a plugin's before-agent hook
    status: bug
    reason: The plugin manager has the method, but no agent calls it. A plugin that guards or counts agents does nothing, without any error.
    where:
      py: agents/base_agent.py
      js: agents/base_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: plugins/counts-hooks, path: /turns/0/registrar/state/agent_hooks, py: 1}
      - {case: plugins/counts-hooks, path: /state/agent_hooks, py: 1}
      - {case: plugins/counts-hooks, path: /expect/state, runtime: js}

  - id: void-result
    title: "A tool that returns nothing gives `{result: null}` in adk-python, and `{}` in adk-js"
    status: intended
    reason: JavaScript's `undefined` is lost in JSON. The model sees an empty result, and code that reads `result` finds no key. A TypeScript tool that returns `{}` looks the same, and is covered too.
    where:
      py: flows/llm_flows/tools/_caller.py
      js: agents/functions.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: streamed-arguments-not-joined
    title: adk-js does not join a call whose arguments are streamed in pieces
    status: gap
    reason: With progressive streaming off, as it is by default, adk-js takes each piece for a whole call. The tool runs without arguments, nameless calls follow, and the next request is refused by the client library.
    where:
      py: utils/streaming_utils.py
      js: utils/streaming_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/call/count_item/item, py: rice}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/result/count_item/count, py: 4}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/result/count_item/error, js: "Error in tool 'count_item': [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"item\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/result/count_item/status, py: ok}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/text, py: Four packs.}
      - {case: streaming/arguments-in-pieces, path: /turns/0/(server)/pantry/call/count_item, py: {}}
      - {case: streaming/arguments-in-pieces, path: /turns/0/(server)/pantry/call, py: {}}
      - {case: streaming/arguments-in-pieces, path: /turns/0/(server)/pantry/call#2, py: {}}
      - {case: streaming/arguments-in-pieces, path: /turns/0/(server)/pantry/text, py: Four packs.}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/call, js: {}}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/error, js: {code: UNKNOWN_ERROR, message: Function undefined is not found in the toolsDict.}}
      - {case: streaming/arguments-in-pieces, path: /turns/0/pantry/error#2, js: {code: UNKNOWN_ERROR, message: "willContinue parameter is only supported in Gemini Enterprise Agent Platform mode, not in Gemini Developer API mode."}}
      - {case: streaming/arguments-in-pieces, path: /turns/0/requests/1, py: {after: {role: user, result count_item: {status: ok, count: 4}}}}
      - {case: streaming/arguments-in-pieces, path: /expect/calls, runtime: js}
      - {case: streaming/arguments-in-pieces, path: /expect/results, runtime: js}

  - id: replaced-chunks-saved
    title: adk-js saves every streamed piece that an after-model callback replaces
    status: bug
    reason: The replacement loses the partial flag, which adk-python carries over. The client gets no partial events, and the session and later requests hold the answer twice.
    link: https://github.com/google/adk-python/issues/7035
    where:
      py: flows/llm_flows/core/_finalizer.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: streaming/callback-replaces-reply, path: /turns/0/ferry/text, py: ALL ABOARD., js: ALL ABOARD.ALL ABOARD.}
      - {case: streaming/callback-replaces-reply, path: /turns/0/(server)/ferry/text, py: ALL ABOARD.}
      - {case: streaming/callback-replaces-reply, path: /expect/texts, runtime: js}

  - id: agent-tool-skip-ignored
    title: An agent tool's `skipSummarization` does not end the turn in adk-js
    status: bug
    reason: adk-python shows the inner agent's answer and stops. adk-js calls the outer model again, which costs a request and lets it reword the answer.
    link: https://github.com/google/adk-js/issues/288
    where:
      py: tools/agent_tool.py
      js: tools/agent_tool.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/agent-tool-skips-summary, path: /turns/0/harbour/signal/skipSummarization, py: true}
      - {case: tools/agent-tool-skips-summary, path: /turns/0/requests/2, js: {after: {role: user, result pilot: {result: Wait an hour.}}}}
      - {case: tools/agent-tool-skips-summary, path: /expect/requests, runtime: js}
      - {case: tools/agent-tool-skips-summary, path: /turns/0/harbour/text/@role, py: user, js: model}
      - {case: tools/agent-tool-skips-summary, path: /turns/0/harbour/text, py: Wait an hour., js: The pilot says to wait.}

  - id: batch-state-not-merged
    title: Writes to one state object by calls of one reply are merged in adk-python, and the last wins in adk-js
    status: intended
    reason: adk-python runs the calls concurrently and merges their changes deeply. adk-js runs them one after the other and replaces the value, so a tool that writes only its own sub-key erases its sibling's.
    link: https://github.com/google/adk-js/issues/770
    where:
      py: flows/llm_flows/tools/_batch_executor.py
      js: events/event_actions.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/batch-writes-one-object, path: /turns/0/tally/state/birds/wren, py: 2}
      - {case: tools/batch-writes-one-object, path: /state/birds/wren, py: 2}

  - id: long-running-write-lost
    title: Both runtimes lose the state that a long-running tool writes when it returns nothing
    status: bug
    reason: Without a result there is no event to carry the write, and it vanishes without a warning.
    link: https://github.com/google/adk-js/issues/571
    where:
      py: flows/llm_flows/tools/_caller.py
      js: agents/functions.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/long-running-writes-state, path: /expect/state, runtime: py}
      - {case: tools/long-running-writes-state, path: /expect/state, runtime: js}

  - id: structured-answer-steps
    title: A `set_model_response` call is saved with its result in adk-python, and only as text in adk-js
    status: intended
    reason: adk-js rewrites the call into the answer before it is saved, so tool callbacks and trajectory checks never see it. The answer is the same JSON, spaced differently.
    link: https://github.com/google/adk-js/issues/111
    where:
      py: flows/llm_flows/prompt/_schema.py
      js: agents/llm_agent.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: parallel-worker-numbering
    title: Parallel workers are numbered from 1 in adk-python, and from 0 in adk-js
    status: bug
    reason: The same branch and node name stands for a different item of the list, so a client that maps events back to items is off by one.
    where:
      py: workflow/_parallel_worker.py
      js: workflow/nodes/parallel_worker.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: agent-node-input-displaced
    title: In adk-js, an agent node after parallel work can be shown an earlier node's text instead of its input
    status: bug
    reason: The input is saved as a user message before the last events of earlier nodes are, and the agent reads only the latest message. After a join it then sees one branch alone, and the workers that are mapped over a list all get the whole list.
    where:
      py: workflow/_llm_agent_wrapper.py
      js: workflow/run_llm_agent_as_node.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: workflows/mapped-over-list, path: /turns/0/requests/0/history/text, py: {role: user, text: clean pear}}
      - {case: workflows/mapped-over-list, path: /turns/0/requests/1/history/text, py: {role: user, text: clean plum}}
      - {case: workflows/join-into-agent, path: /turns/0/requests/0/history/text, py: {role: user, text: '{"sky":"clear","swell":"heavy","tide":"ebb","wind":"gale"}'}}
      - {case: workflows/join-into-agent, path: /expect/requests, runtime: js}

  - id: node-tool-long-running
    title: adk-js marks every call to a node tool as long-running
    status: bug
    reason: A node that answers at once still looks like a pending call, which a client may wait on and an A2A server reports as input-required.
    where:
      py: tools/_node_tool.py
      js: workflow/nodes/node_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: node-tool-path
    title: A node that is used as a tool has no calling agent in its path in adk-js
    status: bug
    reason: adk-python's path names the agent and the call. In adk-js two calls of one node have the same path, and a trace cannot place them under their agent.
    where:
      py: tools/_node_tool.py
      js: workflow/nodes/node_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: node-tool-response-schema
    title: Only adk-python declares a node tool's result schema to the model
    status: intended
    reason: adk-python derives it from the function's return annotation. TypeScript has no annotations at run time, so the model is told nothing about the result.
    where:
      py: tools/_node_tool.py
      js: workflow/nodes/node_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: answer-branch
    title: An answer to a call on a branch is saved on that branch in adk-python, and on none in adk-js
    status: bug
    reason: Events without a branch are visible to all, so on adk-js an answer meant for one branch is in the history of its siblings.
    where:
      py: runners.py
      js: runner/runner.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: retried-failures-unrecorded
    title: adk-js saves no event for a node's failed attempts
    status: bug
    reason: adk-python saves an error event for each attempt that is retried. On adk-js a node that needed three attempts looks like one that worked at once.
    where:
      py: workflow/_node_runner.py
      js: workflow/node_runner.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: workflows/retry, path: /turns/0/cast/error, py: {code: RuntimeError, message: No bite.}}
      - {case: workflows/retry, path: /turns/0/cast/error#2, py: {code: RuntimeError, message: No bite.}}

  - id: finish-task-skip-summarization
    title: Only adk-python marks the result of `finish_task` with `skipSummarization`
    status: intended
    reason: Both stop the task there, adk-js by leaving the loop. Only on adk-python does that event count as a final response.
    where:
      py: agents/llm/task/_finish_task_tool.py
      js: tools/finish_task_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: pause-schema-closed
    title: The reply schema of a pause forbids further keys in adk-js only
    status: intended
    reason: "zod writes `additionalProperties: false` and pydantic does not. A client that validates against the schema refuses on adk-js a reply that it sends on adk-python."
    where:
      py: workflow/utils/_workflow_hitl_utils.py
      js: workflow/utils/hitl_utils.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: streaming-repeats-writes
    title: While streaming, adk-js repeats a reply's state changes on every event that it saves for the reply
    status: bug
    reason: The text, the calls and the closing event of one reply share their actions. The last copy is applied after the tools have run, so it undoes a tool's write to the same key.
    where:
      py: flows/llm_flows/base_llm_flow.py
      js: agents/llm_agent.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: streamed-text-moved-first
    title: adk-js saves a streamed chunk's text before its other parts, and sends none of it as partial
    status: bug
    reason: An answer that follows executed code in one chunk is saved ahead of that code, and the model is later shown it in that order. adk-python keeps the order of the parts.
    where:
      py: utils/streaming_utils.py
      js: utils/streaming_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: streaming/code-before-text, path: /turns/0/(server)/abacus/media/executableCode, py: [{media executableCode: {code: print(6 * 7), language: PYTHON}}, {media codeExecutionResult: {outcome: OUTCOME_OK, output: "42"}}, {text: It is 42.}]}
      - {case: streaming/code-before-text, path: /turns/0/abacus/media/codeExecutionResult/@order, py: [abacus/media/codeExecutionResult, abacus/text], js: [abacus/text, abacus/media/codeExecutionResult]}

  - id: artifact-event-split
    title: adk-python sends the actions of an event that saves an artifact twice over `/run_sse`
    status: bug
    reason: The server splits the event into its content and its artifacts, and leaves the other actions on both halves. A client that applies or counts them sees each state change twice.
    where:
      py: cli/api_server.py
      js: server/adk_api_server.js, in adk-devtools
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: output-key-accumulates
    title: An output key also holds what the agent said before its calls in adk-python, and only its answer in adk-js
    status: intended
    reason: adk-python adds up the agent's text over the turn and writes the key after each piece. A later agent that reads the key gets remarks such as "Let me check" on adk-python alone.
    where:
      py: agents/llm_agent.py
      js: agents/llm_agent.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: output-key-keeps-thoughts
    title: adk-js writes the model's thoughts into the output key
    status: bug
    reason: adk-js joins all text parts of the answer, where adk-python leaves thoughts out. With thoughts included in replies, they reach the state and every instruction that reads the key.
    where:
      py: agents/llm_agent.py
      js: agents/llm_agent.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: context/output-key-with-thought, path: /expect/state, runtime: js}

  - id: output-key-erased
    title: adk-js empties the output key when a tool result ends the turn
    status: bug
    reason: A result that skips summarisation counts as the final response, and its lack of text is written to the key. An agent that refines a draft and then calls `exit_loop` loses the draft. adk-python leaves the key alone.
    where:
      py: agents/llm_agent.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: workflows/exit-loop-keeps-output, path: /turns/0/setter/state/headline#2, js: ""}
      - {case: workflows/exit-loop-keeps-output, path: /state/headline, py: River rises., js: ""}
      - {case: workflows/exit-loop-keeps-output, path: /expect/state, runtime: js}

  - id: exit-loop-result
    title: "`exit_loop` returns `null` in adk-python, and empty text in adk-js"
    status: intended
    reason: Both end the loop. The value shows only in the session and in what later agents are told of it.
    where:
      py: tools/exit_loop_tool.py
      js: tools/exit_loop_tool.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: map-value-schema
    title: adk-js does not tell the model what a map's values must be
    status: bug
    reason: Its conversion from zod removes `additionalProperties`. The model sees a bare object, and the tool then refuses values of the wrong type.
    where:
      py: tools/_function_tool_declarations.py
      js: utils/simple_zod_to_json.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: argument-types-unchecked
    title: adk-python runs a tool on arguments of the wrong type, and adk-js refuses them
    status: intended
    reason: adk-python checks types only behind a feature flag that is off by default, so text reaches an integer parameter and from there the state. adk-js validates with zod and returns the error to the model.
    where:
      py: tools/function_tool.py
      js: tools/function_tool.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/argument-of-another-type, path: /turns/0/pantry/result/order_item/error, js: "Error in tool 'order_item': [\n  {\n    \"expected\": \"number\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"packs\"\n    ],\n    \"message\": \"Invalid input: expected number, received string\"\n  }\n]"}
      - {case: tools/argument-of-another-type, path: /turns/0/pantry/result/order_item/ordered, py: three}
      - {case: tools/argument-of-another-type, path: /turns/0/pantry/state/last_order, py: {item: oats, packs: three}}
      - {case: tools/argument-of-another-type, path: /state/last_order, py: {item: oats, packs: three}}
      - {case: tools/argument-of-another-type, path: /expect/errors, runtime: py}

  - id: unknown-transfer-target
    title: A transfer to an agent that does not exist ends the run in adk-python, and is an error event in adk-js
    status: intended
    reason: adk-python raises to its caller. adk-js saves the transfer and an error, and asks the same agent's model again, which has been told that the transfer was queued.
    where:
      py: workflow/_dynamic_node_scheduler.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: transfers/to-unknown-agent, path: /turns/0/outcome, py: failed, js: completed}

  - id: app-name-not-served
    title: The adk-js server cannot run an App whose name differs from its file's
    status: bug
    reason: Sessions are created under the file's name and looked up under the App's, so every run answers 500 with "Session not found". adk-python uses the folder's name for both.
    where:
      py: cli/api_server.py
      js: runner/runner.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: core/app-of-another-name, path: /turns/0/outcome, py: completed, js: failed}
      - {case: core/app-of-another-name, path: /expect/finalText, runtime: js}
      - {case: core/app-of-another-name, path: /expect/outcome, runtime: js}

  - id: node-error-code
    title: A node's exception is coded by its class in adk-python, and as `UNKNOWN_ERROR` in adk-js
    status: intended
    reason: adk-js puts the class in `errorType`, and takes the code only from the error's own `code`. A client that tells failures apart by `errorCode` sees one kind on adk-js.
    where:
      py: workflow/_node_runner.py
      js: workflow/node_error_event.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: a2a-failure-text
    title: adk-js sends an exception's text to the A2A client, and adk-python only an id for its log
    status: bug
    reason: adk-python withholds the text on purpose, because it can name paths and repeat payloads. On adk-js any client of the task reads it.
    where:
      py: a2a/executor/a2a_agent_executor.py
      js: a2a/agent_executor.js
    recognised: true
    versions: [py@2.17.1, js@2.0.0]

  - id: blank-answer
    title: An answer of only white space or thoughts is an error in adk-python, and an answer in adk-js
    status: intended
    reason: adk-python marks it `MODEL_RETURNED_NO_CONTENT`. On adk-js the turn ends as if the model had answered, and the user sees nothing.
    where:
      py: flows/llm_flows/core/_model_call.py
      js: models/llm_response.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: core/blank-answer, path: /turns/0/greeter/error, py: {code: MODEL_RETURNED_NO_CONTENT, message: The model returned no actionable content (finish_reason=STOP with thought-only or whitespace-only parts).}}

  - id: streamed-calls-run-apart
    title: adk-js runs each streamed call as its chunk arrives, and adk-python all calls of a reply together
    status: intended
    reason: adk-js saves a call and its result for every chunk, so what the model sent as parallel calls is a series in the session. The second call's tool runs only after the first has ended.
    where:
      py: utils/streaming_utils.py
      js: utils/streaming_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: streaming/calls-in-two-chunks, path: /turns/0/pantry/call/count_item#2/@event, py: in one event with call count_item, js: in an event after call count_item}
      - {case: streaming/calls-in-two-chunks, path: /turns/0/pantry/call/count_item#2/@order, py: [pantry/call/count_item#2, pantry/result/count_item], js: [pantry/result/count_item, pantry/call/count_item#2]}
      - {case: streaming/calls-in-two-chunks, path: /turns/0/pantry/result/count_item#2/@event, py: in one event with result count_item, js: in an event after result count_item}

  - id: empty-text-hides-call
    title: adk-js fails the run when a reply has an empty text part ahead of its call
    status: bug
    reason: It leaves every event that starts with empty text out of the history, and then throws because the tool's result has no call. The tool has run by then.
    where:
      py: flows/llm_flows/context/_contents.py
      js: agents/processors/content_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {case: tools/empty-text-before-call, path: /turns/0/outcome, py: completed, js: failed}
      - {case: tools/empty-text-before-call, path: /expect/outcome, runtime: js}
