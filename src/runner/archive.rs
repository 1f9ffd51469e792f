//! A run's recording, and the thread that files events in it.

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};

use super::process::Switch;
use super::status::Board;
use super::{crash, lock};
use crate::recording::{Ending, Recording};

/// A sketch in the window forgets its oldest frames when its recording reaches this size.
const ROLLING_BYTES: usize = 500 << 20;

/// It forgets one of this many parts at a time, which is quick enough to fit between two frames.
const ROLLING_PARTS: usize = 32;

/// So many batches, of about 24 kB, may wait while the recording is being read.
const MOST_UNFILED: usize = 1024;

pub(super) enum Parcel {
    Events(Vec<u8>),
    Ending(Ending),
}

pub(super) struct Archive {
    recording: Mutex<Recording>,
    /// Whoever holds this is next, so a reader waits for one batch however many there are.
    queue: Mutex<()>,
}

impl Archive {
    pub fn new(recording: Recording) -> Self {
        Self { recording: Mutex::new(recording), queue: Mutex::default() }
    }

    pub fn open(&self) -> MutexGuard<'_, Recording> {
        let _next = lock(&self.queue);
        lock(&self.recording)
    }
}

/// Files whatever is sent, until the sender is dropped. Each parcel must be counted as unfiled first.
pub(super) fn start(archive: Arc<Archive>, board: Arc<Board>, worker: Switch, rolling: bool) -> SyncSender<Parcel> {
    let (post, parcels) = mpsc::sync_channel(MOST_UNFILED);
    std::thread::spawn(move || {
        for parcel in parcels {
            let mut recording = archive.open();
            match parcel {
                _ if recording.ending.is_some() => {}
                Parcel::Ending(ending) => recording.ending = Some(ending),
                Parcel::Events(events) => {
                    if let Err(error) = recording.extend(&events) {
                        recording.ending = Some(crash(&error.to_string()));
                        board.change(|status| status.is_stopped = true);
                        worker.kill();
                    } else if rolling && recording.bytes() > ROLLING_BYTES {
                        recording.forget_oldest_frames(ROLLING_PARTS);
                    }
                }
            }
            drop(recording);
            board.announce(|status| status.unfiled -= 1);
        }
    });
    post
}
