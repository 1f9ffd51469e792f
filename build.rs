//! Rebuilds when a file is added to a folder that is embedded in the binary, and gives the Windows
//! binary the icon that Explorer shows.

fn main() {
    for folder in ["lessons", "exercises", "assets", "reference", "i18n"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("assets/icon.ico").compile()
    {
        // An install should not fail for want of a resource compiler.
        println!("cargo::warning=playtrace.exe will have no icon: {error}");
    }
}
