const COLOURS = { knockfirst: '#1a7f5a', Crawlee: '#8a94a0', floor: '#c3c9d0' };
const [LEFT, WIDTH, ROW] = [200, 370, 30];

/** CPU time for a site as an SVG bar chart. */
export function chartOf(results) {
  const most = Math.max(...results.map(({ cpuMs }) => cpuMs));
  const bars = results.map(({ scheme, crawler, cpuMs }, at) => {
    const [y, width] = [44 + at * ROW, Math.round((WIDTH * cpuMs) / most)];
    return `<text x="${LEFT - 10}" y="${y + 16}" text-anchor="end">${crawler}, ${scheme}</text><rect x="${LEFT}" y="${y}" width="${width}" height="22" rx="3" fill="${COLOURS[crawler] ?? COLOURS.Crawlee}"/><text x="${LEFT + width + 8}" y="${y + 16}">${cpuMs.toFixed(1)}</text>`;
  });
  const height = 56 + results.length * ROW;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 ${height}" font-family="sans-serif" font-size="14" fill="#1f2933" role="img">
<title>CPU milliseconds for one site</title><rect width="640" height="${height}" fill="#fff"/><text x="${LEFT}" y="26" font-weight="bold">CPU milliseconds for one site</text>
${bars.join('\n')}
</svg>
`;
}
