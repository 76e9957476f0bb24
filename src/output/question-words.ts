import type { QuestionKind } from '../model/edits.js';

/** For each kind of question: what it is, what stands against the site, and what each answer does. */
export const QUESTION_WORDS: Record<QuestionKind, Record<'title' | 'ours' | 'allow' | 'refuse', string>> = {
  identity: {
    title: 'another business',
    ours: 'the last listing',
    allow: 'accepts it',
    refuse: 'marks the URL as wrong',
  },
  correction: {
    title: 'the site has changed a corrected fact',
    ours: 'the correction',
    allow: 'drops the correction',
    refuse: 'keeps it',
  },
  contradiction: {
    title: 'a contradicted fact',
    ours: 'your row',
    allow: "keeps the site's",
    refuse: 'corrects it to yours',
  },
  doubt: { title: 'a doubtful fact', ours: '', allow: 'confirms it', refuse: 'blanks it' },
};
