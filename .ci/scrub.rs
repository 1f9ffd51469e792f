//! Stands in for rustc in a release build. RustPython's build script writes down every environment variable
//! for Python's `sysconfig`; this empties that list just before it would be compiled in.

use std::path::Path;
use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    if let Some(folder) = std::env::var_os("OUT_DIR") {
        let list = Path::new(&folder).join("env_vars.rs");
        if list.exists() {
            // Cargo would otherwise take the file for changed, and build everything again next time.
            let modified = list.metadata()?.modified()?;
            std::fs::write(&list, "sysvars! {}")?;
            std::fs::File::options().write(true).open(&list)?.set_modified(modified)?;
        }
    }
    let mut arguments = std::env::args_os().skip(1);
    let status = Command::new(arguments.next().unwrap_or_default()).args(arguments).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
