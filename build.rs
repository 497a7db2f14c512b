//! Compiles the stdlib and the games' scripts, which would otherwise be most of the time of a launch.

#[path = "src/host/compiler.rs"]
mod compiler;
#[path = "src/host/maths.rs"]
#[allow(dead_code)]
mod maths;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    // The files are built into the program, so adding or removing one must rebuild it.
    for folder in ["stdlib", "scripts", "contracts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut rows = String::new();
    let files = ["stdlib", "scripts"].into_iter().flat_map(|it| WalkDir::new(it).sort_by_file_name());
    for (nth, file) in files.enumerate() {
        let path = file?.path().to_string_lossy().replace('\\', "/");
        // A syntax error is left for the loader, which can explain it.
        if path.ends_with(".lua")
            && let Ok(bytecode) = compiler::new(false).compile(fs::read(&path)?)
        {
            fs::write(out.join(format!("{nth}.bin")), bytecode)?;
            writeln!(rows, "({path:?}, include_bytes!(\"{nth}.bin\")),")?;
        }
    }
    Ok(fs::write(out.join("bytecode.rs"), format!("&[\n{rows}]"))?)
}
