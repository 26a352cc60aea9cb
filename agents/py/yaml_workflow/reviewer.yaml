name: reviewer
model: gemini-2.5-flash
instruction: Review the line.
