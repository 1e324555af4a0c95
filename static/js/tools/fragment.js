// The tools' state, as URLSearchParams in the fragment, which no server sees.
//
// `robots` is escaped and read byte by byte, so that a link keeps a file's BOM, line endings and encoding.

/** Longer addresses are cut or refused by some browsers, and by most places where links are shared. */
const MAX_FILE_CHARACTERS = 64_000;

/** @typedef {{file: Uint8Array | null, fields: URLSearchParams}} State */

/** One character for each byte. @param {Uint8Array} bytes */
const asCharacters = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {Uint8Array} file @returns {string | null} Nothing, if it is too long. */
function escapeFile(file) {
  if (file.length > MAX_FILE_CHARACTERS) return null;
  const hex = (/** @type {string} */ byte) => byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
  const escaped = asCharacters(file).replace(/[^\w./*-]/g, (byte) => (byte === " " ? "+" : `%${hex(byte)}`));
  return escaped.length > MAX_FILE_CHARACTERS ? null : escaped;
}

/** @param {string} escaped */
function unescapeFile(escaped) {
  const spaced = asCharacters(new TextEncoder().encode(escaped.replaceAll("+", " ")));
  const unescaped = spaced.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return Uint8Array.from(unescaped, (byte) => byte.charCodeAt(0));
}

/** @param {Uint8Array} file */
export const fitsInLink = (file) => escapeFile(file) !== null;

/** With its `#`, or empty. A file that is too long is left out. @param {Uint8Array | null} file @param {string[][]} [fields] */
export function toFragment(file, fields = []) {
  const escaped = file && escapeFile(file);
  const parts = [escaped === null ? "" : `robots=${escaped}`, String(new URLSearchParams(fields))].filter(Boolean);
  return parts.length > 0 ? `#${parts.join("&")}` : "";
}

/** @param {string} fragment @returns {State} */
function fromFragment(fragment) {
  const escaped = /[#&]robots=([^&]*)/.exec(fragment)?.[1];
  return { file: escaped === undefined ? null : unescapeFile(escaped), fields: new URLSearchParams(fragment.slice(1)) };
}

let saved = "";

/** @param {string} fragment */
export function saveFragment(fragment) {
  saved = fragment;
  // A path alone would not do: one that starts with two slashes is read as another host.
  if (fragment !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

/** Hands over the state now, and whenever the address is changed from outside. @param {(state: State) => void} restore */
export function followFragment(restore) {
  addEventListener("hashchange", () => {
    // An anchor, such as the skip link's, must not cost the visitor their work.
    if (/^#[^=]+$/.test(location.hash)) saveFragment(saved);
    else if (location.hash !== saved) restore(fromFragment(location.hash));
  });
  restore(fromFragment(location.hash));
}
