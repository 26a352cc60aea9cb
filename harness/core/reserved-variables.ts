const RESERVED =
  /^(GOOGLE_(API_KEY|GENAI_\w+|APPLICATION_CREDENTIALS|(GEMINI|VERTEX)_BASE_URL)|GEMINI_API_KEY|ADK_PARITY_\w+|HOME|TMPDIR|NO_PROXY|ADK_DISABLE_LOAD_DOTENV|METADATA_SERVER_DETECTION|NO_GCE_CHECK)$/;

/** Whether a variable holds a model's credential, or keeps runs on the gateway. */
export const isReservedVariable = (name: string): boolean => RESERVED.test(name);
