about: "An approval runs only the call that the agent made and asked about, once, and hands the tool what the user added."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: approved
          scene:
            show: [log, events, histories]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages:
              - result: adk_request_confirmation
                id: g1
                response: { confirmed: true, hint: Fine, payload: { days: 2 } }
      - call: rehearse
        args:
          title: with_callbacks
          scene:
            show: [log, failed]
            cast: { tools: [gated], hooks: { beforeTool: [{}], afterTool: [{}] } }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: wrapped_as_json
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages:
              - { result: adk_request_confirmation, id: g1, response: { response: '{"confirmed":true,"payload":1}' } }
      - call: rehearse
        args:
          title: rejected
          scene:
            show: [log, events]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: false } }]
      - call: rehearse
        args:
          title: answer_of_another_name
          scene:
            show: [log]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: act, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: already_run
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
              - { by: lead, says: { result: gated, id: c1 } }
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: placeholder_before_request
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - { by: lead, says: { result: gated, id: c1 } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: answer_to_an_ordinary_call
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says: { call: act, id: g1, args: { originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } } } }
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: request_by_the_user
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: user
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: request_by_another_agent
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: other
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: call_by_another_agent
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: other, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: request_without_a_call
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - { by: lead, says: { call: adk_request_confirmation, id: g1 } }
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: request_with_null
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args: { originalFunctionCall: null, toolConfirmation: { confirmed: false } }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: request_with_a_list
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args: { originalFunctionCall: [], toolConfirmation: { confirmed: false } }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: request_with_text
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args: { originalFunctionCall: gated, toolConfirmation: { confirmed: false } }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: call_without_an_id
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args: { originalFunctionCall: { name: gated }, toolConfirmation: { confirmed: false } }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: call_never_made
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: tool_gone
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gone, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gone, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: other_tool
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: act, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: other_arguments
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 2 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: tool_without_a_gate
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: act, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: act, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: subclass_without_a_gate
          scene:
            show: [failed]
            cast: { tools: [plain] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: plain, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: plain, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: gate_reads_its_context
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated_by_id, id: c1, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated_by_id, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: tool_had_asked
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: act, id: c1, args: { n1: 1 } } }
              - by: lead
                says: { result: act, id: c1 }
                actions: { requestedToolConfirmations: { c1: { confirmed: false } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: act, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: tool_had_asked_about_another
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: act, id: c1, args: { n1: 1 } } }
              - by: lead
                says: { result: act, id: c1 }
                actions: { requestedToolConfirmations: { c2: { confirmed: false } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: act, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: another_agent_had_asked
          scene:
            show: [log, failed]
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: act, id: c1, args: { n1: 1 } } }
              - by: other
                says: { result: act, id: c1 }
                actions: { requestedToolConfirmations: { c1: { confirmed: false } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: act, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: job_without_a_result
          scene:
            show: [log, failed]
            cast: { tools: [job] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: job, id: c1, args: { returns: null } } }
              - by: lead
                says: { result: act, id: c1 }
                actions: { requestedToolConfirmations: { c1: { confirmed: false } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: job, id: c1, args: { returns: null } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: on_its_branch
          scene:
            show: [log, failed]
            cast: { name: fan, kind: parallel, children: [{ tools: [gated] }] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } }, branch: fan.lead }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
                branch: fan.lead
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: on_another_branch
          scene:
            show: [log, failed]
            cast: { name: fan, kind: parallel, children: [{ tools: [gated] }] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } }, branch: fan.other }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g1
                  args:
                    originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g1]
                branch: fan.other
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: asked_on_a_branch
          scene:
            show: [events, labelled]
            cast:
              kind: parallel
              children: [{ name: a, tools: [gated], replies: [[{ call: gated, id: c1 }, { call: gated, id: c2 }]] }]
      - call: rehearse
        args:
          title: sign_in_on_a_branch
          scene:
            show: [events, labelled]
            cast:
              kind: parallel
              children:
                - name: a
                  tools: [act]
                  replies: [[{ call: act, id: c1, args: { sign_in: true } }, { call: act, id: c2 }]]
  - That was all.
expect:
  results:
    - response:
        approved:
          events: ['lead as user: result gated#c1 {"ok":true}', "lead as model: Done."]
          histories: [["user: Start", "model: call gated#c1", 'user: result gated#c1 {"ok":true}']]
    - response:
        with_callbacks:
          log:
            - 'beforeTool gated [{"n1":1}] in lead'
            - "tool ran c1 on [true,null,null]"
            - 'afterTool gated [{"n1":1},{"ok":true}] in lead'
            - lead-model asked
    - { response: { wrapped_as_json: { log: ["tool ran c1 on [true,null,1]", lead-model asked] } } }
    - response:
        rejected:
          events: ['lead as user: result gated#c1 {"error":"This tool call is rejected."}', "lead as model: Done."]
    - { response: { answer_of_another_name: { log: [] } } }
    - { response: { already_run: { failed: false } } }
    - { response: { placeholder_before_request: { log: ["tool ran c1 on [true,null,null]", lead-model asked] } } }
    - { response: { answer_to_an_ordinary_call: { failed: false } } }
    - { response: { request_by_the_user: { log: [] } } }
    - { response: { request_by_another_agent: { failed: false } } }
    - { response: { call_by_another_agent: {} } }
    - { response: { request_without_a_call: { failed: false } } }
    - { response: { request_with_null: { failed: false } } }
    - { response: { request_with_a_list: { failed: false } } }
    - { response: { request_with_text: { failed: false } } }
    - { response: { call_without_an_id: { log: [], failed: true } } }
    - { response: { call_never_made: { log: [], failed: true } } }
    - { response: { tool_gone: { log: [], failed: true } } }
    - { response: { other_tool: { log: [], failed: true } } }
    - { response: { other_arguments: { log: [], failed: true } } }
    - { response: { tool_without_a_gate: { log: [], failed: true } } }
    - { response: { subclass_without_a_gate: { failed: true } } }
    - { response: { gate_reads_its_context: { log: ["tool ran c1 on [true,null,null]", lead-model asked] } } }
    - { response: { tool_had_asked: { log: ["tool ran c1 on [true,null,null]", lead-model asked] } } }
    - { response: { tool_had_asked_about_another: { log: [], failed: true } } }
    - { response: { another_agent_had_asked: {} } }
    - { response: { job_without_a_result: { failed: false } } }
    - { response: { on_its_branch: { log: ["tool ran c1 on [true,null,null]", lead-model asked] } } }
    - { response: { on_another_branch: { failed: false } } }
    - { response: { asked_on_a_branch: { labelled: true } } }
    - response:
        sign_in_on_a_branch:
          events:
            - "a@lead.a as model: call act#c1 + call act#c2"
            - "a@lead.a as user: call adk_request_credential#auto; 1 pending"
            - 'a@lead.a as user: result act#c1 {"ok":true} + result act#c2 {"ok":true}'
          labelled: true
