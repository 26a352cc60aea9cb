import os

from fastapi.openapi.models import APIKey, OAuth2
from google.adk.agents import LlmAgent
from google.adk.auth import AuthConfig, AuthCredential, AuthCredentialTypes, OAuth2Auth
from google.adk.tools import ToolContext

PROVIDER = os.environ["PROVIDER"]

LOCKER_KEY = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Locker"}),
    credential_key="locker",
)

# With a link of its own, the agent knows the state that an answer must repeat.
OWN_STATE = os.environ.get("OWN_STATE")

MEMBER_LOGIN = AuthConfig(
    auth_scheme=OAuth2.model_validate(
        {
            "flows": {
                "authorizationCode": {
                    "authorizationUrl": f"{PROVIDER}/authorize",
                    "tokenUrl": f"{PROVIDER}/token",
                    "scopes": {"laps": "Read the laps."},
                }
            }
        }
    ),
    raw_auth_credential=AuthCredential(
        auth_type=AuthCredentialTypes.OAUTH2,
        oauth2=OAuth2Auth(
            client_id="pool",
            client_secret="made-up-secret",
            redirect_uri=f"{PROVIDER}/back",
            auth_uri=OWN_STATE and f"{PROVIDER}/authorize?state={OWN_STATE}",
            state=OWN_STATE,
        ),
    ),
    credential_key="member",
)


def open_locker(tool_context: ToolContext) -> dict[str, object]:
    """Opens the swimmer's locker."""
    credential = tool_context.get_auth_response(LOCKER_KEY)
    if not credential:
        tool_context.request_credential(LOCKER_KEY)
        return {"status": "needs a key"}
    return {"status": "open", "used": credential.api_key}


def count_laps(tool_context: ToolContext) -> dict[str, object]:
    """Counts a member's laps."""
    credential = tool_context.get_auth_response(MEMBER_LOGIN)
    if not credential or not credential.oauth2:
        tool_context.request_credential(MEMBER_LOGIN)
        return {"status": "needs a login"}
    return {"laps": 40, "used": credential.oauth2.access_token}


root_agent = LlmAgent(
    name="pool",
    model="gemini-2.5-flash",
    instruction="Help the swimmers.",
    tools=[open_locker, count_laps],
)
