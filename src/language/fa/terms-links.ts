import type { TermsLinkWords } from '../terms-link-words.js';

export const fa: TermsLinkWords = {
  use: '(شرایط|قوانین) استفاده; قوانین سایت',
  general: 'قوانین و مقررات; شرایط و (ضوابط|قوانین|مقررات)',
  sale: 'شرایط (خرید|فروش|رزرو)',
  notice: 'اطلاعات حقوقی',
  bareTerms: 'قوانین; شرایط',
  filler: 'و; از; سایت',
  privacy: 'حریم خصوصی',
};
