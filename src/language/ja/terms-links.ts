import type { TermsLinkWords } from '../terms-link-words.js';

export const ja: TermsLinkWords = {
  use: '(サイト)?(ご)?利用(規約|条件|規定); (サイトの)?ご利用(にあたって|について|に際して|上の注意); サイトポリシー; kiyaku',
  general: '(会員|サービス)規約',
  sale: '(宿泊)?約款',
  notice: '(この|当)サイトについて; 免責事項; 特定商取引法に基づく表(記|示)',
  bareTerms: '規約',
  privacy: 'プライバシー(ポリシー)?; 個人情報',
  bareNotice: `著作権(について)?`,
};
