about: An agent's A2A application uses the services and the card that it was given, and admits only the bearer of its token.
agent: a2a_app
state:
  plain:
    options: { allowUnauthenticated: true }
    calls: [{}, { letters: 200000 }]
    runs: [app, letters, ownSessions, ownMemory, ownArtifacts]
  own_services:
    options: { allowUnauthenticated: true, basePath: "/post" }
    ownServices: true
    calls: [{}]
    runs: [ownSessions, ownMemory, ownArtifacts]
  own_card:
    options:
      allowUnauthenticated: true
      agentCard:
        name: depot
        description: Holds parcels.
        url: "http://127.0.0.1/"
        version: "2.1.0"
        protocolVersion: "0.3.0"
        capabilities: {}
        defaultInputModes: []
        defaultOutputModes: []
        skills: []
    card: [name, version]
  token:
    token: " sesame "
    calls:
      - { authorization: Bearer sesame }
      - { authorization: bEARER sesame }
      - { authorization: Bearer sesamo }
      - { authorization: Bearer ses }
      - { authorization: Digest sesame }
      - { authorization: sesame }
      - {}
  token_outranks_anyone: { token: sesame, options: { allowUnauthenticated: true }, calls: [{}] }
  blank_token: { token: " " }
  unguarded: { options: { allowUnauthenticated: false } }
queries: [plain, own_services, own_card, token, token_outranks_anyone, blank_token, unguarded]
expect:
  turns:
    1: # plain
      outputs:
        - answers: [completed, completed]
          runs:
            - { app: sorter, letters: 1, ownSessions: false, ownMemory: false, ownArtifacts: [] }
            - { app: sorter, letters: 200000, ownSessions: false, ownMemory: false, ownArtifacts: [] }
    2: { outputs: [{ answers: [completed], runs: [{ ownSessions: true, ownMemory: true, ownArtifacts: [slip] }] }] } # own_services
    3: { outputs: [{ card: { name: depot, version: "2.1.0" } }] } # own_card
    4: # token
      outputs:
        - answers: [completed, completed, refused, refused, refused, refused, refused]
          users:
            - { isAuthenticated: true, userName: a2a-bearer-token }
            - { isAuthenticated: true, userName: a2a-bearer-token }
          runs: [{}, {}]
    5: { outputs: [{ answers: [refused] }] } # token_outranks_anyone
    6: { outputs: [{ refused: true }] } # blank_token
    7: { outputs: [{ refused: true }] } # unguarded
