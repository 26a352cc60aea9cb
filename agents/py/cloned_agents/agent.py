from google.adk.agents import LlmAgent, SequentialAgent

drafter = LlmAgent(
    name="drafter", model="gemini-2.5-flash", instruction="Write a verse.", output_key="verse"
)

second_drafter = drafter.clone({"name": "second_drafter", "instruction": "Answer {verse}."})

duet = SequentialAgent(name="duet", sub_agents=[drafter, second_drafter])

root_agent = duet.clone({"name": "encore"})
