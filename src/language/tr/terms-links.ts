import type { TermsLinkWords } from '../terms-link-words.js';

export const tr: TermsLinkWords = {
  use: 'kullanım (koşulları|şartları|sözleşmesi); kullanıcı sözleşmesi',
  general: '(şartlar|hükümler|hüküm) ve koşullar*; genel (şartlar|koşullar); üyelik sözleşmesi',
  sale: '(mesafeli )?satış sözleşmesi; rezervasyon (koşulları|şartları)',
  notice: 'yasal (uyarı|bildirim|bilgiler)',
  privacy: 'gizlilik; kvkk; çerez*',
  bareNotice: `telif hak(kı|ları)`,
};
