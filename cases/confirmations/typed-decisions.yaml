about: "Where a run allows it, a typed yes or no answers the request that the last turn left open, and any other message answers nothing."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: not_allowed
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
            messages: ["yes"]
      - call: rehearse
        args:
          title: padded_yes
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
            messages: [[" O", "K "]]
      - call: rehearse
        args:
          title: plain_no
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
            messages: [Cancel]
      - call: rehearse
        args:
          title: other_words
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
            messages: [Perhaps]
      - call: rehearse
        args:
          title: with_a_picture
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
            messages: [["yes", { inlineData: { mimeType: image/png, data: AAAA } }]]
      - call: rehearse
        args:
          title: proper_answer
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
            messages: [{ result: adk_request_confirmation, id: g1, response: { confirmed: true } }]
      - call: rehearse
        args:
          title: after_a_callback
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
            cast: { tools: [gated], hooks: { beforeAgent: [{ write: { k: 1 } }] } }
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
              - { by: lead, says: Waiting. }
            messages: ["yes"]
      - call: rehearse
        args:
          title: a_turn_too_late
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
            messages: [Perhaps, "yes"]
      - call: rehearse
        args:
          title: latest_request
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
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
              - { by: lead, says: { call: gated, id: c2, args: { n1: 1 } } }
              - by: lead
                says:
                  call: adk_request_confirmation
                  id: g2
                  args:
                    originalFunctionCall: { name: gated, id: c2, args: { n1: 1 } }
                    toolConfirmation: { confirmed: false }
                longRunningToolIds: [g2]
            messages: ["yes"]
      - call: rehearse
        args:
          title: first_of_one_event
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - { by: lead, says: { call: gated, id: c2, args: { n1: 1 } } }
              - by: lead
                says:
                  - { call: act, id: c3 }
                  - call: adk_request_confirmation
                    id: g1
                    args: { originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } } }
                  - call: adk_request_confirmation
                    id: g2
                    args: { originalFunctionCall: { name: gated, id: c2, args: { n1: 1 } } }
            messages: ["yes"]
      - call: rehearse
        args:
          title: first_that_is_open
          scene:
            show: [log, events]
            runConfig: { plainTextToolConfirmation: true }
            cast: { tools: [gated, gated_by_id, act] }
            history:
              - { by: user, says: { result: adk_request_confirmation, id: g1, response: { confirmed: true } } }
              - { by: lead, says: { call: gated, id: c1, args: { n1: 1 } } }
              - { by: lead, says: { call: gated, id: c2, args: { n1: 1 } } }
              - by: lead
                says:
                  - { call: act, id: c3 }
                  - call: adk_request_confirmation
                    id: g1
                    args: { originalFunctionCall: { name: gated, id: c1, args: { n1: 1 } } }
                  - call: adk_request_confirmation
                    id: g2
                    args: { originalFunctionCall: { name: gated, id: c2, args: { n1: 1 } } }
            messages: ["yes"]
  - That was all.
expect:
  results:
    - { response: { not_allowed: { events: ["lead as model: Done."] } } }
    - { response: { padded_yes: { events: ['lead as user: result gated#c1 {"ok":true}', "lead as model: Done."] } } }
    - response:
        plain_no:
          events: ['lead as user: result gated#c1 {"error":"This tool call is rejected."}', "lead as model: Done."]
    - { response: { other_words: { events: ["lead as model: Done."] } } }
    - { response: { with_a_picture: { events: ["lead as model: Done."] } } }
    - { response: { proper_answer: { events: ['lead as user: result gated#c1 {"ok":true}', "lead as model: Done."] } } }
    - response:
        after_a_callback:
          events: [lead as nothing; k=1, 'lead as user: result gated#c1 {"ok":true}', "lead as model: Done."]
    - { response: { a_turn_too_late: { events: ["lead as model: Done.", "lead as model: Done."] } } }
    - response: { latest_request: { events: ['lead as user: result gated#c2 {"ok":true}', "lead as model: Done."] } }
    - response:
        first_of_one_event: { events: ['lead as user: result gated#c1 {"ok":true}', "lead as model: Done."] }
    - response:
        first_that_is_open: { events: ['lead as user: result gated#c2 {"ok":true}', "lead as model: Done."] }
