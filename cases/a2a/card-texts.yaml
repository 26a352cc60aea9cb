about: A generated card says how an agent runs its sub-agents, and keeps its instructions to itself.
agent: a2a_cards
state:
  defaults:
    tree: { name: clerk }
    card:
      - description
      - version
      - protocolVersion
      - url
      - preferredTransport
      - additionalInterfaces
      - capabilities
      - defaultInputModes
      - defaultOutputModes
  undescribed_tool: { tree: { name: clerk, tools: { weigh: "" } }, skills: [description] }
  sequence:
    tree:
      name: line
      kind: sequence
      description: Sends parcels.
      children:
        - { name: weigh, description: weigh it }
        - { name: stamp }
        - { name: pack, description: pack it }
        - { name: ship, description: ship it }
    skills: [id, name, description, tags]
  parallel:
    tree:
      name: crew
      kind: parallel
      children:
        - { name: weigh, description: weigh it }
        - { name: stamp }
        - { name: pack, description: pack it }
        - { name: ship, description: ship it }
    skills: [description]
  loop:
    tree:
      name: round
      kind: loop
      maxIterations: 3
      children:
        - { name: weigh, description: weigh it }
        - { name: stamp }
        - { name: pack, description: pack it }
        - { name: ship, description: ship it }
    skills: [description]
  endless_loop:
    tree: { name: round, kind: loop, children: [{ name: weigh, description: weigh it }] }
    skills: [description]
  custom:
    tree: { name: robot, kind: custom, children: [{ name: weigh, description: weigh it }] }
    skills: [description]
  graph: { tree: { name: belt, kind: graph, description: Moves parcels. }, skills: [id, name, description, tags] }
  undescribed_graph: { tree: { name: belt, kind: graph }, skills: [description] }
  instruction:
    tree:
      name: clerk
      description: Sorts post.
      instruction: "You are new, you were trained, you're quick and you've time. Your desk is yours, young as you feel."
      globalInstruction: Mind your manners.
      children: [{ name: porter }]
    skills: [description]
  computed_instruction:
    tree:
      name: clerk
      globalInstruction: { signed: You sign as }
      children: [{ name: porter, instruction: { signed: You answer to } }]
    of: porter
    skills: [description]
queries:
  - defaults
  - undescribed_tool
  - sequence
  - parallel
  - loop
  - endless_loop
  - custom
  - graph
  - undescribed_graph
  - instruction
  - computed_instruction
expect:
  turns:
    1: # defaults
      outputs:
        - description: ""
          version: "1.0.0"
          protocolVersion: "0.3.0"
          url: "http://127.0.0.1/post"
          preferredTransport: JSONRPC
          additionalInterfaces: [{ url: "http://127.0.0.1/post", transport: JSONRPC }]
          capabilities: { extensions: [], stateTransitionHistory: false, pushNotifications: false, streaming: true }
          defaultInputModes: [text]
          defaultOutputModes: [text]
    2: { outputs: [{ skills: [{ description: An LLM-based agent }, { description: "Tool: weigh" }] }] } # undescribed_tool
    5: { outputs: [{ skills: { $contains: { description: { $contains: "(max 3 iterations)" } } } }] } # loop
    8: { outputs: [{ skills: [{ id: belt, name: workflow, description: Moves parcels., tags: [workflow] }] }] } # graph
    10: { outputs: [{ skills: [{ description: Sorts post. }, { description: An LLM-based agent }] }] } # instruction
    11: { outputs: [{ skills: [{ description: An LLM-based agent }] }] } # computed_instruction
