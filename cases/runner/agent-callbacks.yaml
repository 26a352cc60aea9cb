about: "Lists of callbacks run in order until one answers, see what they are called about, and have their writes saved on the branch of their agent."
agent: rehearsal
queries: [Go through the list]
model:
  - calls:
      - call: rehearse
        args:
          title: writes_on_a_branch
          scene:
            show: [events, log, labelled]
            cast:
              kind: parallel
              children:
                - { name: a, hooks: { beforeAgent: [{ write: { k: 1 } }, {}], afterAgent: [{}, { write: { k: 2 } }] } }
      - call: rehearse
        args:
          title: answer_before
          scene:
            show: [events, log, labelled]
            cast:
              kind: parallel
              children:
                - name: a
                  hooks:
                    beforeAgent: [{}, { say: Closed., write: { k: 1 } }, { say: Never. }]
                    afterAgent: [{ say: Never. }]
      - call: rehearse
        args:
          title: answer_after
          scene:
            show: [events, log, labelled]
            cast:
              kind: parallel
              children: [{ name: a, hooks: { afterAgent: [{}, { say: Bye., write: { k: 1 } }, { say: Never. }] } }]
      - call: rehearse
        args:
          title: silent
          scene:
            show: [events, log, labelled]
            cast: { hooks: { beforeAgent: [{}], afterAgent: [{}], beforeModel: [{}, {}], afterModel: [{}, {}] } }
      - call: rehearse
        args:
          title: answer_ends_only_its_agent
          scene:
            show: [events, log, labelled]
            cast: { kind: sequence, children: [{ name: a, hooks: { beforeAgent: [{ say: Closed. }] } }, { name: b }] }
      - call: rehearse
        args:
          title: model_pre_empted
          scene:
            show: [events, log, labelled]
            cast:
              hooks:
                beforeModel: [{ write: { k: 1 } }, { say: Cached. }, { say: Never. }]
                afterModel: [{ say: Never. }]
      - call: rehearse
        args:
          title: reply_replaced
          scene:
            show: [events, log, labelled]
            cast: { hooks: { afterModel: [{ write: { k: 1 } }, { say: Edited. }, { say: Never. }] } }
      - call: rehearse
        args:
          title: tool_pre_empted
          scene:
            show: [events, log, labelled]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { n1: 1 } }]
              hooks:
                beforeTool: [{ write: { k: 1 } }, { returns: { cached: 1 } }, { returns: { never: 1 } }]
                afterTool: [{}]
      - call: rehearse
        args:
          title: result_replaced
          scene:
            show: [events, log, labelled]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { n1: 1 } }]
              hooks:
                beforeTool: [{}]
                afterTool: [{ write: { k: 1 } }, { returns: { edited: 1 } }, { returns: { never: 1 } }]
      - call: rehearse
        args:
          title: text_for_a_result
          scene:
            show: [events, log, labelled]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { n1: 1 } }]
              hooks: { beforeTool: [{ returns: cached }] }
      - call: rehearse
        args:
          title: text_for_an_edit
          scene:
            show: [events, log, labelled]
            cast:
              tools: [act]
              replies: [{ call: act, id: c1, args: { n1: 1 } }]
              hooks: { afterTool: [{ returns: edited }] }
      - call: rehearse
        args:
          title: null_result
          scene:
            show: [events, log, labelled]
            cast: { tools: [act], replies: [{ call: act, id: c1, args: { returns: null } }] }
      - call: rehearse
        args:
          title: calls_on_a_branch
          scene:
            show: [events, log, labelled]
            cast:
              kind: parallel
              children:
                - name: a
                  tools: [act]
                  replies:
                    - { call: act, id: c1, args: { n1: 1 } }
                    - - { call: act, id: c2, args: { write: { x: 1 }, save: one.txt, text: A } }
                      - { call: act, id: c3, args: { write: { z: 2 }, save: two.txt, text: B } }
      - call: rehearse
        args:
          title: nested_branches
          scene:
            show: [events, log, labelled]
            cast: { kind: parallel, children: [{ name: inner, kind: parallel, children: [{ name: a }] }] }
      - call: rehearse
        args:
          title: batch_transfers
          scene:
            show: [events, log, labelled]
            cast:
              tools: [act]
              children: [{ name: a }]
              replies: [[{ call: act, id: c2, args: { transfer: a } }, { call: act, id: c1, args: { n1: 1 } }]]
      - call: rehearse
        args:
          title: batch_escalates
          scene:
            show: [events, log, labelled]
            cast:
              kind: loop
              options: { maxIterations: 2 }
              children:
                - name: a
                  tools: [act]
                  replies:
                    - - { call: act, id: c2, args: { escalate: true, skip: true } }
                      - { call: act, id: c1, args: { n1: 1 } }
                - { name: b }
      - call: rehearse
        args:
          title: loop_runs_out
          scene:
            show: [events, log, labelled]
            cast: { kind: loop, options: { maxIterations: 2 }, children: [{ name: a }, { name: b }] }
      - call: rehearse
        args:
          title: jobs_in_a_batch
          scene:
            show: [events, log, labelled]
            cast:
              tools: [act, job]
              replies: [[{ call: job, id: c2, args: { returns: null } }, { call: act, id: c1, args: { n1: 1 } }]]
      - call: rehearse
        args:
          title: choice_in_a_batch
          scene:
            show: [events]
            cast:
              tools: [act, get_user_choice]
              replies:
                - [{ call: get_user_choice, id: c2, args: { options: [a] } }, { call: act, id: c1, args: { n1: 1 } }]
  - That was all.
expect:
  results:
    - response:
        writes_on_a_branch:
          events: [a@lead.a as nothing; k=1, "a@lead.a as model: Done.", a@lead.a as nothing; k=2]
          log: [beforeAgent in a, beforeAgent in a, a-model asked, afterAgent in a, afterAgent in a]
          labelled: true
    - response:
        answer_before:
          events: ["a@lead.a as model: Closed.; k=1"]
          log: [beforeAgent in a, beforeAgent in a]
          labelled: true
    - response:
        answer_after:
          events: ["a@lead.a as model: Done.", "a@lead.a as model: Bye.; k=1"]
          log: [a-model asked, afterAgent in a, afterAgent in a]
          labelled: true
    - response:
        silent:
          events: ["lead as model: Done."]
          log:
            - beforeAgent in lead
            - "beforeModel user: Go in lead"
            - "beforeModel user: Go in lead"
            - lead-model asked
            - "afterModel model: Done. in lead"
            - "afterModel model: Done. in lead"
            - afterAgent in lead
    - response:
        answer_ends_only_its_agent:
          events: ["a as model: Closed.", "b as model: Done."]
          log: [beforeAgent in a, b-model asked]
    - response:
        model_pre_empted:
          events: ["lead as model: Cached.; k=1"]
          log: ["beforeModel user: Go in lead", "beforeModel user: Go in lead"]
    - response:
        reply_replaced:
          events: ["lead as model: Edited.; k=1"]
          log: [lead-model asked, "afterModel model: Done. in lead", "afterModel model: Done. in lead"]
    - response:
        tool_pre_empted:
          events:
            - "lead as model: call act#c1"
            - 'lead as user: result act#c1 {"cached":1}; k=1'
            - "lead as model: Done."
          log:
            - lead-model asked
            - 'beforeTool act [{"n1":1}] in lead'
            - 'beforeTool act [{"n1":1}] in lead'
            - 'afterTool act [{"n1":1},{"cached":1}] in lead'
            - lead-model asked
    - response:
        result_replaced:
          events:
            - "lead as model: call act#c1"
            - 'lead as user: result act#c1 {"edited":1}; k=1'
            - "lead as model: Done."
          log:
            - lead-model asked
            - 'beforeTool act [{"n1":1}] in lead'
            - tool ran c1
            - 'afterTool act [{"n1":1},{"ok":true}] in lead'
            - 'afterTool act [{"n1":1},{"ok":true}] in lead'
            - lead-model asked
    - response:
        text_for_a_result:
          events:
            - "lead as model: call act#c1"
            - 'lead as user: result act#c1 {"result":"cached"}'
            - "lead as model: Done."
          log: [lead-model asked, 'beforeTool act [{"n1":1}] in lead', lead-model asked]
    - response:
        text_for_an_edit:
          events:
            - "lead as model: call act#c1"
            - 'lead as user: result act#c1 {"result":"edited"}'
            - "lead as model: Done."
          log: [lead-model asked, tool ran c1, 'afterTool act [{"n1":1},{"ok":true}] in lead', lead-model asked]
    - response:
        null_result:
          events: ["lead as model: call act#c1", 'lead as user: result act#c1 {"result":null}', "lead as model: Done."]
          log: [lead-model asked, tool ran c1, lead-model asked]
    - response:
        calls_on_a_branch:
          events:
            - "a@lead.a as model: call act#c1"
            - 'a@lead.a as user: result act#c1 {"ok":true}'
            - "a@lead.a as model: call act#c2 + call act#c3"
            - 'a@lead.a as user: result act#c2 {"ok":true} + result act#c3 {"ok":true}; x=1; z=2; one.txt v0; two.txt v0'
            - "a@lead.a as model: Done."
          log: [a-model asked, tool ran c1, a-model asked, tool ran c2, tool ran c3, a-model asked]
          labelled: true
    - response:
        nested_branches: { events: ["a@lead.inner.inner.a as model: Done."], log: [a-model asked], labelled: true }
    - response:
        batch_transfers:
          events:
            - "lead as model: call act#c2 + call act#c1"
            - 'lead as user: result act#c2 {"ok":true} + result act#c1 {"ok":true}; to a'
            - "a as model: Done."
          log: [lead-model asked, tool ran c2, tool ran c1, a-model asked]
    - response:
        batch_escalates:
          events:
            - "a as model: call act#c2 + call act#c1"
            - 'a as user: result act#c2 {"ok":true} + result act#c1 {"ok":true}; escalates; unsummarised'
          log: [a-model asked, tool ran c2, tool ran c1]
    - response:
        loop_runs_out:
          events: ["a as model: Done.", "b as model: Done.", "a as model: Done.", "b as model: Done."]
          log: [a-model asked, b-model asked, a-model asked, b-model asked]
    - response:
        jobs_in_a_batch:
          events:
            - "lead as model: call job#c2 + call act#c1; 1 pending"
            - 'lead as user: result act#c1 {"ok":true}'
            - "lead as model: Done."
          log: [lead-model asked, tool ran c2, tool ran c1, lead-model asked]
    - response:
        choice_in_a_batch:
          events:
            - "lead as model: call get_user_choice#c2 + call act#c1; 1 pending"
            - 'lead as user: result act#c1 {"ok":true}'
            - "lead as model: Done."
