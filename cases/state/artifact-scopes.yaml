about: An artifact whose name starts with `user:` follows its user, and any other stays in its session.
agent: shared_artifacts
via: server
queries: [File both, { fresh: Look }, { fresh: Look, user: kim }]
model:
  - { call: file_sheet, args: { name: "user:card.txt", text: mine } }
  - { call: file_sheet, args: { name: plan.txt, text: draft } }
  - { call: list_sheets }
  - Filed.
  - { call: list_sheets }
  - { call: fetch_sheet, args: { name: "user:card.txt", version: 0 } }
  - One.
  - { call: list_sheets }
  - { call: fetch_sheet, args: { name: "user:card.txt", version: 0 } }
  - None.
expect:
  turns:
    1: { results: [file_sheet, file_sheet, { response: { names: [plan.txt, "user:card.txt"] } }] }
    2: { results: [{ response: { names: ["user:card.txt"] } }, { response: { text: mine } }] }
    3: { results: [{ response: { names: [] } }, { response: { text: none } }] }
