/** What a column of a user's file can be taken for. `none` is a column of their own, which only comes back with the result. */
export const COLUMN_ROLES = [
  'url',
  'id',
  'country',
  'kind',
  'name',
  'phone',
  'address',
  'street',
  'street2',
  'number',
  'locality',
  'postalCode',
  'hours',
  'latitude',
  'longitude',
  'geometry',
  'none',
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/**
 * The header of each role's column. `phone` and `none` may have several, and `[]` says that no column has the role.
 * A role that is left out is told from the headers that no choice names.
 */
export type ColumnChoices = Partial<Record<ColumnRole, string | string[]>>;
