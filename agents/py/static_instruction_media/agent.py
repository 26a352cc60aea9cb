from google.adk.agents import LlmAgent
from google.genai import types

catalogue = types.UserContent(
    [
        types.Part(text="Describe this piece."),
        types.Part.from_bytes(data=b"vase", mime_type="image/png"),
        types.Part.from_uri(file_uri="files/provenance", mime_type="application/pdf"),
    ]
)

root_agent = LlmAgent(name="curator", model="gemini-2.5-flash", static_instruction=catalogue)
