const COMMENT = /^\s*#+(.*)/;
const AGENT = /^\s*user-agent\s*:\s*([^\s#]+)/i;
/** A rule that has been switched off. */
const OLD_RULE = /^\s*(?:user-agent|(?:dis)?allow|sitemap|crawl-delay|noindex|host)\s*:/i;
/** Notices stand at the top and are short. The rest of a very long file's comments label its rules. */
const MAX_CHARS = 10_000;

/** The comments of a robots.txt that speak to `agent`: all but those in, or just above, another crawler's group. */
export function commentsFor(text: string, agent: string): string {
  const kept: string[] = [];
  let block: string[] = [];
  let [isOthers, isFirst, lastWasAgent] = [false, true, false];
  const endBlock = (isForUs: boolean): void => {
    // The file's opening notice is for everybody, whichever group follows it.
    if (isForUs || isFirst) kept.push(block.join('\n'));
    block = [];
  };
  for (const line of text.split(/\r\n?|\n/)) {
    const comment = COMMENT.exec(line)?.[1];
    const name = AGENT.exec(line)?.[1]?.toLowerCase();
    if (comment !== undefined) {
      if (!OLD_RULE.test(comment)) block.push(comment.replace(/#+\s*$/, '').trim());
    } else if (!line.trim()) {
      endBlock(true);
    } else {
      if (name) isOthers = name !== '*' && name !== agent.toLowerCase() && (isOthers || !lastWasAgent);
      endBlock(!isOthers);
      isFirst = false;
      lastWasAgent = name !== undefined;
    }
  }
  endBlock(true);
  return kept.filter(Boolean).join('\n\n').slice(0, MAX_CHARS);
}
