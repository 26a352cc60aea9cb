about: "A global instruction goes before an instruction of any form, examples are written for the model at hand, and a policy is consulted once for each call."
agent: request_editors
queries: [Go through the list]
model:
  - calls:
      - { call: prepend, args: { title: no_settings, text: "Serve {port}.", computed: false, request: {} } }
      - call: prepend
        args:
          title: before_text
          text: "Serve {port}."
          computed: false
          request: { config: { systemInstruction: Steer. } }
      - call: prepend
        args:
          title: before_an_empty_list
          text: "Serve {port}."
          computed: false
          request: { config: { systemInstruction: [] } }
      - call: prepend
        args:
          title: before_a_list
          text: "Serve {port}."
          computed: false
          request: { config: { systemInstruction: [Steer., Moor.] } }
      - call: prepend
        args:
          title: before_a_part
          text: "Serve {port}."
          computed: false
          request: { config: { systemInstruction: { text: Steer. } } }
      - call: prepend
        args:
          title: computed
          text: "Serve {port}."
          computed: true
          request: { config: { systemInstruction: Steer. } }
      - call: prepend
        args: { title: empty, text: "", computed: false, request: { config: { systemInstruction: Steer. } } }
      - call: prepend
        args: { title: computed_empty, text: "", computed: true, request: { config: { systemInstruction: Steer. } } }
      - call: fill_for_node
        args:
          title: fields_of_the_input
          text: "{In.kg} {In.note} {In.gone} {In.lost?} {a b?} {port}"
          scope: { input: { kg: 2, note: { text: Dry } } }
      - { call: fill_for_node, args: { title: input_is_text, text: "{In.length} {In.kg?}.", scope: { input: Oats } } }
      - { call: fill_for_node, args: { title: no_input, text: "{In.kg}", scope: {} } }
      - call: fill_for_node
        args:
          title: fields_of_outputs
          text: "<P.kg from weigh> {port} <P.note from weigh> <P.gone from weigh>"
          scope: { outputsByNode: { weigh: { kg: 2, note: { text: Dry } } } }
      - call: fill_for_node
        args:
          title: outputs_alone
          text: "<P.kg from weigh> <P.length from name> <P.kg from gone>"
          scope: { outputsByNode: { weigh: { kg: 2 }, name: Oats } }
      - call: illustrate
        args:
          title: for_gemini_two
          message: { parts: [{ text: Hi }] }
          example:
            input: { parts: [{ text: Weigh }, { inlineData: { mimeType: image/png, data: AAAA } }, { text: this }] }
            output:
              - role: model
                parts: [{ text: Wait }, { functionCall: { name: weigh, args: { what: oats, sacks: 2 } } }]
              - role: model
                parts: [{ functionCall: { name: tare } }, { inlineData: { mimeType: image/png, data: AAAA } }]
              - { role: user, parts: [{ text: Thanks }] }
          request: { model: gemini-2.5-flash }
      - call: illustrate
        args:
          title: for_another_model
          message: { parts: [{ text: Hi }] }
          example:
            input: { parts: [{ text: Weigh }, { inlineData: { mimeType: image/png, data: AAAA } }, { text: this }] }
            output:
              - role: model
                parts: [{ text: Wait }, { functionCall: { name: weigh, args: { what: oats, sacks: 2 } } }]
              - role: model
                parts: [{ functionCall: { name: tare } }, { inlineData: { mimeType: image/png, data: AAAA } }]
              - { role: user, parts: [{ text: Thanks }] }
          request: { model: gemini-1.5-pro }
      - call: illustrate
        args:
          title: for_no_model
          message: { parts: [{ text: Hi }] }
          example:
            input: { parts: [{ text: Weigh }, { inlineData: { mimeType: image/png, data: AAAA } }, { text: this }] }
            output:
              - role: model
                parts: [{ text: Wait }, { functionCall: { name: weigh, args: { what: oats, sacks: 2 } } }]
              - role: model
                parts: [{ functionCall: { name: tare } }, { inlineData: { mimeType: image/png, data: AAAA } }]
              - { role: user, parts: [{ text: Thanks }] }
          request: {}
      - call: illustrate
        args:
          title: result_for_gemini_two
          message: { parts: [{ text: Hi }] }
          example:
            input: { parts: [{ text: Weigh }] }
            output: [{ role: user, parts: [{ functionResponse: { name: weigh, response: { kg: 2 } } }] }]
          request: { model: gemini-2.5-flash }
      - call: illustrate
        args:
          title: result_for_another_model
          message: { parts: [{ text: Hi }] }
          example:
            input: { parts: [{ text: Weigh }] }
            output: [{ role: user, parts: [{ functionResponse: { name: weigh, response: { kg: 2 } } }] }]
          request: { model: gemini-1.5-pro }
      - call: illustrate
        args:
          title: message_without_parts
          message: { role: user }
          example:
            input: { parts: [{ text: Weigh }] }
            output: [{ role: user, parts: [{ functionResponse: { name: weigh, response: { kg: 2 } } }] }]
          request: {}
      - { call: police, args: { title: default_policy, outcome: "", answers: [none] } }
      - { call: police, args: { title: allowed, outcome: ALLOW, answers: [none, none] } }
      - { call: police, args: { title: denied, outcome: DENY, answers: [none] } }
      - { call: police, args: { title: approved, outcome: CONFIRM, answers: [none, none, "yes", none] } }
      - { call: police, args: { title: rejected, outcome: CONFIRM, answers: [none, "no"] } }
  - That was all.
expect:
  results:
    - { response: { no_settings: { instruction: Serve Leith. } } }
    - { response: { before_text: { instruction: "Serve Leith.\n\nSteer." } } }
    - { response: { before_an_empty_list: { instruction: Serve Leith. } } }
    - { response: { before_a_list: { instruction: [Serve Leith., Steer., Moor.] } } }
    - { response: { before_a_part: { instruction: [Serve Leith., { text: Steer. }] } } }
    - { response: { computed: { instruction: "Serve {port}.\n\nSteer." } } }
    - { response: { empty: { instruction: Steer. } } }
    - { response: { computed_empty: { instruction: Steer. } } }
    - { response: { fields_of_the_input: { instruction: '2 {"text":"Dry"} {In.gone}  {a b?} Leith' } } }
    - { response: { input_is_text: { instruction: "{In.length} ." } } }
    - { response: { no_input: { instruction: "{In.kg}" } } }
    - { response: { fields_of_outputs: { instruction: '2 Leith {"text":"Dry"} <P.gone from weigh>' } } }
    - { response: { outputs_alone: { instruction: "2 <P.length from name> <P.kg from gone>" } } }
    - response:
        for_gemini_two:
          instruction: "<EXAMPLES>\nBegin few-shot\nThe following are examples of user queries and model responses using the available tools.\n\nEXAMPLE 1:\nBegin example\n[user]\nWeigh\nthis\n[model]\nWait\n```\nweigh(what='oats', sacks=2)\n```\n```\ntare()\n```\n[user]\nThanks\nEnd example\n\nEnd few-shot\n<EXAMPLES>"
    - { response: { for_another_model: {} } }
    - response:
        for_no_model:
          instruction: "<EXAMPLES>\nBegin few-shot\nThe following are examples of user queries and model responses using the available tools.\n\nEXAMPLE 1:\nBegin example\n[user]\nWeigh\nthis\n[model]\nWait\n```\nweigh(what='oats', sacks=2)\n```\n```\ntare()\n```\n[user]\nThanks\nEnd example\n\nEnd few-shot\n<EXAMPLES>"
    - { response: { result_for_gemini_two: {} } }
    - { response: { result_for_another_model: {} } }
    - { response: { message_without_parts: { instruction: null } } }
    - { response: { default_policy: { steps: [runs], consulted: 0 } } }
    - { response: { allowed: { steps: [runs, runs], consulted: 1 } } }
    - { response: { denied: { steps: [error], consulted: 1 } } }
    - { response: { approved: { steps: ["partial, asks", partial, runs, runs], consulted: 1 } } }
    - { response: { rejected: { steps: ["partial, asks", "error, answer left"], consulted: 1 } } }
