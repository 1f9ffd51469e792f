//! A worker process, and the spare one that is kept started.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::lock;
#[cfg(test)]
use super::tests::executable;
use crate::protocol::{self, Job, Message, Reply};

static SPARE: Mutex<Option<Worker>> = Mutex::new(None);
static KEEP_SPARE: AtomicBool = AtomicBool::new(false);

/// From now on, keeps one worker started ahead of need.
pub fn keep_spare() {
    KEEP_SPARE.store(true, Ordering::Relaxed);
    let mut spare = lock(&SPARE);
    if spare.is_none() {
        // A failure to start shows up, with its cause, when a worker is needed.
        *spare = Worker::spawn().ok();
    }
}

pub struct Worker {
    child: Switch,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    buffer: Vec<u8>,
}

/// Kills a worker from any thread.
#[derive(Clone)]
pub struct Switch(Arc<Mutex<Child>>);

impl Switch {
    pub fn kill(&self) {
        let mut child = lock(&self.0);
        // Both fail only if it has already gone.
        let _ = child.kill();
        let _ = child.wait();
    }
}

impl Worker {
    pub fn start(job: Job) -> io::Result<Self> {
        let job = Reply::Job(Box::new(job));
        let spare = lock(&SPARE).take().and_then(|mut spare| spare.send(&job).is_ok().then_some(spare));
        let worker = match spare {
            Some(worker) => worker,
            None => {
                let mut worker = Self::spawn()?;
                worker.send(&job)?;
                worker
            }
        };
        if KEEP_SPARE.load(Ordering::Relaxed) {
            keep_spare();
        }
        Ok(worker)
    }

    fn spawn() -> io::Result<Self> {
        let mut command = Command::new(executable()?);
        command.arg(protocol::WORKER_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            child: Switch(Arc::new(Mutex::new(child))),
            input,
            output: BufReader::new(output),
            buffer: Vec::new(),
        })
    }

    pub fn switch(&self) -> Switch {
        self.child.clone()
    }

    pub fn send(&mut self, reply: &Reply) -> io::Result<()> {
        protocol::send(&mut io::BufWriter::new(&mut self.input), reply)
    }

    pub fn receive(&mut self) -> io::Result<Message<'_>> {
        protocol::receive_bytes(&mut self.output, &mut self.buffer)?;
        postcard::from_bytes(&self.buffer).map_err(io::Error::other)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.child.kill();
    }
}

/// Workers are this same binary.
#[cfg(not(test))]
fn executable() -> io::Result<std::path::PathBuf> {
    std::env::current_exe()
}
