const MAX_PDF_PAGES = 200;

export function isPdf(body: Uint8Array): boolean {
  return Buffer.from(body.subarray(0, 1024)).includes('%PDF-');
}

/** The text of a PDF, with its line breaks; `null` if it is broken, locked or longer than `MAX_PDF_PAGES`. */
export async function pdfText(body: Uint8Array): Promise<string | null> {
  const { extractText, getDocumentProxy } = await import('unpdf');
  try {
    // The reader takes over the bytes that it is given, so it gets a copy.
    const pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0 });
    try {
      return pdf.numPages > MAX_PDF_PAGES ? null : (await extractText(pdf)).text.join('\n');
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch {
    return null;
  }
}
