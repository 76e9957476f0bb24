import { agentsIn, type Directive } from '../robots/groups.js';

/** A `key: value` line of an ai.txt or llms.txt, however it was dressed. */
export interface Entry extends Directive {
  /** The bots that it addresses; none means all. */
  agents: Set<string> | null;
  /** Its index among the file's lines. */
  at: number;
  /** It stands in a code block, so it may be only an example. */
  isFenced: boolean;
}

const MAX_LINE_CHARS = 400;
const BULLET = /^(?:[-*+•>❌✗✘🚫]|\d+[.)])\s+/u;
const PAIR = /^([^:=|]{1,80})[:=|](.*)$/;
const AGENT_KEY = /^(?:user[ _-]?agents?|agent|llm|bot|crawler)$/i;
const RULE_KEY = /^(?:(?:dis)?allow|crawl-delay)$/i;
const HEADS_A_LIST = /disallow|prohibit|forbid|block|den(?:y|ied)|not (?:allowed|permitted)|restricted/i;
const BARS_PATHS = /^(?:please )?(?:do not|don't|never) (?:crawl|index|scrape|access) (\/\w[^;]*?)\.?$/i;
const ANSWER_KEY = /^(?:allow(?:ed)?|permitted|enabled|status|policy)$/i;
/** A page's title and description say what the page is about, not what we may do. */
export const LINK_LINE = /^\s*[-*+]?\s*\[[^\]]*\] ?\(/;

/** Without the marks of Markdown, tables, YAML, JSON and TOML. */
function undressed(text: string): string {
  return text
    .replace(/\*\*|__|["`]/g, '')
    .replace(/\s#.*|^\| ?|[|,{[]$/g, '')
    .trim();
}

/** Follows who is being addressed, and under which heading, down a file. */
class Reader {
  readonly entries: Entry[] = [];
  /** Rules keep their bots until the next `User-agent`; other lines only to the end of the paragraph. */
  private agents: Set<string> | null = null;
  private inParagraph = false;
  private isNaming = false;
  private isFenced = false;
  private heading = '';

  read(written: string, at: number): void {
    const line = written.trim();
    if (line.startsWith('```')) this.isFenced = !this.isFenced;
    else if (!line) this.inParagraph &&= this.isNaming;
    else if (line.startsWith('#')) this.heading = undressed(line.replace(/^#+|:$/g, '').trim());
    else if (line.length <= MAX_LINE_CHARS && !LINK_LINE.test(line)) this.readText(line, at, /^\s/.test(written));
  }

  private readText(line: string, at: number, isIndented: boolean): void {
    const isItem = BULLET.test(line) || /^["/]/.test(line);
    const text = undressed(line.replace(BULLET, ''));
    const [, rawKey = '', rawValue = ''] = PAIR.exec(text) ?? [];
    const [key, value] = [rawKey.trim(), rawValue.trim()];
    if (AGENT_KEY.test(key) && value) {
      if (!this.isNaming || !this.agents) this.agents = new Set();
      for (const agent of agentsIn(value)) this.agents.add(agent === 'all' ? '*' : agent);
      this.isNaming = this.inParagraph = true;
      this.heading = '';
      return;
    }
    this.isNaming = false;
    if (!isItem && !isIndented) this.heading = '';
    const barred = BARS_PATHS.exec(text)?.[1];
    if (barred) this.add('blocked', barred, line, at);
    else if (key && !value) this.heading = key;
    else if (ANSWER_KEY.test(key) && /^(?:true|false|yes|no|den|disallow)/i.test(value))
      this.add(`${this.heading} ${key}`, value, `${this.heading}: ${line}`, at);
    else if (key && !text.startsWith('/')) this.add(key, value, line, at);
    else if (isItem && HEADS_A_LIST.test(this.heading)) this.add(this.heading, text, `${this.heading}: ${text}`, at);
  }

  private add(key: string, value: string, line: string, at: number): void {
    const agents = this.inParagraph || RULE_KEY.test(key) ? this.agents : null;
    this.entries.push({ key, value, line, agents, at, isFenced: this.isFenced });
  }
}

export function entriesIn(lines: string[]): Entry[] {
  const reader = new Reader();
  for (const [at, line] of lines.entries()) reader.read(line, at);
  return reader.entries;
}
