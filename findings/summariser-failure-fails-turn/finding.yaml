title: A failed request for a summary fails the turn in adk-js
status: undecided
harm: high
topics: [sessions, errors]
reason: adk-python logs the failure and answers from the whole history. adk-js lets the error through, so the user gets no answer.
workaround: Subclass the compactor, and catch the error in `compact`.
where:
  py: apps/compaction.py
  js: context/token_based_context_compactor.js
versions: [py@2.17.1, js@2.0.0]
