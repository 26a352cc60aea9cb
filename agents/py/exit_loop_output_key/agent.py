from google.adk.agents import LlmAgent, LoopAgent
from google.adk.tools import exit_loop

setter = LlmAgent(
    name="setter",
    model="gemini-2.5-flash",
    instruction="Improve the headline, or leave the loop.",
    tools=[exit_loop],
    output_key="headline",
)

press = LoopAgent(
    name="press", description="Sets headlines.", max_iterations=3, sub_agents=[setter]
)

root_agent = LlmAgent(
    name="print_shop", model="gemini-2.5-flash", instruction="Take the order.", sub_agents=[press]
)
