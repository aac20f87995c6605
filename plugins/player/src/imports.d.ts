/** Templates and shaders are bundled as text. */
declare module "*.html" {
  const text: string;
  export default text;
}
declare module "*.glsl" {
  const text: string;
  export default text;
}
declare module "*.css";
declare module "*.css?inline" {
  const text: string;
  export default text;
}
declare module "*.xml" {
  const text: string;
  export default text;
}

/** Draco's decoder, as entries/draco.build.mjs provides it. */
declare module "draco:loader" {
  // biome-ignore lint/suspicious/noExplicitAny: Emscripten's module comes with no types.
  export default function load(options: { wasmBinary: Uint8Array }): Promise<any>;
}

declare module "draco:wasm" {
  const base64OfDeflated: string;
  export default base64OfDeflated;
}
