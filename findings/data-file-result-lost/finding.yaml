title: adk-js shows the model `undefined` for what an executor printed about an uploaded data file
status: bug
basis: adk-js's `convertCodeExecutionParts` reads an `output` that its own `buildCodeExecutionResultPart` does not write.
harm: high
topics: [tools, prompts, code]
reason: It saves the output as text beside the result, and then reads it from the result. It also sends the whole file, which adk-python leaves out, and its code for exploring the file calls a function `crop` that it does not define.
workaround: Leave `optimizeDataFile` off, and read the file in a function tool.
where:
  py: flows/llm_flows/extensions/_code_execution.py
  js: code_executors/code_execution_utils.js
versions: [py@2.17.1, js@2.0.0]
