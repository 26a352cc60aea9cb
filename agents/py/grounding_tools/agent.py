from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import google_maps_grounding, google_search, url_context

root_agent = SequentialAgent(
    name="trip",
    sub_agents=[
        LlmAgent(name=name, model="gemini-2.5-flash", instruction="Plan the trip.", tools=[tool])
        for name, tool in [
            ("searcher", google_search),
            ("reader", url_context),
            ("mapper", google_maps_grounding),
        ]
    ],
)
