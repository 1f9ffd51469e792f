//! A message in an X11 window that needs no library, no OpenGL and none of the system's fonts.

use eframe::egui::{ColorImage, Context, RawInput, vec2};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, CreateGCAux, CreateWindowAux, EventMask, ImageFormat, PropMode, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::views::theme;
use crate::words::t;

const WIDTH: usize = 640;
const MARGIN: f32 = 28.0;

/// Black text on white, at four bytes a pixel.
fn paint(title: &str, message: &str) -> Vec<u8> {
    let context = Context::default();
    theme::install_fonts(&context);
    let mut pixels: Vec<u8> = Vec::new();
    let output = context.run_ui(RawInput::default(), |ui| {
        let parts = [
            (title.to_owned(), theme::bold(20.0)),
            (message.to_owned(), theme::regular(15.0)),
            (t!("start-close"), theme::italic(13.0)),
        ];
        let width = WIDTH as f32 - 2.0 * MARGIN;
        let texts = parts.map(|(text, font)| ui.painter().layout(text, font, Default::default(), width));
        let atlas: ColorImage = ui.fonts(|fonts| fonts.image());
        let mut top = MARGIN;
        pixels = vec![255; WIDTH * 4 * (texts.iter().map(|text| text.size().y + MARGIN).sum::<f32>() as usize + 8)];
        for text in texts {
            for (row, glyph) in text.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row, glyph))) {
                let corner = (row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset + vec2(MARGIN, top)).round();
                let ([left, upper], [right, lower]) =
                    (glyph.uv_rect.min.map(usize::from), glyph.uv_rect.max.map(usize::from));
                for (x, y) in (left..right).flat_map(|x| (upper..lower).map(move |y| (x, y))) {
                    let at = ((corner.y as usize + y - upper) * WIDTH + corner.x as usize + x - left) * 4;
                    for channel in pixels.iter_mut().skip(at).take(3) {
                        *channel = channel.saturating_sub(atlas[(x, y)].a());
                    }
                }
            }
            top += text.size().y + MARGIN * 0.7;
        }
    });
    output.drop_without_applying_deltas();
    pixels
}

/// Returns at the first key or click.
pub fn show(title: &str, message: &str) -> anyhow::Result<()> {
    let (server, screen) = x11rb::connect(None)?;
    let screen = &server.setup().roots[screen];
    let pixels = paint(title, message);
    let (width, height) = (WIDTH as u16, (pixels.len() / (WIDTH * 4)) as u16);
    let [x, y] = [(screen.width_in_pixels, width), (screen.height_in_pixels, height)]
        .map(|(room, size)| (room.saturating_sub(size) / 2) as i16);
    let (window, pen) = (server.generate_id()?, server.generate_id()?);
    let events = EventMask::EXPOSURE | EventMask::KEY_PRESS | EventMask::BUTTON_PRESS;
    let settings = CreateWindowAux::new().background_pixel(screen.white_pixel).event_mask(events);
    server.create_window(
        screen.root_depth,
        window,
        screen.root,
        x,
        y,
        width,
        height,
        0,
        WindowClass::INPUT_OUTPUT,
        0,
        &settings,
    )?;
    server.change_property8(PropMode::REPLACE, window, AtomEnum::WM_NAME, AtomEnum::STRING, title.as_bytes())?;
    server.create_gc(pen, window, &CreateGCAux::new())?;
    server.map_window(window)?;
    loop {
        server.flush()?;
        match server.wait_for_event()? {
            Event::Expose(_) => {
                for (y, row) in (0..).zip(pixels.chunks(WIDTH * 4)) {
                    server.put_image(ImageFormat::Z_PIXMAP, window, pen, width, 1, 0, y, 0, screen.root_depth, row)?;
                }
            }
            Event::KeyPress(_) | Event::ButtonPress(_) => return Ok(()),
            _ => {}
        }
    }
}
