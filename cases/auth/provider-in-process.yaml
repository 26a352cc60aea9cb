about: Metadata is sought at the well-known paths in order and must name its own address, and a grant's form is answered with tokens.
agent: oauth_provider
queries: [Go ahead]
# The agent replaces its HTTP transport, so no address here is looked up or reached.
model:
  - call: discover_each
    args:
      rows:
        issuer:
          issuer: https://id.test
          header: accept
          pages:
            /.well-known/oauth-authorization-server: &root
              body: &metadata
                issuer: https://id.test/
                authorization_endpoint: https://id.test/code
                token_endpoint: https://id.test/token
                scopes_supported: [read]
                registration_endpoint: https://id.test/join
        issuer_second:
          issuer: https://id.test/
          pages:
            /.well-known/oauth-authorization-server: { status: 500, body: *metadata }
            /.well-known/openid-configuration: *root
        tenant_third:
          issuer: https://id.test/club
          pages:
            /.well-known/oauth-authorization-server/club: *root
            /.well-known/openid-configuration/club: { body: not JSON }
            /club/.well-known/openid-configuration:
              body: { issuer: "https://id.test/club", authorization_endpoint: a, token_endpoint: t }
        issuer_incomplete:
          issuer: https://id.test
          pages:
            /.well-known/oauth-authorization-server: { body: { issuer: "https://id.test", token_endpoint: t } }
            /.well-known/openid-configuration: { body: { issuer: "https://id.test", authorization_endpoint: a } }
        issuer_moved:
          issuer: https://id.test
          pages: { /.well-known/oauth-authorization-server: &moved { status: 307, location: /new }, /new: *root }
        resource:
          resource: https://api.test
          header: accept
          pages:
            /.well-known/oauth-protected-resource: &api
              body: { resource: "https://api.test", authorization_servers: ["https://id.test"] }
        resource_with_path:
          resource: https://api.test/books
          pages: { /.well-known/oauth-protected-resource/books: { body: { resource: "https://api.test/books" } } }
        other_resource:
          { resource: "https://api.test/books", pages: { /.well-known/oauth-protected-resource/books: *api } }
        resource_failing:
          resource: https://api.test
          pages: { /.well-known/oauth-protected-resource: { status: 500, body: { resource: "https://api.test" } } }
        resource_moved:
          { resource: "https://api.test", pages: { /.well-known/oauth-protected-resource: *moved, /new: *api } }
        no_address: { issuer: "https://[" }
        plain_issuer: { issuer: "http://id.test" }
        plain_resource: { resource: "http://api.test" }
        localhost: { resource: "https://localhost" }
        loopback: { resource: "https://127.0.0.1" }
        loopback_six: { resource: "https://[::1]" }
        loopback_mapped: { resource: "https://[::ffff:7f00:1]" }
        unspecified: { resource: "https://0.0.0.0" }
        unspecified_six: { resource: "https://[::]" }
        # adk-js judges a host by how its text begins, so reserved names can stand for the ranges.
        ten: { resource: "https://10.api.test" }
        home: { resource: "https://192.168.api.test" }
        before_private: { resource: "https://172.15.api.test" }
        first_private: { resource: "https://172.16.api.test" }
        last_private: { resource: "https://172.31.api.test" }
        after_private: { resource: "https://172.32.api.test" }
        before_shared: { resource: "https://100.63.api.test" }
        first_shared: { resource: "https://100.64.api.test" }
        last_shared: { resource: "https://100.127.api.test" }
        after_shared: { resource: "https://100.128.api.test" }
  - call: redeem_each
    args:
      rows:
        machine:
          scheme:
            &machine { type: oauth2, flows: { clientCredentials: { tokenUrl: "https://id.test/token", scopes: {} } } }
          credential: &client
            authType: oauth2
            oauth2: { clientId: club, clientSecret: made-up, tokenEndpointAuthMethod: client_secret_post }
          pages: &tokens
            /token: &token { body: { access_token: a1, refresh_token: r1, id_token: i1, expires_in: 7200 } }
        code:
          scheme: &code
            type: oauth2
            flows:
              authorizationCode:
                { authorizationUrl: "https://id.test/code", tokenUrl: "https://id.test/token", scopes: {} }
          credential:
            authType: oauth2
            oauth2:
              clientId: club
              clientSecret: made-up
              tokenEndpointAuthMethod: client_secret_post
              authResponseUri: https://club.test/back?code=c1&state=s1
              state: s1
              redirectUri: https://club.test/back
              codeVerifier: v1
          pages: *tokens
        open_id_without_expiry:
          scheme:
            type: openIdConnect
            authorizationEndpoint: https://id.test/code
            tokenEndpoint: https://id.test/token
            grantTypesSupported: [authorization_code]
          credential: &coded
            authType: openIdConnect
            oauth2: { clientId: club, clientSecret: made-up, tokenEndpointAuthMethod: client_secret_post, authCode: c2 }
          pages: { /token: { body: { access_token: a2 } } }
        basic:
          scheme: *machine
          credential:
            authType: oauth2
            oauth2: { clientId: club, clientSecret: made-up, tokenEndpointAuthMethod: client_secret_basic }
          pages: *tokens
        moved:
          { scheme: *machine, credential: *client, pages: { /token: *moved, /new: *token }, mentions: [fetch failed] }
        machine_denied:
          scheme: *machine
          credential: *client
          pages: &denied { /token: { status: 401, body: { error: invalid_client } } }
          mentions: [status 401]
        code_denied: { scheme: *code, credential: *coded, pages: *denied, mentions: [status 401] }
  - Done.
expect:
  results:
    - response:
        issuer: { found: { scopes_supported: [read] }, asked: GET /.well-known/oauth-authorization-server }
        issuer_second: { found: { issuer: "https://id.test/" }, asked: { $contains: openid-configuration } }
        tenant_third: { found: { issuer: "https://id.test/club" } }
        issuer_incomplete: &nothing { found: nothing }
        issuer_moved: *nothing
        resource: { found: { authorization_servers: ["https://id.test"] } }
        resource_with_path: { found: { authorization_servers: [] } }
        other_resource: *nothing
        resource_failing: *nothing
        resource_moved: *nothing
        before_private: &sought { asked: GET /.well-known/oauth-protected-resource }
        after_private: *sought
        before_shared: *sought
        after_shared: *sought
    - response:
        machine:
          exchanged: true
          held: club a1 r1 i1 7200
          hours_left: 2
          sent: [{ to: "POST https://id.test/token", form: { grant_type: client_credentials, client_id: club } }]
        code: { sent: [{ form: { code: c1, code_verifier: v1, redirect_uri: "https://club.test/back" } }] }
        open_id_without_expiry: { exchanged: true, hours_left: unknown }
