//! The worker's end of the protocol. Python has no way to the real standard streams, so they
//! carry nothing else.

use std::fs::File;
use std::io::{self, BufWriter};
use std::sync::mpsc::{self, Receiver};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{process, thread};

use crate::protocol::{self, Job, Message, Question, Reply};
use crate::recording::Ending;

/// Small enough to fit in a pipe, so that Python carries on while the runner reads.
const BATCH_SIZE: usize = 24_000;

/// Events are sent at least this often, even while Python is stuck in one long operation.
const FLUSH_INTERVAL: Duration = Duration::from_millis(10);

/// Nothing allocates while this is locked, so the allocator may use it to send its last words.
static OUTBOX: LazyLock<Mutex<Outbox>> = LazyLock::new(|| {
    let events = Vec::with_capacity(BATCH_SIZE);
    Mutex::new(Outbox { events, pipe: BufWriter::with_capacity(BATCH_SIZE + 64, pipe()) })
});

static REPLIES: OnceLock<Mutex<Receiver<Reply>>> = OnceLock::new();

struct Outbox {
    events: Vec<u8>,
    pipe: BufWriter<File>,
}

impl Outbox {
    fn flush(&mut self) {
        if !self.events.is_empty() {
            write(&mut self.pipe, &Message::Events(&self.events));
            self.events.clear();
        }
    }
}

/// Standard output, without the buffer that would cut each message at its last line break.
fn pipe() -> File {
    #[cfg(unix)]
    let own = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let own = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    own.map_or_else(|_| process::exit(1), File::from)
}

fn write(pipe: &mut BufWriter<File>, message: &Message) {
    if protocol::send(pipe, message).is_err() {
        process::exit(1);
    }
}

fn outbox() -> MutexGuard<'static, Outbox> {
    OUTBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts listening to the runner. The pipe closes when the runner's process ends, however that
/// happens, and the worker then exits whatever Python is doing.
pub fn open() {
    LazyLock::force(&OUTBOX);
    let (sender, receiver) = mpsc::channel();
    REPLIES.get_or_init(|| Mutex::new(receiver));
    thread::spawn(move || {
        while let Ok(reply) = protocol::receive(&mut io::stdin().lock()) {
            if sender.send(reply).is_err() {
                break;
            }
        }
        process::exit(1);
    });
}

fn reply() -> Reply {
    let reply = REPLIES.get().and_then(|replies| replies.lock().ok()?.recv().ok());
    reply.unwrap_or_else(|| process::exit(1))
}

/// Waits for the job, doing `chores` one by one for as long as it has not come.
pub fn job(mut chores: impl Iterator<Item = ()>) -> Job {
    let arrived = || REPLIES.get()?.lock().ok()?.try_recv().ok();
    let early = arrived().or_else(|| chores.find_map(|()| arrived()));
    let Reply::Job(job) = early.unwrap_or_else(reply) else { process::exit(1) };
    thread::spawn(|| {
        loop {
            thread::sleep(FLUSH_INTERVAL);
            flush();
        }
    });
    *job
}

/// Queues whole encoded events. A full queue is sent at once, which waits for a slow reader.
pub fn post(events: &[u8]) {
    let mut outbox = outbox();
    if outbox.events.len() + events.len() > BATCH_SIZE {
        outbox.flush();
    }
    if events.len() > BATCH_SIZE {
        write(&mut outbox.pipe, &Message::Events(events));
    } else {
        outbox.events.extend_from_slice(events);
    }
}

pub fn flush() {
    outbox().flush();
}

pub fn send(message: &Message) {
    let mut outbox = outbox();
    outbox.flush();
    write(&mut outbox.pipe, message);
}

pub fn ask(question: Question) -> Reply {
    send(&Message::Ask(question));
    reply()
}

pub fn finish(ending: &Ending) -> ! {
    // The runner kills a worker that has ended, so `.ci/dist` would not get the counts that are saved on exit.
    #[cfg(counting)]
    {
        unsafe extern "C" {
            safe fn __llvm_profile_dump() -> i32;
        }
        __llvm_profile_dump();
    }
    send(&Message::Ended(ending.clone()));
    process::exit(0)
}
