about: An executor that takes data files is handed an uploaded table, and the model is shown what it printed.
agent: data_file_executor
via: server
queries:
  - parts: [Add these up, { inlineData: { mimeType: text/csv, data: YWNyZXMKMwo0Cg== } }]
model: [Seven acres.]
expect:
  requests: [{ history: { $contains: { text: { $contains: "result:\ndata_1_2.csv" } } } }]
