// `cargo xtask web` writes this at the top of the service worker.
declare const RELEASE: { digest: string; files: string[] };
