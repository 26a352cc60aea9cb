about: A failed interaction is saved as an error with the reason that the API gave.
agent: interactions_api
queries: [Stamp it]
model:
  - interaction: { status: failed, errors: [{ code: quota, message: Too many. }] }
expect:
  errors: [{ code: quota, message: Too many. }]
