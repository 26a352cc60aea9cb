about: A workflow's nodes hand on outputs, and one of them speaks to the user.
agent: node_per_branch
via: ag-ui
queries: [Who is there?]
expect:
  uiEvents: { $contains: { text: { $contains: Ring at the front. } } }
