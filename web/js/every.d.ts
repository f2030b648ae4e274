// Modules that server/assets/esbuild.mjs makes by listing a folder, so that a new file needs no entry in a table.

declare module "every:catalogue" {
  /** The text of each file in game_core/words/, less its `code-` messages, by its language's tag. */
  const catalogues: Record<string, string>;
  export default catalogues;
}

declare module "every:code-catalogue" {
  /** Those messages, which only the page at /code needs. */
  const catalogues: Record<string, string>;
  export default catalogues;
}

declare module "*.css" {
  /** Imported `with { type: "text" }`. */
  const text: string;
  export default text;
}

declare module "every:screen" {
  /** Each module directly in screens/, by its name. */
  const screens: import("./navigation/router.js").Pages["screens"];
  export default screens;
}
