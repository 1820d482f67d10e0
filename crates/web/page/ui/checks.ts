// Starts and stops checks, and shows how each goes.

import type { Conclusion, Context, Shown, Words } from "#core";
import { check } from "../host/check";
import type { Watcher } from "../host/host";
import { WORKERS } from "../host/pool";
import { say, sayAside, sayVerdict, setBusy, showProgress } from "./banner";
import { element, withHtml } from "./elements";
import { showAnswered } from "./own-input";
import { showReport } from "./report";
import type { Source } from "./source";
import { showTab } from "./tabs";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

interface Attempt {
  context: Context;
  program: string;
  text: string;
  stop: AbortController;
  hasVerdict: boolean;
}

export class Checks {
  /** The cases that each program has failed. */
  readonly #earlier = new Map<string, string>();
  #latest: Attempt | undefined;

  constructor(
    private readonly core: WebAssembly.Module,
    private readonly words: Words,
    private readonly source: Source,
  ) {}

  /** Checks the code in the editor: on `input` alone, if that is given. */
  async start(context: Context, input?: string): Promise<void> {
    this.clear(context);
    const { text, language } = this.source.draft;
    const program = `${context.puzzle}/${this.source.name}`;
    const attempt = (this.#latest = {
      context,
      program,
      text,
      stop: new AbortController(),
      hasVerdict: false,
    });
    const [earlier, seed] = [this.#earlier.get(program) ?? "", Math.floor(Math.random() * 1e6)];
    const request = { context, text, language, input, earlier, seed, workers: WORKERS };
    say("plain", this.words.checking);
    showProgress(this.words.preparing);
    setBusy(true);
    element("banner").scrollIntoView({ block: "nearest" });
    try {
      const conclusion = await check(
        this.core,
        request,
        this.#watcher(attempt),
        attempt.stop.signal,
      );
      setBusy(false);
      this.#conclude(attempt, conclusion);
    } catch (error) {
      if (attempt.stop.signal.aborted) return;
      setBusy(false);
      this.#fail(error);
      element("retry").onclick = () => void this.start(context, input);
    }
  }

  stop(): void {
    this.#latest?.stop.abort();
    setBusy(false);
    if (this.#latest?.hasVerdict) sayAside(this.words.stoppedLate);
    else say("plain", this.words.stopped);
  }

  /** Stops any check, and takes its report away. */
  clear({ puzzle }: Context): void {
    this.#latest?.stop.abort();
    this.#latest = undefined;
    setBusy(false);
    say("plain", this.words.ready);
    sayAside("");
    showReport(puzzle, undefined);
    this.source.editor.mark([]);
  }

  noticeEdit(): void {
    if (!this.#latest?.hasVerdict) return;
    sayAside(this.#latest.text === this.source.editor.text ? "" : this.words.edited);
  }

  #watcher(attempt: Attempt): Watcher {
    const { downloadingPython, downloadingClang, startingPython, startingClang } = this.words;
    return {
      downloading(runtime, done, total) {
        const stage = runtime === "python" ? downloadingPython : downloadingClang;
        showProgress(stage, `${megabytes(done)} / ${megabytes(total)} MB`, done / total);
      },
      starting: (runtime) => showProgress(runtime === "python" ? startingPython : startingClang),
      update: (update) => {
        if (update.kind === "failed") this.#show(attempt, update.shown);
        else if (update.kind === "aside") sayAside(update.text);
        else if (!update.total) showProgress(update.label, update.done ? String(update.done) : "");
        else
          showProgress(
            update.label,
            `${update.done} / ${update.total}`,
            update.done / update.total,
          );
      },
    };
  }

  #conclude(attempt: Attempt, conclusion: Conclusion): void {
    if (conclusion.kind === "judged") {
      this.#show(attempt, conclusion.shown);
    } else if (conclusion.kind === "refused") {
      this.clear(attempt.context);
      say("trouble", withHtml("span", conclusion.html));
    } else {
      say("trouble", this.words.badInput);
      showAnswered(conclusion);
    }
  }

  #show(attempt: Attempt, shown: Shown): void {
    if (!attempt.hasVerdict) showTab("result");
    attempt.hasVerdict = true;
    this.#earlier.set(attempt.program, shown.earlier);
    sayVerdict(shown);
    showReport(attempt.context.puzzle, shown);
    // Its line numbers are those of the text that was checked.
    if (attempt.text === this.source.editor.text) this.source.editor.mark(shown.marks);
    this.noticeEdit();
  }

  #fail(error: unknown): void {
    const isDownload = error instanceof Error && error.name === "DownloadFailed";
    say("trouble", isDownload ? this.words.downloadFailed : this.words.broke);
    sayAside(isDownload ? "" : String(error));
    element("retry").hidden = false;
  }
}
