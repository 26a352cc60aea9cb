from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Owner(BaseModel):
    name: str
    phone: str | None = None


class Dog(BaseModel):
    breed: str


class Cat(BaseModel):
    indoor: bool


def check_in(owner: Owner, pet: Dog | Cat) -> dict[str, object]:
    """Checks a pet in."""
    return {
        "owner": owner.name,
        "phone": owner.phone,
        "wing": "dogs" if isinstance(pet, Dog) else "cats",
    }


root_agent = LlmAgent(
    name="kennel", model="gemini-2.5-flash", instruction="Check pets in.", tools=[check_in]
)
