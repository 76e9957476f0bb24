/** One `key: value` line. */
export interface Directive {
  /** In lower case, with common misspellings put right. */
  key: string;
  value: string;
  /** As written, without its comment. */
  line: string;
}

export interface Group {
  /** Product tokens in lower case, or `*`. */
  agents: Set<string>;
  directives: Directive[];
}

export interface GroupedFile {
  /** What stands before the first `User-agent` line. */
  preamble: Directive[];
  groups: Group[];
}

/** The second form is a line of two words whose colon was forgotten. */
const DIRECTIVE = /^[ \t]*(?:(user agent|crawl delay|[a-z][\w-]*)[ \t]*:(.*)|([a-z-]+)[ \t]+(\S+)[ \t]*)$/is;
const SPELLINGS: [RegExp, string][] = [
  [/^user[ _-]?agent/, 'user-agent'],
  [/^(?:diss?all?ow|diasllow|disallaw)(?:ed|s)?$/, 'disallow'],
  [/^site-?maps?$/, 'sitemap'],
  [/^crawl[ _]?delay$/, 'crawl-delay'],
  [/^licence$/, 'license'],
];

function directiveOf(written: string): Directive | null {
  const comment = written.indexOf('#');
  const line = comment < 0 ? written : written.slice(0, comment);
  const parts = DIRECTIVE.exec(line);
  if (!parts) return null;
  const key = (parts[1] ?? parts[3] ?? '').toLowerCase();
  return {
    key: key === 'disallow' ? key : (SPELLINGS.find(([spelling]) => spelling.test(key))?.[1] ?? key),
    value: (parts[2] ?? parts[4] ?? '').trim(),
    line: line.trim(),
  };
}

/** The whole tokens that a `User-agent` value names: `Foo/1.2` is `foo`, and `Foo, Bar` is both. */
export function agentsIn(value: string): string[] {
  return value.split(',').flatMap(
    (name) =>
      name
        .trim()
        .toLowerCase()
        .match(/^(?:\*(?![\w-])|[\w-]+)/) ?? [],
  );
}

export function isRule({ key }: Directive): boolean {
  return key === 'allow' || key === 'disallow';
}

/** RFC 9309, section 2.2: only a `User-agent` line that follows a rule starts a new group. */
export function groupsOf(text: string): GroupedFile {
  const file: GroupedFile = { preamble: [], groups: [] };
  let group: Group | null = null;
  let hasRule = false;
  for (const line of text.split(/[\r\n]+/)) {
    const directive = directiveOf(line);
    if (!directive) continue;
    if (directive.key !== 'user-agent') {
      (group?.directives ?? file.preamble).push(directive);
      hasRule ||= isRule(directive);
      continue;
    }
    if (!group || hasRule) {
      group = { agents: new Set(), directives: [] };
      file.groups.push(group);
      hasRule = false;
    }
    for (const agent of agentsIn(directive.value)) group.agents.add(agent);
  }
  return file;
}

export function groupsNaming(file: GroupedFile, agent: string): Group[] {
  const token = agent.toLowerCase();
  return file.groups.filter((group) => group.agents.has(token));
}

export function directivesIn(groups: Group[]): Directive[] {
  return groups.flatMap((group) => group.directives);
}

/** The lines that bind `agent`: those of the groups that name it, and only failing them those of the `*` groups. */
export function directivesFor(file: GroupedFile, agent: string): Directive[] {
  const named = groupsNaming(file, agent);
  return directivesIn(named.length ? named : groupsNaming(file, '*'));
}
