export const MAX_ROW_CHARS = 1_000_000;
/** As many as a worksheet has. */
export const MAX_COLUMNS = 16_384;
/** How many lines one row's quoted cells may span before the quote counts as never closed. */
export const MAX_ROW_LINES = 1000;
export const MAX_JSON_DEPTH = 100;
/** A workbook is unpacked in memory, unlike every other format. */
export const MAX_WORKBOOK_MB = 100;
export const MAX_UNPACKED_MB = 400;
/** How many rows, not counting empty ones, are searched for the header. */
export const HEADER_SEARCH_ROWS = 100;

export const TOO_LONG = `the row is over ${MAX_ROW_CHARS.toLocaleString('en')} characters long`;
