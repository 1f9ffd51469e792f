//! Shows what a program has drawn. Another thread paints it, so no drawing can hold up the window.

use std::cell::LazyCell;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use eframe::egui::epaint::text::{FallbackRequest, FontProvider};
use eframe::egui::{
    self, Color32, ColorImage, Context, FontFamily, Rect, TextureFilter, TextureHandle, TextureOptions, pos2,
};
use egui_system_font_provider::SystemFontProvider;

use crate::canvas::{Darkroom, Framing, Painter, Scene};
use crate::recording::{Layout, Recording};

/// A frame waits this long for its picture, if the last one was painted as quickly. Otherwise it shows that one.
const PATIENCE: Duration = Duration::from_millis(2);
const FIRST_PATIENCE: Duration = Duration::from_millis(40);
/// A picture that takes longer than this is shown as it grows.
const SLOW: Duration = Duration::from_millis(400);
/// No canvas is enlarged to more pixels than this before the graphics card takes over.
const MOST_PIXELS: f32 = 2_500_000.0;

type Job = (Scene, Framing);
/// With how long it took.
type Painted = (ColorImage, Duration);

/// One run's canvas.
#[derive(Default)]
pub struct Easel {
    thread: Option<(Sender<Job>, Receiver<Painted>)>,
    wanted: Option<Job>,
    texture: Option<TextureHandle>,
    took: Duration,
    /// Until when this frame waits for its picture, and how that is to be shown.
    awaited: Option<(Instant, TextureOptions)>,
}

impl Easel {
    /// Paints the canvas as it is before `step`, scaled to fill `rect`.
    pub fn paint(&mut self, painter: &egui::Painter, rect: Rect, recording: &Recording, step: usize) {
        let (context, area) = (painter.ctx(), recording.canvas.area());
        let shown = rect.width() * context.pixels_per_point() / area[2];
        let framing = Framing { area, scale: scale(recording.canvas.layout, shown, area) };
        let scene = recording.scene_at(step);
        let (jobs, pictures) = self.thread.get_or_insert_with(|| start(context.clone()));
        let (earlier, mut is_new) = (pictures.try_iter().last(), false);
        if self.wanted.as_ref().is_none_or(|(other, own)| *own != framing || !other.looks_like(&scene)) {
            is_new = jobs.send(self.wanted.insert((scene, framing)).clone()).is_ok();
        }
        let magnification = if shown >= framing.scale * 2.0 { TextureFilter::Nearest } else { TextureFilter::Linear };
        let mipmap_mode = (shown < framing.scale * 0.5).then_some(TextureFilter::Linear);
        let options = TextureOptions { magnification, mipmap_mode, ..TextureOptions::LINEAR };
        if let Some(picture) = earlier {
            self.hang(picture, options, context);
        }
        let patience = if self.texture.is_none() { FIRST_PATIENCE } else { PATIENCE };
        self.awaited = (is_new && self.took < patience).then(|| (Instant::now() + patience, options));
        if self.texture.is_none() {
            self.wait(context);
        }
        painter.rect_filled(rect, 0, Color32::BLACK);
        if let Some(texture) = &self.texture {
            painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        }
    }

    /// Lets this frame show the picture that it asked for. The later it is called, the less it has to wait.
    pub fn wait(&mut self, context: &Context) {
        if let (Some((until, options)), Some((_, pictures))) = (self.awaited.take(), &self.thread)
            && let Ok(picture) = pictures.recv_timeout(until.saturating_duration_since(Instant::now()))
        {
            self.hang(picture, options, context);
        }
    }

    fn hang(&mut self, (picture, took): Painted, options: TextureOptions, context: &Context) {
        self.took = took;
        match &mut self.texture {
            Some(texture) => texture.set(picture, options),
            None => self.texture = Some(context.load_texture("canvas", picture, options)),
        }
    }
}

/// How many pixels to paint for each of the canvas's, when it is shown at `shown`.
fn scale(layout: Layout, shown: f32, [.., width, height]: [f32; 4]) -> f32 {
    let most = (MOST_PIXELS / (width * height)).sqrt().min(2048.0 / width.max(height)).max(1.0);
    match layout {
        Layout::Pixels => 1.0,
        // With a whole number, no seams show between tiles.
        Layout::Shapes => (shown - 0.1).ceil().clamp(1.0, most.floor()),
        Layout::Centred | Layout::Fitted => shown.min(most),
    }
}

fn start(context: Context) -> (Sender<Job>, Receiver<Painted>) {
    let ((sender, jobs), (results, pictures)) = (mpsc::channel(), mpsc::channel());
    std::thread::spawn(move || serve(&jobs, &results, &context));
    (sender, pictures)
}

fn serve(jobs: &Receiver<Job>, results: &Sender<Painted>, context: &Context) -> Option<()> {
    let system = LazyCell::new(SystemFontProvider::new);
    let mut painter = Painter::new(Darkroom::with_spare_fonts(move |letter| {
        let request = FallbackRequest { cluster: &letter.to_string(), family: &FontFamily::Proportional };
        system.font_for(&request).map(|found| (found.data.font, found.data.index))
    }));
    let mut unfinished = None;
    loop {
        let job = match jobs.try_recv() {
            Ok(job) => job,
            Err(TryRecvError::Empty) => unfinished.take().or_else(|| jobs.recv().ok())?,
            Err(TryRecvError::Disconnected) => return None,
        };
        let (scene, framing) = jobs.try_iter().last().unwrap_or(job);
        let (began, mut is_slow) = (Instant::now(), false);
        let gives_up = || {
            is_slow = began.elapsed() > SLOW;
            is_slow
        };
        let pixels = painter.paint(&scene, framing, gives_up)?;
        unfinished = is_slow.then_some((scene, framing));
        let size = [pixels.width() as usize, pixels.height() as usize];
        results.send((ColorImage::from_rgba_premultiplied(size, pixels.data()), began.elapsed())).ok()?;
        context.request_repaint();
    }
}

/// A PNG, GIF or JPEG as a texture that stays crisp when enlarged.
pub fn load_picture(context: &Context, bytes: &[u8]) -> Option<TextureHandle> {
    let mut image = image::load_from_memory(bytes).ok()?;
    let limit = context.input(|input| input.max_texture_side) as u32;
    if image.width().max(image.height()) > limit {
        image = image.thumbnail(limit, limit);
    }
    let pixels =
        ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image.to_rgba8());
    let options = TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
    Some(context.load_texture("picture", pixels, options))
}
