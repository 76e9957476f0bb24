import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { KnockfirstError } from '../model/errors.js';
import { DAY } from '../model/time.js';
import { type Policy, PROFILE_NAMES, PROFILES } from './profiles.js';

const MAX_CUSTOM_FIELDS = 20;
const text = z.string().trim().min(1);
const host = z
  .string()
  .toLowerCase()
  .refine((value) => URL.parse(`https://${value}`)?.host === value, 'must be a host name, such as example.com');
const days = z.number().min(1).max(3650);
const webAddress = z.url({ protocol: /^https?$/ });
const agentForm = z.enum(['string', 'dictionary']);

function isDnsServer(value: string): boolean {
  const [, v6, v4, port = '53'] = value.match(/^(?:\[(.+)\]|([\d.]+))(?::(\d+))?$/) ?? [];
  return isIP(v6 ?? v4 ?? value) !== 0 && Number(port) > 0 && Number(port) < 65_536;
}

function isPublicPageUrl(value: string): boolean {
  const url = URL.parse(value);
  return url?.protocol === 'https:' && !url.username && !url.password && /^[!-'*-~]+$/.test(value);
}

const schema = z.strictObject({
  profile: z.enum(PROFILE_NAMES).default('listings'),
  bot: z.strictObject({
    // RFC 9309 section 2.2.1: any other character would keep robots.txt from naming us.
    name: z.string().regex(/^[A-Za-z_-]{1,64}$/, 'may hold only letters, "_" and "-", such as ExampleBot'),
    version: z
      .string()
      .regex(/^[\w.-]{1,32}$/, 'must look like 1.0')
      .default('1.0'),
    url: z
      .string()
      .refine(isPublicPageUrl, 'must be an https address in plain ASCII, such as https://example.com/crawler'),
    email: z.email('must be an e-mail address'),
    hosts: z.array(host).min(1).optional(),
    operator: z.string().trim().min(1, 'must name a person or an organisation').optional(),
    purpose: text.optional(),
    /** Verified-bot programmes that have accepted this bot, for its public page. */
    verifiedBy: z.array(text).default([]),
  }),
  policy: z
    .strictObject({
      paceMs: z.int().min(0).max(3_600_000).optional(),
      timeoutMs: z.int().min(100).max(600_000).optional(),
      sitesInFlight: z.int().min(1).max(20_000).optional(),
      logDays: z.int().min(1).optional(),
      refreshDays: days.optional(),
      linkDays: days.optional(),
    })
    .default({}),
  network: z
    .strictObject({
      dnsServers: z.array(z.string().refine(isDnsServer, 'must be an IP address, with or without a port')).default([]),
      allow: z.array(z.string().refine(ipaddr.isValidCIDR, 'must be a range such as 10.1.0.0/16')).default([]),
    })
    .prefault({}),
  /** The form of the Signature-Agent header: for every site, and for single hosts. */
  signature: z
    .strictObject({ form: agentForm.default('string'), hosts: z.record(host, agentForm).default({}) })
    .prefault({}),
  database: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a postgresql:// address; leave it out to use SQLite in data/')
    .optional(),
  browser: z
    .strictObject({
      path: text.optional(),
      renders: z.int().min(1).max(64).optional(),
      pages: z.int().min(1).max(1000).optional(),
    })
    .prefault({}),
  owners: z
    .strictObject({
      /** A program and its arguments, run for each new request from a site owner. */
      notify: z.array(text).min(1).optional(),
      /** How many proxies of the operator's own stand before `serve` and add to X-Forwarded-For. */
      proxies: z.int().min(0).max(8).default(1),
    })
    .prefault({}),
  /** Fields of the user's own, by name. Their number is limited since no page is kept, and they must not add up to one. */
  fields: z
    .record(
      z
        .string()
        .regex(/^[A-Za-z][\w-]{0,39}$/, 'a name starts with a letter, and has up to 40 letters, digits, "_" and "-"'),
      z.union(
        [z.strictObject({ css: text, attribute: text.toLowerCase().optional() }), z.strictObject({ jsonLd: text })],
        {
          error: 'must have "css", perhaps with "attribute", or else "jsonLd"',
        },
      ),
    )
    .refine((fields) => Object.keys(fields).length <= MAX_CUSTOM_FIELDS, `may name at most ${MAX_CUSTOM_FIELDS} fields`)
    .default({}),
  /** Each subject's name, and the terms that put a watched item under it. */
  subjects: z.record(text, z.array(text).min(1)).default({}),
  summariser: z.strictObject({ url: webAddress, model: text, apiKeyVariable: text.optional() }).optional(),
  /** Where `run` posts changes, owners' requests and alerts. */
  webhook: z
    .strictObject({
      url: webAddress.refine(
        (url) => !URL.parse(url)?.username && !URL.parse(url)?.password,
        'may hold no user name or password: the signature shows who is posting',
      ),
      secret: text.refine(
        (secret) =>
          z
            .base64()
            .min(16)
            .safeParse(secret.replace(/^whsec_/, '')).success,
        'must be "whsec_" and a random key in base64, such as "openssl rand -base64 32" gives',
      ),
    })
    .optional(),
  /** The folder that `run` backs up to each day. */
  backups: text.optional(),
});

/** The content of `knockfirst.config.json`. */
export type SettingsFile = z.input<typeof schema>;
type Parsed = z.output<typeof schema>;

export type Bot = Parsed['bot'] & { hosts: string[]; userAgent: string };

/** The settings in force, with the profile's policy and every default filled in. */
export type Settings = Omit<Parsed, 'bot' | 'policy'> & { bot: Bot; policy: Policy };

/** Validates settings. `where` names their origin in the error, which lists every bad or misspelt key. */
export function parseSettings(value: unknown, where = 'settings'): Settings {
  const result = schema.safeParse(value, { error: (issue) => (issue.input === undefined ? 'is missing' : undefined) });
  if (!result.success) {
    const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'top level'}: ${message}`);
    throw new KnockfirstError('settings', `${where}: ${faults.join('; ')}`);
  }
  const { bot, policy, ...rest } = result.data;
  const own = new URL(bot.url).host;
  if (bot.hosts && !bot.hosts.includes(own))
    throw new KnockfirstError(
      'settings',
      `${where}: bot.hosts: must include ${own}, where verifiers look for the keys`,
    );
  const { refreshDays, ...overrides } = policy;
  if (rest.profile !== 'listings' && (refreshDays || policy.linkDays))
    throw new KnockfirstError('settings', `${where}: policy: refreshDays and linkDays are for the listings profile`);
  return {
    ...rest,
    bot: { ...bot, hosts: bot.hosts ?? [own], userAgent: `${bot.name}/${bot.version} (+${bot.url})` },
    policy: { ...PROFILES[rest.profile], ...overrides, ...(refreshDays && { cycleMs: Math.round(refreshDays * DAY) }) },
  };
}

/** What is wrong with one of the values that `init` asks for, if anything. */
export function botFieldFault(field: 'name' | 'url' | 'email' | 'operator', value: string): string | undefined {
  return schema.shape.bot.shape[field].safeParse(value).error?.issues[0]?.message;
}
