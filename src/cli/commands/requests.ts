import { type Command, Option } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { ATTEMPTS, approvalText, effectText, stateText } from '../../app/owner-text.js';
import {
  addRequest,
  answerRequest,
  approveRequest,
  checkRequest,
  declineRequests,
  getRequest,
  listRequests,
  type RequestSummary,
  unknownRequestIds,
} from '../../app/owners.js';
import { KnockfirstError } from '../../model/errors.js';
import { readable } from '../../model/readable-url.js';
import { REQUEST_KINDS } from '../../model/store/owners.js';
import type { Decision } from '../../owners/requests.js';
import type { Submission } from '../../owners/submission.js';
import { parseSince } from '../flags.js';
import { examples } from '../help.js';
import { confirmErasure, dayIn } from '../owners.js';
import { personOf } from '../person.js';
import { count, paint, plain, print, table } from '../terminal.js';

/** What a subcommand gives, as data for `--json` and as text. */
type Result = { data: object[]; lines: string[] };
type Flags = Partial<Decision> & { all?: boolean; unknown?: boolean; text?: string };

export function define(requests: Command): void {
  requests.addHelpText(
    'after',
    examples(
      'requests',
      'requests add --kind stop --site example.com --email owner@example.com',
      'requests approve 5c1e09ab --who Sam --why "wrote from the domain"',
      'requests decline --unknown --who Sam --why "a flood"',
    ),
  );
  const subcommand = <F>(
    name: string,
    description: string,
    work: (home: OpenHome, ids: string[], flags: F) => Promise<Result>,
  ): Command => {
    const command = requests.command(name, { isDefault: name === 'list' }).description(description);
    return command.option('--json', 'as JSON Lines').action(async () => {
      const flags = command.opts() as F & { json?: boolean };
      const { data, lines } = await withHome((home) => work(home, command.args, flags));
      for (const line of flags.json ? data.map((one) => JSON.stringify(one)) : lines) print(line);
    });
  };
  const onOne = (
    name: string,
    description: string,
    work: (home: OpenHome, id: string, flags: Flags) => Promise<Result>,
  ): Command =>
    subcommand<Flags>(name, description, (home, [id = ''], flags) => work(home, id, flags)).argument(
      '<id>',
      'as the list shows it',
    );
  const deciding = (command: Command): Command =>
    command
      .option('--who <name>', 'who decides')
      .option('--why <reason>', 'the reason, kept with the decision and not shown to the owner')
      .option('--answer <text>', 'your own words, for the reply and the status page');

  subcommand('list', 'show the requests that wait for you, the soonest due first', list).option(
    '--all',
    'the answered ones too',
  );
  subcommand('add', 'add one that came by e-mail; a stop or takedown pauses the site as the form does', add)
    .addOption(new Option('--kind <kind>', 'what is asked for').choices(REQUEST_KINDS).makeOptionMandatory())
    .requiredOption('--email <address>', 'where to answer')
    .option('--site <site>', 'the domain or page', '')
    .option('--message <text>', 'what they wrote', '')
    .option('--received <date>', 'when it came, if not today: 2027-01-31, or 2d ago', parseSince);
  onOne('show', 'show one request whole, and what approving it would do', show);
  onOne('check', "look for the owner's token", check);
  deciding(onOne('approve', 'carry it out: stop the site, and erase its data for a takedown', approve)).option(
    '--all-businesses',
    'although its address holds several businesses',
  );
  deciding(
    subcommand('decline', 'close requests, and lift their pauses and any stop that a token on a page made', decline),
  )
    .argument('[ids...]', 'as the list shows them')
    .option('--keep-stop', 'leave the stop that a token on a page made')
    .option('--unknown', 'every open, unproved request about a site that you hold nothing from');
  onOne('answer', 'draft the reply for you to send, and take a proved request off the queue', answer).option(
    '--text <text>',
    'your own words, for the reply and the status page',
  );
}

async function list(home: OpenHome, _: string[], { all }: Flags): Promise<Result> {
  const data = await listRequests(home, { all });
  if (!data.length) return { data, lines: [all ? 'There are no requests.' : 'No request is open.'] };
  const rows = data.map((request) => {
    const { id, kind, site, email, dueAt, overdue } = request;
    const due = overdue ? paint('red', `${dayIn(dueAt)} OVERDUE`) : dayIn(dueAt);
    return [id, due, kind, plain(readable(site ?? '-')), plain(email || '-'), stateText(request)];
  });
  return {
    data,
    lines: table([['id', 'due', 'kind', 'site', 'from', 'state'].map((title) => paint('bold', title)), ...rows]),
  };
}

async function add(
  home: OpenHome,
  _: string[],
  flags: Submission & { received?: (now: number) => number },
): Promise<Result> {
  const request = await addRequest(home, flags, flags.received?.(home.clock()));
  const about = request.covers ? ` for ${plain(readable(request.covers))}` : '';
  return {
    data: [request],
    lines: [`Added request ${request.id}${about}, due on ${dayIn(request.dueAt)}; ${stateText(request)}.`],
  };
}

async function show(home: OpenHome, id: string): Promise<Result> {
  const request = await getRequest(home, id);
  const { kind, site, email, message, receivedAt, dueAt, covers, approval, decision, answer, records } = request;
  const facts = {
    kind,
    site: site && readable(site),
    covers: covers && readable(covers),
    from: email,
    received: dayIn(receivedAt),
    due: dayIn(dueAt),
    state: stateText(request),
    approving: approval && approvalText(approval),
    decided: decision && `${dayIn(decision.at)} by ${decision.who}: ${decision.why}`,
    answer,
  };
  const lines = [
    ...table(Object.entries(facts).flatMap(([name, text]) => (text ? [[name, plain(text)]] : []))),
    ...(records.length ? ['', 'Its records:'] : []),
    ...table(records.map(({ key, id, url, status }) => [`  ${key}`, plain(id), plain(readable(url)), status])),
    ...(message ? ['', ...message.split('\n').map((line) => `> ${plain(line)}`)] : []),
  ];
  return { data: [request], lines };
}

async function check(home: OpenHome, id: string): Promise<Result> {
  const request = await checkRequest(home, id);
  return { data: [request], lines: [ATTEMPTS[request.attempt], `Request ${request.id}: ${stateText(request)}.`] };
}

const draftsReply = ({ id }: RequestSummary): string => `"knockfirst requests answer ${id}" drafts the reply.`;

async function approve(home: OpenHome, id: string, flags: Flags): Promise<Result> {
  const { approval } = await getRequest(home, id);
  const person = await personOf(flags);
  if (approval) await confirmErasure(approval);
  const request = await approveRequest(home, id, { ...flags, ...person });
  return {
    data: [request],
    lines: [`Approved${approval ? ` for ${plain(effectText(approval))}` : ''}. ${draftsReply(request)}`],
  };
}

async function decline(home: OpenHome, named: string[], flags: Flags): Promise<Result> {
  if (!named.length && !flags.unknown)
    throw new KnockfirstError('usage', 'name the requests to decline, or give --unknown.');
  const person = await personOf(flags);
  const ids = flags.unknown ? [...named, ...(await unknownRequestIds(home))] : named;
  const data = await declineRequests(home, ids, { ...flags, ...person });
  const [only] = data.length === 1 ? data : [];
  return {
    data,
    lines: [
      `Closed ${count(data.length, 'request')}, and lifted any pause.${only ? ` ${draftsReply(only)}` : ''}`,
      ...data.flatMap(afterDeclining).map(plain),
    ],
  };
}

function afterDeclining({ covers, reading, proof }: RequestSummary): string[] {
  if (covers && reading === 'stopped')
    return [`${readable(covers)} is still stopped. "knockfirst stop --lift" with that address lifts the stop.`];
  return covers && proof === 'page' ? [`${readable(covers)} is no longer stopped.`] : [];
}

async function answer(home: OpenHome, id: string, { text }: Flags): Promise<Result> {
  const request = await answerRequest(home, id, text);
  const { to, subject, body } = request.reply;
  return { data: [request], lines: [`To: ${to}`, `Subject: ${subject}`, '', ...body.split('\n')].map(plain) };
}
