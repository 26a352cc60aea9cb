about: A graph pauses for review and takes the rejection branch.
sample: workflows/request_input
agent: review_loop
via: server
queries: [Print the poster, { answer: adk_request_input, with: { verdict: reject } }]
expect:
  routes: [reject]
  outputs: { $contains: binned }
