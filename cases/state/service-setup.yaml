about: An address picks its service, a refused address is quoted without its password, and a state reads its delta first and keeps to its schema.
agent: service_setup
services: { STORE: [] }
queries: [Fit it out]
model:
  - call: write_states
    args:
      rows:
        untouched: { value: { crates: 1 }, read: [crates, label] }
        delta_first: { value: { crates: 1 }, delta: { crates: 2, label: oak }, read: [crates, label] }
        set: { value: { crates: 1 }, set: { crates: 0 }, read: [crates] }
        update: { value: { crates: 1 }, update: { label: ash, bay: 4 } }
        declared: { checked: true, set: { crates: 2 }, update: { label: elm } }
        scoped_keys_are_free: { checked: true, set: { "user:bay": 4 } }
        undeclared: { checked: true, set: { bay: 4 } }
        wrong_type: { checked: true, set: { crates: many } }
        update_is_all_or_nothing: { checked: true, update: { label: elm, crates: many } }
  - call: merge_scopes
    args:
      rows:
        bare: {}
        session_alone: { session: { bay: 4, "temp:door": open } }
        all_scopes: { session: { bay: 4, "app:hours": 1 }, app: { hours: 8 }, user: { shift: late } }
  - call: make_services
    args:
      rows:
        sessions_in_memory: { of: sessions, uri: "memory://" }
        postgres: { of: sessions, uri: "postgres://$HOST/depot" }
        postgresql: { of: sessions, uri: "postgresql://$HOST/depot" }
        mysql: { of: sessions, uri: "mysql://$HOST/depot" }
        mariadb: { of: sessions, uri: "mariadb://$HOST/depot" }
        mssql: { of: sessions, uri: "mssql://$HOST/depot" }
        sqlite: { of: sessions, uri: "sqlite://:memory:" }
        empty: { of: sessions, uri: "" }
        no_secret: { of: sessions, uri: "LEDGER://kim@$HOST/depot", mentions: ["LEDGER://kim@", "***"] }
        password: { of: sessions, uri: "ledger://kim:made-up@$HOST/depot", mentions: ["kim:***@", made-up] }
        in_the_query: { of: sessions, uri: "ledger://$HOST/depot?PWD=made-up", mentions: [PWD=, made-up] }
        no_scheme: { of: sessions, uri: "kim made-up", mentions: [unparseable, kim, made-up] }
        unparseable: { of: sessions, uri: "ledger://kim:made-up@$HOST:x/depot", mentions: [unparseable, made-up] }
        no_such_driver: { of: database, uri: "ledger://kim:made-up@$HOST/depot", mentions: ["kim:***@", made-up] }
        no_driver: { of: database }
        artifacts_in_memory: { of: artifacts, uri: "memory://" }
        artifacts_on_files: { of: artifacts, uri: "file://crates" }
        artifacts_in_a_bucket: { of: artifacts, uri: "gs://crates" }
        unknown_artifacts: { of: artifacts, uri: "ledger://kim:made-up@$HOST/crates", mentions: [ledger, made-up] }
        package_missing: { of: bucket, mentions: [install, Cannot find] }
  - Fitted.
expect:
  serviceRequests: []
  results:
    - response:
        delta_first: { read: [[true, 2], [true, oak]] }
        wrong_type: { forbidden: true }
        update_is_all_or_nothing: { forbidden: true, changed: false }
    - response: { all_scopes: { state: { $exactly: { bay: 4, "app:hours": 8, "user:shift": late } } } }
    - response:
        sessions_in_memory: InMemorySessionService
        mariadb: DatabaseSessionService
        artifacts_on_files: FileArtifactService
        password: { refused: ["kim:***@"] }
        in_the_query: { refused: [PWD=] }
        unparseable: { refused: [unparseable] }
