// What build.ts puts into the bundles.
declare module '#module' {
  /** balanza.wasm, in gzip. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '#worker' {
  /** worker.ts, bundled. */
  const source: string;
  export default source;
}

declare module '*.yaml' {
  const text: string;
  export default text;
}

declare module '*/theme.css' {
  const text: string;
  export default text;
}
