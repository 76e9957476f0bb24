/** An escape, or a run of what URL parsers may or may not escape. Both sides of a match must spell these alike. */
const VARIABLE = /%[\da-f]{2}|[^\w\-.~:/?@!&()+,;=%*]+/gi;
const UNRESERVED = /[\w\-.~]/;

/** RFC 9309, section 2.2.2: escapes are upper case, and only unreserved characters go without. */
function normalise(text: string): string {
  return text.replace(VARIABLE, (found) => {
    if (found[0] !== '%') return Buffer.from(found).toString('hex').toUpperCase().replace(/../g, '%$&');
    const character = String.fromCharCode(Number.parseInt(found.slice(1), 16));
    return UNRESERVED.test(character) ? character : found.toUpperCase();
  });
}

/** A path pattern as written in a file, in the form that `matches` takes. */
export function patternOf(written: string): string {
  return written.endsWith('$') ? `${normalise(written.slice(0, -1))}$` : normalise(written);
}

/** A path and query, in the form that `matches` takes. */
export function subjectOf(target: string): string {
  return normalise(target).replaceAll('*', '%2A');
}

/** A prefix match in which `*` is any run and a final `$` pins the end. Taking each piece leftmost needs no backtracking. */
export function matches(pattern: string, subject: string): boolean {
  const pinned = pattern.endsWith('$');
  const end = pinned ? pattern.length - 1 : pattern.length;
  let star = pattern.indexOf('*');
  if (star < 0) return pinned ? subject === pattern.slice(0, end) : subject.startsWith(pattern);
  if (!subject.startsWith(pattern.slice(0, star))) return false;

  let matched = star;
  for (let next = pattern.indexOf('*', star + 1); next >= 0; next = pattern.indexOf('*', star + 1)) {
    const found = subject.indexOf(pattern.slice(star + 1, next), matched);
    if (found < 0) return false;
    matched = found + next - star - 1;
    star = next;
  }
  const last = pattern.slice(star + 1, end);
  return pinned ? subject.endsWith(last) && subject.length - last.length >= matched : subject.includes(last, matched);
}
