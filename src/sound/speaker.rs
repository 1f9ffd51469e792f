//! Plays a mixer through the computer's sound device, if it has one.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mixer::Mixer;
use super::{Cue, File};

enum News {
    Cue(Cue, Option<File>),
    Audible(bool),
}

/// It is silent until it is made audible. Opening a device can take a second, so a thread of its own does that.
pub struct Speaker(Sender<News>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, news) = mpsc::channel();
        std::thread::spawn(|| serve(news));
        Self(sender)
    }

    pub fn obey(&self, cue: Cue, file: Option<File>) {
        // This fails if there is no device.
        let _ = self.0.send(News::Cue(cue, file));
    }

    /// While it is not, every sound waits where it is.
    pub fn set_audible(&self, is_audible: bool) {
        let _ = self.0.send(News::Audible(is_audible));
    }
}

fn serve(news: Receiver<News>) -> Option<()> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let (shared, mut device) = (mixer.clone(), None);
    let play = move |_, output: &mut [f32]| match shared.lock() {
        Ok(mut mixer) => mixer.fill(output.as_chunks_mut().0),
        Err(_) => output.fill(0.0),
    };
    for news in news {
        match (news, &mut device) {
            (News::Cue(cue, file), _) => mixer.lock().ok()?.obey(cue, file),
            (News::Audible(true), None) => {
                let mut builder = DeviceBuilder::playback().f32();
                let builder = builder.playback_channels(2).sample_rate(SampleRate::Sr44100);
                device.insert(builder.with_callback(play.clone()).ok()?).device_start().ok()?;
            }
            (News::Audible(true), Some(device)) => device.device_start().ok()?,
            (News::Audible(false), Some(device)) => device.device_stop().ok()?,
            (News::Audible(false), None) => {}
        }
    }
    Some(())
}
