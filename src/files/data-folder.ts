import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import type { WorldFolder } from "./bundled.js";

// node:os and node:crypto are loaded on first use: most piped games never save, and both are slow to load.

/** Where the system keeps a program's data. Throws if that needs a home folder and the user has none. */
export function dataFolder(env = process.env, platform = process.platform): string {
  if (env.ADVENTURE_HOME) return env.ADVENTURE_HOME;
  if (platform === "darwin") return join(homeFolder(), "Library", "Application Support", "adventure");
  if (platform === "win32")
    return join(env.LOCALAPPDATA || join(homeFolder(), "AppData", "Local"), "adventure", "Data");
  return join(env.XDG_DATA_HOME || join(homeFolder(), ".local", "share"), "adventure");
}

function homeFolder(): string {
  let home = "";
  try {
    home = process.getBuiltinModule("node:os").homedir();
  } catch {}
  if (home === "") throw new Error("there is no home folder, so set ADVENTURE_HOME to a folder for saves");
  return home;
}

/** Where one world's saves are. Two folders of the same name get one each. */
export function saveFolderPath({ folder, bundled }: WorldFolder): string {
  if (bundled) return join(dataFolder(), "saves", basename(folder));
  const path = realpathSync.native(folder);
  const digest = process.getBuiltinModule("node:crypto").createHash("sha256").update(path).digest("hex");
  const name = basename(path).replace(/[^\w-]/g, "_");
  return join(dataFolder(), "saves", `${name.slice(0, 40)}-${digest.slice(0, 10)}`);
}
