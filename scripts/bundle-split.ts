// Splits the command in two, so that starting a game reads and sets up only the code that a game needs. `main` has
// what src/cli/main.ts imports outright, and `deferred` has the rest. esbuild can split only ES modules, which start
// slowly and can't use V8's cache, so here each half gets stand-ins for the modules that are in the other.
import { relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";

const ENTRY = "src/cli/main.ts";

/** Like an `import()`, for callers that can't wait: these are loaded when one of their functions is first called. */
const LOADED_ON_CALL = [
  "src/files/read-folder.ts",
  "src/loader/read.ts",
  "src/play/save/save.ts",
  "src/tools/solve/hints/hint.ts",
  "src/view/map/rooms-text.ts",
];

const quoted = JSON.stringify;
const idOf = (path: string): string => relative(".", path).replaceAll("\\", "/");

/** Swaps modules of src/ for other code. */
function replacing(standIn: (id: string) => string | undefined | Promise<string | undefined>): Plugin {
  return {
    name: "stand-ins",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/, namespace: "file" }, async ({ path }) => {
        const contents = await standIn(idOf(path));
        return contents === undefined ? null : { contents };
      });
    },
  };
}

/** Leaves the deferred modules out of `main`, and adds each to `wanted`. */
function deferring(wanted: Set<string>): Plugin[] {
  const load = (id: string): string => {
    wanted.add(id);
    return `loadDeferred(${quoted(id)})`;
  };
  const dynamicImports: Plugin = {
    name: "dynamic-imports",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return null;
        const id = path.startsWith(".") ? idOf(resolve(resolveDir, path)).replace(/\.js$/, ".ts") : path;
        return { path: id, namespace: "deferred" };
      });
      bundler.onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => ({
        contents: `module.exports = ${load(path)};`,
      }));
    },
  };
  const forwarders = replacing(async (id) => {
    if (!LOADED_ON_CALL.includes(id)) return undefined;
    // Anything but a function is left out, so that importing it fails the build.
    return Object.entries(await import(pathToFileURL(id).href))
      .filter(([, value]) => typeof value === "function")
      .map(([name]) => `export function ${name}(...args) { return ${load(id)}.${name}(...args); }`)
      .join("\n");
  });
  return [dynamicImports, forwarders];
}

async function exportsOf(ids: readonly string[]): Promise<Map<string, string[]>> {
  const options = { entryPoints: [...ids], format: "esm", outdir: "dist", write: false } as const;
  const { outputs } = (await build({ ...options, metafile: true })).metafile;
  return new Map(Object.values(outputs).map(({ entryPoint = "", exports }) => [entryPoint, exports]));
}

/** Each half is the text of a function, for scripts/launcher.cjs to call. */
export async function splitCommand(options: BuildOptions): Promise<{ main: string; deferred: string }> {
  const bundled = async (contents: string, plugins: Plugin[]): Promise<{ code: string; ids: string[] }> => {
    const { outputFiles, metafile } = await build({
      ...options,
      stdin: { contents, resolveDir: "." },
      plugins: [...plugins, ...(options.plugins ?? [])],
      format: "cjs",
      write: false,
      metafile: true,
    });
    return { code: outputFiles[0].text, ids: Object.keys(metafile.inputs) };
  };

  const wanted = new Set<string>();
  const { ids } = await bundled(`import "./${ENTRY}";`, deferring(wanted));
  const inMain = await exportsOf(
    ids.filter((id) => /^src\/.*\.ts$/.test(id) && !LOADED_ON_CALL.includes(id)),
  );

  // There must be one copy of each module, or `instanceof` and the caches would break.
  const shared = new Map<string, string[]>();
  const borrowing = replacing((id) => {
    const names = inMain.get(id);
    if (names) shared.set(id, names);
    return names && `export const { ${names.join(", ")} } = shared[${quoted(id)}];`;
  });
  const loaders = [...wanted]
    .sort()
    .map((id) => `${quoted(id)}: () => require(${quoted(id.startsWith("src/") ? `./${id}` : id)})`);
  const deferred = await bundled(`module.exports = { ${loaders.join(", ")} };`, [borrowing]);

  const lent = [...shared].sort().map(([id, names], at) => ({
    line: `import { ${names.map((name) => `${name} as ${name}$${at}`).join(", ")} } from "./${id}";`,
    entry: `${quoted(id)}: { ${names.map((name) => `${name}: ${name}$${at}`).join(", ")} }`,
  }));
  // The entry point comes first, so that modules are set up in the same order as from the source.
  const main = await bundled(
    `import "./${ENTRY}";
    ${lent.map(({ line }) => line).join("\n")}
    export function lend() { return { ${lent.map(({ entry }) => entry).join(", ")} }; }`,
    deferring(wanted),
  );
  return {
    main: asFunction(
      "runDeferred",
      `let loaders;
      const loaded = {};
      const loadDeferred = (id) => (loaded[id] ??= (loaders ??= runDeferred(module.exports.lend()))[id]());
      ${main.code}`,
    ),
    deferred: asFunction("shared", deferred.code),
  };
}

function asFunction(parameter: string, code: string): string {
  return `(function (require, __dirname, ${parameter}) { "use strict"; const module = {}; ${code}; return module.exports; })`;
}
