import type { Case } from '../core/case.ts';
import { shownPath } from '../files/paths.ts';

/** What a message about a case starts with. */
export const caseLabel = ({ id, file }: Pick<Case, 'id' | 'file'>): string =>
  file === undefined ? `case "${id}"` : shownPath(file);
