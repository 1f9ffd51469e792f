//! The pictures of the course's games, for a student to use in their own.

use std::sync::Arc;

use eframe::egui::{CursorIcon, Role, ScrollArea, Sense, TextureHandle, Ui, Vec2, WidgetInfo};

use super::preview;
use crate::app::command::{Action, FileWork};
use crate::app::kit::widgets;
use crate::course::Course;
use crate::folder::Folder;
use crate::project::{is_picture, last_part};
use crate::views::theme::{self, Theme};
use crate::words::t;

const SIDE: f32 = 60.0;

struct Sprite {
    name: String,
    bytes: Arc<[u8]>,
    /// Decoded when it first comes into sight.
    texture: Option<Option<TextureHandle>>,
}

pub struct Sprites(Vec<Sprite>);

impl Sprites {
    pub fn of(course: &Course) -> Self {
        let mut sprites: Vec<Sprite> = Vec::new();
        for page in course.chapters.iter().filter_map(|chapter| chapter.pages.first()) {
            let Folder::Memory(files) = &page.folder else { continue };
            for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with("data/") && is_picture(name)) {
                if sprites.iter().all(|sprite| sprite.bytes != *bytes) {
                    sprites.push(Sprite { name: last_part(name).to_owned(), bytes: bytes.clone(), texture: None });
                }
            }
        }
        Self(sprites)
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Action> {
        widgets::muted(ui, t!("sprites-help"));
        let mut chosen = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for sprite in &mut self.0 {
                    if sprite.show(ui) {
                        chosen = Some(Action::File(FileWork::Add(sprite.name.clone(), sprite.bytes.clone())));
                    }
                }
            });
        });
        chosen
    }
}

impl Sprite {
    /// True if it was clicked.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let theme = Theme::of(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.name));
        ui.painter().rect_filled(
            rect,
            theme::RADIUS,
            if response.hovered() { theme.accent.wash } else { theme.backdrop },
        );
        if ui.is_rect_visible(rect)
            && let Some(texture) = self.texture.get_or_insert_with(|| crate::views::load_picture(ui.ctx(), &self.bytes))
        {
            preview::paint(ui, texture, preview::fitted(texture, rect.shrink(6.0)));
        }
        widgets::focus_ring(ui, &response);
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(&self.name).clicked()
    }
}
