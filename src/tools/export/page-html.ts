import { base64Of, PACKED, pack } from "./packing.js";
import type { PageData } from "./page-data.js";

/** The built front end, the same for every game. */
export interface PageAssets {
  readonly unpacker: string;
  readonly script: string;
  readonly style: string;
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='3' fill='%238a3324'/%3E%3Cpath d='m4 4 4 4-4 4m5 0h3' fill='none' stroke='%23fff' stroke-width='1.8'/%3E%3C/svg%3E";

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

async function hashSource(text: string): Promise<string> {
  return `'sha256-${base64Of(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)))}'`;
}

/** One HTML file that plays a world. The title is the only part of the world that stands in it as text. */
export async function pageHtml(
  title: string,
  data: PageData,
  { unpacker, script, style }: PageAssets,
): Promise<string> {
  const policy = [
    "default-src 'none'",
    `script-src ${await hashSource(unpacker)} ${await hashSource(script)}`,
    `style-src ${await hashSource(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
<noscript><p class="failure">This game needs JavaScript.</p></noscript>
<script type="text/plain" id="${PACKED.world}">${await pack(JSON.stringify(data))}</script>
<script type="text/plain" id="${PACKED.engine}">${await pack(script)}</script>
<script>${unpacker}</script>
</body>
</html>
`;
}
