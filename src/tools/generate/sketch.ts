/** A world that has yet to be played. */
export interface Sketch {
  /** All but world.yaml and the scripts. */
  readonly files: Readonly<Record<string, string>>;
  /** The top of world.yaml, which `par` follows. */
  readonly heading: Readonly<Record<string, unknown>>;
  readonly sections: Readonly<Record<string, unknown>>;
  /** A shortest win, where the making of the world gives one. */
  readonly solution?: readonly string[];
}
