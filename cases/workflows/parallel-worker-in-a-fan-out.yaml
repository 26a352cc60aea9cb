about: A parallel worker runs on one branch of a fan-out.
agent: parallel_worker_in_a_fan_out
via: server
queries:
  - Hello.
expect:
  outputs: { $count: 4 }
