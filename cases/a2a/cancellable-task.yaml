about: A task is done once its work has returned, raised or been cancelled.
agent: cancellable_task
state: { returns: { ending: returns }, raises: { ending: raises }, cancelled: { ending: cancelled } }
queries: [returns, raises, cancelled]
expect:
  turns:
    1: { outputs: [{ doneAtFirst: false, result: baked, doneAtLast: true, keepsWork: true }] } # returns
    2: { outputs: [{ doneAtFirst: false, result: raised, doneAtLast: true, keepsWork: true }] } # raises
    3: { outputs: [{ doneAtFirst: false, result: cancelled, doneAtLast: true, keepsWork: true }] } # cancelled
