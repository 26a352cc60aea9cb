import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

// From the first line of the guide to the end of its numbered rules, and the two paragraphs that may follow.
const GUIDE =
  /(?:^|\n\n)You can use specialized 'skills'.*?\n\n1\. [^\n]*(?:\n\d\. [^\n]*)*(?:\s*<available_skills>.*?<\/available_skills>)?(?:\s*If the locally available skills[^\n]*)?/s;

export const recogniser: Recogniser = {
  edits: (view) =>
    view.requests.flatMap(({ py, js }) => {
      const { text } = py.instruction;
      const offersSkills = 'load_skill' in js.tools && isSkillTool(view, 'load_skill');
      return offersSkills && GUIDE.test(text) && !GUIDE.test(js.instruction.text)
        ? [set(py, { instruction: { ...py.instruction, text: text.replace(GUIDE, '').trim() } })]
        : [];
    }),
};
