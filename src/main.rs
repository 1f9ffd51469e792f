// On Windows this keeps a console window from opening behind the app.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    borrow_console();
    playtrace::main()
}

/// Lets subcommands print to the terminal they were started from. Redirected streams stay as they are.
#[cfg(windows)]
fn borrow_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    // SAFETY: this is the function's documented signature, and it takes no pointers.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    // It fails when there is no terminal, and then nobody is reading.
    AttachConsole(PARENT_PROCESS);
}
