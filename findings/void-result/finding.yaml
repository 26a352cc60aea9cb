title: "A tool that returns nothing gives `{result: null}` in adk-python, and `{}` in adk-js"
status: undecided
harm: low
topics: [tools]
reason: JavaScript's `undefined` is lost in JSON. The model sees an empty result, and code that reads `result` finds no key. A TypeScript tool that returns `{}` looks the same, and is covered too.
workaround: Return an object, such as a status, from every tool.
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
