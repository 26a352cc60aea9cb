about: Widgets of parallel calls are kept in call order, although the first call finishes last.
agent: ui_widgets
queries: [Show me both]
model:
  - calls:
      - { call: show_painting, args: { title: harbour, delay_ms: 40 } }
      - { call: show_painting, args: { title: orchard, delay_ms: 0 } }
  - Here they are.
expect:
  widgets: [harbour, orchard]
