// The worker that runs compiled C and C++. Each run has a new instance, and so a new memory.

import { sendWritten, serve } from "./files";
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { End, Job } from "#core";
import { Output } from "./output";
import { endBy, type Executable, type Runner } from "./runner";

type Instance = Parameters<WASI["start"]>[0] & WebAssembly.Instance;

const reading = (bytes: Uint8Array) => new OpenFile(new File(bytes, { readonly: true }));
const encode = (text: string) => new TextEncoder().encode(text);

/** Not a terminal, so that the C library buffers it as it would a pipe. */
class Writing extends ConsoleStdout {
  constructor(output: Output) {
    super((bytes) => output.write(bytes));
  }

  override fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

/** The program's files. It has no subfolders: a path is just a name. */
class Folder extends PreopenDirectory {
  readonly #written = new Map<string, Output>();
  #hasLackedFile = false;

  constructor(private readonly job: Job) {
    super("/", new Map());
  }

  texts(): Map<string, string> {
    return new Map([...this.#written].map(([name, output]) => [name, output.text()]));
  }

  override path_open(_lookup: number, path: string, flags: number) {
    if (flags & wasi.OFLAGS_CREAT) {
      const earlier = flags & wasi.OFLAGS_TRUNC ? undefined : this.#written.get(path);
      const output = earlier ?? new Output(this.job.limits.outputBytes, "flood");
      this.#written.set(path, output);
      return { ret: 0, fd_obj: new Writing(output) };
    }
    const text = path === "dev/stdin" ? this.job.stdin : this.job.files.get(path);
    const bytes = this.#written.get(path)?.bytes() ?? (text === undefined ? text : encode(text));
    if (bytes) return { ret: 0, fd_obj: reading(bytes) };
    // Without its input a program may loop for ever, and the log says which file it wanted.
    if (!this.#hasLackedFile) sendWritten(this.texts());
    this.#hasLackedFile = true;
    return { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }
}

let latest: { id: number; module: WebAssembly.Module } | undefined;

async function compiled({ id, module }: Executable): Promise<WebAssembly.Module> {
  if (latest?.id !== id)
    latest = { id, module: await WebAssembly.compile(await module.arrayBuffer()) };
  return latest.module;
}

const runner: Runner = {
  async load() {},

  async run(job, executable) {
    if (!executable) throw new TypeError("nothing to run");
    const stdout = new Output(job.limits.outputBytes, "flood");
    const stderr = new Output(job.limits.stderrBytes, "forget");
    const folder = new Folder(job);
    const stdin = reading(encode(job.stdin));
    const streams = [stdin, new Writing(stdout), new Writing(stderr), folder];
    const system = new WASI(["program"], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    const instance = new WebAssembly.Instance(await compiled(executable), imports) as Instance;

    const size = () => instance.exports.memory.buffer.byteLength;
    const [began, sizeBefore] = [performance.now(), size()];
    let end: End;
    try {
      end = { status: system.start(instance) };
    } catch (thrown) {
      end = endBy(thrown);
    }
    const milliseconds = performance.now() - began;
    // Only growth counts: the stack and large arrays are there from the start, mostly untouched.
    const spent = size() - sizeBefore > job.limits.memoryBytes;
    const printed = {
      stdout: stdout.text(),
      stderr: stderr.text(),
      files: folder.texts(),
      readStdin: stdin.file_pos > 0,
    };
    return { outcome: { end: spent ? "memory" : end, milliseconds, ...printed }, spent };
  },
};

serve(runner);
