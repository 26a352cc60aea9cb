about: A generated card names the agent, and lists it, its tools and its sub-agents as skills.
agent: a2a_cards
state:
  identity: { tree: { name: clerk, description: Sorts post. }, card: [name, description, capabilities.streaming] }
  tools:
    tree:
      name: clerk
      description: Sorts post.
      tools: { weigh: Weighs a parcel. }
      toolset: { stamp: Stamps a letter. }
      children: [{ name: porter, tools: { lift: Lifts a sack. } }]
    skills: [id, name, description, tags]
  childless:
    tree:
      name: office
      children:
        - { name: line, kind: sequence }
        - { name: crew, kind: parallel }
        - { name: round, kind: loop }
        - { name: robot, kind: custom }
    skills: [id, name, description, tags]
  instruction_from_state:
    tree:
      name: clerk
      description: Sorts post.
      instruction: { fromState: task }
      globalInstruction: { fromState: rule }
    skills: [description]
queries: [identity, tools, childless, instruction_from_state]
expect:
  turns:
    1: { outputs: [{ name: clerk, description: Sorts post., capabilities.streaming: true }] } # identity
    4: { outputs: [{ skills: [{ description: Sorts post. }] }] } # instruction_from_state
