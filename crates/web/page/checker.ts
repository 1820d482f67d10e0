// The worker in which the core makes one check, so that its long searches never freeze the page.

import { expose } from "comlink";
import start, { check, type Conclusion, type Host, type Request } from "#core";

const checker = {
  async check(core: WebAssembly.Module, request: Request, host: Host): Promise<Conclusion> {
    await start({ module_or_path: core });
    return check(request, host);
  },
};

export type Checker = typeof checker;
expose(checker);
