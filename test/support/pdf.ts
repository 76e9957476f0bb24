/** A one-page PDF that draws each `[text, x, y, size]` in turn. */
export function pdfDrawing(texts, headers = {}) {
  const octal = (text) => text.replace(/[^ -'*-~]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`);
  const drawing = texts
    .map(([text, x, y, size = 10]) => `BT /F ${size} Tf ${x} ${y} Td (${octal(text)}) Tj ET`)
    .join('\n');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>',
    `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
  ];
  const body = `%PDF-1.4\n${objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('')}trailer\n<</Root 1 0 R>>\n%%EOF`;
  return { body, headers: { 'content-type': 'application/pdf', ...headers } };
}

/** The same for lines of text, one below another. */
export const pdf = (lines, headers) =>
  pdfDrawing(
    lines.map((line, at) => [line, 20, 780 - 14 * at]),
    headers,
  );
