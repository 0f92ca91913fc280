/** What each folder of src/ may import besides itself. */
const mayImport = {
  engine: [],
  loader: ["engine"],
  parser: ["engine"],
  view: ["engine"],
  play: ["engine", "parser", "view"],
  files: ["engine", "loader", "play"],
  tools: ["engine", "loader", "parser", "view", "play"],
  web: ["engine", "loader", "view", "play", "tools"],
  terminal: ["play", "view"],
  library: ["engine", "loader", "view", "play", "tools", "files"],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, others]) => ({
      name: `${folder}-imports`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^src/", pathNot: `^src/(${[folder, ...others].join("|")})/` },
    })),
    {
      name: "runs-in-a-browser",
      severity: "error",
      from: { path: "^src/(engine|loader|parser|view|play|tools|web)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "engine-has-no-colour",
      severity: "error",
      from: { path: "^src/engine/" },
      to: { path: "chalk|inquirer|commander" },
    },
    { name: "resolvable", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
