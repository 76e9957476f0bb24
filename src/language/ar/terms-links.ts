import type { TermsLinkWords } from '../terms-link-words.js';

export const ar: TermsLinkWords = {
  use: '(شروط|اتفاقية|سياسة) ال(ا|إ)ستخدام; شروط استخدام الموقع',
  general: '(ال)?شروط و ?(ال)?(أ|ا)حكام; (ال)?(أ|ا)حكام و ?(ال)?شروط; شروط الخدمة; الشروط العامة',
  sale: 'شروط (البيع|الحجز)',
  notice: 'إشعار قانوني; معلومات قانونية',
  bareTerms: 'الشروط',
  bareNotice: 'حقوق (النشر|الملكية)',
  filler: 'و; سياسة; الموقع',
  privacy: 'و?الخصوصية',
};
