//! Reads WAV, Ogg Vorbis, MP3 and FLAC a piece at a time.

use std::io::Cursor;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use super::File;

/// Left and right.
pub type Sample = [f32; 2];

pub struct Track {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    id: u32,
    /// Samples a second.
    pub rate: u32,
    /// How many the file says that it has.
    count: Option<u64>,
    channels: usize,
    piece: Vec<f32>,
    used: usize,
}

impl Track {
    pub fn open(file: File) -> Option<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = probe.probe(&Hint::new(), stream, Default::default(), Default::default()).ok()?;
        let track = reader.default_track(TrackType::Audio)?;
        let audio = track.codec_params.as_ref()?.audio()?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(audio, &Default::default()).ok()?;
        let (id, count, rate) = (track.id, track.num_frames, audio.sample_rate.filter(|&rate| rate > 0)?);
        Some(Self { reader, decoder, id, rate, count, channels: 1, piece: Vec::new(), used: 0 })
    }
}

impl Iterator for Track {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        while self.used + self.channels > self.piece.len() {
            let packet = self.reader.next_packet().ok()??;
            // A damaged piece is left out.
            if packet.track_id == self.id
                && let Ok(piece) = self.decoder.decode(&packet)
            {
                piece.copy_to_vec_interleaved(&mut self.piece);
                (self.channels, self.used) = (piece.num_planes().max(1), 0);
            }
        }
        let sample = [0, 1].map(|side| self.piece[self.used + side % self.channels]);
        self.used += self.channels;
        Some(sample)
    }
}

/// In seconds. `None` if it is not a sound.
pub fn length(file: File) -> Option<f64> {
    let track = Track::open(file)?;
    let rate = f64::from(track.rate);
    Some(track.count.map_or_else(|| Iterator::count(track) as f64, |count| count as f64) / rate)
}
