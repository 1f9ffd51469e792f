//! Lays out prose, with phrases that answer to the pointer and to the current step.

use std::sync::Arc;

use eframe::egui::epaint::text::Glyph;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, Frame, Galley, Grid, Label, Margin, OpenUrl, Rect, RichText, Role, ScrollArea,
    Sense, Shape, Stroke, TextureHandle, Ui, WidgetInfo, pos2, vec2,
};

use super::{direction, highlight, widgets};
use crate::app::command::Action;
use crate::course::{Block, Content, Course, Image, Level, Link, Span};
use crate::text::{columns, is_chinese};
use crate::views::theme::{self, Theme};
use crate::words::t;

/// What a page's links are tied to.
pub struct Ties<'a> {
    pub course: &'a Course,
    /// The source of the line that is about to run.
    pub running: Option<&'a str>,
    /// The link that is being pointed at.
    pub pointed: &'a mut Option<Link>,
    pub shows_notes: bool,
    pub actions: &'a mut Vec<Action>,
}

pub fn job(theme: &Theme, spans: &[Span], size: f32, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut after_code = false;
    for span in spans {
        let (size, height, valign) = match span.level {
            Level::Normal => (size, size * 1.5, Align::Center),
            Level::Superscript => (size * 0.75, size * 1.1, Align::Min),
            Level::Subscript => (size * 0.75, size * 0.95, Align::Max),
        };
        let font = match span {
            Span { code: true, .. } => theme::mono(size - 1.5),
            Span { bold: true, .. } => theme::bold(size),
            Span { italic: true, .. } => theme::italic(size),
            _ => theme::regular(size),
        };
        let colour = match &span.link {
            Some(Link::Term(_)) | None => colour,
            Some(_) => theme.accent.ink,
        };
        let mut format = TextFormat { line_height: Some(height.round()), valign, ..TextFormat::simple(font, colour) };
        if span.code {
            (format.background, format.background_corner_radius, format.background_margin) =
                (theme.muted.gamma_multiply(0.14), 4.into(), Margin::symmetric(1, 0));
        }
        // A short piece of code is not broken across lines.
        let text =
            if span.code && span.text.len() <= 30 { span.text.replace(' ', "\u{a0}") } else { span.text.clone() };
        let is_edge = span.code || std::mem::take(&mut after_code);
        after_code = span.code;
        job.append(&text, if is_edge { 2.0 } else { 0.0 }, format);
    }
    job
}

/// egui will end a row on an opening Chinese bracket. A slightly narrower text usually breaks elsewhere.
pub fn wrapped(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    let narrowed = |by: f32| {
        let mut job = job.clone();
        job.wrap.max_width -= by;
        direction::layout(ui.ctx(), job)
    };
    let is_opening = |glyph: &Glyph| "（“‘《【".contains(glyph.chr);
    let is_tidy = |text: &Arc<Galley>| !text.rows.iter().any(|row| row.glyphs.last().is_some_and(is_opening));
    let tries = if job.text.contains(is_chinese) { &[0.0, 8.0, 16.0, 24.0, 32.0][..] } else { &[] };
    tries.iter().map(|&by| narrowed(by)).find(is_tidy).unwrap_or_else(|| narrowed(0.0))
}

/// A sentence in which `backticks` mark code.
pub fn message(ui: &mut Ui, text: &str) {
    let theme = Theme::of(ui.ctx());
    let mut job = job(theme, &Span::message(text), theme::NORMAL, theme.text);
    job.wrap.max_width = ui.available_width();
    ui.add(Label::new(wrapped(ui, job)));
}

fn paragraph(ui: &mut Ui, spans: &[Span], size: f32, ties: &mut Ties) {
    let theme = Theme::of(ui.ctx());
    let mut job = job(theme, spans, size, theme.text);
    job.wrap.max_width = ui.available_width();
    let text = wrapped(ui, job);
    let behind = ui.painter().add(Shape::Noop);
    let (rect, response) = ui.allocate_exact_size(text.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.text()));
    ui.painter().galley(rect.min, text.clone(), theme.text);

    let (mut start, mut glows) = (0, Vec::new());
    for phrase in spans.chunk_by(|a, b| a.link == b.link) {
        let words = Span::join(phrase);
        let characters = start..start + words.chars().count();
        start = characters.end;
        let Some(link) = &phrase[0].link else { continue };
        let boxes: Vec<Rect> = widgets::boxes(&text, characters.clone())
            .into_iter()
            .map(|part| part.translate(rect.min.to_vec2()))
            .collect();
        let part = |(index, &part): (usize, &Rect)| {
            let response = ui.interact(
                part,
                response.id.with((characters.start, index)),
                if index == 0 { Sense::click() } else { Sense::CLICK },
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Link, true, &words));
            response
        };
        let parts: Vec<_> = boxes.iter().enumerate().map(part).collect();
        let pointed = parts.iter().find(|part| part.hovered() || part.has_focus());
        let is_running = matches!(link, Link::Line(code) if ties.running.is_some_and(|line| line.contains(code)));
        for part in &boxes {
            let underline = [part.left_bottom() - vec2(0.0, 2.0), part.right_bottom() - vec2(0.0, 2.0)];
            match link {
                Link::At(_) | Link::Page(_) | Link::Web(_) => {
                    ui.painter().extend([Shape::line_segment(underline, Stroke::new(1.0, theme.accent.ink))])
                }
                Link::Term(_) => ui.painter().extend(Shape::dotted_line(&underline, theme.muted, 3.5, 0.8)),
                _ => ui.painter().extend(Shape::dashed_line(&underline, Stroke::new(1.0, theme.accent.ink), 3.0, 2.5)),
            }
            if pointed.is_some() || is_running {
                glows.push(Shape::rect_filled(
                    part.expand2(vec2(2.0, 0.0)),
                    4,
                    if pointed.is_some() { theme.spotlight } else { theme.accent.wash },
                ));
            }
        }
        let Some(part) = pointed else { continue };
        if part.gained_focus() {
            part.scroll_to_me(None);
        }
        *ties.pointed = Some(link.clone());
        match link {
            Link::Term(name) if let Some(term) = ties.course.term(name) => part.show_tooltip_ui(|ui| {
                ui.set_max_width(280.0);
                widgets::heading(ui, &term.name, theme::NORMAL);
                message(ui, &term.definition);
            }),
            Link::At(moment) if part.clicked() => ties.actions.push(Action::Moment(moment.clone())),
            Link::Page(id) if part.clicked() => ties.actions.push(Action::Open(id.clone())),
            Link::Web(address) if part.clicked() => ui.ctx().open_url(OpenUrl::new_tab(address)),
            Link::Web(address) => {
                part.show_tooltip_text(address);
                part.clone().on_hover_cursor(CursorIcon::PointingHand);
            }
            Link::At(_) | Link::Page(_) if part.hovered() => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            _ => {}
        }
    }
    ui.painter().set(behind, Shape::Vec(glows));
}

/// Code that shrinks a little to fit, and then wraps.
pub fn listing(ui: &mut Ui, text: &str, is_python: bool) {
    let theme = Theme::of(ui.ctx());
    Frame::new().fill(theme.code).stroke(theme.line()).corner_radius(theme::RADIUS).inner_margin(8).show(ui, |ui| {
        let longest = crate::text::longest_line(text).max(1);
        let size = (ui.available_width() / (longest as f32 * theme::character_width(1.0)) * 2.0).floor() / 2.0;
        let (text, size) = (text.trim_end(), size.clamp(10.5, theme::CODE));
        ui.take_available_width();
        let plain = || Label::new(RichText::new(text).font(theme::mono(size)).line_height(Some(size * 1.5)));
        ui.add(if is_python { Label::new(highlight::job(ui.ctx(), text, size)) } else { plain() }.wrap());
    });
}

/// Draws any block but an exercise, which is the page's to place.
pub fn block(ui: &mut Ui, block: &Block, size: f32, ties: &mut Ties) {
    let theme = Theme::of(ui.ctx());
    if matches!(block.content, Content::Note(_)) && !ties.shows_notes {
        return;
    }
    let indent = Frame::new().inner_margin(Margin { left: block.depth.min(5) as i8 * 20, ..Margin::ZERO });
    let shown = indent.show(ui, |ui| match &block.content {
        Content::Paragraph(spans) | Content::Item(_, spans) => paragraph(ui, spans, size, ties),
        Content::Quote(spans) => widgets::callout(ui, theme.accent, |ui| paragraph(ui, spans, size, ties)),
        Content::Heading(spans) => {
            ui.add_space(theme::GAP);
            widgets::heading(ui, &Span::join(spans), theme::HEADING);
        }
        Content::Code { language, text } => listing(ui, text, matches!(language.as_str(), "python" | "py")),
        Content::Table(rows) => table(ui, rows, block.line, ties),
        Content::Image(own) => image(ui, own),
        Content::Note(note) => widgets::callout(ui, theme.write, |ui| {
            widgets::caption(ui, &t!("note"));
            for inner in &note.blocks {
                self::block(ui, inner, theme::NORMAL, ties);
            }
        }),
        Content::Exercise(_) => {}
    });
    if let Content::Item(number, _) = block.content {
        let at = shown.response.rect.left_top() + vec2(f32::from(indent.inner_margin.left) - 6.0, size * 0.75);
        ui.painter().text(
            at,
            Align2::RIGHT_CENTER,
            number.map_or("•".to_owned(), |number| format!("{number}.")),
            theme::bold(size - 1.0),
            theme.accent.ink,
        );
    }
}

/// At its own size if there is room, and on white, which is what most are drawn for.
fn image(ui: &mut Ui, image: &Image) {
    type Loaded = (Arc<[u8]>, Option<TextureHandle>);
    let id = eframe::egui::Id::unique((&image.source, image.bytes.len()));
    let known = ui.data(|data| data.get_temp::<Loaded>(id)).filter(|(bytes, _)| Arc::ptr_eq(bytes, &image.bytes));
    let (_, texture) = known.unwrap_or_else(|| {
        let loaded = (image.bytes.clone(), crate::views::load_picture(ui.ctx(), &image.bytes));
        ui.data_mut(|data| data.insert_temp::<Loaded>(id, loaded.clone()));
        loaded
    });
    let Some(texture) = texture else { return widgets::muted(ui, &image.description) };
    let size = texture.resolution_vec2() * (ui.available_width() / texture.resolution_vec2().x).min(1.0);
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
    let name = if image.description.is_empty() { &image.source } else { &image.description };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let rect = Rect::from_center_size(room.center(), size);
    ui.painter().rect_filled(rect, 0, Color32::WHITE);
    ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
}

/// Columns share the width by how much each has to say.
fn table(ui: &mut Ui, rows: &[Vec<Vec<Span>>], line: u32, ties: &mut Ties) {
    let theme = Theme::of(ui.ctx());
    let count = rows.first().map_or(0, Vec::len);
    let need = |column: usize| {
        let texts: Vec<_> = rows.iter().filter_map(|row| row.get(column)).map(|cell| Span::join(cell)).collect();
        let words = texts.iter().flat_map(|text| text.split(|letter| letter == ' ' || is_chinese(letter)));
        let longest = texts.iter().map(|text| columns(text)).max().unwrap_or(0);
        // A column of Chinese can break anywhere, but is hard to read at less than a few characters.
        let longest_word = words.map(columns).max().unwrap_or(0).max(longest.min(6));
        (longest_word as f32 * 7.6 + 4.0, (longest - longest_word) as f32 + 0.1)
    };
    let needs: Vec<_> = (0..count).map(need).collect();
    let (least, wanted) = needs.iter().fold((0.0, 0.0), |sum, need| (sum.0 + need.0, sum.1 + need.1));
    let spare = (ui.available_width() - least - count as f32 * 10.0).max(0.0);
    ScrollArea::horizontal().id_salt(line).auto_shrink([false, true]).show(ui, |ui| {
        Grid::new(line).spacing([10.0, 8.0]).min_col_width(0.0).show(ui, |ui| {
            for (index, row) in rows.iter().enumerate() {
                if index > 0 {
                    ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top() - 4.0, theme.line());
                }
                for (cell, (least, share)) in row.iter().zip(&needs) {
                    let spans: Vec<_> =
                        cell.iter().map(|span| Span { bold: span.bold || index == 0, ..span.clone() }).collect();
                    ui.vertical(|ui| {
                        ui.set_width(least + spare * share / wanted);
                        paragraph(ui, &spans, 13.5, ties);
                    });
                }
                ui.end_row();
            }
        });
    });
}
