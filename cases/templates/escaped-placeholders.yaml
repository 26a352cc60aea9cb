about: Doubled braces are filled in, and a placeholder after a dollar sign or a backslash is not.
agent: instruction_placeholders
state: { shop: Hartley, branch: " North", cost: "4", size: large }
queries: [One label]
model: [Printed.]
expect:
  requests: [{ instruction: 'Print labels for Hartley North. Keep ${cost} and \{size} as they are.' }]
