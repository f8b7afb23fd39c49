// Stands in for the module of this name, with the file's one drawn table. Its styles are in the page.

import { contents } from "./contents.js";

export const tableExports = async () => (contents.table ? import(contents.table) : {});

export const loadTable = async () => (await tableExports()).draw ?? null;
