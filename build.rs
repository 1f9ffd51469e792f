//! Rebuilds when a file is added to a folder that is embedded in the binary.

fn main() {
    for folder in ["lessons", "exercises", "assets", "i18n"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
