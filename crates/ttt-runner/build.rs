//! Compiles the `preload` library, which this crate carries and loads into students' programs.
//!
//! Cargo cannot yet hand one package another's library as a file, so this calls the compiler itself.

use std::error::Error;
use std::process::Command;
use std::{env, fs, path::Path};

const FLAGS: &str = "--edition 2024 --crate-type cdylib --crate-name preload -C panic=abort \
                     -C opt-level=s -C lto -C strip=symbols -C target-feature=-crt-static";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=preload");
    let library = Path::new(&env::var("OUT_DIR")?).join("preload.so");
    let processor = env::var("CARGO_CFG_TARGET_ARCH")?;
    if env::var("CARGO_CFG_TARGET_OS")? != "linux" || !["x86_64", "aarch64"].contains(&&*processor)
    {
        return Ok(fs::write(library, "")?);
    }
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc.args(FLAGS.split_whitespace()).args(["--target", &env::var("TARGET")?]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let status = rustc.arg("preload/lib.rs").arg("-o").arg(library).status()?;
    if status.success() { Ok(()) } else { Err("preload/lib.rs does not compile".into()) }
}
