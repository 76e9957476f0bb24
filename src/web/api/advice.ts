// A step that has no words here cannot be taken over HTTP, or needs none.
import type { AdviceWords } from '../../model/advice.js';

export const API_ADVICE: AdviceWords = {
  'see-rows': "Give a row's key, id or URL, as GET /v1/records shows them.",
  'see-review': 'GET /v1/held and GET /v1/questions show what waits.',
  'see-requests': 'GET /v1/requests lists them.',
  'see-items': 'GET /v1/items lists their ids.',
  'name-list': 'Name it in "list".',
  'make-list': 'Start a batch with "list" to make one.',
  'narrow-to-list': 'Give a key, or narrow it with "list":',
  'choose-url-column': 'Or give its name as "urlColumn".',
  'choose-encoding': 'Or give its "encoding", such as windows-1252.',
  'confirm-removal': 'If the input is whole, send "yes": true.',
  'check-proof': 'POST /v1/requests/{id}/check looks for their token.',
  'draft-reply': 'GET /v1/requests/{id} has the reply.',
  'approve-for-all': 'If they run it all, send "allBusinesses": true.',
  'give-summary': 'Send "headline", "summary" or both.',
};

export const CONSOLE_ADVICE: AdviceWords = {
  'see-rows': 'It may have been removed. Search for it under Sites.',
  'see-review': 'It may have been decided elsewhere. Load the page again to see what waits.',
  'see-requests': 'They are listed under Owners.',
  'see-items': 'It may have expired. Load the page again.',
  'name-list': 'Choose a list first.',
  'make-list': 'Drop in a file under Batches to make one.',
  'narrow-to-list': 'Search for it under Sites, and open one of these:',
  'choose-url-column': 'Or choose that column here.',
  'choose-encoding': 'Or give its encoding here, such as windows-1252.',
  'confirm-removal': 'If the file is whole, confirm the removal.',
  'draft-reply': 'Load the page again to see the reply.',
  'approve-for-all': 'If they run it all, load the page again and choose “Approve for all”.',
  'give-summary': 'Write a headline, a summary or both.',
};
