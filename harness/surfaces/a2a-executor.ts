/** The header by which a client asks adk-python for its newer executor. adk-js has only one. */
export const NEW_EXECUTOR = { 'X-A2A-Extensions': 'https://google.github.io/adk-docs/a2a/a2a-extension/' };
