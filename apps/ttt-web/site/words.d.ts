/** `cargo xtask web` writes words.js: by language, the text of each element. */
declare const words: Record<string, Record<string, string>>;
export default words;
