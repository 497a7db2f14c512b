//! The scripts are built into the program, so adding or removing one must rebuild it.

fn main() {
    for folder in ["stdlib", "scripts", "contracts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
