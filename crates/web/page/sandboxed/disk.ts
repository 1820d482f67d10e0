// Python's files and streams. They live in JavaScript, where putting memory back does not reach.

import type { PyodideAPI } from "pyodide";
import type { Job, Outcome } from "#core";
import { Flood, type Output } from "./output";

/** The parts of Emscripten's file system that Pyodide's types leave out. */
type FileSystem = PyodideAPI["FS"] & { streams: (FS.FSStream | null)[] };

/** Deep enough that `../input.txt` is a place too. */
const FOLDER = "/tmp/a/b/c/d";
const STDIN = "/tmp/stdin";
/** A major device number that Emscripten and Pyodide leave free. */
const DEVICES = 200;

export class Disk {
  readonly #fs: FileSystem;
  readonly #original: Set<string>;
  #outputs: Output[] = [];
  #stdin: FS.FSStream | undefined;
  #fileBytes = Infinity;

  constructor(system: PyodideAPI["FS"]) {
    const fs = (this.#fs = system as FileSystem);
    fs.mkdirTree(FOLDER);
    fs.unlink("/dev/stdin");
    fs.symlink(STDIN, "/dev/stdin");
    ["/dev/stdout", "/dev/stderr"].forEach((path, index) => {
      const write = (_: FS.FSStream, heap: Uint8Array, start: number, length: number) => {
        this.#outputs[index]?.write(new Uint8Array(heap.buffer, heap.byteOffset + start, length));
        return length;
      };
      fs.registerDevice(fs.makedev(DEVICES, index), { write });
      fs.unlink(path);
      fs.mkdev(path, fs.makedev(DEVICES, index));
    });
    const write = fs.write;
    fs.write = (stream, ...rest) => {
      if (fs.isFile(stream.object.mode) && stream.position > this.#fileBytes) throw new Flood();
      return write(stream, ...rest);
    };
    this.#original = new Set(this.#below(""));
  }

  prepare(job: Job, stdout: Output, stderr: Output): void {
    const fs = this.#fs;
    this.#outputs = [stdout, stderr];
    this.#fileBytes = job.limits.outputBytes;
    fs.chdir(FOLDER);
    for (const [name, text] of [...job.files, [STDIN, job.stdin] as const]) {
      fs.mkdirTree(name.replace(/[^/]*$/, "").replace(/^(?!\/)/, `${FOLDER}/`));
      fs.writeFile(name, text);
    }
    for (const stream of fs.streams) if (stream) fs.close(stream);
    this.#stdin = fs.open(STDIN, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  /** Removes all that the run made, and gives the files that it wrote in its folder. */
  clear(job: Job): Pick<Outcome, "files" | "readStdin"> {
    const fs = this.#fs;
    const written = new Map<string, string>();
    fs.chdir("/");
    for (const path of this.#below("").filter((path) => !this.#original.has(path))) {
      const { mode } = fs.lstat(path);
      if (fs.isFile(mode) && path.startsWith(FOLDER)) {
        const [name, text] = [
          path.slice(FOLDER.length + 1),
          new TextDecoder().decode(fs.readFile(path)),
        ];
        if (text !== job.files.get(name)) written.set(name, text);
      }
      if (fs.isDir(mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    return { files: written, readStdin: Boolean(this.#stdin?.position) };
  }

  /** Every path under `folder`, each before the folder that holds it. */
  #below(folder: string): string[] {
    const names = this.#fs.readdir(`${folder}/`).filter((name) => !/^(\.\.?|proc)$/.test(name));
    return names.flatMap((name) => {
      const path = `${folder}/${name}`;
      return this.#fs.isDir(this.#fs.lstat(path).mode) ? [...this.#below(path), path] : [path];
    });
  }
}
