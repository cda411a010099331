/** A level. */
export interface Box {
  readonly name: string;
  /** How many rows, columns, shapes and flavours it has. */
  readonly size: 3 | 4 | 5;
  /** How many pralines are packed at the start. */
  readonly given: number;
}

export const BOXES: readonly [Box, ...Box[]] = [
  { name: 'Little Treat', size: 3, given: 4 },
  { name: 'Thank You', size: 3, given: 2 },
  { name: 'Tea Time', size: 4, given: 9 },
  { name: 'Birthday', size: 4, given: 7 },
  { name: 'Valentine', size: 4, given: 6 },
  { name: 'Midnight', size: 4, given: 4 },
  { name: 'Anniversary', size: 5, given: 15 },
  { name: 'Opera', size: 5, given: 12 },
  { name: 'Royal', size: 5, given: 10 },
  { name: 'Masterpiece', size: 5, given: 7 },
];
