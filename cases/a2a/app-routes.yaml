about: An agent's A2A application names its addresses in its card, and answers at each of them.
agent: a2a_app
state:
  default_address: { options: { allowUnauthenticated: true }, card: [url, supportedInterfaces, additionalInterfaces] }
  given_address:
    options: { allowUnauthenticated: true, protocol: https, host: "127.0.0.1", port: 8443, basePath: "/post" }
    card: [url, supportedInterfaces]
  streaming: { options: { allowUnauthenticated: true }, calls: [{}], runs: [streams] }
  rest: { token: sesame, calls: [{ transport: HTTP+JSON, authorization: Bearer sesame }, { transport: HTTP+JSON }] }
queries: [default_address, given_address, streaming, rest]
expect:
  turns:
    1: # default_address
      outputs:
        - card:
            url: "http://localhost:8000/jsonrpc"
            additionalInterfaces:
              - { url: "http://localhost:8000/jsonrpc", transport: JSONRPC }
              - { url: "http://localhost:8000/rest", transport: HTTP+JSON }
          answers: []
          users: []
          runs: []
    3: { outputs: [{ card: {}, answers: [completed], users: [], runs: [{ streams: true }] }] } # streaming
    4: # rest
      outputs:
        - card: {}
          answers: [completed, refused]
          users: [{ isAuthenticated: true, userName: a2a-bearer-token }]
          runs: [{}]
