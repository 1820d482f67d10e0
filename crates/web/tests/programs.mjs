// Learners' programs: the examples and the binary's fixtures, as they are or with one change.

import assert from "node:assert/strict";
import { read } from "./site.mjs";

export const SHARK_SAMPLE = read("samples/shark-1.in");
export const YUT_SAMPLE = read("samples/yut-1.in");

/** @param {string} name */
export const example = (name) => read(`examples/${name}`);

/**
 * @param {string} name
 * @param {[old: string, changed: string][]} changes
 */
export function fixture(name, ...changes) {
  return changes.reduce(
    (code, [old, changed]) => {
      assert.ok(code.includes(old), `${name} lacks ${old}`);
      return code.replace(old, changed);
    },
    read(`crates/cli/tests/fixtures/${name}`),
  );
}
