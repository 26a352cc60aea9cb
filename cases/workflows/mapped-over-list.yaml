about: A function node and an agent node are each mapped over a list, and results keep its order.
agent: parallel_workers
sample: workflows/parallel_worker
queries: [pear plum]
model:
  - { asked: clean pear, text: first class }
  - { asked: clean plum, text: second class }
expect:
  outputs: { $all: [{ $contains: [clean pear, clean plum] }, { $contains: [first class, second class] }] }
