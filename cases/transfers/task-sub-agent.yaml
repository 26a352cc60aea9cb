about: A delegated task agent talks to the user, then hands its result back.
agent: task_sub_agent
sample: multi_agent/task_sub_agent
queries: [New trousers please, "82"]
model:
  - { call: fitter, args: { request: Measure the customer } }
  - { when: Ask for the waist, text: "Your waist?" }
  - { when: Ask for the waist, call: finish_task, args: { waist: 82 } }
  - { turn: 2, text: Ready on Friday. }
expect:
  outputs: [{ waist: 82 }]
  finalText: Ready on Friday.
