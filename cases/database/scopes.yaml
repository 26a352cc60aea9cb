about: A `user:` key follows its user, an `app:` key everyone, a plain key its session, and a `temp:` key its turn.
agent: scoped_state
via: server
store: postgres
queries: [Check me in, Read, { fresh: Read }, { fresh: Read, user: kim }]
model:
  - { call: check_in, args: { mark: m1 } }
  - { call: read_marks }
  - Done.
  - { call: read_marks }
  - Read.
  - { call: read_marks }
  - Read.
  - { call: read_marks }
  - Read.
expect:
  turns:
    1: { results: [check_in, { response: { "temp:towel": m1 } }] }
    2: { results: [{ response: { lane: m1, "user:locker": m1, "app:depth": m1, "temp:towel": none } }] }
    3: { results: [{ response: { lane: none, "user:locker": m1, "app:depth": m1, "temp:towel": none } }] }
    4: { results: [{ response: { lane: none, "user:locker": none, "app:depth": m1, "temp:towel": none } }] }
