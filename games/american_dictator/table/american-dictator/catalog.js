// This table's catalog.

import { translator } from "../../catalog.js";

export const t = translator("american-dictator");
