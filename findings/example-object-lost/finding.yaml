title: An object among an example's arguments reaches the model as `[object Object]` in adk-js
status: bug
basis: adk-js's `convertExamplesToText` loses the content of a valid argument, as the case `context/example-with-object` shows.
harm: medium
topics: [prompts, tools]
reason: adk-python writes what the object holds. adk-js turns it into text without its content, so the example teaches the model a call that it cannot make.
workaround: Write such an example into the instruction yourself, or give the argument as JSON text.
where:
  py: examples/example_util.py
  js: examples/example_util.js
versions: [py@2.17.1, js@2.0.0]
