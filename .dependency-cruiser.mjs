// Holds the page's modules to their layers. `npm run lint` runs it.

/** The folders of web/js, from the top. Each may import those after it; those that share a line, not each other. */
const LAYERS = [
  ["screens"],
  ["widgets"],
  ["race", "input"],
  ["player", "courses"],
  ["network", "navigation"],
  ["saved"],
  ["engine"],
  ["painter", "audio", "dom"],
  ["words"],
  ["storage"],
  ["hosting"],
  ["generated"],
];

const inFolders = (folders) => `^web/js/(${folders.join("|")})/`;

const layerRules = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-lower-layers`,
    from: { path: inFolders([folder]) },
    to: { path: "^web/js/", pathNot: inFolders([folder, ...LAYERS.slice(index + 1).flat()]) },
  })),
);

const rules = [
  ...layerRules,
  { name: "no-circles", from: {}, to: { circular: true } },
  {
    name: "every-folder-has-a-layer",
    from: {},
    to: { path: "^web/js/.+/", pathNot: inFolders(LAYERS.flat()) },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { includeOnly: "^web/js/" },
};
