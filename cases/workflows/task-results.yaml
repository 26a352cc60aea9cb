about: Only a complete finish_task ends a task. Its result is text by default, is saved under the output key, and is unwrapped when it is a list.
agent: task_results
queries: [Make supper]
model:
  - { call: finish_task, args: {} }
  - { call: look_in_pantry }
  - { call: finish_task, args: { result: soup } }
  - { call: finish_task, args: {} }
  - { call: finish_task, args: { result: null } }
  - { call: finish_task, args: { result: [leeks, salt] } }
  - parts: [{ text: Hm., thought: true }, { text: '{"euros":' }, { text: " 4}" }]
expect:
  errors: [{ tool: finish_task }, { tool: finish_task }, { tool: finish_task }]
  outputs: [{ result: soup }, [leeks, salt], { items: [leeks, salt], dish: { result: soup } }, { euros: 4 }, 5]
  requests:
    - &plain { tools: { $contains: { name: finish_task, description: { $lacks: output data } } } }
    - *plain
    - *plain
    - &typed { tools: [{ name: finish_task, description: { $contains: output data } }] }
    - *typed
    - *typed
    - { tools: [] }
  state: { dish: { result: soup } }
