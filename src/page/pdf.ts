const MAX_PDF_PAGES = 200;

export function isPdf(body: Uint8Array): boolean {
  return Buffer.from(body.subarray(0, 1024)).includes('%PDF-');
}

/** A line of a PDF, parted where a wide gap stands between its words. */
export interface PdfRow {
  cells: string[];
  /** The height of its largest letters. */
  size: number;
}

type Unpdf = typeof import('unpdf');
type Pdf = Awaited<ReturnType<Unpdf['getDocumentProxy']>>;

/** `null` if the PDF is broken, locked or too long. */
async function readPdf<T>(
  body: Uint8Array,
  maxPages: number,
  read: (pdf: Pdf, unpdf: Unpdf) => Promise<T>,
): Promise<T | null> {
  const unpdf = await import('unpdf');
  try {
    // The reader takes over the bytes that it is given, so it gets a copy.
    const pdf = await unpdf.getDocumentProxy(new Uint8Array(body), { verbosity: 0 });
    try {
      return pdf.numPages > maxPages ? null : await read(pdf, unpdf);
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch {
    return null;
  }
}

/** The text of a PDF, with its line breaks. */
export function pdfText(body: Uint8Array): Promise<string | null> {
  return readPdf(body, MAX_PDF_PAGES, async (pdf, { extractText }) => (await extractText(pdf)).text.join('\n'));
}

/** The lines of a PDF as they stand on its pages. A table may be drawn a column at a time, so the order of drawing is ignored. */
export function pdfRows(body: Uint8Array, maxPages: number): Promise<PdfRow[] | null> {
  return readPdf(body, maxPages, async (pdf) => {
    const pages: PdfRow[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const pieces = items.flatMap((item) =>
        'str' in item && item.str.trim()
          ? { text: item.str, x: item.transform[4], y: item.transform[5], width: item.width, size: item.height }
          : [],
      );
      pages.push(linesOf(pieces).map(rowOf));
    }
    return pages.flat();
  });
}

interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

function linesOf(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of pieces.sort((a, b) => b.y - a.y)) {
    const line = lines.at(-1);
    if (line?.[0] && line[0].y - piece.y < piece.size / 2) line.push(piece);
    else lines.push([piece]);
  }
  return lines;
}

function rowOf(line: Piece[]): PdfRow {
  const row: PdfRow = { cells: [], size: 0 };
  for (const [at, { text, x, size }] of line.sort((a, b) => a.x - b.x).entries()) {
    const last = line[at - 1];
    const gap = last ? x - last.x - last.width : Number.POSITIVE_INFINITY;
    const isRaisedCents = last && size < 0.8 * last.size && /\d$/.test(last.text) && /^\d\d$/.test(text);
    const joint = isRaisedCents ? '.' : gap > size / 8 ? ' ' : '';
    row.cells.push(gap > 1.5 * size ? text : row.cells.pop() + joint + text);
    row.size = Math.max(row.size, size);
  }
  return row;
}
