/** The closing part of a command's `--help`. */
export function examples(...lines: string[]): string {
  return `\n${lines.length > 1 ? 'Examples' : 'Example'}:\n${lines.map((line) => `  knockfirst ${line}`).join('\n')}`;
}
