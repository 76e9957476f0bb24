/** For character classes. Latin ranges compile and match many times faster than `\p{L}`. */
export const CAPITAL = 'A-ZÀ-ÖØ-ÞŒŠŽČĆĎĽŁŇŘŚŞȘŤŢȚŹŻŐŰİΆ-Ω';

export const LETTER = 'A-Za-zÀ-ÖØ-öø-țΆ-ώЀ-џ';
