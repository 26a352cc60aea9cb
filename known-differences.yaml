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
    reason: With both transfer options off and no sub-agents, adk-js leaves out the name and description on purpose. An instruction that relies on either works only on adk-python.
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
      - {
          case: confirmations/typed-yes,
          path: /turns/1/bank/result/close_account,
          js: [{ result close_account: { closed: "7" } }, { state closed_7: 1 }],
        }
      - { case: confirmations/typed-yes, path: /state/closed_7, js: 1 }
      - { case: confirmations/typed-yes, path: /turns/1/requests/0/history/text, py: { role: user, text: yes } }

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
      - { case: tools/throws, path: /turns/0/outcome, py: failed, js: completed }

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
      - {
          case: tools/unknown-tool,
          path: /turns/0/pantry/result/sweep_floor,
          py:
            {
              error: "Invoking `sweep_floor()` failed as no tool with that name is available. The tools you can call are: count_item, order_item, list_items, open_freezer. You could retry, but it is IMPORTANT that you only call a tool from that list.",
            },
        }
      - {
          case: tools/unknown-tool,
          path: /turns/0/pantry/error,
          js: { code: UNKNOWN_ERROR, message: Function sweep_floor is not found in the toolsDict. },
        }
      - {
          case: tools/unknown-tool,
          path: /turns/0/requests/1/history/text,
          js:
            {
              role: user,
              text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.,
            },
        }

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
      - { case: core/model-rate-limit, path: /turns/0/outcome, py: failed, js: completed }

  - id: streaming-peer-state-lost
    title: adk-js saves no task state when a streaming A2A peer completes
    status: bug
    reason: Status updates without content yield no event in adk-js, so the session cannot tell a finished remote task from one that was cut off. adk-python saves the last state.
    where:
      py: a2a/agent/_remote_a2a_agent.py
      js: a2a/event_converter_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - { case: task-states/streaming-peer-completes, path: /turns/0/courier/task-state, py: completed }

  - id: peer-failure-shape
    title: A failed A2A task has an error code and text in adk-python, and only a message in adk-js
    status: bug
    reason: Code that tests `errorCode` for `A2A_TASK_FAILED` takes the failure for a success on adk-js, and later agents do not see the peer's explanation.
    where:
      py: a2a/agent/_remote_a2a_agent.py
      js: a2a/event_converter_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - { case: task-states/peer-fails, path: /turns/0/courier/error/code, py: A2A_TASK_FAILED }
      - { case: task-states/peer-fails, path: /turns/0/courier/text, py: The depot is offline. }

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
      - {
          case: task-states/peer-asks-for-input,
          path: /turns/0/courier/call/mock_function_call_for_required_user_input,
          py: { input_required: Which parcel? },
        }
      - { case: task-states/peer-asks-for-input, path: /turns/0/courier/text, js: Which parcel? }
      - { case: task-states/peer-asks-for-input, path: /turns/1/(peer)/peer-request/task, py: same, js: new }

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
      - { case: confirmations/in-tool-approve, path: /turns/1/outcome, py: completed, js: failed }
      - { case: confirmations/in-tool-approve, path: /expect/turns/2/state, runtime: js }
      - { case: confirmations/in-tool-reject, path: /turns/1/outcome, py: completed, js: failed }
      - { case: confirmations/in-tool-reject, path: /expect/turns/2/results, runtime: js }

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
      - { case: confirmations/ungated-sibling, path: /turns/0/bank/result/get_balance, py: { balance: 250 } }
      - { case: confirmations/ungated-sibling, path: /turns/0/bank/signal/skipSummarization, js: true }
      - {
          case: confirmations/ungated-sibling,
          path: /turns/0/bank/confirmation/close_account/@order,
          py: [bank/confirmation/close_account, bank/call/adk_request_confirmation],
          js: [bank/call/adk_request_confirmation, bank/confirmation/close_account],
        }
      - { case: confirmations/ungated-sibling, path: /expect/results, runtime: js }
      - { case: confirmations/ungated-sibling, path: /expect/requests, runtime: js }
      - { case: confirmations/in-tool-approve, path: /turns/0/bank/result/raise_limit, py: { status: waiting } }
      - { case: confirmations/in-tool-reject, path: /turns/0/bank/result/raise_limit, py: { status: waiting } }

  - id: in-tool-confirmation-continues
    title: After a tool asks for confirmation from inside its body, only adk-python calls the model again
    status: intended
    reason: adk-python leaves it to the tool to set `skip_summarization`, so the model comments on the interim result while the request is pending. adk-js always ends the turn at the request.
    where:
      py: agents/context.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - { case: confirmations/in-tool-approve, path: /turns/0/bank/text, py: Please confirm. }
      - {
          case: confirmations/in-tool-approve,
          path: /turns/0/requests/1,
          py: { after: { role: user, result raise_limit: { status: waiting } } },
        }
      - { case: confirmations/in-tool-reject, path: /turns/0/bank/text, py: Please confirm. }
      - {
          case: confirmations/in-tool-reject,
          path: /turns/0/requests/1,
          py: { after: { role: user, result raise_limit: { status: waiting } } },
        }

  - id: approval-ignored-in-agent-node
    title: adk-js never runs an approved tool inside a workflow's agent node
    status: bug
    reason: On resuming, adk-js appends the node's input as a new user message, which hides the approval. The model is asked afresh without the call in its history, and the workflow goes on as if the tool had run.
    where:
      py: workflow/_llm_agent_wrapper.py
      js: workflow/run_llm_agent_as_node.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {
          case: confirmations/in-workflow,
          path: /turns/1/controller/result/ignite,
          py: [{ result ignite: { lit: 2 } }, { state lit: [2] }],
        }
      - { case: confirmations/in-workflow, path: /state/lit, py: [2] }
      - {
          case: confirmations/in-workflow,
          path: /turns/1/requests/0/history/call/ignite,
          py: { role: model, call ignite: { engine: 2 } },
        }
      - { case: confirmations/in-workflow, path: /expect/turns/2/state, runtime: js }

  - id: late-results-order
    title: Results that arrive over several turns reach the model in call order in adk-python, and in arrival order in adk-js
    status: bug
    reason: The calls carry no ids in the request, so position is all that pairs two calls of one tool with their results. On adk-js the model can read each result against the other call.
    where:
      py: flows/llm_flows/tools/_rearranger.py
      js: agents/processors/content_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {
          case: confirmations/two-in-two-turns,
          path: /turns/2/requests/0/history/result/close_account,
          py: { role: user, result close_account: { closed: "7" } },
        }
      - {
          case: confirmations/two-in-two-turns,
          path: /turns/2/requests/0/history/result/close_account,
          js: { role: user, result close_account: { closed: "7" } },
        }

  - id: ag-ui-last-approval-only
    title: Of two AG-UI interrupts that are approved together, only the last is applied
    status: bug
    reason: "`ag-ui-adk` stores the earlier answer in its session and passes only the last one to the runner, so the first tool never runs although the client approved it. Both runtimes apply two answers that arrive in one message."
    where:
      py: ag_ui_adk/adk_agent.py
      js: ag_ui_adk/adk_agent.py, through the relay
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - { case: ag-ui/two-interrupts, path: /expect/turns/2/state, runtime: py }
      - { case: ag-ui/two-interrupts, path: /expect/turns/2/state, runtime: js }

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
      - {
          case: task-states/auth-then-input,
          path: /turns/0/(a2a)/task/task-state,
          py: auth-required,
          js: input-required,
        }
      - {
          case: task-states/auth-then-input,
          path: /turns/0/(a2a)/last-status/call/ask_dispatcher,
          js: { about: input },
        }
      - { case: task-states/auth-then-input, path: /expect/taskStates, runtime: js }
      - {
          case: task-states/auth-then-text,
          path: /turns/0/(a2a)/task/task-state,
          py: auth-required,
          js: input-required,
        }
      - { case: task-states/auth-then-text, path: /expect/taskStates, runtime: js }
      - {
          case: task-states/input-then-auth,
          path: /turns/0/(a2a)/task/task-state,
          py: auth-required,
          js: input-required,
        }
      - {
          case: task-states/input-then-auth,
          path: /turns/0/(a2a)/last-status/call/ask_dispatcher,
          js: { about: input },
        }
      - { case: task-states/input-then-auth, path: /expect/taskStates, runtime: js }
      - {
          case: task-states/text-then-auth,
          path: /turns/0/(a2a)/task/task-state,
          py: auth-required,
          js: input-required,
        }
      - { case: task-states/text-then-auth, path: /expect/taskStates, runtime: js }
      - {
          case: task-states/credential-request,
          path: /turns/0/(a2a)/task/task-state,
          py: auth-required,
          js: input-required,
        }
      - { case: task-states/credential-request, path: /expect/taskStates, runtime: js }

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
      - {
          case: task-states/approval-on-same-task,
          path: /turns/1/bank/result/close_account,
          py: [{ result close_account: { closed: "7" } }, { state closed_7: 1 }],
        }
      - {
          case: task-states/approval-on-same-task,
          path: /turns/1/(a2a)/update/result/close_account,
          py: { closed: "7" },
        }
      - { case: task-states/approval-on-same-task, path: /state/closed_7, py: 1 }
      - {
          case: task-states/approval-on-same-task,
          path: /turns/1/requests/0/history/text,
          js:
            {
              role: user,
              text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.,
            },
        }

  - id: a2a-recovered-error
    title: An error that a later workflow node follows leaves the A2A task completed in adk-python, and failed in adk-js
    status: intended
    reason: adk-python drops failures that the run has recovered from, which is an exception to the rule that failed outranks all other states. adk-js fails the task at the first error event, whatever follows.
    where:
      py: a2a/executor/a2a_agent_executor.py
      js: a2a/event_processor_utils.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {
          case: task-states/node-error-then-later-node,
          path: /turns/0/(a2a)/task/task-state,
          py: completed,
          js: failed,
        }
      - { case: task-states/node-error-then-later-node, path: /turns/0/(a2a)/last-status/text, js: The baton fell. }
      - { case: task-states/node-error-then-later-node, path: /expect/taskStates, runtime: py }

  - id: streaming-pause-ignored
    title: While streaming, adk-js calls the model again after a long-running call or a credential request
    status: bug
    reason: The step ends in an empty event, which adk-js takes as a reason to go on. The model is asked to continue with the call unanswered. Its A2A server always streams, so this also costs a request there.
    where:
      py: flows/llm_flows/base_llm_flow.py
      js: agents/llm_agent.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {
          case: task-states/credential-pause-while-streaming,
          path: /turns/0/requests/1,
          js: { after: { role: user, result read_deed: { status: needs a pass } } },
        }
      - { case: task-states/credential-pause-while-streaming, path: /expect/requests, runtime: js }
      - {
          case: task-states/credential-request,
          path: /turns/0/requests/1,
          js: { after: { role: user, result read_deed: { status: needs a pass } } },
        }
      - {
          case: task-states/long-running-call,
          path: /turns/0/requests/1,
          js:
            {
              after:
                {
                  role: user,
                  text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.,
                },
            },
        }
      - {
          case: task-states/long-running-pause-while-streaming,
          path: /turns/0/requests/1,
          js:
            {
              after:
                {
                  role: user,
                  text: Continue processing previous requests as instructed. Exit or provide a summary if no more outputs are needed.,
                },
            },
        }
      - { case: task-states/long-running-pause-while-streaming, path: /expect/requests, runtime: js }

  - id: streaming-empty-event
    title: adk-js saves an empty event after each streamed reply that holds a call
    status: bug
    reason: The event carries only the finish reason. It counts as a final response, so a client that stops at the first one misses the answer.
    link: https://github.com/google/adk-js/issues/645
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
    link: https://github.com/google/adk-python/issues/3190
    where:
      py: tools/mcp_tool/mcp_tool.py
      js: tools/mcp/mcp_tool.js
    versions: [py@2.17.1, js@2.0.0]
    pins:
      - {
          case: widgets/mcp-resource,
          path: /turns/0/atlas/widget,
          py:
            {
              id: ‹show_map#1›,
              provider: mcp,
              payload:
                {
                  resource_uri: ui://atlas/map,
                  tool:
                    {
                      name: show_map,
                      description: Shows the map.,
                      inputSchema: { type: object, properties: {} },
                      execution: { taskSupport: forbidden },
                      meta: { ui: { resourceUri: ui://atlas/map } },
                    },
                  tool_args: {},
                },
            },
        }
      - { case: widgets/mcp-resource, path: /expect/widgets, runtime: js }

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
      - { case: widgets/over-a2a, path: /expect/wire, runtime: py }
