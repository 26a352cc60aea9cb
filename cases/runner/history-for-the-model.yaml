about: "The model is shown each call with its latest result beside it, and nothing of other branches or of the requests of the framework."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: late_result
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: [{ result: job, id: c1, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
            messages: [{ result: job, id: c1, response: { step: 2 } }]
      - call: rehearse
        args:
          title: call_comes_first
          scene:
            show: [histories, failed]
            history: [{ by: lead, says: [{ call: job, id: c1 }] }, { by: lead, says: Waiting. }]
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: other_calls_between
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: [{ call: job, id: c2 }] }
              - { by: lead, says: [{ result: job, id: c2, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: one_of_two_updated
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }, { call: job, id: c2 }] }
              - by: lead
                says: [{ result: job, id: c1, response: { step: 1 } }, { result: job, id: c2, response: { step: 1 } }]
              - { by: lead, says: Waiting. }
            messages: [{ result: job, id: c2, response: { step: 2 } }]
      - call: rehearse
        args:
          title: second_answered_twice
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }, { call: job, id: c2 }] }
              - { by: user, says: [{ result: job, id: c1, response: { step: 1 } }] }
              - { by: user, says: [{ result: job, id: c2, response: { step: 1 } }, Note] }
              - { by: lead, says: Waiting. }
            messages: [{ result: job, id: c2, response: { step: 2 } }]
      - call: rehearse
        args:
          title: earlier_results_joined
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }, { call: job, id: c2 }, { call: job, id: c3 }] }
              - { by: user, says: [{ result: job, id: c1, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
              - { by: user, says: [{ result: job, id: c2, response: { step: 1 } }] }
              - { by: user, says: [{ result: job, id: c3, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: earlier_results_out_of_order
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }, { call: job, id: c2 }] }
              - { by: user, says: [{ result: job, id: c2, response: { step: 1 } }] }
              - { by: user, says: [{ result: job, id: c1, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: earlier_result_moved_up
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: [{ result: job, id: c1, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
              - { by: user, says: [{ result: job, id: c1, response: { step: 2 } }] }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: id_used_twice
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: Waiting. }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: Waiting. }
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: answers_to_two_replies
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: [{ call: job, id: c2 }] }
              - { by: lead, says: Waiting. }
            messages: [[{ result: job, id: c1, response: { step: 1 } }, { result: job, id: c2, response: { step: 1 } }]]
      - call: rehearse
        args:
          title: answer_to_nothing
          scene:
            show: [histories, failed]
            history: [{ by: user, says: Start }, { by: lead, says: [{ call: job, id: c1 }] }]
            messages: [{ result: job, id: c9, response: { step: 1 } }]
      - call: rehearse
        args:
          title: results_without_ids
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: job } }
              - { by: lead, says: { result: job } }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: requests_hidden
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: adk_request_credential, id: a1 } }
              - { by: lead, says: { call: adk_request_confirmation, id: g1 } }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: answers_hidden
          scene:
            show: [failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }, { call: job, id: c2 }] }
              - { by: user, says: { result: adk_request_credential, id: c1 } }
              - { by: user, says: { result: adk_request_confirmation, id: c2 } }
              - { by: user, says: [{ result: job, id: c3, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: input_request
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead, says: { call: adk_request_input, id: i1 } }
              - { by: user, says: { result: adk_request_input, id: i1 } }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: empty_events
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: lead }
              - { by: lead, says: "" }
              - { by: lead, content: { parts: [{ text: Whose }] } }
      - call: rehearse
        args:
          title: events_without_parts
          scene:
            show: [histories, failed]
            history: [{ by: user, says: Start }, { by: lead, content: { role: model } }, { by: other, says: [] }]
      - call: rehearse
        args:
          title: other_agents
          scene:
            show: [histories, failed]
            history:
              - { by: user, says: Start }
              - { by: other, says: [«Hello», { inlineData: { mimeType: image/png, data: AAAA } }] }
              - { by: other, says: { call: job, id: c1, args: { a: «one» } } }
              - { by: other, says: { result: job, id: c1, response: { b: «two» } } }
      - call: rehearse
        args:
          title: thoughts_of_others
          scene:
            show: [histories, failed]
            history: [{ by: user, says: Start }, { by: other, says: [{ text: «Hm», thought: true }, «Hello»] }]
      - call: rehearse
        args:
          title: branches
          scene:
            show: [histories, failed]
            cast: { name: fan, kind: parallel, children: [{}] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: Own, branch: fan.lead }
              - { by: lead, says: Above, branch: fan }
              - { by: lead, says: Beside, branch: fan.le }
              - { by: lead, says: Below, branch: fan.lead.x }
      - call: rehearse
        args:
          title: isolated
          scene:
            show: [histories, failed]
            cast: { name: line, kind: sequence, children: [{}] }
            history:
              - { by: user, says: Start }
              - { by: lead, says: Secret, isolationScope: task, output: 1 }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: turn_alone
          scene:
            show: [histories, failed]
            cast: { options: { includeContents: none } }
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: [{ result: job, id: c1, response: { step: 1 } }] }
              - { by: lead, says: Waiting. }
      - call: rehearse
        args:
          title: turn_from_its_call
          scene:
            show: [histories, failed]
            cast: { options: { includeContents: none } }
            history:
              - { by: user, says: Start }
              - { by: lead, says: [{ call: job, id: c2 }] }
              - { by: lead, says: [{ result: job, id: c2, response: { step: 1 } }] }
              - { by: lead, says: [{ call: job, id: c1 }] }
              - { by: lead, says: Waiting. }
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: turn_from_the_first_event
          scene:
            show: [histories, failed]
            cast: { options: { includeContents: none } }
            history: [{ by: lead, says: [{ call: job, id: c1 }] }, { by: lead, says: Waiting. }]
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: turn_after_a_write
          scene:
            show: [histories, failed]
            cast:
              kind: sequence
              children:
                - { name: a, replies: [«Hello»], hooks: { afterAgent: [{ write: { k: 1 } }] } }
                - { name: b, options: { includeContents: none } }
  - That was all.
expect:
  results:
    - response:
        late_result: { histories: [["user: Start", "model: call job#c1", 'user: result job#c1 {"step":2}']] }
    - { response: { call_comes_first: { histories: [["model: call job#c1", 'user: result job#c1 {"step":1}']] } } }
    - response:
        other_calls_between: { histories: [["user: Start", "model: call job#c1", 'user: result job#c1 {"step":1}']] }
    - response:
        one_of_two_updated:
          histories:
            - - "user: Start"
              - "model: call job#c1 + call job#c2"
              - 'user: result job#c1 {"step":1} + result job#c2 {"step":2}'
    - response:
        second_answered_twice:
          histories:
            - - "user: Start"
              - "model: call job#c1 + call job#c2"
              - 'user: result job#c1 {"step":1} + result job#c2 {"step":2} + Note'
    - response:
        earlier_results_joined:
          histories:
            - - "user: Start"
              - "model: call job#c1 + call job#c2 + call job#c3"
              - 'user: result job#c1 {"step":1} + result job#c2 {"step":1} + result job#c3 {"step":1}'
              - "model: Waiting."
              - "model: Waiting."
              - "user: Go"
    - response:
        earlier_results_out_of_order:
          histories:
            - - "user: Start"
              - "model: call job#c1 + call job#c2"
              - 'user: result job#c2 {"step":1} + result job#c1 {"step":1}'
              - "model: Waiting."
              - "user: Go"
    - response:
        earlier_result_moved_up:
          histories:
            - - "user: Start"
              - "model: call job#c1"
              - 'user: result job#c1 {"step":2}'
              - "model: Waiting."
              - "model: Waiting."
              - "user: Go"
    - { response: { id_used_twice: { failed: false } } }
    - { response: { answers_to_two_replies: {} } }
    - { response: { answer_to_nothing: { histories: [], failed: true } } }
    - { response: { results_without_ids: { failed: false } } }
    - { response: { requests_hidden: { histories: [["user: Start", "model: Waiting.", "user: Go"]] } } }
    - { response: { answers_hidden: { failed: false } } }
    - { response: { input_request: { failed: false } } }
    - { response: { empty_events: { histories: [["user: Start", "user: Go"]] } } }
    - { response: { events_without_parts: { failed: false } } }
    - response:
        other_agents:
          histories:
            - - "user: Start"
              - "user: relayed «Hello» + relayed "
              - "user: relayed «one»"
              - "user: relayed «two»"
              - "user: Go"
    - { response: { thoughts_of_others: { failed: false } } }
    - { response: { branches: { histories: [["user: Start", "model: Own", "model: Above", "user: Go"]] } } }
    - { response: { isolated: { histories: [["user: Start", "model: Waiting.", "user: Go"]] } } }
    - { response: { turn_alone: { histories: [["user: Go"]] } } }
    - { response: { turn_from_its_call: { failed: false } } }
    - { response: { turn_from_the_first_event: { failed: false } } }
    - { response: { turn_after_a_write: { histories: [["user: Go"], ["user: relayed «Hello»"]] } } }
