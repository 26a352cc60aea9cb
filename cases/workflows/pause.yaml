about: A node asks for input, and the nodes after it wait.
agent: review_loop
queries: [Print the poster]
expect:
  calls: [{ name: adk_request_input, args: { message: Print proof 1? } }]
  outputs: [proof 1]
