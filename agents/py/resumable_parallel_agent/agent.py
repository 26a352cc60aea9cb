from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.apps import App, ResumabilityConfig

agent_12 = LlmAgent(
    name="agent_12",
    description="Does job 12.",
    model="gemini-2.5-flash",
    instruction="Act as agent_12.",
)


parallel_10 = ParallelAgent(
    name="parallel_10",
    description="Does job 10.",
    sub_agents=[agent_12],
)


app = App(
    name="resumable_parallel_agent",
    root_agent=parallel_10,
    resumability_config=ResumabilityConfig(is_resumable=True),
)
