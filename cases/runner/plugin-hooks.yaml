about: "A plugin sees what each hook is called about, and its answer takes the place of later plugins and of the callbacks of the agent."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: all_hooks
          scene:
            show: [events, log, labelled, failed]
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
            cast: { tools: [act], replies: [{ call: act, id: c1, args: { n1: 1 } }] }
      - call: rehearse
        args:
          title: first_answer_wins
          scene:
            show: [events, log, labelled, failed]
            plugins:
              p: { beforeModel: { write: { k: 1 } } }
              q: { beforeModel: { say: Cached. } }
              r: { beforeModel: { say: Never. } }
            cast: { hooks: { beforeModel: [{ say: Never. }] } }
      - call: rehearse
        args:
          title: reply_replaced
          scene:
            show: [events, log, labelled, failed]
            plugins: { p: { afterModel: { say: Edited., write: { k: 1 } } } }
            cast: { hooks: { afterModel: [{ say: Never. }] } }
      - call: rehearse
        args:
          title: tool_answered
          scene:
            show: [events, log, labelled, failed]
            plugins: { p: { beforeTool: { returns: { cached: 1 } }, afterTool: { returns: { edited: 1 } } } }
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { n1: 1 } }]
              hooks: { beforeTool: [{}], afterTool: [{}] }
      - call: rehearse
        args:
          title: tool_error
          scene:
            show: [events, log, labelled, failed]
            plugins: { p: { toolError: { returns: { mended: 1 }, write: { k: 1 } }, afterTool: {} } }
            cast: { tools: [act], replies: [{ call: act, id: c1, args: { fail: true } }] }
      - call: rehearse
        args:
          title: model_error
          scene: { show: [log], plugins: { p: { modelError: {} } }, cast: { replies: [{ fail: Offline. }] } }
      - call: rehearse
        args:
          title: hook_fails
          scene: { show: [log, failed], plugins: { p: { message: { fail: true } }, q: { message: {} } } }
      - call: rehearse
        args:
          title: message_replaced
          scene: { show: [saved, histories], plugins: { p: { message: { say: Stop } } } }
      - call: rehearse
        args:
          title: run_answered
          scene: { show: [events, saved, labelled], plugins: { p: { beforeRun: { say: Closed. } } } }
      - call: rehearse
        args:
          title: event_replaced
          scene:
            show: [events, saved, labelled]
            plugins: { p: { event: { say: Edited. } } }
            cast: { kind: parallel, children: [{ name: a }] }
      - call: rehearse
        args:
          title: event_reassigned
          scene:
            show: [events, saved, labelled]
            plugins: { p: { event: { say: Edited., author: censor, branch: aside } } }
            cast: { kind: parallel, children: [{ name: a }] }
      - call: rehearse
        args:
          title: tools_selected
          scene: { show: [prompts, log], plugins: { p: { selection: { keep: [act] } } }, cast: { tools: [act, job] } }
      - call: rehearse
        args:
          title: tools_left_alone
          scene: { show: [prompts, log], plugins: { p: { selection: {} } }, cast: { tools: [act, job] } }
      - call: rehearse
        args: { title: no_tools_to_select, scene: { show: [log], plugins: { p: { selection: {} } } } }
      - call: rehearse
        args:
          title: answer_tool_stays
          scene:
            show: [prompts]
            plugins: { p: { selection: { keep: [set_model_response] } } }
            cast: { typed: true, tools: [act], replies: [{ call: set_model_response, args: { knots: 3 } }] }
      - call: rehearse
        args:
          title: toolsets_closed
          scene:
            show: [log]
            cast: { kind: sequence, children: [{ name: a, tools: [kit, act] }, { name: b, tools: [kit] }] }
  - That was all.
expect:
  results:
    - response:
        all_hooks:
          events: ["lead as model: call act#c1", 'lead as user: result act#c1 {"ok":true}', "lead as model: Done."]
          log:
            - "p.message user: Go from ann to lead"
            - p.beforeRun theatre
            - "p.beforeModel user: Go in lead"
            - lead-model asked
            - "p.afterModel model: call act#c1 in lead"
            - "p.event model: call act#c1 for ann"
            - 'p.beforeTool act [{"n1":1}] in lead'
            - tool ran c1
            - 'p.afterTool act [{"n1":1},{"ok":true}] in lead'
            - 'p.event user: result act#c1 {"ok":true} for ann'
            - 'p.beforeModel user: result act#c1 {"ok":true} in lead'
            - lead-model asked
            - "p.afterModel model: Done. in lead"
            - "p.event model: Done. for ann"
            - p.afterRun matinee
    - response:
        first_answer_wins:
          events: ["lead as model: Cached.; k=1"]
          log: ["p.beforeModel user: Go in lead", "q.beforeModel user: Go in lead"]
    - response:
        reply_replaced:
          events: ["lead as model: Edited.; k=1"]
          log: [lead-model asked, "p.afterModel model: Done. in lead"]
    - response:
        tool_answered:
          events: ["lead as model: call act#c1", 'lead as user: result act#c1 {"edited":1}', "lead as model: Done."]
          log:
            - lead-model asked
            - 'p.beforeTool act [{"n1":1}] in lead'
            - 'p.afterTool act [{"n1":1},{"cached":1}] in lead'
            - lead-model asked
    - response:
        tool_error:
          events:
            - "lead as model: call act#c1"
            - 'lead as user: result act#c1 {"mended":1}; k=1'
            - "lead as model: Done."
          log:
            - lead-model asked
            - tool ran c1
            - 'p.toolError act [{"fail":true},"«jammed»"] in lead'
            - 'p.afterTool act [{"fail":true},{"mended":1}] in lead'
            - lead-model asked
    - { response: { model_error: { log: [lead-model asked, p.modelError lead-model Offline. in lead] } } }
    - { response: { hook_fails: { log: ["p.message user: Go from ann to lead"], failed: true } } }
    - response:
        message_replaced: { saved: ["user as user: Stop", "lead as model: Done."], histories: [["user: Stop"]] }
    - { response: { run_answered: { events: ["model as model: Closed."] } } }
    - { response: { event_replaced: { events: ["a@lead.a as model: Edited."], labelled: true } } }
    - { response: { event_reassigned: { events: ["censor@aside as model: Edited."], labelled: true } } }
    - response:
        tools_selected:
          prompts: [{ words: [], named: true, targets: [], tools: [act], schema: false }]
          log: ["p.selection act,job in lead", lead-model asked]
    - response:
        tools_left_alone:
          prompts: [{ words: [], named: true, targets: [], tools: [act, job], schema: false }]
          log: ["p.selection act,job in lead", lead-model asked]
    - { response: { no_tools_to_select: { log: [lead-model asked] } } }
    - { response: { answer_tool_stays: {} } }
    - { response: { toolsets_closed: { log: [a-model asked, b-model asked, toolset closed, toolset closed] } } }
