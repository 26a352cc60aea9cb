title: adk-js goes on resolving a model's name to the old class after another is registered
status: bug
basis: adk-js's `LLMRegistry` logs that it updates the pattern's class, and then goes on returning the old one.
harm: medium
topics: [library, models]
reason: Both registries cache the last 32 names. adk-python clears that cache when a class is registered, and adk-js does not.
workaround: Register every class before the first name is resolved. To replace a class, reuse the entries of its `supportedModels`, since an equal but separate `RegExp` replaces nothing.
where:
  py: models/registry.py
  js: models/registry.js
versions: [py@2.17.1, js@2.0.0]
