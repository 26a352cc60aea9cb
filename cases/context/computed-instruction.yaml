about: The root's global instruction reaches a sub-agent with state filled in, and a computed instruction is sent as it is.
agent: computed_instruction
state: { closing: ten, table: four }
queries: [Soup please]
model: [{ transfer: waiter }, Coming up.]
expect:
  requests:
    - instruction: { $contains: The inn closes at ten. }
    - instruction:
        $all:
          - $contains: The inn closes at ten.
          - $contains: As waiter, serve table four. Leave {table} as it is.
