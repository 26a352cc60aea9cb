about: "Each policy compacts a history exactly when it is over its limit, keeps a call with its result, builds on the last summary and tells the plugins."
agent: compactors
queries: [Go through the list]
model:
  - calls:
      - call: compact
        args:
          title: tokens_over
          trial: { policies: [{ kind: tokens, limit: 9, keep: 1 }], events: [{ text: A, tokens: 10 }, B, C] }
      - call: compact
        args: { title: tokens_few_events, trial: { policies: [{ kind: tokens, limit: 0, keep: 2 }], events: [A, B] } }
      - call: compact
        args:
          title: tokens_forced_on_few
          trial: { forced: true, policies: [{ kind: tokens, limit: 0, keep: 2 }], events: [A, B] }
      - call: compact
        args:
          title: tokens_only_a_pair
          trial:
            policies: [{ kind: tokens, limit: 0, keep: 1 }]
            events: [{ call: weigh, tokens: 9 }, { result: weigh }]
      - call: compact
        args:
          title: tokens_forced_on_a_pair
          trial:
            forced: true
            policies: [{ kind: tokens, limit: 0, keep: 1 }]
            events: [{ call: weigh }, { result: weigh }]
      - call: compact
        args:
          title: tokens_pair_kept
          trial: { policies: [{ kind: tokens, limit: 0, keep: 1 }], events: [A, { call: weigh }, { result: weigh }] }
      - call: compact
        args:
          title: anchored_over
          trial: { policies: [{ kind: anchored, limit: 9, keep: 1 }], events: [{ text: A, tokens: 10 }, B, C] }
      - call: compact
        args:
          title: anchored_few_events
          trial: { policies: [{ kind: anchored, limit: 0, keep: 2 }], events: [A, B] }
      - call: compact
        args:
          title: anchored_forced_on_few
          trial: { forced: true, policies: [{ kind: anchored, limit: 0, keep: 2 }], events: [A, B] }
      - call: compact
        args:
          title: anchored_only_a_pair
          trial:
            policies: [{ kind: anchored, limit: 0, keep: 1 }]
            events: [{ call: weigh, tokens: 9 }, { result: weigh }]
      - call: compact
        args:
          title: anchored_forced_on_a_pair
          trial:
            forced: true
            policies: [{ kind: anchored, limit: 0, keep: 1 }]
            events: [{ call: weigh }, { result: weigh }]
      - call: compact
        args:
          title: anchored_pair_kept
          trial: { policies: [{ kind: anchored, limit: 0, keep: 1 }], events: [A, { call: weigh }, { result: weigh }] }
      - call: compact
        args:
          title: result_after_text
          trial:
            policies: [{ kind: tokens, limit: 0, keep: 1 }]
            events: [A, { text: B, tokens: 9 }, { result: weigh }]
      - call: compact
        args:
          title: latest_count_decides
          trial:
            policies: [{ kind: tokens, limit: 9, keep: 1 }]
            events: [{ text: A, tokens: 50 }, { text: B, tokens: 9 }, C]
      - call: compact
        args:
          title: estimate_at_the_limit
          trial:
            policies: [{ kind: tokens, limit: 14, keep: 1 }]
            events: [{ call: weigh }, { result: weigh }, Anchor]
      - call: compact
        args:
          title: estimate_over_the_limit
          trial:
            policies: [{ kind: tokens, limit: 13, keep: 1 }]
            events: [{ call: weigh }, { result: weigh }, Anchor]
      - call: compact
        args:
          title: nothing_to_estimate
          trial: { policies: [{ kind: tokens, limit: -1, keep: 1 }], events: [{}, {}] }
      - call: compact
        args:
          title: second_summary
          trial:
            policies: [{ kind: tokens, limit: 9, keep: 1 }]
            events: [A, { text: Older, covers: 1 }, B, { text: Old, covers: 3 }, { text: C, tokens: 10 }, D]
      - call: compact
        args:
          title: summary_is_no_event
          trial: { policies: [{ kind: tokens, limit: 0, keep: 1 }], events: [A, { text: Old, covers: 1 }, B] }
      - call: compact
        args:
          title: anchored_at_the_limit
          trial: { policies: [{ kind: anchored, limit: 3, keep: 1 }], events: [Anchor, B] }
      - call: compact
        args:
          title: anchored_over_the_limit
          trial: { policies: [{ kind: anchored, limit: 2, keep: 1 }], events: [Anchor, B] }
      - call: compact
        args: { title: anchored_on_nothing, trial: { policies: [{ kind: anchored, limit: 0, keep: 1 }], events: [] } }
      - call: compact
        args:
          title: anchored_forced_on_nothing
          trial: { forced: true, policies: [{ kind: anchored, limit: 0, keep: 1 }], events: [] }
      - call: compact
        args:
          title: second_scratchpad
          trial:
            policies: [{ kind: anchored, limit: 0, keep: 1 }]
            events:
              - A
              - { text: Older, covers: 1, scratchpad: true }
              - B
              - { text: Old, covers: 3, scratchpad: true }
              - C
              - D
      - call: compact
        args:
          title: scratchpad_comes_first
          trial:
            policies: [{ kind: anchored, limit: 0, keep: 1 }]
            events: [{ text: Old, covers: 2, scratchpad: true }, A, B, C]
      - call: compact
        args:
          title: scratchpad_is_no_event
          trial:
            policies: [{ kind: anchored, limit: 0, keep: 1 }]
            events: [{ text: Old, covers: 1, scratchpad: true }, B]
      - call: compact
        args:
          title: summary_is_no_scratchpad
          trial: { policies: [{ kind: anchored, limit: 0, keep: 1 }], events: [A, { text: Old, covers: 1 }, B] }
      - call: compact
        args:
          title: older_thoughts
          trial:
            policies: [{ kind: thoughts, keep: 1 }]
            events: [{ thought: Hm, text: A }, B, { thought: Ah, text: C }]
      - call: compact
        args:
          title: only_recent_thoughts
          trial: { policies: [{ kind: thoughts, keep: 1 }], events: [A, { thought: Ah, text: B }] }
      - call: compact
        args:
          title: all_thoughts
          trial: { policies: [{ kind: thoughts, keep: 0 }], events: [{ thought: Hm, text: A }] }
      - call: compact
        args:
          title: fewer_than_kept
          trial: { policies: [{ kind: thoughts, keep: 3 }], events: [{ thought: Hm, text: A }, B] }
      - call: compact
        args: { title: negative_number_kept, trial: { policies: [{ kind: thoughts, keep: -1 }], events: [] } }
      - call: compact
        args: { title: truncated, trial: { policies: [{ kind: truncating, limit: 2 }], events: [A, B, C] } }
      - call: compact
        args:
          title: truncated_after_the_first
          trial: { policies: [{ kind: truncating, limit: 1, keep: 1 }], events: [A, B, C, D] }
      - call: compact
        args: { title: short_enough, trial: { policies: [{ kind: truncating, limit: 2, keep: 1 }], events: [A, B, C] } }
      - call: compact
        args:
          title: first_policy_that_is_due
          trial:
            policies: [{ kind: truncating, limit: 9 }, { kind: truncating, limit: 2 }, { kind: truncating, limit: 1 }]
            events: [A, B, C]
      - call: compact
        args:
          title: not_requested
          trial: { policies: [{ kind: controlled }], events: [A, { call: consolidate_context }] }
      - call: compact
        args:
          title: requested
          trial:
            policies: [{ kind: controlled }]
            consolidate: {}
            events: [A, { call: consolidate_context }, B, { call: consolidate_context }, { call: weigh }]
      - call: compact
        args:
          title: requested_with_detail
          trial:
            policies: [{ kind: controlled }]
            consolidate: { detail: tides }
            events: [A, B, { call: consolidate_context }]
      - call: compact
        args:
          title: requested_at_the_start
          trial:
            policies: [{ kind: controlled }]
            consolidate: { detail: tides }
            events: [{ call: consolidate_context }]
      - call: compact
        args:
          title: request_outlives_no_failure
          trial:
            policies: [{ kind: controlled }]
            consolidate: {}
            pieces: []
            events: [A, { call: consolidate_context }]
      - call: compact
        args:
          title: summary_in_pieces
          trial: { policies: [{ kind: tokens, limit: 0, keep: 1 }], pieces: [Gi, "", st], events: [A, B] }
      - call: compact
        args:
          title: summary_without_actions
          trial: { policies: [{ kind: tokens, limit: 0, keep: 1 }], bare: true, events: [A, B] }
      - call: compact
        args:
          title: no_summary
          trial: { policies: [{ kind: tokens, limit: 0, keep: 1 }], pieces: [], events: [A, B] }
      - call: compact
        args:
          title: empty_summary
          trial: { policies: [{ kind: tokens, limit: 0, keep: 1 }], pieces: [""], events: [A, B] }
      - call: compact
        args:
          title: truncating_forced_on_few
          trial: { forced: true, policies: [{ kind: truncating, limit: 3, keep: 1 }], events: [A, B] }
      - call: compact
        args:
          title: thoughts_forced_on_few
          trial:
            forced: true
            policies: [{ kind: thoughts, keep: 3 }]
            events: [{ thought: Hm, text: A }, B]
  - That was all.
expect:
  results:
    - { response: { tokens_over: { events: [A, B, C, "summary by system as model of 1 to 2: Gist=Gist"] } } }
    - { response: { tokens_few_events: { events: [A, B] } } }
    - { response: { tokens_forced_on_few: { events: [A, B] } } }
    - { response: { tokens_only_a_pair: { events: [weigh, weigh] } } }
    - { response: { tokens_forced_on_a_pair: { events: [weigh, weigh] } } }
    - response: { tokens_pair_kept: { events: [A, weigh, weigh, "summary by system as model of 1 to 1: Gist=Gist"] } }
    - { response: { anchored_over: { events: ["scratchpad by system as model of 1 to 2: Gist=Gist", C] } } }
    - { response: { anchored_few_events: { events: [A, B] } } }
    - { response: { anchored_forced_on_few: { events: [A, B] } } }
    - { response: { anchored_only_a_pair: { events: [weigh, weigh] } } }
    - { response: { anchored_forced_on_a_pair: { events: [weigh, weigh] } } }
    - response: { anchored_pair_kept: { events: ["scratchpad by system as model of 1 to 1: Gist=Gist", weigh, weigh] } }
    - { response: { result_after_text: { events: [A, B, weigh, "summary by system as model of 1 to 2: Gist=Gist"] } } }
    - { response: { latest_count_decides: { events: [A, B, C] } } }
    - { response: { estimate_at_the_limit: { events: [weigh, weigh, Anchor] } } }
    - response:
        estimate_over_the_limit: { events: [weigh, weigh, Anchor, "summary by system as model of 1 to 2: Gist=Gist"] }
    - { response: { nothing_to_estimate: { events: ["", ""] } } }
    - response:
        second_summary:
          events:
            - A
            - "summary by ann as model of 1 to 1: Older=Older"
            - B
            - "summary by ann as model of 1 to 3: Old=Old"
            - C
            - D
            - "summary by system as model of 4 to 5: Gist=Gist"
    - { response: { summary_is_no_event: { events: [A, "summary by ann as model of 1 to 1: Old=Old", B] } } }
    - { response: { anchored_at_the_limit: { events: [Anchor, B] } } }
    - { response: { anchored_over_the_limit: { events: ["scratchpad by system as model of 1 to 1: Gist=Gist", B] } } }
    - { response: { anchored_on_nothing: { events: [] } } }
    - { response: { anchored_forced_on_nothing: { events: [] } } }
    - response:
        second_scratchpad:
          events:
            - A
            - "scratchpad by ann as model of 1 to 1: Older=Older"
            - B
            - "scratchpad by system as model of 4 to 5: Gist=Gist"
            - D
    - { response: { scratchpad_comes_first: { events: ["scratchpad by system as model of 1 to 3: Gist=Gist", C] } } }
    - { response: { scratchpad_is_no_event: { events: ["scratchpad by ann as model of 1 to 1: Old=Old", B] } } }
    - { response: { summary_is_no_scratchpad: { events: ["scratchpad by system as model of 1 to 2: Gist=Gist", B] } } }
    - { response: { older_thoughts: { events: [A, B, Ah+C] } } }
    - { response: { only_recent_thoughts: { events: [A, Ah+B] } } }
    - { response: { all_thoughts: { events: [A] } } }
    - { response: { fewer_than_kept: { events: [Hm+A, B] } } }
    - { response: { negative_number_kept: { refused: true } } }
    - { response: { truncated: { events: [B, C] } } }
    - { response: { truncated_after_the_first: { events: [A, D] } } }
    - { response: { short_enough: { events: [A, B, C] } } }
    - { response: { first_policy_that_is_due: { events: [B, C] } } }
    - { response: { not_requested: { events: [A, consolidate_context] } } }
    - response:
        requested:
          events:
            - A
            - consolidate_context
            - B
            - consolidate_context
            - weigh
            - "summary by system as model of 1 to 3: Gist=Gist"
    - response:
        requested_with_detail:
          events: [A, B, consolidate_context, "summary by system as model of 1 to 2: Gist=Gist"]
    - { response: { requested_at_the_start: { events: [consolidate_context] } } }
    - { response: { request_outlives_no_failure: { events: [A, consolidate_context] } } }
    - { response: { summary_in_pieces: { events: [A, B, "summary by system as model of 1 to 1: Gist=Gist"] } } }
    - { response: { summary_without_actions: { events: [A, B, "summary by system as model of 1 to 1: Gist=Gist"] } } }
    - { response: { no_summary: { refused: true } } }
    - { response: { empty_summary: { refused: true } } }
    - { response: { truncating_forced_on_few: { events: [A, B] } } }
    - { response: { thoughts_forced_on_few: { events: [Hm+A, B] } } }
