about: "A run that its caller aborts stops early, wherever it stood, and asks the model at most once more."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: at_start
          scene:
            show: [afterAbort, lastSaved]
            abortAt: start
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_p_message
          scene:
            show: [afterAbort, lastSaved]
            abortAt: p.message
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_p_beforeRun
          scene:
            show: [afterAbort, lastSaved]
            abortAt: p.beforeRun
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_beforeAgent
          scene:
            show: [afterAbort, lastSaved]
            abortAt: beforeAgent
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_p_event
          scene:
            show: [afterAbort, lastSaved]
            abortAt: p.event
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_received_1
          scene:
            show: [afterAbort, lastSaved]
            abortAt: received 1
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_tool_offered
          scene:
            show: [afterAbort, lastSaved]
            abortAt: tool offered
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_p_beforeModel
          scene:
            show: [afterAbort, lastSaved]
            abortAt: p.beforeModel
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_beforeModel
          scene:
            show: [afterAbort, lastSaved]
            abortAt: beforeModel
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_lead_model_asked
          scene:
            show: [afterAbort, lastSaved]
            abortAt: lead-model asked
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_p_afterModel
          scene:
            show: [afterAbort, lastSaved]
            abortAt: p.afterModel
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_afterModel
          scene:
            show: [afterAbort, lastSaved]
            abortAt: afterModel
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_received_2
          scene:
            show: [afterAbort, lastSaved]
            abortAt: received 2
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_tool_ran
          scene:
            show: [afterAbort, lastSaved]
            abortAt: tool ran
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_received_3
          scene:
            show: [afterAbort, lastSaved]
            abortAt: received 3
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_received_4
          scene:
            show: [afterAbort, lastSaved]
            abortAt: received 4
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: at_afterAgent
          scene:
            show: [afterAbort, lastSaved]
            abortAt: afterAgent
            plugins:
              p:
                message: {}
                beforeRun: {}
                event: {}
                afterRun: {}
                beforeModel: {}
                afterModel: {}
                beforeTool: {}
                afterTool: {}
            cast:
              tools: [plain]
              replies: [{ call: plain, id: c1 }]
              hooks:
                beforeAgent: [{ write: { k: 1 } }, {}]
                afterAgent: [{ write: { k: 2 } }, {}]
                beforeModel: [{}, {}]
                afterModel: [{}, {}]
      - call: rehearse
        args:
          title: answer_of_a_plugin
          scene:
            show: [afterAbort, lastSaved]
            abortAt: p.beforeRun
            plugins: { p: { beforeRun: { say: Closed. } } }
      - call: rehearse
        args:
          title: in_a_sequence
          scene:
            show: [afterAbort, lastSaved]
            abortAt: received 1
            cast:
              kind: sequence
              children: [{ name: a }, { name: b, hooks: { beforeAgent: [{}] } }]
              hooks: { afterAgent: [{}] }
      - call: rehearse
        args:
          title: in_a_loop
          scene:
            show: [afterAbort, lastSaved]
            abortAt: received 1
            cast: { kind: loop, options: { maxIterations: 2 }, children: [{ name: a, tools: [plain, act] }] }
      - call: rehearse
        args:
          title: after_a_transfer
          scene:
            show: [afterAbort, lastSaved]
            abortAt: a-model asked
            cast: { tools: [act], children: [{ name: a }], replies: [{ call: act, id: c1, args: { transfer: a } }] }
      - call: rehearse
        args:
          title: in_an_agent_tool
          scene:
            show: [afterAbort, lastSaved]
            abortAt: inner-model asked
            cast:
              tools: [{ name: inner, hooks: { afterModel: [{}] } }]
              replies: [{ call: inner, id: c1, args: { request: Hi } }]
      - call: rehearse
        args:
          title: before_an_agent_tool
          scene:
            show: [afterAbort, lastSaved]
            abortAt: beforeTool
            cast:
              tools: [{ name: inner }]
              replies: [{ call: inner, id: c1, args: { request: Hi } }]
              hooks: { beforeTool: [{}], afterTool: [{}] }
      - call: rehearse
        args:
          title: while_saving_the_message
          scene:
            show: [afterAbort, lastSaved]
            abortAt: saving for the user
            plugins: { p: { beforeRun: {} } }
      - call: rehearse
        args:
          title: while_saving_a_plugins_answer
          scene:
            show: [afterAbort, lastSaved]
            abortAt: saving for an agent
            plugins: { p: { beforeRun: { say: Closed. } } }
      - call: rehearse
        args:
          title: while_saving_a_reply
          scene:
            show: [afterAbort, lastSaved]
            abortAt: saving for an agent
            plugins: { p: { afterRun: {} } }
  - That was all.
expect:
  results:
    - { response: { at_start: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_p_message: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_p_beforeRun: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_beforeAgent: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_p_event: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_received_1: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_tool_offered: { afterAbort: { $lacks: afterAgent } } } }
    - { response: { at_p_beforeModel: { afterAbort: { $lacks: afterAgent } } } }
    - { response: { at_beforeModel: { afterAbort: { $lacks: afterAgent } } } }
    - { response: { at_lead_model_asked: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_p_afterModel: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_afterModel: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_received_2: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_tool_ran: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_received_3: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_received_4: { afterAbort: { $lacks: lead-model } } } }
    - { response: { at_afterAgent: { afterAbort: { $lacks: lead-model } } } }
    - { response: { answer_of_a_plugin: { afterAbort: { $lacks: lead-model } } } }
    - { response: { in_a_sequence: { afterAbort: { $lacks: lead-model } } } }
    - { response: { in_a_loop: { afterAbort: { $lacks: lead-model } } } }
    - { response: { after_a_transfer: { afterAbort: { $lacks: lead-model } } } }
    - { response: { in_an_agent_tool: { afterAbort: { $lacks: lead-model } } } }
    - { response: { before_an_agent_tool: { afterAbort: { $lacks: lead-model } } } }
    - { response: { while_saving_the_message: { afterAbort: { $lacks: lead-model } } } }
    - { response: { while_saving_a_plugins_answer: { afterAbort: { $lacks: lead-model } } } }
    - { response: { while_saving_a_reply: { afterAbort: { $lacks: lead-model } } } }
