import type { AdviceWords } from '../model/advice.js';

export const CLI_ADVICE: Required<AdviceWords> = {
  'see-rows': `Give a row's key, id or URL, as "export" shows them.`,
  'see-review': '"knockfirst review --list" shows them.',
  'see-stops': '"knockfirst stop --list" shows the stops.',
  'see-requests': '"knockfirst requests" lists them.',
  'see-items': '"knockfirst items" lists their ids.',
  'name-list': 'Name the list with --list.',
  'make-list': '"crawl FILE --list NAME" makes one.',
  'narrow-to-list': 'Give a key, or narrow it with --list:',
  'choose-url-column': 'Or give its name to crawl with --url-column.',
  'choose-encoding': 'Or give crawl its encoding, such as --encoding windows-1252.',
  'confirm-removal': 'If the input is whole, add --yes.',
  'check-proof': '"knockfirst requests check {id}" looks for their token.',
  'draft-reply': '"knockfirst requests answer {id}" drafts the reply.',
  'approve-for-all':
    '"knockfirst requests answer {id}" drafts that. If they run it all, approve with --all-businesses.',
  'give-summary': 'Give --headline, --summary or both.',
  'make-watching-home': 'Run "init --profile news" in another folder.',
  'make-listings-home': 'Use "watch" here, or run "init" in another folder.',
};
