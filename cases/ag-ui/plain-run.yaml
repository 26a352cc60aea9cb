about: A run without a pause shows the call, its result and the answer, and ends in a plain RUN_FINISHED.
agent: gated_tools
via: ag-ui
queries: [What is my balance?]
model: [{ call: get_balance }, It is 250.]
expect:
  uiEvents:
    - { name: get_balance, call: {} }
    - { name: get_balance, result: { balance: 250 } }
    - { text: It is 250. }
    - { finished: { interrupts: [] } }
