about: "A turn goes to the agent that spoke last if it can hand back to the root, and each agent is told whom it can reach."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: last_speaker
          scene:
            show: [log]
            cast: { children: [{ name: a }, { name: b }] }
            history: [{ by: a, says: A }, { by: b, says: B }, { by: stranger, says: C }]
      - call: rehearse
        args:
          title: first_event
          scene: { show: [log], cast: { children: [{ name: a }] }, history: [{ by: a, says: A }] }
      - call: rehearse
        args:
          title: root_spoke_last
          scene:
            show: [log]
            cast: { children: [{ name: a }] }
            history: [{ by: a, says: A }, { by: lead, says: Waiting. }]
      - call: rehearse
        args:
          title: cannot_hand_back
          scene:
            show: [log]
            cast: { children: [{ name: a }, { name: b, options: { disallowTransferToParent: true } }] }
            history: [{ by: a, says: A }, { by: b, says: B }]
      - call: rehearse
        args:
          title: parent_cannot_hand_back
          scene:
            show: [log]
            cast: { children: [{ name: a, options: { disallowTransferToParent: true }, children: [{ name: b }] }] }
            history: [{ by: b, says: B }]
      - call: rehearse
        args:
          title: inside_a_sequence
          scene:
            show: [log]
            cast: { children: [{ name: line, kind: sequence, children: [{ name: a }] }] }
            history: [{ by: a, says: A }]
      - call: rehearse
        args:
          title: answer_resumes_its_caller
          scene:
            show: [log]
            resumable: true
            cast: { children: [{ name: a, options: { disallowTransferToParent: true } }, { name: b }] }
            history: [{ by: user, says: Start }, { by: a, says: { call: job, id: c1 } }, { by: b, says: B }]
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: answer_in_a_plain_app
          scene:
            show: [log]
            cast: { children: [{ name: a, options: { disallowTransferToParent: true } }] }
            history: [{ by: user, says: Start }, { by: a, says: { call: job, id: c1 } }]
            messages: [{ result: job, id: c1, response: { step: 1 } }]
      - call: rehearse
        args:
          title: no_parent
          scene:
            show: [prompts]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
              children: [{ name: a, options: { disallowTransferToParent: true } }, { name: b }]
      - call: rehearse
        args:
          title: no_peers
          scene:
            show: [prompts]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
              children: [{ name: a, options: { disallowTransferToPeers: true } }, { name: b }]
      - call: rehearse
        args:
          title: only_children
          scene:
            show: [prompts]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
              children:
                - name: a
                  options: { disallowTransferToParent: true, disallowTransferToPeers: true }
                  children: [{ name: c }]
                - { name: b }
      - call: rehearse
        args:
          title: nobody
          scene:
            show: [prompts]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
              children:
                - { name: a, options: { disallowTransferToParent: true, disallowTransferToPeers: true } }
                - { name: b }
      - call: rehearse
        args:
          title: typed_agent
          scene:
            show: [prompts]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
              children: [{ name: a, typed: true, replies: ['{"knots":3}'] }, { name: b }]
      - call: rehearse
        args:
          title: global_instruction
          scene:
            show: [prompts]
            state: { k: 1 }
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { transfer: a } }]
              options: { globalInstruction: "«All {k}»" }
              children: [{ name: a, options: { globalInstruction: «Never», instruction: "«Own {k}»" } }]
      - call: rehearse
        args:
          title: computed_instructions
          scene:
            show: [prompts]
            state: { k: 1 }
            cast: { computed: { globalInstruction: "«All {k}»", instruction: "«Own {k}»" } }
  - That was all.
expect:
  results:
    - { response: { last_speaker: { log: [b-model asked] } } }
    - { response: { first_event: { log: [a-model asked] } } }
    - { response: { root_spoke_last: { log: [lead-model asked] } } }
    - { response: { cannot_hand_back: { log: [a-model asked] } } }
    - { response: { parent_cannot_hand_back: { log: [lead-model asked] } } }
    - { response: { inside_a_sequence: { log: [lead-model asked] } } }
    - { response: { answer_resumes_its_caller: { log: [a-model asked] } } }
    - { response: { answer_in_a_plain_app: {} } }
    - response:
        no_parent:
          prompts:
            - { words: [], named: true, targets: [a, b], tools: [act, transfer_to_agent], schema: false }
            - { words: [], named: true, targets: [b], tools: [transfer_to_agent], schema: false }
    - response:
        no_peers:
          prompts:
            - { words: [], named: true, targets: [a, b], tools: [act, transfer_to_agent], schema: false }
            - { words: [], named: true, targets: [lead], tools: [transfer_to_agent], schema: false }
    - response:
        only_children:
          prompts:
            - { words: [], named: true, targets: [a, b], tools: [act, transfer_to_agent], schema: false }
            - { words: [], named: true, targets: [c], tools: [transfer_to_agent], schema: false }
    - { response: { nobody: {} } }
    - { response: { typed_agent: {} } }
    - response:
        global_instruction:
          prompts:
            - { words: [«All 1»], named: true, targets: [a], tools: [act, transfer_to_agent], schema: false }
            - { words: [«All 1», «Own 1»], named: true, targets: [lead], tools: [transfer_to_agent], schema: false }
    - response:
        computed_instructions:
          prompts: [{ words: ["«All {k}»", "«Own {k}»"], named: true, targets: [], tools: [], schema: false }]
