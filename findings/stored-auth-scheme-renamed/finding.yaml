title: adk-python's database gives an API key scheme's `in` back as `in_`
status: bug
basis: "`StorageEvent` does not give back the scheme that it was given, and the result is no valid API key scheme."
harm: low
topics: [auth, sessions, database]
reason: It stores an event by its field names, but the API key scheme accepts only the name `in`. A requested credential's scheme is therefore read back as a `CustomAuthScheme`, which keeps `in_` as an extra field.
where:
  py: sessions/schemas/v1.py
  js: sessions/database_session_service.js
versions: [py@2.17.1, js@2.0.0]
