about: The user answers a confirmation request by typing "yes".
agent: gated_tools
queries: [Close account 7, "yes"]
model: [{ call: close_account, args: { account: "7" } }, Noted.]
expect:
  turns:
    1: { confirmations: [close_account], state: { closed_7: { $absent: true } } }
