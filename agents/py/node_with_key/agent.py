from fastapi.openapi.models import APIKey, APIKeyIn
from google.adk import Context, Workflow
from google.adk.auth import AuthConfig, AuthCredential, AuthCredentialTypes
from google.adk.workflow import node

locker = AuthConfig(
    auth_scheme=APIKey.model_validate({"in": APIKeyIn.header, "name": "X-Key"}),
    raw_auth_credential=AuthCredential(auth_type=AuthCredentialTypes.API_KEY),
    credential_key="locker",
)


@node(auth_config=locker, rerun_on_resume=True)
def unlock(ctx: Context) -> str:
    credential = ctx.get_auth_response(locker)
    return f"opened with {credential and credential.api_key}"


root_agent = Workflow(name="cloakroom", edges=[("START", unlock)])
