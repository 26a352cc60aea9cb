name: writer
model: gemini-2.5-flash
instruction: Write a line.
