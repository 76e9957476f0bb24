import type { TermsLinkWords } from '../terms-link-words.js';

export const vi: TermsLinkWords = {
  use: '(điều khoản|quy định|thỏa thuận|điều kiện) sử dụng',
  general: 'điều khoản (và |& )?(điều kiện|dịch vụ|chung); quy chế hoạt động; điều kiện giao dịch chung',
  sale: 'điều khoản (mua bán|đặt phòng|mua hàng)',
  notice: 'thông tin pháp lý',
  bareTerms: 'điều khoản',
  bareNotice: 'bản quyền',
  filler: 'và; chính sách',
  privacy: 'bảo mật; quyền riêng tư',
};
