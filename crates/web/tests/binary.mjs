// The binary, to hold the page against.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./site.mjs";

/**
 * The fields of `--json` that the tests look at.
 * @typedef {{ verdict: string, cases: number, seed: number, causes: { id: string }[],
 *   causes_exact: boolean, notes: { id: string }[], places: { first_line: number, last_line: number }[],
 *   counterexample: { input: string, expected: number, output: string } | null,
 *   first_wrong_step: { kind: string, fish: number | null, line: number | null } | null }} Report
 */

const BINARY = process.env.PUZZLES_BINARY ?? join(ROOT, "target/debug/puzzles");

/**
 * @param {string} puzzle
 * @param {string} name
 * @param {string} code
 * @param {number} seed
 * @param {string} [input] It is the only case, if it is given.
 * @returns {Promise<Report>}
 */
export async function checkWithBinary(puzzle, name, code, seed, input) {
  const cwd = mkdtempSync(join(tmpdir(), "puzzles-site-"));
  try {
    writeFileSync(join(cwd, name), code);
    if (input) writeFileSync(join(cwd, "own.in"), input);
    const stdout = await new Promise((resolve, reject) => {
      const args = [
        "check",
        puzzle,
        name,
        "--json",
        "--seed",
        String(seed),
        ...(input ? ["--case", "own.in"] : []),
      ];
      // Status 1 is a verdict other than AC.
      execFile(BINARY, args, { cwd, timeout: 240_000 }, (error, stdout) =>
        error && error.code !== 1 ? reject(error) : resolve(stdout),
      );
    });
    return JSON.parse(stdout);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
