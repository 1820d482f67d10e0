import assert from "node:assert/strict";
import { test } from "node:test";
import { checkWithBinary } from "./binary.mjs";
import { example, fixture, SHARK_SAMPLE, YUT_SAMPLE } from "./programs.mjs";
import { read } from "./site.mjs";

/** What only the binary notes: a browser has no sanitizers, and its times say nothing of a judge's. */
const PLATFORM_NOTES = ["sanitizer", "slow"];

const FILES =
  'int main(void) { freopen("../input.txt", "r", stdin); freopen("out.txt", "w", stdout);';
const SHARK_SAMPLES = [1, 2, 3, 4].map((number) => read(`samples/shark-${number}.in`)).join("\n");
/** A fish must turn six times. */
const CORNERED = "7 6 3 4 2 5 6 2\n5 4 10 4 9 5 11 4\n14 4 16 7 13 4 8 2\n1 2 12 4 15 1 4 4\n";

/**
 * Only a clock ends the random cases of a right program, and the search for a simpler case where no
 * cause is known. Such programs get an `input`, so that no result depends on the machine's load.
 * @type {{ name: string, code: string, input?: string, verdict: string, has?: string[] }[]}
 */
const PROGRAMS = [
  {
    name: "shark-example.py",
    code: example("shark_wrong.py"),
    input: CORNERED,
    verdict: "WA",
    has: ["step", "places"],
  },
  {
    name: "shark-example.cpp",
    code: example("shark_wrong.cpp"),
    verdict: "WA",
    has: ["causes", "places"],
  },
  { name: "shark-right.py", code: fixture("shark.py"), input: SHARK_SAMPLES, verdict: "AC" },
  {
    name: "shark-unblocked.py",
    code: fixture("shark_table.py", ["to == meal[1:3] or ", ""]),
    input: SHARK_SAMPLES,
    verdict: "WA",
    has: ["step"],
  },
  {
    name: "shark-shared.py",
    code: fixture("shark.py", ["sea = deepcopy(sea)", "sea = sea[:]"]),
    verdict: "WA",
    has: ["causes", "step"],
  },
  {
    name: "shark-exception.py",
    code: fixture("shark.py", ["0 <= nr < 4 and", "0 <= nr < 5 and"]),
    input: SHARK_SAMPLES,
    verdict: "RE",
  },
  {
    name: "shark-syntax.py",
    code: fixture("shark.py", ["while True:", "while True"]),
    verdict: "CE",
  },
  {
    name: "shark-file.py",
    code: `import sys\nsys.stdin = open("input.txt")\n${fixture("shark.py")}`,
    input: SHARK_SAMPLE,
    verdict: "PE",
    has: ["notes"],
  },
  {
    name: "shark-unblocked.c",
    code: fixture("tracing/stack.c", [" || (r == sr && c == sc)", ""]),
    verdict: "WA",
    has: ["causes", "step"],
  },
  {
    name: "shark-unblocked.cpp",
    code: fixture("tracing/vectors.cpp", [" && (nr != sr || nc != sc)", ""]),
    verdict: "WA",
    has: ["causes", "step"],
  },
  { name: "yut-example.py", code: example("yut_wrong.py"), verdict: "WA", has: ["causes"] },
  { name: "yut-right.py", code: fixture("yut.py"), input: YUT_SAMPLE, verdict: "AC" },
  { name: "yut-right.c", code: fixture("yut.c"), verdict: "AC" },
  {
    name: "yut-typo.c",
    code: fixture("yut.c", ["13,16,19", "13,16,18"], ["int main(void) {", FILES]),
    verdict: "WA",
    has: ["causes", "places", "notes"],
  },
  {
    name: "yut-everything.cpp",
    code: `#include <bits/stdc++.h>\nusing namespace std;\nint map[4];\n${fixture("yut.c", [
      "int main(void) {",
      `${FILES} map[0] = 1;`,
    ])}`,
    input: YUT_SAMPLE,
    verdict: "PE",
    has: ["notes"],
  },
  {
    name: "yut-library.c",
    code: fixture("yut.c", [
      "int main(void) {",
      '#include <stdlib.h>\n#include <time.h>\nint main(int count, char **words) { if (count != 1) system("cls"); clock();',
    ]),
    input: YUT_SAMPLE,
    verdict: "AC",
  },
  { name: "yut-no-main.c", code: fixture("yut.c", ["int main(", "int solution("]), verdict: "CE" },
  {
    name: "yut-no-break-space.c",
    code: fixture("yut.c", ["return best;", "return\u00A0best;"]),
    verdict: "CE",
    has: ["notes"],
  },
  { name: "yut-syntax.c", code: fixture("yut.c", ["return best;", "return best"]), verdict: "CE" },
];

/** @param {import("./binary.mjs").Report} report */
function findings({ verdict, causes, causes_exact, first_wrong_step: step, places, notes }) {
  return {
    verdict,
    causes: causes.map(({ id }) => id),
    causes_exact,
    step: step ? [step.kind, step.fish, step.line] : [],
    places: places.map(({ first_line, last_line }) => [first_line, last_line]),
    notes: notes
      .map(({ id }) => id)
      .filter((id) => !PLATFORM_NOTES.includes(id))
      .sort(),
  };
}

/** @param {import("./site.mjs").Learner} learner */
export function parity(learner) {
  for (const { name, code, input, verdict, has = [] } of PROGRAMS) {
    test(name, async () => {
      const [puzzle] = name.split("-");
      await learner.choose(puzzle);
      await learner.open(name, code);
      assert.match(await learner.submit(input), new RegExp(`^${verdict} `));
      const report = await learner.report();
      const inPage = findings(report);
      assert.deepEqual(
        inPage,
        findings(await checkWithBinary(puzzle, name, code, report.seed, input)),
      );
      const found = Object.entries(inPage).filter(
        ([, value]) => Array.isArray(value) && value.length > 0,
      );
      for (const part of has)
        assert.ok(
          found.some(([key]) => key === part),
          `both lack ${part}`,
        );
    });
  }
}
