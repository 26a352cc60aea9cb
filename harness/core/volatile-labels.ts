// A label such as `‹UUID#1›` or `‹zoned instant›` stands in for a value that is new in every run.

/** Marks a number or flag that was written as text, which is another type. */
export const AS_TEXT = ' as text';

const KINDS = 'UUID|varying |volatile |epoch |zoned instant|local time|clock time|compact time|HTTP date|today';

export const VOLATILE_LABEL = new RegExp(`‹(?:${KINDS})[^‹›]*›`, 'g');

/** Those that keep identity: their kind, whether they are written as text, and their number. */
export const NUMBERED_LABEL = new RegExp(`‹(UUID|varying [a-z]+)(${AS_TEXT})?#(\\d+)›`, 'g');

export const volatileLabelsIn = (text: string): string[] => text.match(VOLATILE_LABEL) ?? [];

/** Whether only several runs can have shown that the value is volatile. */
export const isSeenToVary = (label: string): boolean => /^‹varying |\s[+-]\d/.test(label);
