// What `bundle/main.mjs` gives the scripts.

declare module "#build" {
  /** A gzipped file, named by its contents. */
  export interface Download {
    url: string;
    bytes: number;
  }
  export const RUNTIMES: Record<"python" | "clang", Record<string, Download>>;
  export const CORE_URL: string;
  /** Where the binary can be had. It is empty if the site was built without one. */
  export const DOWNLOAD_URL: string;
  export const CHECKER_SCRIPT: string;
  export const FRAME_SCRIPT: string;
  /** For the service worker only. */
  export const PAGE_FILES: string[];
  export const VERSION: string;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
