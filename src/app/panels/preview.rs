//! In place of the editor: a picture, or why a file cannot be shown.

use eframe::egui::{Color32, Frame, Id, Rect, Role, Sense, TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::kit::{prose, widgets};
use crate::app::state::project::Project;
use crate::project::{is_picture, picture_usage};
use crate::syntax::ProgramKind;
use crate::views::theme::{self, Theme};
use crate::words::t;

const LARGEST_SCALE: f32 = 8.0;

/// The name and the look at the folder that it was read at, and the picture with its true size.
type Loaded = ((String, u64), Option<(TextureHandle, (u32, u32))>);

/// A small picture is enlarged by a whole number, so that its pixels stay square.
pub fn fitted(texture: &TextureHandle, room: Rect) -> Rect {
    let scale = (room.size() / texture.resolution_vec2()).min_elem().clamp(0.0, LARGEST_SCALE);
    Rect::from_center_size(
        room.center().round(),
        texture.resolution_vec2() * if scale > 1.0 { scale.floor() } else { scale },
    )
}

pub fn paint(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
}

fn load(ui: &Ui, project: &Project) -> Option<(TextureHandle, (u32, u32))> {
    let (id, key) = (Id::unique("preview"), (project.shown().name().to_owned(), project.looks()));
    if let Some((_, picture)) = ui.data(|data| data.get_temp::<Loaded>(id)).filter(|(known, _)| *known == key) {
        return picture;
    }
    let picture = project.folder().read(&key.0).ok().and_then(|bytes| {
        let size = image::ImageReader::new(std::io::Cursor::new(&bytes)).with_guessed_format().ok()?.into_dimensions();
        Some((crate::views::load_picture(ui.ctx(), &bytes)?, size.ok()?))
    });
    ui.data_mut(|data| data.insert_temp::<Loaded>(id, (key, picture.clone())));
    picture
}

pub fn show(ui: &mut Ui, project: &Project, kind: ProgramKind, fault: &str) {
    let (theme, name) = (Theme::of(ui.ctx()), project.shown().name());
    Frame::new().inner_margin(theme::PADDING).show(ui, |ui| {
        let Some((texture, (width, height))) = is_picture(name).then(|| load(ui, project)).flatten() else {
            let message = if is_picture(name) {
                t!("file-not-picture", name = name)
            } else {
                t!("file-not-shown", cause = fault)
            };
            return prose::message(ui, &message);
        };
        widgets::muted(ui, t!("file-picture-use", width = width, height = height));
        let kind = if name.starts_with("images/") && !kind.has_canvas() { ProgramKind::PygameZero } else { kind };
        prose::listing(ui, &picture_usage(name, kind), true);
        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let rect = fitted(&texture, room.shrink(theme::GAP));
        // Squares show where it is see-through.
        const SQUARE: f32 = 16.0;
        let squares = (rect.size() / SQUARE).ceil();
        for (column, row) in (0..squares.x as usize).flat_map(|x| (0..squares.y as usize).map(move |y| (x, y))) {
            let square = Rect::from_min_size(rect.min + vec2(column as f32, row as f32) * SQUARE, Vec2::splat(SQUARE));
            ui.painter().rect_filled(square.intersect(rect), 0, [theme.surface, theme.border][(column + row) % 2]);
        }
        paint(ui, &texture, rect);
    });
}
