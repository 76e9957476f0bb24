import type { QuestionKind, Verdict } from '../model/edits.js';

/** For each kind of question: what it is, what stands against the site, and what each answer does. */
export const QUESTION_WORDS: Record<
  QuestionKind,
  Record<'title' | 'ours' | Verdict, string> & { buttons: Record<Verdict, string> }
> = {
  identity: {
    title: 'another business',
    ours: 'the last listing',
    allow: 'accepts it',
    refuse: 'marks the URL as wrong',
    buttons: { allow: 'Accept the new business', refuse: 'Mark the URL as wrong' },
  },
  correction: {
    title: 'the site has changed a corrected fact',
    ours: 'the correction',
    allow: 'drops the correction',
    refuse: 'keeps it',
    buttons: { allow: "Take the site's", refuse: 'Keep the correction' },
  },
  contradiction: {
    title: 'a contradicted fact',
    ours: 'your row',
    allow: "keeps the site's",
    refuse: 'corrects it to yours',
    buttons: { allow: "Keep the site's", refuse: 'Use yours' },
  },
  doubt: {
    title: 'a doubtful fact',
    ours: '',
    allow: 'confirms it',
    refuse: 'blanks it',
    buttons: { allow: 'Confirm it', refuse: 'Blank it' },
  },
};
