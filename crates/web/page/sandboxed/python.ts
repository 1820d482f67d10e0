// The worker that runs Python. Starting an interpreter takes seconds, so it starts one, copies its
// memory, and puts that copy back after each run: no run sees anything of another.

import { serve } from "./files";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { End, Job } from "#core";
import { Disk } from "./disk";
import launcher from "./launcher.py";
import { Output } from "./output";
import { endBy, type Runner } from "./runner";

/** The parts of Pyodide's Emscripten module that are used here. */
interface Interpreter {
  HEAPU8: Uint8Array;
  ExitStatus: new () => { status: number };
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(growth: 0): number;
  ___stack_low: WebAssembly.Global;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Memory never shrinks, so a worker that has grown beyond this is replaced. */
const SPENT_BYTES = 128 << 20;

let python: Interpreter;
let disk: Disk;
let restore: () => void;
const memory = { limit: Infinity, wasRefused: false };

// Emscripten has no setting for a limit, but takes a failure here as a full heap.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 <= memory.limit) return grow.call(this, pages);
  memory.wasRefused = true;
  throw new RangeError("over the memory limit");
};

/** Copies the interpreter's memory, but for the idle stack, and gives the way back to it. */
function snapshot(): () => void {
  const stack = python.stackSave();
  const statics = python.HEAPU8.slice(0, python.___stack_low.value);
  const heap = python.HEAPU8.slice(stack, python._sbrk(0));
  return () => {
    python.stackRestore(stack);
    python.HEAPU8.set(statics);
    python.HEAPU8.set(heap, stack);
  };
}

function launch({ args }: Job): End {
  try {
    // Pyodide's own entry points would take an exit or a trap as fatal, and refuse all later calls.
    python._PyRun_SimpleString(python.stringToNewUTF8(`launch(${JSON.stringify(args)})`));
    return { status: 1 };
  } catch (thrown) {
    return thrown instanceof python.ExitStatus ? { status: thrown.status } : endBy(thrown);
  }
}

const runner: Runner = {
  async load() {
    const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} });
    pyodide.runPython(`${launcher}\nprepare()`);
    python = (pyodide as unknown as { _module: Interpreter })._module;
    disk = new Disk(pyodide.FS);
    restore = snapshot();
  },

  async run(job) {
    const stdout = new Output(job.limits.outputBytes, "flood");
    const stderr = new Output(job.limits.stderrBytes, "forget");
    disk.prepare(job, stdout, stderr);
    Object.assign(memory, { limit: job.limits.memoryBytes, wasRefused: false });

    const began = performance.now();
    let end = launch(job);
    const milliseconds = performance.now() - began;
    if (memory.wasRefused && !(typeof end === "object" && end.status === 0)) end = "memory";
    const printed = { stdout: stdout.text(), stderr: stderr.text(), ...disk.clear(job) };
    restore();
    return {
      outcome: { end, milliseconds, ...printed },
      spent: python.HEAPU8.length > SPENT_BYTES,
    };
  },
};

serve(runner);
