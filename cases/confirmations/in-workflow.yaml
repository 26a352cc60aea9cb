about: A gate in an agent node pauses the workflow, and approval runs the tool and the next node.
agent: gate_in_agent_node
via: server
queries: [Start engine 2, { approve: ignite }]
model: [{ call: ignite, args: { engine: 2 } }, Burning.]
expect:
  turns:
    1: { confirmations: [ignite], outputs: [], state: { lit: { $absent: true } } }
    2: { state: { lit: [2] }, outputs: [Burning., "logged: Burning."] }
