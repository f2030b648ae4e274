// The files in programs/, which are imported `with { type: "text" }`.

declare module "*.html";
declare module "*.cs";
declare module "*.gd";
