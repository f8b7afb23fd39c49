// The `URL` of a game's modules, so that one which names a picture of theirs gives the file's copy.

import { contents } from "./contents.js";

export class URL extends globalThis.URL {
  constructor(url, base) {
    const named = new globalThis.URL(url, base);
    super(contents.pictures[decodeURI(named.pathname)] ?? named);
  }
}
