export const TRANSFER_TOOL = 'transfer_to_agent';
export const CONFIRMATION_CALL = 'adk_request_confirmation';
export const CREDENTIAL_CALL = 'adk_request_credential';
export const INPUT_CALL = 'adk_request_input';

/** Calls that the framework makes itself. Their arguments are its fields, not the user's data. */
export const FRAMEWORK_CALLS = new Set([CONFIRMATION_CALL, CREDENTIAL_CALL, INPUT_CALL]);
