import { type Command, Option } from 'commander';
import { createGate } from '../../app/gate.js';
import { type OpenHome, withHome } from '../../app/home.js';
import { requestQueueOf } from '../../app/owners.js';
import { type OwnerRequest, type Person, REQUEST_KINDS } from '../../model/store/owners.js';
import { findProof } from '../../net/proof.js';
import { dayOf, draftAnswer } from '../../owners/answer.js';
import { proofPlacesOf } from '../../owners/proof-places.js';
import type { Submission } from '../../owners/requests.js';
import { ownerRequestsIn } from '../../store/owners/requests.js';
import { parseSince } from '../flags.js';
import { examples } from '../help.js';
import { confirmErasure, planText } from '../owners.js';
import { personOf } from '../person.js';
import { paint, plain, print, table } from '../terminal.js';

export function define(program: Command): void {
  const requests = program
    .command('requests')
    .description("work the queue of site owners' requests")
    .addHelpText(
      'after',
      examples(
        'requests',
        'requests add --kind stop --site example.com --email owner@example.com',
        'requests approve 5c1e09ab --who Sam --why "wrote from the domain"',
      ),
    );
  requests
    .command('list', { isDefault: true })
    .description('show the open requests, the soonest due first')
    .option('--all', 'the closed ones too')
    .action(({ all }: { all?: boolean }) => withHome((home) => list(home, all)));
  requests
    .command('add')
    .description('add one that came by e-mail; it pauses the site as the form does')
    .addOption(new Option('--kind <kind>', 'what is asked for').choices(REQUEST_KINDS).makeOptionMandatory())
    .requiredOption('--email <address>', 'where to answer')
    .option('--site <site>', 'the domain or page', '')
    .option('--message <text>', 'what they wrote', '')
    .option('--received <date>', 'when it came, if not today: 2027-01-31, or 2d ago', parseSince)
    .action((flags: Submission & { received?: (now: number) => number }) =>
      withHome(async (home) => {
        const { request } = await requestQueueOf(home).receive(flags, flags.received?.(home.clock()));
        print(`Added request ${request.id}, due on ${dayOf(request.dueAt)}; ${stateText(request)}.`);
      }),
    );

  const onOne = (
    name: string,
    description: string,
    work: (home: OpenHome, id: string, flags: Partial<Person>) => Promise<void>,
  ): Command =>
    requests
      .command(name)
      .description(description)
      .argument('<id>', 'as the list shows it')
      .action((id: string, flags: Partial<Person>) => withHome((home) => work(home, id, flags)));
  const signed = (command: Command): Command =>
    command.option('--who <name>', 'who decides').option('--why <reason>', 'the reason, kept with the decision');
  onOne('show', 'show one request whole', show);
  onOne('check', "look for the owner's token in DNS and on the site", check);
  signed(onOne('approve', 'carry it out: stop the site, and erase its data for a takedown', approve));
  signed(onOne('decline', 'close it, and lift its pause', decline));
  onOne('answer', 'draft the reply, for you to send', async (home, id) =>
    print(
      ...draftAnswer(await requestQueueOf(home).get(id), home.settings.bot, home.settings.profile === 'listings').map(
        plain,
      ),
    ),
  );
}

function stateText({ state, kind, pauses, provedAt }: OwnerRequest): string {
  if (state !== 'open' || kind === 'problem') return state;
  if (provedAt !== null) return 'proved and stopped, but it leads to another site';
  return pauses.length ? 'the site is paused' : 'NOT paused until you approve it';
}

async function list({ store, clock }: OpenHome, all = false): Promise<void> {
  const requests = await ownerRequestsIn(store.database).list(all ? undefined : 'open');
  if (!requests.length) return print(all ? 'There are no requests.' : 'No request is open.');
  const rows = requests.map((request) => {
    const { id, kind, site, email, dueAt, state } = request;
    const due = state === 'open' && dueAt < clock() ? paint('red', `${dayOf(dueAt)} OVERDUE`) : dayOf(dueAt);
    return [id, due, kind, plain(site ?? '-'), plain(email), stateText(request)];
  });
  print(...table([['id', 'due', 'kind', 'site', 'from', 'state'].map((title) => paint('bold', title)), ...rows]));
}

async function show(home: OpenHome, id: string): Promise<void> {
  const queue = requestQueueOf(home);
  const request = await queue.get(id);
  const { kind, site, email, message, receivedAt, dueAt, decidedAt, decidedBy, decidedWhy, state } = request;
  const plan = state === 'open' ? await queue.plan(id) : null;
  const facts = {
    kind,
    site,
    from: email,
    received: dayOf(receivedAt),
    due: dayOf(dueAt),
    state: stateText(request),
    covers: plan && planText(plan),
    decided: decidedAt !== null && `${dayOf(decidedAt)} by ${decidedBy}: ${decidedWhy}`,
  };
  print(
    ...table(Object.entries(facts).flatMap(([name, text]) => (text ? [[name, plain(text)]] : []))),
    ...(message ? ['', ...message.split('\n').map((line) => `> ${plain(line)}`)] : []),
  );
}

async function check(home: OpenHome, id: string): Promise<void> {
  const gate = createGate(home);
  const proof = await requestQueueOf(home)
    .prove(id, (url, token) => findProof(gate, proofPlacesOf(url), token))
    .finally(() => gate.close());
  const texts = {
    proved: 'The owner has proved control, and the site is stopped.',
    'not-found': 'The token is not in DNS or on the site.',
    barred: "The token is not in DNS, and the site's robots.txt bars its file.",
    'too-soon': 'It was looked for less than a minute ago.',
    'too-often': 'It has been looked for too often. Approve or decline the request.',
  };
  print(texts[proof]);
}

async function approve(home: OpenHome, id: string, flags: Partial<Person>): Promise<void> {
  const queue = requestQueueOf(home);
  const plan = await queue.plan(id);
  const person = await personOf(flags);
  if (plan && (plan.watched || (await queue.get(id)).kind === 'takedown')) await confirmErasure(plan);
  await queue.approve(id, person);
  print(`Approved${plan ? ` for ${planText(plan)}` : ''}. "knockfirst requests answer ${id}" drafts the reply.`);
}

async function decline(home: OpenHome, id: string, flags: Partial<Person>): Promise<void> {
  await requestQueueOf(home).decline(id, await personOf(flags));
  print(`Closed, and any pause is lifted. "knockfirst requests answer ${id}" drafts the reply.`);
}
