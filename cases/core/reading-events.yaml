about: "A client can tell from an event whether it ends the turn, what it holds and what it asks of the user, and from a history what is still open."
agent: event_helpers
queries: [Go through the list]
model:
  - calls:
      - { call: read_event, args: { title: nothing, event: { branch: main } } }
      - { call: read_event, args: { title: no_parts, event: { content: { role: model } } } }
      - call: read_event
        args:
          title: text
          event: { content: { role: model, parts: [{ text: Hm, thought: true }, { text: One }, { text: Two }] } }
      - call: read_event
        args: { title: piece, event: { partial: true, content: { role: model, parts: [{ text: One }] } } }
      - call: read_event
        args:
          title: call
          event: { content: { role: model, parts: [{ text: One }, { functionCall: { name: weigh, id: c1 } }] } }
      - call: read_event
        args:
          title: pending_call
          event:
            longRunningToolIds: [c1]
            content: { role: model, parts: [{ functionCall: { name: weigh, id: c1 } }] }
      - call: read_event
        args:
          title: result
          event: { content: { role: model, parts: [{ functionResponse: { name: weigh, id: c1 } }] } }
      - call: read_event
        args:
          title: unsummarised_result
          event:
            actions: { skipSummarization: true }
            content: { role: model, parts: [{ functionResponse: { name: weigh, id: c1 } }] }
      - call: read_event
        args:
          title: code
          event:
            content:
              role: model
              parts:
                - { executableCode: { language: PYTHON, code: print(2) } }
                - { codeExecutionResult: { outcome: OUTCOME_OK, output: "2" } }
      - call: read_event
        args:
          title: code_then_text
          event:
            content:
              role: model
              parts: [{ codeExecutionResult: { outcome: OUTCOME_OK, output: "2" } }, { text: Two }]
      - call: read_event
        args:
          title: empty_fields
          event:
            partial: true
            content:
              role: model
              parts:
                - { functionCall: {} }
                - { functionResponse: {} }
                - { executableCode: {} }
                - { codeExecutionResult: {} }
                - { text: "" }
      - call: read_event
        args:
          title: error
          event: { errorCode: BUSY, errorMessage: Try later., content: { role: model, parts: [{ text: One }] } }
      - { call: read_event, args: { title: error_without_message, event: { errorCode: BUSY } } }
      - call: read_event
        args:
          title: confirmation_wanted
          event: { actions: { requestedToolConfirmations: { c1: { hint: Sure, confirmed: false } } } }
      - call: read_event
        args:
          title: input_request
          event:
            content:
              role: model
              parts:
                - functionCall:
                    name: adk_request_input
                    id: i1
                    args: { message: Which, payload: { a_b: 1 }, response_schema: { type: string } }
      - call: read_event
        args:
          title: input_request_by_argument
          event:
            content:
              role: model
              parts:
                - { functionCall: { name: adk_request_input, args: { interruptId: i2, message: 7 } } }
                - { functionCall: { name: adk_request_input } }
                - { functionCall: { name: adk_request_input, id: i3 } }
      - call: read_event
        args:
          title: credential_request
          event:
            content:
              role: model
              parts:
                - functionCall:
                    name: adk_request_credential
                    args: { function_call_id: c1, message: Sign in, auth_config: { key: gate } }
      - call: read_event
        args:
          title: confirmation_request
          event:
            content:
              role: model
              parts:
                - { text: One }
                - functionCall:
                    name: adk_request_confirmation
                    id: g1
                    args: { originalFunctionCall: { name: weigh }, toolConfirmation: { hint: Sure, payload: 2 } }
                - functionCall: { name: adk_request_confirmation, id: g2, args: { toolConfirmation: { hint: " " } } }
                - { functionCall: { name: adk_request_confirmation, id: g3 } }
      - { call: read_history, args: { title: no_events, events: [] } }
      - call: read_history
        args:
          title: open_and_answered
          events:
            - content:
                role: model
                parts:
                  - { functionCall: { name: adk_request_input, id: c1 } }
                  - { functionCall: { name: adk_request_input, id: i2 } }
            - content:
                role: model
                parts:
                  - { functionCall: { name: adk_request_input, id: i2 } }
                  - { functionCall: { name: adk_request_confirmation, id: g1 } }
            - { content: { role: model, parts: [{ functionResponse: { name: adk_request_input, id: c1 } }] } }
      - call: read_history
        args:
          title: answer_right_away
          events:
            - { content: { role: model, parts: [{ functionCall: { name: weigh, id: c1 } }] } }
            - { content: { role: model, parts: [{ functionCall: { name: weigh, id: c1 } }] } }
            - { content: { role: model, parts: [{ functionResponse: { name: weigh, id: c1 } }] } }
      - call: read_history
        args:
          title: answer_without_an_id
          events:
            - { content: { role: model, parts: [{ functionCall: { name: weigh } }] } }
            - { content: { role: model, parts: [{ functionResponse: { name: weigh } }] } }
      - call: read_history
        args:
          title: call_beside_its_answer
          events:
            - content:
                role: model
                parts: [{ functionResponse: { name: weigh, id: c1 } }, { functionCall: { name: weigh, id: c1 } }]
      - call: read_history
        args:
          title: ends_on_text
          events:
            - { content: { role: model, parts: [{ functionCall: { name: weigh, id: c2 } }] } }
            - { content: { role: model, parts: [{ text: One }] } }
  - That was all.
expect:
  results:
    - { response: { nothing: { facts: [final], steps: [{ type: finished }] } } }
    - { response: { no_parts: { facts: [final], steps: [{ type: finished }] } } }
    - response:
        text:
          facts: [final, thoughts]
          steps:
            - { type: thought, content: Hm }
            - { type: content, content: One }
            - { type: content, content: Two }
            - { type: finished }
    - { response: { piece: { facts: [], steps: [{ type: content, content: One }] } } }
    - response:
        call:
          facts: [calls]
          steps: [{ type: content, content: One }, { type: tool_call, call: { id: c1, name: weigh } }]
    - response:
        pending_call:
          facts: [final, calls]
          steps: [{ type: tool_call, call: { id: c1, name: weigh } }, { type: finished }]
    - { response: { result: { facts: [results], steps: [{ type: tool_result, result: { id: c1, name: weigh } }] } } }
    - response:
        unsummarised_result:
          facts: [final, results]
          steps: [{ type: tool_result, result: { id: c1, name: weigh } }, { type: finished }]
    - response:
        code:
          facts: [endsOnCodeResult]
          steps:
            - { type: call_code, code: { code: print(2), language: PYTHON } }
            - { type: code_result, result: { outcome: OUTCOME_OK, output: "2" } }
    - response:
        code_then_text:
          facts: [final]
          steps:
            - { type: code_result, result: { outcome: OUTCOME_OK, output: "2" } }
            - { type: content, content: Two }
            - { type: finished }
    - { response: { empty_fields: { facts: [calls, results] } } }
    - { response: { error: { facts: [final], steps: [{ type: error, error: Try later. }] } } }
    - { response: { error_without_message: { facts: [final], steps: [{ type: error, error: BUSY }] } } }
    - response:
        confirmation_wanted:
          facts: [final]
          steps:
            - { type: tool_confirmation, confirmations: { c1: { hint: Sure, confirmed: false } } }
            - { type: finished }
    - response:
        input_request:
          facts: [calls, needsInput]
          steps:
            - type: tool_call
              call:
                id: i1
                args: { message: Which, payload: { a_b: 1 }, response_schema: { type: string } }
                name: adk_request_input
          requests:
            - interruptId: i1
              functionCallName: adk_request_input
              author: clerk
              kind: input
              message: Which
              payload: { a_b: 1 }
              responseSchema: { type: string }
    - response:
        input_request_by_argument:
          facts: [calls, needsInput]
          steps:
            - { type: tool_call, call: { args: { interruptId: i2, message: 7 }, name: adk_request_input } }
            - { type: tool_call, call: { name: adk_request_input } }
            - { type: tool_call, call: { id: i3, name: adk_request_input } }
          requests:
            - { interruptId: i2, functionCallName: adk_request_input, author: clerk, kind: input }
            - { interruptId: i3, functionCallName: adk_request_input, author: clerk, kind: input }
    - response:
        credential_request:
          facts: [calls, needsInput]
          steps:
            - type: tool_call
              call:
                args: { function_call_id: c1, message: Sign in, auth_config: { key: gate } }
                name: adk_request_credential
          requests:
            - interruptId: c1
              functionCallName: adk_request_credential
              author: clerk
              kind: credential
              message: Sign in
              authConfig: { key: gate }
    - response:
        confirmation_request:
          facts: [calls, needsInput]
          steps:
            - { type: content, content: One }
            - type: tool_call
              call:
                id: g1
                args: { originalFunctionCall: { name: weigh }, toolConfirmation: { hint: Sure, payload: 2 } }
                name: adk_request_confirmation
            - type: tool_call
              call: { id: g2, args: { toolConfirmation: { hint: " " } }, name: adk_request_confirmation }
            - { type: tool_call, call: { id: g3, name: adk_request_confirmation } }
          requests:
            - interruptId: g1
              functionCallName: adk_request_confirmation
              author: clerk
              kind: confirmation
              message: Sure
              payload: 2
              toolName: weigh
            - { interruptId: g2, functionCallName: adk_request_confirmation, author: clerk, kind: confirmation }
            - { interruptId: g3, functionCallName: adk_request_confirmation, author: clerk, kind: confirmation }
    - { response: { no_events: { pending: [], answeredLast: null, firstCallIn: null } } }
    - { response: { open_and_answered: { pending: [i2, g1], answeredLast: e0, firstCallIn: e0 } } }
    - { response: { answer_right_away: { pending: [], answeredLast: e1, firstCallIn: e1 } } }
    - { response: { answer_without_an_id: { pending: [], answeredLast: null, firstCallIn: null } } }
    - { response: { call_beside_its_answer: { pending: [], answeredLast: null, firstCallIn: e0 } } }
    - { response: { ends_on_text: { pending: [], answeredLast: null, firstCallIn: null } } }
