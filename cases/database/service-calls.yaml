about: The session services in memory and on a database keep apps, users and sessions apart, share scoped state, and filter, order and page alike. A late commit does not undo a newer write.
agent: session_ledger
via: server
store: postgres
queries: [Go through the ledger, Settle the bar tab]
model:
  - call: in_memory
    args:
      rows: &rows
        no_app_yet: { do: list }
        no_app_by_page: { do: list, limit: 2, page: 3 }
        no_app_by_offset: { do: list, limit: 2, offset: 5 }
        no_app_limit: { do: list, limit: 2 }
        no_app_limit_zero: { do: list, limit: 0, offset: 3 }
        no_app_offset: { do: list, offset: 1 }
        get_no_app: { do: get, id: b }
        other_app: { do: create, app: spa, id: b, state: { room: 9 } }
        other_app_writes:
          { do: append, app: spa, id: b, text: steam, event: one, at: 15, state: { "app:open": 6, "user:tier": tin } }
        other_user: { do: create, user: lee, id: b }
        other_user_writes:
          { do: append, user: lee, id: b, text: hello, event: one, at: 16, state: { "user:tier": zinc } }
        sibling: { do: create, id: c }
        sibling_writes: { do: append, id: c, text: tea, event: one, at: 17 }
        created: { do: create, id: b, state: { room: 1, "temp:key": brass } }
        first:
          { do: append, id: b, text: one, at: 10, full: true, state: { nights: 2, "app:open": 8, "user:tier": gold } }
        second:
          { do: append, id: b, text: two, at: 20, full: true, state: { nights: 3, "app:shut": 22, "user:pet": cat } }
        third: { do: append, id: b, text: three, at: 30, state: { "temp:key": iron, paid: true } }
        partial: { do: append, id: b, text: thr, at: 30, partial: true, state: { paid: false } }
        whole: { do: get, id: b }
        last_two: { do: get, id: b, recent: 2 }
        after_all: { do: get, id: b, after: 35 }
        after_second: { do: get, id: b, after: 25 }
        after_first: { do: get, id: b, after: 15 }
        after_none: { do: get, id: b, after: 5 }
        last_one_after_first: { do: get, id: b, recent: 1, after: 15 }
        get_sibling: { do: get, id: c }
        get_other_user: { do: get, user: lee, id: b }
        get_other_app: { do: get, app: spa, id: b }
        get_no_user: { do: get, user: max, id: b }
        get_no_session: { do: get, id: z }
        open_existing: { do: open, id: b, state: { room: 5 } }
        open_new: { do: open, id: d, state: { room: 4 } }
        open_unnamed: { do: open, app: gym, state: { mat: 1 } }
        late_user: { do: create, user: ada, id: e }
        late_user_writes: { do: append, user: ada, id: e, text: hi, at: 50 }
        fourth_session: { do: create, id: a }
        tie: { do: append, id: d, text: tie, at: 40 }
        other_tie: { do: append, id: a, text: tie, at: 40 }
        unordered: { do: list }
        oldest_first: { do: list, order: asc }
        newest_first: { do: list, order: desc }
        every_user: { do: list, user: null, order: asc }
        no_user: { do: list, user: max }
        limit: { do: list, order: asc, limit: 3 }
        limit_zero: { do: list, order: asc, limit: 0, offset: 9 }
        by_page: { do: list, order: desc, limit: 3, page: 2, offset: 1 }
        by_offset: { do: list, order: asc, limit: 2, offset: 3 }
        within_a_page: { do: list, order: desc, limit: 2, offset: 1 }
        offset_alone: { do: list, order: desc, offset: 1 }
        delete: { do: delete, id: b }
        delete_again: { do: delete, id: b }
        delete_no_user: { do: delete, user: max, id: b }
        deleted: { do: get, id: b }
        sibling_stays: { do: get, id: c }
        other_user_stays: { do: get, user: lee, id: b }
        other_app_stays: { do: get, app: spa, id: b }
        created_again: { do: create, id: b }
        starts_empty: { do: get, id: b }
        reread: { do: append, id: c, text: cake, at: 60, reread: true, full: true, state: { slices: 2 } }
  - { call: on_server, args: { rows: *rows } }
  - call: on_server
    args:
      rows:
        seeded: { do: create, user: bo, id: f, state: { room: 7, "app:stars": 3, "user:tier": lead } }
        seed_is_shared: { do: create, user: bo, id: g, state: { "user:pet": dog } }
        seed_is_kept: { do: get, user: bo, id: f }
        with_state: { do: list, user: bo, full: true }
        every_user_with_state: { do: list, user: null, order: asc, limit: 5, full: true }
        own_state: { do: list, order: asc, limit: 1, full: true }
        other_apps_state: { do: list, app: spa, full: true }
        other_app_every_user: { do: list, app: spa, user: null, full: true }
        id_taken: { do: create, id: c, mentions: [already exists] }
        none_recent: { do: get, id: c, recent: 0 }
        removed: { do: delete, id: d }
        append_to_removed: { do: append, id: d, text: late, at: 70, mentions: [not found] }
        from_the_instant: { do: get, id: c, after: 17 }
        stale_neighbour: { do: append, app: spa, id: b, text: sauna, at: 61 }
        stale_sibling: { do: append, id: b, text: soup, at: 62 }
        stale_namesake: { do: create, user: lee, id: c }
        stale_namesake_writes: { do: append, user: lee, id: c, text: ale, at: 63 }
        stale_other_app: { do: create, app: spa, id: c }
        stale_other_app_writes: { do: append, app: spa, id: c, text: mud, at: 64 }
        stale_copy: { do: append, id: c, text: jam, at: 65, full: true, state: { jars: 1 } }
        one_more: { do: append, id: a, text: nuts, at: 66 }
        event_id_reused: { do: append, id: a, text: amended, event: tie, at: 67, full: true }
        after_reuse: { do: get, id: a }
  - call: in_memory
    args:
      rows:
        from_the_instant: { do: get, id: c, after: 17 }
        with_state: { do: list, user: lee, full: true }
        none_recent: { do: get, id: c, recent: 0 }
        id_taken: { do: create, id: c, mentions: [already exists] }
        removed: { do: delete, id: d }
        append_to_removed: { do: append, id: d, text: late, at: 70, mentions: [not found] }
        event_id_reused: { do: append, id: a, text: amended, event: tie, at: 67, full: true }
        append_to_no_app: { do: append, app: zoo, id: z, text: lost }
        append_to_no_user: { do: append, user: max, id: z, text: lost }
        partial_shared: { do: append, user: lee, id: b, text: hel, at: 80, partial: true, state: { "user:tier": clay } }
        after_partial: { do: get, user: lee, id: b }
  - All in order.
  - call: in_memory
    args:
      rows:
        desk: { do: create, app: bar, id: h }
        older_write: { do: write, app: bar, id: h, pending: older, state: { tab: 1, seat: 1, tip: 1 } }
        newer_write: { do: write, app: bar, id: h, pending: newer, state: { tab: 2 } }
        newer_update: { do: write, app: bar, id: h, pending: newest, at_once: true, state: { seat: 2 } }
        older_committed: { do: append, app: bar, id: h, text: older, at: 1, pending: older, full: true }
        newer_committed: { do: append, app: bar, id: h, text: newer, at: 2, pending: newer }
        newest_committed: { do: append, app: bar, id: h, text: newest, at: 3, pending: newest }
        in_order: { do: get, app: bar, id: h }
        early_write: { do: write, app: bar, id: h, pending: early, state: { tab: 3 } }
        plain_delta: { do: append, app: bar, id: h, text: plain, at: 4, state: { tab: 4 } }
        early_committed: { do: append, app: bar, id: h, text: early, at: 5, pending: early }
        out_of_order: { do: get, app: bar, id: h }
  - Settled.
expect:
  turns:
    1:
      results:
        - response: &answers
            no_app_by_offset: { found: [], page: 3, limit: 2, totalItems: 0, totalPages: 0 }
            whole:
              events: [one, two, three]
              updated: 30
              state:
                $exactly:
                  { room: 1, nights: 3, paid: true, "app:open": 8, "app:shut": 22, "user:tier": gold, "user:pet": cat }
            last_two: { events: [two, three] }
            after_second: { events: [three] }
            get_other_user: { state: { $exactly: { "app:open": 8, "app:shut": 22, "user:tier": zinc } } }
            open_existing: { state: { room: 1 } }
            newest_first: { found: [inn/kim/a 40, inn/kim/d 40, inn/kim/b 30, inn/kim/c 17] }
            by_page: { found: [inn/kim/c 17], page: 2, limit: 3, totalItems: 4, totalPages: 2 }
            deleted: nothing
            starts_empty: { events: [] }
        - response: *answers
        - response:
            seed_is_shared: { state: { "app:stars": 3, "user:tier": lead, "user:pet": dog } }
            id_taken: { refused: [already exists] }
            append_to_removed: { refused: [not found] }
        - in_memory
    2:
      results:
        - response:
            older_committed: { state: { tab: 2, seat: 2, tip: 1 } }
            in_order: { state: { tab: 2, seat: 2, tip: 1 } }
            out_of_order: { state: { tab: 4 } }
