//! The binary, driven as a user or a script would.

mod check;
mod course;
mod drawing;
mod extras;
mod files;
mod games;
mod grade;
mod languages;
mod limits;
mod method;
mod pack;
mod pictures;
mod run;
mod trace;
mod why;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PLAYTRACE: &str = env!("CARGO_BIN_EXE_playtrace");

/// A folder of its own to run in.
struct Scratch(TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Scratch {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let scratch = Self::new();
        scratch.write(name, content);
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old}");
        self.write(name, self.read(name).replace(old, new));
    }

    /// Copies a folder of the repository to `name`.
    fn copy(&self, from: impl AsRef<Path>, name: &str) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let inner = format!("{name}/{}", entry.file_name().to_str().unwrap());
            if entry.path().is_dir() {
                self.copy(entry.path(), &inner)
            } else {
                self.write(&inner, fs::read(entry.path()).unwrap())
            }
        }
    }

    /// The arguments are separated by spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PLAYTRACE);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env("PLAYTRACE_HOME", self.path("home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        self.run_typing(arguments, "")
    }

    fn run_typing(&self, arguments: &str, typed: &str) -> Ran {
        let mut child = self.command(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").spawn().unwrap();
        // A program may end without reading.
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn last(&self) -> Value {
        self.lines().pop().unwrap_or_else(|| panic!("{self:?}"))
    }

    #[track_caller]
    fn expect(&self, code: i32, text: &str) {
        assert!(
            self.code == code && (self.out.contains(text) || self.err.contains(text)),
            "wanted {code} and {text:?}: {self:?}"
        );
    }
}

fn trace(source: &str, options: &str) -> Ran {
    Scratch::with("a.py", source).run(&format!("trace a.py {options}"))
}

/// Each file in a zip, as text.
fn unzip(path: &Path) -> std::collections::BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let count = zip.len();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        std::io::Read::read_to_end(&mut file, &mut bytes).unwrap();
        (file.name().unwrap().into_owned(), String::from_utf8_lossy(&bytes).into_owned())
    };
    (0..count).map(read).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A text as editors really save it.
fn as_saved(text: &str) -> [Vec<u8>; 4] {
    let windows = text.replace('\n', "\r\n");
    [format!("\u{feff}{text}").into(), utf16(&windows), windows.into(), text.trim_end().replace('\n', "  \n").into()]
}

/// Waits for something that another process does.
fn eventually(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..1200 {
        if done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    panic!("never happened: {what}");
}
