about: A feature follows its override, then its variables, then its default, and a temporary override is taken back.
agent: feature_switches
queries: [Go ahead]
model:
  - { call: check, args: { name: PROGRESSIVE_SSE_STREAMING, env: {} } }
  - calls:
      - {
          call: check,
          args: { name: PROGRESSIVE_SSE_STREAMING, env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "True" } },
        }
      - {
          call: check,
          args:
            {
              name: PROGRESSIVE_SSE_STREAMING,
              env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "0", ADK_DISABLE_PROGRESSIVE_SSE_STREAMING: "true" },
            },
        }
      - {
          call: check,
          args:
            {
              name: PROGRESSIVE_SSE_STREAMING,
              env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "1", ADK_DISABLE_PROGRESSIVE_SSE_STREAMING: "1" },
            },
        }
      - { call: check, args: { name: NONE, env: {} } }
      - { call: override, args: { name: NONE, to: "on" } }
      - { call: try_out, args: { name: NONE, on: true } }
  - calls:
      - { call: declare, args: { name: LAMP, stage: STABLE, on: true } }
      - { call: declare, args: { name: BELL, stage: WIP, on: false } }
      - { call: declare, args: { name: HORN, stage: EXPERIMENTAL, on: true } }
  - calls:
      - { call: check, args: { name: LAMP, env: {} } }
      - { call: check, args: { name: LAMP, env: { ADK_DISABLE_LAMP: "1" } } }
      - { call: check, args: { name: HORN, env: {} } }
      - { call: check, args: { name: BELL, env: {} } }
  - { call: try_out, args: { name: LAMP, on: false } }
  - calls:
      - { call: override, args: { name: LAMP, to: "off" } }
      - { call: override, args: { name: BELL, to: "on" } }
  - calls:
      - { call: check, args: { name: LAMP, env: { ADK_ENABLE_LAMP: "1" } } }
      - { call: check, args: { name: BELL, env: {} } }
  - { call: try_out, args: { name: BELL, on: false } }
  - { call: override, args: { name: LAMP, to: "free" } }
  - { call: check, args: { name: LAMP, env: {} } }
  - Done.
expect:
  results:
    - check
    - response: { on: true }
    - response: { on: false }
    - response: { on: true }
    - response: { refused: true }
    - response: { refused: true }
    - response: { refused: true, ran: false }
    - response: { stage: stable }
    - response: { stage: wip }
    - response: { stage: experimental }
    - response: { on: true }
    - response: { on: false }
    - response: { on: true }
    - response: { on: false }
    - response: { during: false, after: true }
    - response: { done: true }
    - response: { done: true }
    - response: { on: false }
    - response: { on: true }
    - response: { during: false, after: true }
    - response: { done: true }
    - response: { on: true }
