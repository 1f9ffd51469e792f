//! Plays a run's sounds while it is live.

use crate::recording::{Played, Recording};
use crate::sound::Speaker;

#[derive(Default)]
pub struct Jukebox {
    /// Most programs make no sound, and never open the device.
    speaker: Option<Speaker>,
    next_cue: usize,
    is_audible: bool,
}

impl Jukebox {
    /// The first `replayed` frames have been played before, and go by unheard.
    pub fn follow(&mut self, recording: &Recording, replayed: usize, is_live: bool) {
        let (cues, next) = recording.canvas.cues(self.next_cue);
        for Played { frame, cue, file } in cues {
            let cue = if is_live && (*frame > replayed || replayed == 0) { *cue } else { cue.belated() };
            self.speaker.get_or_insert_with(Speaker::new).obey(cue, file.clone());
        }
        self.next_cue = next;
        if let Some(speaker) = &self.speaker
            && std::mem::replace(&mut self.is_audible, is_live) != is_live
        {
            speaker.set_audible(is_live);
        }
    }
}
