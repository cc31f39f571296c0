// The types of what `cargo xtask web` generates from `../src`, for the type checker.

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(canvas: object, browser: object, language: string, typeface: Uint8Array): Promise<string | undefined>;
export function search(question: string): string | undefined;
