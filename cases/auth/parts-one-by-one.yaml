about: A sign-in link comes from the scheme's first flow, credentials are kept by app, user and key, and an exchange that lacks something sends nothing.
agent: credential_desk
services: { PROVIDER: [] }
queries: [Mind the desk]
model:
  - call: request_each
    args:
      rows:
        api_key: { scheme: &key_scheme { type: apiKey, in: header, name: X-Key }, key: locker }
        code:
          scheme: &code
            type: oauth2
            flows:
              authorizationCode:
                &code_flow {
                  authorizationUrl: "http://$HOST/code",
                  tokenUrl: "http://$HOST/token",
                  scopes: { read: Read., write: Write. },
                }
          raw: &client
            authType: oauth2
            oauth2: { clientId: club, clientSecret: made-up, redirectUri: "http://127.0.0.1/back" }
        implicit_first:
          scheme:
            type: oauth2
            flows:
              implicit: &implicit_flow { authorizationUrl: "http://$HOST/implicit", scopes: { look: Look. } }
              authorizationCode: *code_flow
          raw: *client
        empty_address:
          scheme:
            type: oauth2
            flows: { authorizationCode: { authorizationUrl: "", tokenUrl: "", scopes: {} } }
          raw: *client
          mentions: [endpoint]
        machine:
          scheme:
            &machine {
              type: oauth2,
              flows: { clientCredentials: { tokenUrl: "http://$HOST/machine", scopes: { sync: Sync. } } },
            }
          raw: *client
        password:
          scheme:
            &password {
              type: oauth2,
              flows: { password: { tokenUrl: "http://$HOST/password", scopes: { all: All. } } },
            }
          raw: *client
        open_id:
          scheme: &open_id
            type: openIdConnect
            authorizationEndpoint: http://$HOST/open-id
            tokenEndpoint: http://$HOST/token
            scopes: [openid, email]
            grantTypesSupported: [authorization_code]
          raw: *client
        own_link:
          scheme: *code
          raw: { authType: oauth2, oauth2: { clientId: club, authUri: "http://$HOST/own?state=s1", state: s1 } }
        already_linked:
          scheme: *code
          exchanged: { authType: oauth2, oauth2: { authUri: "http://$HOST/earlier?state=s2", state: s2 } }
        no_credential: { scheme: *code, mentions: [requires, oauth2 in] }
        no_oauth_part: { scheme: *code, raw: &key { authType: apiKey, apiKey: brass }, mentions: [oauth2 in] }
        no_client_id:
          { scheme: *code, raw: &no_id { authType: oauth2, oauth2: { clientSecret: made-up, authCode: c1 } } }
        no_flow: { scheme: &no_flow { type: oauth2, flows: {} }, raw: *client, mentions: [endpoint] }
  - call: store_each
    args:
      rows:
        api_key: { scheme: *key_scheme, exchanged: *key }
        token: { scheme: *code, exchanged: &token { authType: oauth2, oauth2: { accessToken: made-up-token } } }
        open_id_token: { scheme: *open_id, exchanged: *token }
        no_answer: { scheme: *code }
  - call: keep_each
    args:
      rows:
        not_yet: { scheme: *key_scheme }
        saved: { scheme: *key_scheme, save: true, exchanged: *key }
        other_key: { scheme: *key_scheme, key: gate }
        other_user: { scheme: *key_scheme, user: lee }
        other_app: { scheme: *key_scheme, app: gym }
        still_there: { scheme: *key_scheme }
        not_in_state: { scheme: *key_scheme, in_state: true }
        saved_in_state: { scheme: *key_scheme, in_state: true, save: true, exchanged: *key }
        other_key_in_state: { scheme: *key_scheme, in_state: true, key: gate }
  - call: register_each
    args:
      rows:
        known: { scheme: *key_scheme, raw: *key }
        unknown: { scheme: *code, raw: *client }
  - call: prepare_each
    args:
      rows:
        no_scheme: { raw: *key }
        configured: { scheme: *key_scheme, raw: *key }
        asked_for: { scheme: *key_scheme, key: gate }
        answered: { scheme: *key_scheme, key: gate, answered: *key }
        open_id_without_code:
          scheme: *open_id
          key: gate
          raw: { authType: openIdConnect, oauth2: { clientId: club, clientSecret: made-up } }
          mentions: [authCode]
        account_missing: { scheme: *key_scheme, raw: { authType: serviceAccount }, mentions: [Invalid credential type] }
  - call: exchange_each
    args:
      rows:
        no_scheme: { raw: *client, mentions: [is required] }
        has_token: { scheme: *code, raw: *token }
        implicit: { scheme: { type: oauth2, flows: { implicit: *implicit_flow } }, raw: *client }
        password: { scheme: *password, raw: *client }
        no_flow: { scheme: *no_flow, raw: *client }
        machine_without_id:
          scheme: *machine
          raw: *no_id
          mentions: &reasons [endpoint not found, client credentials, authCode, not allowed]
        machine_without_address:
          {
            scheme: { type: oauth2, flows: { clientCredentials: { tokenUrl: "", scopes: {} } } },
            raw: *client,
            mentions: *reasons,
          }
        open_id_machine_without_id:
          scheme:
            type: openIdConnect
            authorizationEndpoint: http://$HOST/open-id
            tokenEndpoint: http://$HOST/token
            grantTypesSupported: [client_credentials]
          raw: *no_id
          mentions: *reasons
        code_without_id: { scheme: *code, raw: *no_id, mentions: *reasons }
        code_without_address:
          scheme:
            {
              type: oauth2,
              flows: { authorizationCode: { authorizationUrl: "http://$HOST/code", tokenUrl: "", scopes: {} } },
            }
          raw: *client
          mentions: *reasons
        machine_on_loopback:
          scheme: { type: oauth2, flows: { clientCredentials: { tokenUrl: "https://$HOST/machine", scopes: {} } } }
          raw: *client
          mentions: *reasons
        code_with_no_state_to_check:
          scheme: &secure
            type: oauth2
            flows:
              {
                authorizationCode:
                  { authorizationUrl: "https://$HOST/code", tokenUrl: "https://$HOST/token", scopes: {} },
              }
          raw:
            authType: oauth2
            oauth2: { clientId: club, clientSecret: made-up, authResponseUri: "https://$HOST/back?code=c1&state=s1" }
          mentions: *reasons
        code_beside_address:
          scheme: *secure
          raw:
            authType: oauth2
            oauth2: { clientId: club, clientSecret: made-up, authCode: c1, authResponseUri: "https://$HOST/back" }
          mentions: *reasons
  - Minded.
expect:
  serviceRequests: []
  results:
    - response:
        code: { path: /code, repeats_state: true, query: { client_id: club, scope: read write, response_type: code } }
        implicit_first: { path: /implicit, query: { scope: look } }
        machine: { path: /machine }
        open_id: { path: /open-id, query: { scope: openid email } }
        already_linked: { path: /earlier }
        no_flow: { refused: [endpoint] }
    - response: { token: oauth2 made-up-token, no_answer: none }
    - response:
        { other_key: none, other_user: none, other_app: none, still_there: apiKey brass, saved_in_state: apiKey brass }
    - response: { known: { provider: true, refresher: true }, unknown: { provider: false, refresher: false } }
    - response:
        { configured: { state: done, kept: 0 }, asked_for: { state: pending, asked: [gate] }, answered: { kept: 1 } }
    - response:
        { no_scheme: { refused: [is required] }, has_token: { exchanged: false }, implicit: { exchanged: false } }
