// A worker that can reach neither the page, its storage nor the network.
//
// It is started by a sandboxed frame, whose origin is like no other, and it inherits that frame's
// content security policy. Neither needs a header from the host.

import { type Remote, wrap } from "comlink";
import { FRAME_SCRIPT } from "#build";
import type { Files } from "../sandboxed/files";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

export class Sandbox<Api> {
  /** The files that the worker has sent during its latest call. */
  written = new Map<string, string>();

  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #api = wrap<Api>(this.#channel.port1);
  #failCall: (reason: Error) => void = () => {};

  readonly #onError = ({ source, data }: MessageEvent) => {
    if (source === this.#frame.contentWindow) this.end(String(data));
  };

  constructor(script: string, files: Files) {
    const frame = this.#frame;
    const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `${policy}<script>${FRAME_SCRIPT}</script>`;
    frame.onload = () => {
      frame.contentWindow?.postMessage({ script, files }, "*", [this.#channel.port2]);
    };
    this.#channel.port1.addEventListener("message", ({ data }) => {
      this.written = data.written ?? this.written;
    });
    addEventListener("message", this.#onError);
    document.body.append(frame);
  }

  /** Makes one call at a time, which fails if the sandbox ends first. */
  call<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.written = new Map();
      this.#failCall = reject;
      call(this.#api).then(resolve, reject);
    });
  }

  end(reason = "the sandbox has ended"): void {
    removeEventListener("message", this.#onError);
    this.#frame.remove();
    this.#channel.port1.close();
    this.#failCall(new Error(reason));
  }
}
