import type { Stored } from "../../loader/stored.js";

/** All that a page knows of its game. */
export interface PageData {
  /** What saves call the world: its folder's name. */
  readonly name: string;
  readonly stored: Stored;
}

/** The id of the element that holds it. */
export const DATA_ID = "world";

/** Deflated JSON in base64, whose alphabet can't end an element or begin one. */
export async function packPageData(data: PageData): Promise<string> {
  const deflated = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream("deflate"));
  return base64Of(await new Response(deflated).arrayBuffer());
}

export async function unpackPageData(packed: string): Promise<PageData> {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(inflated).json()) as PageData;
}

export function base64Of(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}
