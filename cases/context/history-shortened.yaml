about: A callback shortens the history that the model is sent.
agent: history_trimming
sample: context_management/history_management
queries: [One, Two, Three]
model: [Uno., Dos., Tres.]
expect:
  turns:
    3: { requests: [{ history: [{ text: Two }, { text: Dos. }, { text: Three }] }] }
