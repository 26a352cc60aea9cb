about: A client sends the approval as the text "true", not as a boolean.
agent: gated_tools
via: server
queries: [Close account 7, { approve: close_account, with: { confirmed: "true" } }]
model: [{ call: close_account, args: { account: "7" } }, Noted.]
expect:
  turns:
    1: { confirmations: [close_account] }
    2: { results: [close_account] }
