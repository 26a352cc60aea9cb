about: A fixed sequence of calls reads, switches and reads a device again.
agent: stateful_tools
sample: evaluation/home_automation_agent
queries: [Turn the fan on]
model:
  - { call: read_device, args: { device: fan } }
  - { call: switch, args: { device: fan, position: "on" } }
  - { call: read_device, args: { device: fan } }
  - The fan is on.
expect:
  results: [{ response: { result: "off" } }, switch, { response: { result: "on" } }]
