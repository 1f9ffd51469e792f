//! Says why the window did not open, to someone who double-clicked and so has no terminal to read.

#[cfg(all(unix, not(target_os = "macos")))]
mod plain_window;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::words::{Language, t};

/// The binary is started with this to show a message, so that a script which called it need not wait for a click.
pub const ANNOUNCE_COMMAND: &str = "announce";

fn note(home: &Path) -> PathBuf {
    crate::progress::desktop(home).join(format!("{}.txt", t!("start-failed")))
}

/// Each way may fail too, and then there is nowhere left to say so.
pub fn tell(message: &str, home: &Path) {
    if std::io::stderr().is_terminal() {
        return;
    }
    let mut letters = message.chars();
    let message: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let _ = crate::disk::write(&note(home), format!("{message}\n").as_bytes());
    let _ = std::env::current_exe().and_then(|own| {
        Command::new(own)
            .args([ANNOUNCE_COMMAND, "--language", Language::current().code(), "--", &message])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    });
}

/// Takes away the note of an earlier failure, if there is one.
pub fn forget(home: &Path) {
    let _ = std::fs::remove_file(note(home));
}

/// Shows a message without OpenGL, until it is closed.
pub fn announce(message: &str) -> anyhow::Result<()> {
    #[cfg(all(unix, not(target_os = "macos")))]
    plain_window::show(&t!("start-failed"), message)?;
    #[cfg(not(all(unix, not(target_os = "macos"))))]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(t!("start-failed"))
        .set_description(message)
        .show();
    Ok(())
}
