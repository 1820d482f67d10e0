// The worker that compiles C and C++.

import { serve } from "./files";
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import type { Compilation } from "#core";
import { Output } from "./output";

type Driver = Compilation["driver"];

const MESSAGE_BYTES = 1 << 18;

function tree(files: Map<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of files) {
    const parts = path.split("/");
    const name = parts.pop() ?? path;
    parts.reduce((folder, part) => (folder[part] ??= {}) as Tree, root)[name] = text;
  }
  return root;
}

/** What Clang makes. It goes to stdout, as the library copies a whole file each time it grows. */
async function made(driver: Driver, args: string[], files: Tree, message: Output): Promise<Blob> {
  const parts: BlobPart[] = [];
  await commands[driver]([...args, "-o", "-"], files, {
    stdout: (bytes) => bytes && parts.push(bytes.slice()),
    stderr: (bytes) => bytes && message.write(bytes),
  });
  return new Blob(parts);
}

/** By the arguments that made them. */
const headers = new Map<string, Uint8Array>();

async function precompiled(args: string[], files: Tree, message: Output): Promise<Uint8Array> {
  const known = headers.get(args.join(" "));
  if (known) return known;
  const undated = [...args, "-Xclang", "-fno-pch-timestamp"];
  const file = await made("clang++", undated, files, message);
  const header = new Uint8Array(await file.arrayBuffer());
  headers.set(args.join(" "), header);
  return header;
}

const compiler = {
  async load(): Promise<void> {
    await runLLVM(undefined, {}, { fetchProgress() {} });
  },

  /** There is no module if the compiler refuses the source. */
  async compile(compilation: Compilation): Promise<{ message: string; module?: Blob }> {
    const { driver, args, header } = compilation;
    const files = tree(compilation.files);
    const message = new Output(MESSAGE_BYTES, "forget");
    if (header) {
      files["all.pch"] = await precompiled(header, files, message);
      args.push("-include-pch", "all.pch");
    }
    try {
      const module = await made(driver, args, files, message);
      return { message: message.text(), module };
    } catch (error) {
      if (error instanceof Exit) return { message: message.text() };
      throw error;
    }
  },
};

export type Compiler = typeof compiler;
serve(compiler);
