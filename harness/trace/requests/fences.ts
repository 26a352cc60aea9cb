/** adk-python puts markers around text that it does not trust. They are its wording, and what they enclose is the fact. */
export function withoutFences(text: string): string {
  return text.includes('<<<BEGIN_') ? text.replaceAll(/<<<BEGIN_([A-Z_]+)>>>\n(.*?)\n<<<END_\1>>>/gs, '$2') : text;
}
