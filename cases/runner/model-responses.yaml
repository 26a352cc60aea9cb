about: "Whatever a model of your own yields becomes events, ends or continues the turn, and fills the output key."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: no_content
          scene: { show: [events, log, labelled, failed], cast: { replies: [{ responses: [{}] }] } }
      - call: rehearse
        args:
          title: no_parts
          scene:
            show: [events, log, labelled, failed]
            cast: { replies: [{ responses: [{ content: { role: model, parts: [] } }] }] }
      - call: rehearse
        args:
          title: only_counts
          scene:
            show: [events, log, labelled, failed]
            cast: { replies: [{ responses: [{ usageMetadata: { promptTokenCount: 3 } }] }] }
      - call: rehearse
        args:
          title: counts_without_parts
          scene:
            show: [events, log, labelled, failed]
            cast:
              replies:
                - { responses: [{ content: { role: model, parts: [] }, usageMetadata: { promptTokenCount: 3 } }] }
      - call: rehearse
        args:
          title: interrupted
          scene: { show: [events, log, labelled, failed], cast: { replies: [{ responses: [{ interrupted: true }] }] } }
      - call: rehearse
        args:
          title: error_code
          scene:
            show: [events, log, labelled, failed]
            cast: { options: { outputKey: out }, replies: [{ responses: [{ errorCode: BUSY }] }] }
      - call: rehearse
        args:
          title: ends_on_a_piece
          scene:
            show: [events, saved, log]
            cast:
              options: { outputKey: out }
              replies: [{ responses: [{ content: { role: model, parts: [{ text: Fi }] }, partial: true }] }]
      - call: rehearse
        args:
          title: pieces_then_whole
          scene:
            show: [events, saved, labelled]
            cast:
              options: { outputKey: out }
              replies:
                - responses:
                    - { content: { role: model, parts: [{ text: Fi }] }, partial: true }
                    - { content: { role: model, parts: [{ text: Fine. }] } }
      - call: rehearse
        args:
          title: two_messages
          scene:
            show: [events, log, labelled, failed]
            cast:
              replies:
                - responses:
                    - { content: { role: model, parts: [{ text: Fine. }] } }
                    - { content: { role: model, parts: [{ text: Fine. }] } }
      - call: rehearse
        args:
          title: counts_after_a_call
          scene:
            show: [events, log, labelled, failed]
            cast:
              tools: [act]
              replies:
                - responses:
                    - { content: { role: model, parts: [{ functionCall: { name: act, id: c1, args: {} } }] } }
                    - { usageMetadata: { promptTokenCount: 3 } }
      - call: rehearse
        args:
          title: text_after_a_call
          scene:
            show: [events, log, labelled, failed]
            cast:
              tools: [act]
              replies:
                - responses:
                    - { content: { role: model, parts: [{ functionCall: { name: act, id: c1, args: {} } }] } }
                    - { content: { role: model, parts: [{ text: Fine. }] } }
      - call: rehearse
        args:
          title: ends_on_a_code_result
          scene:
            show: [log]
            cast: { replies: [[Ran., { codeExecutionResult: { outcome: OUTCOME_OK, output: "2" } }]] }
      - call: rehearse
        args:
          title: typed_answer
          scene:
            show: [events, prompts]
            cast: { typed: true, options: { outputKey: out }, replies: [['{"knots"', ":3}"]] }
      - call: rehearse
        args:
          title: typed_blank
          scene: { show: [state, failed], cast: { typed: true, options: { outputKey: out }, replies: [" "] } }
      - call: rehearse
        args:
          title: typed_not_json
          scene: { show: [state, failed], cast: { typed: true, options: { outputKey: out }, replies: [Fast.] } }
      - call: rehearse
        args:
          title: typed_mismatch
          scene:
            show: [state, failed]
            cast: { typed: true, options: { outputKey: out }, replies: ['{"knots":"many"}'] }
      - call: rehearse
        args:
          title: key_of_the_parent
          scene:
            show: [events, log, labelled, failed]
            cast:
              options: { outputKey: out }
              tools: [act]
              children: [{ name: a }]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
      - call: rehearse
        args:
          title: failure_as_text
          scene: { show: [events, errors, labelled, failed], cast: { replies: [{ fail: Offline. }] } }
      - call: rehearse
        args:
          title: failure_as_json
          scene: { show: [events, errors], cast: { replies: [{ fail: '{"error":{"code":503,"message":"Busy."}}' }] } }
      - call: rehearse
        args:
          title: failure_without_fields
          scene: { show: [events, errors], cast: { replies: [{ fail: '{"error":{}}' }] } }
      - call: rehearse
        args:
          title: no_limit
          scene:
            show: [events, log, labelled, failed]
            runConfig: { maxLlmCalls: 0 }
            cast: { tools: [act], replies: [{ call: act, id: c1, args: { n1: 1 } }] }
      - call: rehearse
        args:
          title: limit_too_high
          scene: { show: [log, failed], runConfig: { maxLlmCalls: 10000000000000000000 } }
      - call: rehearse
        args: { title: highest_limit, scene: { show: [log, failed], runConfig: { maxLlmCalls: 9007199254740991 } } }
      - call: rehearse
        args:
          title: paused_on_calls
          scene:
            show: [events]
            runConfig: { pauseOnToolCalls: true }
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { n1: 1 } }]
              hooks: { afterAgent: [{ say: Never. }] }
      - call: rehearse
        args: { title: two_way_streaming, scene: { show: [log, failed], runConfig: { streamingMode: bidi } } }
      - call: rehearse
        args:
          title: composed_calls_on_another_model
          scene: { show: [log, failed, saved], runConfig: { supportCfc: true } }
      - { call: rehearse, args: { title: default_settings, scene: { show: [settings] } } }
      - call: rehearse
        args:
          title: given_settings
          scene:
            show: [settings]
            cast: { options: { generateContentConfig: { labels: { adk_agent_name: own, team: blue } } } }
            runConfig:
              streamingMode: sse
              responseModalities: [TEXT]
              speechConfig: { languageCode: cy }
              outputAudioTranscription: {}
              inputAudioTranscription: {}
              realtimeInputConfig: { turnCoverage: TURN_INCLUDES_ALL_INPUT }
              enableAffectiveDialog: true
              proactivity: { proactiveAudio: true }
      - call: rehearse
        args:
          title: inherited_model
          scene:
            show: [log, failed]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: line } }]
              children: [{ name: line, kind: sequence, children: [{ name: a, inheritsModel: true }] }]
      - call: rehearse
        args:
          title: request_in_a_message
          scene: { show: [log, failed], messages: [[Hi, { call: adk_request_confirmation, id: g1 }]] }
      - call: rehearse
        args: { title: call_in_a_message, scene: { show: [log, failed], messages: [[Hi, { call: act, id: c1 }]] } }
  - That was all.
expect:
  results:
    - { response: { no_content: { events: [] } } }
    - { response: { no_parts: { log: [lead-model asked], labelled: true } } }
    - { response: { only_counts: { log: [lead-model asked], labelled: true } } }
    - { response: { counts_without_parts: { log: [lead-model asked], labelled: true } } }
    - { response: { interrupted: { events: [lead as nothing; interrupted] } } }
    - { response: { error_code: { events: [lead as nothing; error BUSY] } } }
    - { response: { ends_on_a_piece: { events: ["lead as model: Fi; partial"] } } }
    - response:
        pieces_then_whole: { events: ['lead as model: Fi; out="Fine."; partial', 'lead as model: Fine.; out="Fine."'] }
    - { response: { two_messages: { events: ["lead as model: Fine.", "lead as model: Fine."] } } }
    - { response: { counts_after_a_call: { log: [lead-model asked, tool ran c1, lead-model asked], labelled: true } } }
    - response:
        text_after_a_call:
          events: ["lead as model: call act#c1", 'lead as user: result act#c1 {"ok":true}', "lead as model: Fine."]
    - { response: { ends_on_a_code_result: { log: [lead-model asked, lead-model asked] } } }
    - { response: { typed_answer: { events: ['lead as model: {"knots" + :3}; out={"knots":3,"unit":"kn"}'] } } }
    - { response: { typed_blank: { state: {} } } }
    - { response: { typed_not_json: {} } }
    - { response: { typed_mismatch: {} } }
    - response:
        key_of_the_parent:
          events: ["lead as model: call act#c1", 'lead as user: result act#c1 {"ok":true}; to a', "a as model: Done."]
    - { response: { failure_as_text: { errors: [Offline.], labelled: true } } }
    - { response: { failure_as_json: {} } }
    - { response: { failure_without_fields: { errors: ['{"error":{}}'] } } }
    - response:
        no_limit:
          events: ["lead as model: call act#c1", 'lead as user: result act#c1 {"ok":true}', "lead as model: Done."]
    - { response: { limit_too_high: { log: [], failed: true } } }
    - { response: { highest_limit: { log: [lead-model asked] } } }
    - { response: { paused_on_calls: { events: ["lead as model: call act#c1"] } } }
    - { response: { two_way_streaming: {} } }
    - { response: { composed_calls_on_another_model: { log: [], failed: true, saved: [] } } }
    - { response: { default_settings: {} } }
    - response:
        given_settings:
          settings:
            - model: lead-model
              stream: true
              labels: { adk_agent_name: own, team: blue }
              live:
                responseModalities: [TEXT]
                speechConfig: { languageCode: cy }
                enableAffectiveDialog: true
                inputAudioTranscription: {}
                outputAudioTranscription: {}
                realtimeInputConfig: { turnCoverage: TURN_INCLUDES_ALL_INPUT }
                proactivity: { proactiveAudio: true }
    - { response: { inherited_model: { log: [lead-model asked, tool ran c1, lead-model asked] } } }
    - { response: { request_in_a_message: { log: [], failed: true } } }
    - { response: { call_in_a_message: {} } }
