about: An executor's last callback hears of every ending, and one that raises leaves the client with a last status.
agent: a2a_executor
state:
  agent_raises: { hooks: listening, requests: [{ plays: [raise] }], updates: [status.state] }
  turned_away:
    hooks: listening
    requests:
      - plays:
          - content: { role: model, parts: [{ text: "Which?" }, { functionCall: { id: k1, name: ask, args: {} } }] }
            longRunningToolIds: [k1]
      - { task: 1 }
    updates: [status.state]
  before_raises:
    hooks: before-raises
    requests: [{ plays: [{ content: { role: model, parts: [{ text: Bay 7. }] } }] }]
    updates: [status.state]
  after_raises:
    hooks: after-raises
    requests: [{ plays: [{ content: { role: model, parts: [{ text: Bay 7. }] } }] }]
    updates: [status.state]
queries: [agent_raises, turned_away, before_raises, after_raises]
expect:
  turns:
    1: # agent_raises
      outputs:
        - streams: [[{ status.state: submitted }, { status.state: working }, { status.state: failed }]]
          heard:
            - { before: c1 }
            - after: failed
              session: [post, A2A_USER_c1, c1]
              state: {}
              earlierEvents: 0
              asked: Sort it.
              error: The belt is jammed.
    2: # turned_away
      outputs:
        - streams:
            - [{ status.state: submitted }, { status.state: working }, {}, { status.state: input-required }]
            - [{ status.state: input-required }]
          heard:
            - { before: c1 }
            - { after: input-required, session: [post, A2A_USER_c1, c1], state: {}, earlierEvents: 0, asked: Sort it. }
            - { before: c1 }
            - { after: input-required, session: [post, A2A_USER_c1, c1], state: {}, earlierEvents: 2, asked: Sort it. }
    3: # before_raises
      outputs:
        - streams: [[{ status.state: failed }]]
          heard:
            - after: failed
              session: [post, A2A_USER_c1, c1]
              state: {}
              earlierEvents: 0
              asked: Sort it.
              error: Closed today.
    4: # after_raises
      outputs:
        - streams: [[{ status.state: submitted }, { status.state: working }, {}, { status.state: completed }]]
          heard: [{ before: c1 }]
