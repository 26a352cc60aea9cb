from google.adk.agents import LlmAgent

billing = LlmAgent(
    name="billing",
    model="gemini-2.5-flash",
    description="Handles invoices.",
    instruction="Answer questions about invoices.",
)

repairs = LlmAgent(
    name="repairs",
    model="gemini-2.5-flash",
    description="Books repairs.",
    instruction="Book a repair.",
)

root_agent = LlmAgent(
    name="front_desk",
    model="gemini-2.5-flash",
    description="Greets callers.",
    instruction="Send each caller to the right colleague.",
    sub_agents=[billing, repairs],
)
