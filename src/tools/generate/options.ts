export const KINDS = ["quest", "dungeon"] as const;
export const SIZES = { least: 3, most: 40, usual: 6 } as const;

/** What to generate. The same options always give the same files. */
export interface GenerateOptions {
  readonly kind: (typeof KINDS)[number];
  /** The side of the map. */
  readonly size: number;
  readonly seed: number;
}
