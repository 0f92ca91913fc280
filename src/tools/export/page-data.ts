import type { Stored } from "../../loader/stored.js";

/** All that a page knows of its game. */
export interface PageData {
  /** What saves call the world: its folder's name. */
  readonly name: string;
  readonly stored: Stored;
}
