// What a fact must be when it is given as a structure. Parts that are left out are unknown, and text is read by the parsers.
import { z } from 'zod';
import { countryCodeOf } from '../extract/country.js';
import { DAYS } from '../model/listing.js';
import type { Parsed } from '../model/listing-fields.js';
import { type Context, PARSERS } from './parsers.js';

/** Text that a parser can read, as that parser writes it. */
function read<T>(parse: (text: string) => T | null | undefined, expected: string): z.ZodType<T> {
  return z.string().transform((typed, { issues }) => {
    const value = parse(typed.replace(/\p{Cc}/gu, ' ').trim());
    if (!value) issues.push({ code: 'custom', message: `expected ${expected}`, input: typed });
    return value ?? z.NEVER;
  });
}

const orNull = <T>(shape: z.ZodType<T>): z.ZodType<T | null> => shape.nullish().transform((value) => value ?? null);

const text = read(PARSERS.text, 'text of at most 200 characters');
const SPAN = /^(?:[01]\d|2[0-3]):[0-5]\d-(?:(?:[01]\d|2[0-3]):[0-5]\d|24:00)$/;
const spans = z
  .array(z.string().regex(SPAN, 'expected a span such as 09:00-17:00'))
  .transform((all) => all.map((span) => span.replace(/-00:00$/, '-24:00')).sort());

const address = (context: Context): z.ZodType<Parsed['address']> =>
  z
    .strictObject({
      street: text,
      locality: orNull(text),
      region: orNull(text),
      postalCode: orNull(text),
      country: orNull(read(countryCodeOf, 'a country code such as GB')),
    })
    .transform((parts) => ({ ...parts, country: parts.country ?? context.country }));

const price = z
  .strictObject({
    amount: z.number().nonnegative(),
    currency: orNull(z.string().regex(/^[A-Z]{3}$/, 'expected a code such as GBP')),
    from: z.boolean().optional(),
    unit: text.optional(),
  })
  .transform(({ from, ...rest }) => ({ ...rest, ...(from && { from }) }));

export const SHAPES: { [Kind in keyof Parsed]?: (context: Context) => z.ZodType<Parsed[Kind]> } = {
  address,
  geo: () => z.strictObject({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }),
  hours: () => z.partialRecord(z.enum(DAYS), spans).refine((week) => DAYS.some((day) => week[day]), 'expected a day'),
  specialHours: () =>
    z
      .strictObject({ from: z.iso.date(), through: z.iso.date().optional(), spans })
      .transform(({ from, through = from, spans }) => ({ from, through, spans }))
      .refine(({ from, through }) => from <= through, 'expected "from" to be no later than "through"'),
  service: () => z.strictObject({ name: text, price: orNull(price), durationMinutes: orNull(z.number().positive()) }),
  // A link's provider and status are ours to find out.
  bookingLink: () => z.object({ url: read(PARSERS.bookingLink, 'a web address') }).transform(({ url }) => url),
  location: (context) =>
    z.strictObject({
      name: orNull(text),
      address: address(context),
      phones: orNull(z.array(read((typed) => PARSERS.phone(typed, context)[0], 'a phone number')).min(1)),
    }),
};
