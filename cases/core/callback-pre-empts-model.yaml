about: A before-model callback answers, so the model is never called.
agent: callback_skips_model
sample: core/callbacks
state: { closed: true }
queries: [May I come in?]
expect:
  finalText: We are closed.
  requests: []
