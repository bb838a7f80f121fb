// `make site` writes built.js.

/** It changes with any of the site's files. */
export const RELEASE: string;
/** Of the record's entries. */
export const FORMAT: number;
/** The two large files, which are gzipped: the runtime, and its library. */
export const PARTS: { name: string; type: string; size: number }[];
