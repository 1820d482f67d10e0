// The report's panel.

import type { PuzzleName, Shown } from "#core";
import { element, withHtml } from "./elements";

let savedFile = "";

export function showReport(puzzle: PuzzleName, shown: Shown | undefined): void {
  const report = element("report");
  const remarks = shown?.remarks ?? [];
  report.innerHTML = shown?.html ?? "";
  // The binary's `--json`, for scripts that drive the page.
  report.dataset.json = shown?.json ?? "";
  element("remark-list").replaceChildren(...remarks.map((remark) => withHtml("li", remark)));
  element("remarks").hidden = remarks.length === 0;
  element("welcome").hidden = Boolean(shown);
  element("save").hidden = !shown;
  element("save").onclick = () => {
    URL.revokeObjectURL(savedFile);
    savedFile = URL.createObjectURL(new Blob([shown?.page ?? ""], { type: "text/html" }));
    const link = { href: savedFile, download: `${puzzle}-report.html` };
    Object.assign(document.createElement("a"), link).click();
  };
}
