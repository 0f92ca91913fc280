import { unpack } from "../tools/export/packing.js";
import { element } from "./ui/dom.js";

/** Unpacks one part of the page and hands it on. If either fails, the page says so rather than stay blank. */
export async function startWith(id: string, use: (unpacked: string) => void): Promise<void> {
  try {
    use(await unpack(document.getElementById(id)?.textContent ?? ""));
  } catch (error) {
    const advice = "The file may be damaged, or the browser older than 2023.";
    document.body.append(element("p", "failure", `This game could not start (${error}). ${advice}`));
  }
}
