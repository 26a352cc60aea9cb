about: "An agent that is used as a tool reads the state and artifacts of its caller, writes back all but temporary keys, and returns the text of its last event."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: services_of_a_tool
          scene:
            show: [events]
            cast:
              tools: [act, look_up]
              replies:
                - { call: act, id: c1, args: { save: a.txt, text: One } }
                - { call: act, id: c2, args: { save: a.txt, text: Two } }
                - { call: look_up, id: l0, args: { load: a.txt, version: 0 } }
                - { call: look_up, id: l1, args: { load: a.txt } }
                - { call: look_up, id: l2, args: { versions: a.txt } }
                - { call: look_up, id: l3, args: { recall: tide } }
                - { call: look_up, id: l4, args: {} }
                - { call: look_up, id: l5, args: { remove: a.txt } }
      - call: rehearse
        args:
          title: no_services
          scene:
            show: [events]
            withoutServices: true
            cast:
              tools: [look_up]
              replies:
                - { call: look_up, id: c1, args: { load: a.txt } }
                - { call: look_up, id: c2, args: { recall: tide } }
                - { call: look_up, id: c3, args: {} }
                - { call: look_up, id: c4, args: { keep: a.txt } }
      - call: rehearse
        args:
          title: services_of_the_caller
          scene:
            show: [histories]
            cast:
              tools:
                - act
                - name: inner
                  tools: [look_up]
                  replies:
                    - { call: look_up, id: l0, args: { load: a.txt, version: 0 } }
                    - { call: look_up, id: l1, args: { load: a.txt } }
                    - { call: look_up, id: l2, args: { versions: a.txt } }
                    - { call: look_up, id: l3, args: { recall: tide } }
                    - { call: look_up, id: l4, args: {} }
                    - { call: look_up, id: l5, args: { remove: a.txt } }
              replies:
                - { call: act, id: c1, args: { save: a.txt, text: One } }
                - { call: act, id: c2, args: { save: a.txt, text: Two } }
                - { call: inner, id: c3, args: { request: Hi } }
      - call: rehearse
        args:
          title: state_both_ways
          scene:
            show: [events, prompts]
            state: { k: one }
            cast:
              tools:
                - name: inner
                  options: { instruction: "«{k}»" }
                  tools: [act]
                  replies: [{ call: act, id: c2, args: { write: { m: 2, "temp:t": 3 } } }]
              replies: [{ call: inner, id: c1, args: { request: Hi } }]
      - call: rehearse
        args:
          title: several_parts
          scene:
            show: [events]
            cast:
              tools:
                - name: inner
                  replies:
                    - [{ text: Hm, thought: true }, One, { inlineData: { mimeType: image/png, data: AAAA } }, Two]
              replies: [{ call: inner, id: c1, args: { request: Hi } }]
      - call: rehearse
        args:
          title: ends_on_a_write
          scene:
            show: [events]
            cast:
              tools: [{ name: inner, hooks: { afterAgent: [{ write: { k: 1 } }] } }]
              replies: [{ call: inner, id: c1, args: { request: Hi } }]
      - call: rehearse
        args:
          title: sequence_as_a_tool
          scene:
            show: [events]
            cast:
              tools: [{ name: inner, kind: sequence, children: [{ name: a }, { name: b, replies: [Last.] }] }]
              replies: [{ call: inner, id: c1, args: { request: Hi } }]
      - call: rehearse
        args:
          title: asked_twice
          scene:
            show: [histories]
            cast:
              tools: [{ name: inner }]
              replies: [{ call: inner, id: c1, args: { request: Hi } }, { call: inner, id: c2, args: { request: Hi } }]
  - That was all.
expect:
  results:
    - response:
        services_of_a_tool:
          events:
            - "lead as model: call act#c1"
            - 'lead as user: result act#c1 {"ok":true}; a.txt v0'
            - "lead as model: call act#c2"
            - 'lead as user: result act#c2 {"ok":true}; a.txt v1'
            - "lead as model: call look_up#l0"
            - 'lead as user: result look_up#l0 {"found":"One"}'
            - "lead as model: call look_up#l1"
            - 'lead as user: result look_up#l1 {"found":"Two"}'
            - "lead as model: call look_up#l2"
            - 'lead as user: result look_up#l2 {"found":[[0,1],[0,1],0]}'
            - "lead as model: call look_up#l3"
            - 'lead as user: result look_up#l3 {"found":0}'
            - "lead as model: call look_up#l4"
            - 'lead as user: result look_up#l4 {"found":["a.txt"]}'
            - "lead as model: call look_up#l5"
            - 'lead as user: result look_up#l5 {"found":[]}'
            - "lead as model: Done."
    - response:
        no_services:
          events:
            - "lead as model: call look_up#c1"
            - 'lead as user: result look_up#c1 {"refused":true}'
            - "lead as model: call look_up#c2"
            - 'lead as user: result look_up#c2 {"refused":true}'
            - "lead as model: call look_up#c3"
            - 'lead as user: result look_up#c3 {"refused":true}'
            - "lead as model: call look_up#c4"
            - 'lead as user: result look_up#c4 {"refused":true}'
            - "lead as model: Done."
    - response:
        services_of_the_caller: { histories: { $contains: { $contains: 'user: result look_up#l5 {"found":[]}' } } }
    - response:
        state_both_ways:
          events:
            - "lead as model: call inner#c1"
            - 'lead as user: result inner#c1 {"result":"Done."}; m=2'
            - "lead as model: Done."
          prompts:
            - { words: [], named: true, targets: [], tools: [inner], schema: false }
            - { words: [«one»], named: true, targets: [], tools: [act], schema: false }
            - { words: [«one»], named: true, targets: [], tools: [act], schema: false }
            - { words: [], named: true, targets: [], tools: [inner], schema: false }
    - response:
        several_parts:
          events:
            - "lead as model: call inner#c1"
            - 'lead as user: result inner#c1 {"result":"One\nTwo"}'
            - "lead as model: Done."
    - { response: { ends_on_a_write: {} } }
    - response:
        sequence_as_a_tool:
          events:
            - "lead as model: call inner#c1"
            - 'lead as user: result inner#c1 {"result":"Last."}'
            - "lead as model: Done."
    - { response: { asked_twice: {} } }
