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
