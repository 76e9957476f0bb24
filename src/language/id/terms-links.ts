import type { TermsLinkWords } from '../terms-link-words.js';

export const id: TermsLinkWords = {
  use: '(syarat|ketentuan) penggunaan',
  general: 'syarat (dan |& )?ketentuan; (ketentuan|persyaratan|syarat) (layanan|umum)',
  sale: '(syarat|ketentuan) (pemesanan|pembelian|penjualan)',
  notice: 'informasi hukum',
  bareTerms: 'ketentuan; syarat',
  bareNotice: 'hak cipta',
  filler: 'dan; kami; situs; kebijakan',
  privacy: 'privasi',
};
