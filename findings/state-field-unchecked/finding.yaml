title: adk-js does not check a state field whose schema has a reference that it cannot follow
status: intended
basis: The doc comment of `objectSchemaFields` says that a field which Zod cannot express goes unchecked.
harm: medium
topics: [library, state]
reason: adk-js checks a write against the field's JSON Schema, and takes any value when a `$ref` in it leads nowhere or to another document. adk-python checks against the declared type, which the reference does not affect.
workaround: Keep the references of a state schema within that schema.
where:
  py: sessions/state.py
  js: utils/schema.js
versions: [py@2.17.1, js@2.0.0]
