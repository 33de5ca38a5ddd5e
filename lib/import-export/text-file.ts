export const MEGABYTE = 1_000_000;

/** What decoding leaves of bytes that are not the text it took them for, and what encoding would turn into that. */
export const GARBLED = /[\0\uFFFD\p{Surrogate}]/gu;
