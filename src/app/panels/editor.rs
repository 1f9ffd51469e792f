//! The code editor, with line numbers, breakpoints, and the current step marked.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    self, Align2, Event, Frame, Galley, Id, Key, Margin, Pos2, Rect, Role, ScrollArea, Sense, Shape, Stroke,
    TextBuffer, TextEdit, Ui, WidgetInfo, pos2, vec2,
};

use super::{Stage, counts};
use crate::app::command::{Action, Command};
use crate::app::kit::highlight::LINE_HEIGHT;
use crate::app::kit::icons::Icon;
use crate::app::kit::{listings, widgets};
use crate::app::state::editing::{self, Edit};
use crate::app::state::fold::Fold;
use crate::app::state::panes::EditorPane;
use crate::app::state::stepper::Stride;
use crate::course::{GAP, Link, set_up_lines};
use crate::recording::{Direction, Moment};
use crate::views::theme::{self, Theme};
use crate::words::t;

const GUTTER: f32 = 38.0 + counts::WIDTH;

/// The part of a file that is on show.
struct Sheet {
    text: String,
    hidden: Fold,
    is_main: bool,
    /// Its number in the recording.
    file: Option<usize>,
    /// The step's code and the error's, in bytes of the whole file.
    current: Option<Range<usize>>,
    error: Option<Range<usize>>,
}

impl Sheet {
    fn characters(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let count = |at: usize| Some(self.text.get(..at.checked_sub(self.hidden.bytes)?)?.chars().count());
        Some(count(span.start)?..count(span.end)?)
    }
}

/// Draws the bar above the code, if there is one, and says what to show under it.
fn choose(ui: &mut Ui, stage: &mut Stage) -> Sheet {
    let theme = Theme::of(ui.ctx());
    let site = stage.site();
    let place = stage.failure().and_then(|failure| failure.place.as_ref());
    let main = stage.bench.stepper().map_or("", |stepper| stepper.program().name());
    let file = place.map(|place| &place.file).or_else(|| Some(&stage.recording()?.files[site?.file]));
    let mut current = site.filter(|_| place.is_none()).map(|site| site.span.clone());
    let mut error = place.map(|place| place.span.clone());
    let files = stage.recording().map_or(&[][..], |recording| &recording.files);
    let number = |name: &str| files.iter().position(|file| file.name == name);
    let own = number(main);
    let back = Some((Icon::BACK, theme.accent.ink));
    match file.filter(|file| file.name != main) {
        Some(_) if stage.bench.panes.editor.typing_below.is_some() => {
            current = None;
            error = None;
        }
        Some(file) => {
            let out = Command::Stride(Stride::Out, Direction::Forward);
            if widgets::row(ui, back, &t!("editor-other-file", name = file.name.as_str()), &out.label(), true).clicked()
            {
                stage.actions.push(out.into());
            }
            let (text, file) = (file.text.clone(), number(&file.name));
            return Sheet { text, hidden: Fold::default(), is_main: false, file, current, error };
        }
        None => {}
    }
    if let Some(tab) = stage.answer_tab.filter(|_| !stage.bench.document().can_edit() && !stage.manner.is_presenting())
        && widgets::row(ui, back, &t!("editor-to-answer"), &t!("editor-copy"), true).clicked()
    {
        stage.actions.push(Action::Tab(tab));
    }
    let marked = error.as_ref().or(current.as_ref().filter(|_| stage.cursor > 0));
    let hidden = Fold::of(stage.bench, marked.map(|span| span.start));
    let lines = set_up_lines(stage.bench.text());
    if lines > 0 && !stage.manner.is_presenting() {
        let icon = if hidden.bytes > 0 { Icon::FORWARD } else { Icon::DOWN };
        let note = t!("editor-lines", count = lines);
        if widgets::row(ui, Some((icon, theme.muted)), &t!("editor-set-up"), &note, false).clicked() {
            stage.actions.push(Command::SetUp.into());
        }
    }
    Sheet { text: stage.bench.text()[hidden.bytes..].to_owned(), hidden, is_main: true, file: own, current, error }
}

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let mut sheet = choose(ui, stage);
    let can_edit = sheet.is_main && stage.bench.document().can_edit();
    // Each view of a text has an undo history of its own. Nothing else may change the id, or typing would stop.
    let view = (stage.bench.document().identity(), sheet.is_main, sheet.hidden.bytes > 0);
    let id = if can_edit { Id::unique(view) } else { ui.scope_id().with(view) };
    if std::mem::take(&mut stage.bench.panes.editor.wants_focus) && can_edit {
        focus(ui, id, &sheet.text);
    }
    if can_edit {
        special_keys(ui, id, &mut sheet.text, &mut stage.bench.panes.editor);
    }
    let (size, is_typed_in) = (ui.available_size(), can_edit && ui.memory(|memory| memory.has_focus(id)));
    let imported = stage.recording().into_iter().flat_map(|recording| recording.files.iter().skip(1));
    listings::prepare(ui, imported.map(|file| file.text.as_str()));
    ScrollArea::both().id_salt(id).auto_shrink(false).show(ui, |ui| {
        let behind = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| listings::galley(ui, text.as_str(), is_typed_in);
        let shown = sheet.text.clone();
        let mut fixed = shown.as_str();
        let buffer: &mut dyn TextBuffer = if can_edit { &mut sheet.text } else { &mut fixed };
        let frame = Frame::new().inner_margin(Margin { left: 4, right: 4, top: 8, bottom: 8 });
        let edit = TextEdit::multiline(buffer)
            .id(id)
            .code_editor()
            .frame(frame)
            .layouter(&mut layouter)
            .desired_width(0.0)
            .clip_text(false)
            .min_size(size - vec2(GUTTER, 0.0));
        let indented = Frame::new().inner_margin(Margin { left: GUTTER as i8, ..Margin::ZERO });
        let output = indented.show(ui, |ui| edit.show(ui)).inner;
        output.response.response.clone().accessible_name(t!("editor-name", name = stage.bench.title()));
        if let Some(cursor) = output.cursor_range.filter(|_| sheet.is_main) {
            stage.bench.panes.editor.caret = sheet.hidden.lines
                + 1
                + sheet.text.chars().take(cursor.primary.index.0).filter(|&character| character == '\n').count() as u32;
        }
        let page = Page { galley: output.galley, origin: output.galley_pos, width: ui.clip_rect().x_range() };
        ui.painter().set(behind, Shape::Vec(page.marks(ui, stage, &sheet)));
        page.gutter(ui, stage, &sheet);
        if let Some(file) = sheet.file {
            let in_sight = |line| page.line(&sheet, line).filter(|line| ui.is_rect_visible(*line));
            counts::show(ui, stage, file, |line| Some(in_sight(line)?.with_min_x(page.origin.x - counts::WIDTH - 5.0)));
        }
    });
    let above = stage.bench.text()[..sheet.hidden.bytes].to_owned();
    if can_edit && stage.bench.text()[above.len()..] != sheet.text {
        stage.bench.edit(format!("{above}{}", sheet.text));
    }
    let is_typed_in = can_edit && ui.memory(|memory| memory.has_focus(id));
    stage.bench.panes.editor.typing_below = is_typed_in.then_some(above);
}

/// Puts the cursor where the student will want to type: on a gap, or on a placeholder.
fn focus(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let placeholder = [GAP, "pass\n", "...\n"].into_iter().find_map(|word| Some((text.find(word)?, word.trim().len())));
    if let Some((at, length)) = placeholder {
        let start = text[..at].chars().count();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(start), CCursor::new(start + length))));
        state.store(ui.ctx(), id);
    }
    ui.memory_mut(|memory| memory.request_focus(id));
}

fn edit_of(event: &Event) -> Option<Edit> {
    let Event::Key { key, modifiers, pressed: true, .. } = event else { return None };
    match key {
        _ if modifiers.command || modifiers.alt => None,
        Key::Enter => Some(Edit::NewLine),
        Key::Tab => Some(if modifiers.shift { Edit::Outdent } else { Edit::Indent }),
        Key::Backspace => Some(Edit::Backspace),
        _ => None,
    }
}

/// Does the keys that mean more in Python than in a text box. The pacer gives them frames of their own.
fn special_keys(ui: &Ui, id: Id, text: &mut String, pane: &mut EditorPane) {
    let mut edits = Vec::from_iter(std::mem::take(&mut pane.wants_comment).then_some(Edit::Comment));
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.input_mut(|input| {
            edits.extend(input.events.iter().filter_map(edit_of));
            // Windows reports AltGr as Ctrl and Alt, which must not select all or undo.
            let is_alt_gr =
                |event: &Event| matches!(event, Event::Key { modifiers, .. } if modifiers.ctrl && modifiers.alt);
            input.events.retain(|event| edit_of(event).is_none() && !is_alt_gr(event));
        });
    }
    for edit in edits {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let byte = |index: egui::text::CharIndex| text.char_indices().nth(index.0).map_or(text.len(), |(at, _)| at);
        let characters = state.cursor.char_range().map(|range| range.as_sorted_char_range());
        let selection = characters.map_or(text.len()..text.len(), |range| byte(range.start)..byte(range.end));
        let selection = editing::apply(edit, text, selection);
        let [start, end] = [selection.start, selection.end].map(|at| CCursor::new(text[..at].chars().count()));
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui.ctx(), id);
        pane.wants_caret_shown = true;
    }
}

/// The laid-out text on the screen.
struct Page {
    galley: Arc<Galley>,
    origin: Pos2,
    width: egui::Rangef,
}

impl Page {
    fn line(&self, sheet: &Sheet, line: u32) -> Option<Rect> {
        let row = self.galley.rows.get(line.checked_sub(sheet.hidden.lines + 1)? as usize)?;
        Some(Rect::from_x_y_ranges(self.width, row.rect().translate(self.origin.to_vec2()).y_range()))
    }

    fn boxes(&self, sheet: &Sheet, span: &Range<usize>) -> Vec<Rect> {
        let boxes =
            sheet.characters(span).map(|characters| widgets::boxes(&self.galley, characters)).unwrap_or_default();
        boxes.into_iter().map(|part| part.translate(self.origin.to_vec2())).collect()
    }

    /// What goes behind the text. Also scrolls to a step that has just been reached.
    fn marks(&self, ui: &Ui, stage: &mut Stage, sheet: &Sheet) -> Vec<Shape> {
        let theme = Theme::of(ui.ctx());
        let across = |part: &Rect| Rect::from_x_y_ranges(self.width, part.y_range());
        let mut shapes = Vec::new();
        let (span, tone) =
            if sheet.error.is_some() { (&sheet.error, theme.bad) } else { (&sheet.current, theme.accent) };
        let boxes = span.as_ref().map(|span| self.boxes(sheet, span)).unwrap_or_default();
        for part in &boxes {
            shapes.push(Shape::rect_filled(across(part), 0, tone.wash));
            if sheet.error.is_some() {
                let wave = (0..=(part.width() / 3.0) as usize).map(|index| {
                    pos2(part.left() + index as f32 * 3.0, part.bottom() - 1.0 - (index % 2) as f32 * 2.5)
                });
                shapes.push(Shape::line(wave.collect(), Stroke::new(1.5, tone.ink)));
            }
        }
        if let Some(first) = boxes.first() {
            let at = pos2(self.width.min + 3.0, first.center().y);
            shapes.push(Shape::convex_polygon(
                vec![at - vec2(0.0, 6.0), at + vec2(9.0, 0.0), at + vec2(0.0, 6.0)],
                tone.ink,
                Stroke::NONE,
            ));
            let moment = stage.spot();
            let before = std::mem::replace(&mut stage.bench.panes.editor.followed, moment);
            if before != moment {
                // A line that is out of sight is brought well in, with what follows it.
                let context = if before.is_some() && ui.clip_rect().y_range().contains(first.center().y) {
                    LINE_HEIGHT * 2.0
                } else {
                    ui.clip_rect().height() * 0.4
                };
                let line = Rect::from_x_y_ranges(self.origin.x - GUTTER - 4.0..=self.origin.x, first.y_range());
                // Animated scrolls add up when steps come quickly, and overshoot.
                ui.scroll_to_rect_animation(
                    line.expand2(vec2(0.0, context.min(ui.clip_rect().height() * 0.4))),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
        }
        if let Some(line) = self
            .line(sheet, stage.bench.panes.editor.caret)
            .filter(|_| std::mem::take(&mut stage.bench.panes.editor.wants_caret_shown))
        {
            ui.scroll_to_rect(
                line.with_min_x(self.origin.x - GUTTER - 4.0).with_max_x(self.origin.x).expand2(vec2(0.0, LINE_HEIGHT)),
                None,
            );
        }
        let named = match &stage.pointed {
            Some(Link::Line(code) | Link::At(Moment::Line(code, _))) if sheet.is_main => {
                Moment::line_of(code, stage.bench.text())
            }
            _ => {
                let link = stage.bench.panes.chain.as_ref().and_then(|chain| chain.lit(stage.cursor));
                let site = link.zip(stage.recording()).map(|(link, recording)| recording.site(link.site));
                site.filter(|site| Some(site.file) == sheet.file).map(|site| site.line)
            }
        };
        let is_current = |line: &Rect| boxes.iter().any(|part| line.contains(part.center()));
        if let Some(line) = named.and_then(|line| self.line(sheet, line)).filter(|line| !is_current(line)) {
            shapes.push(Shape::rect_filled(line, 0, theme.spotlight));
            if !ui.clip_rect().contains(line.center())
                && (stage.pointed.is_some() || !ui.rect_contains_pointer(ui.clip_rect()))
            {
                ui.scroll_to_rect(line.expand2(vec2(0.0, LINE_HEIGHT)), None);
            }
        }
        let pointer = ui
            .ctx()
            .pointer_hover_pos()
            .filter(|_| stage.manner.is_presenting() && ui.rect_contains_pointer(ui.clip_rect()));
        let under_pointer = pointer
            .and_then(|at| self.line(sheet, sheet.hidden.lines + 1 + ((at.y - self.origin.y) / LINE_HEIGHT) as u32));
        shapes.extend(
            under_pointer.map(|line| Shape::rect_filled(line.with_min_x(self.origin.x - 4.0), 0, theme.spotlight)),
        );
        for (at, _) in sheet.text.match_indices(GAP).take(100).filter(|_| stage.bench.exercise().is_some()) {
            let start = sheet.hidden.bytes + at;
            shapes.extend(
                self.boxes(sheet, &(start..start + GAP.len()))
                    .into_iter()
                    .map(|gap| Shape::rect_filled(gap, 4, theme.spotlight)),
            );
        }
        shapes
    }

    fn gutter(&self, ui: &Ui, stage: &mut Stage, sheet: &Sheet) {
        let theme = Theme::of(ui.ctx());
        let first = ((ui.clip_rect().top() - self.origin.y) / LINE_HEIGHT).max(0.0) as u32 + sheet.hidden.lines + 1;
        let lines = (first..).map_while(|number| {
            Some((number, self.line(sheet, number).filter(|line| line.top() < ui.clip_rect().bottom())?))
        });
        for (number, line) in lines {
            let rect = Rect::from_x_y_ranges(
                self.origin.x - GUTTER + 6.0..=self.origin.x - counts::WIDTH - 4.0,
                line.y_range(),
            )
            .shrink2(vec2(0.0, 1.0));
            let is_set = sheet.is_main && stage.bench.stops().is_on(number);
            let response = ui.interact(
                rect,
                ui.scope_id().with(number),
                if sheet.is_main { Sense::CLICK } else { Sense::hover() },
            );
            response.widget_info(|| {
                WidgetInfo::selected(Role::CheckBox, true, is_set, t!("editor-breakpoint", line = number))
            });
            if is_set || response.hovered() && sheet.is_main {
                ui.painter().rect_filled(rect, 9, if is_set { theme.bad.ink } else { theme.bad.wash });
            }
            ui.painter().text(
                rect.right_center() - vec2(4.0, 0.0),
                Align2::RIGHT_CENTER,
                number,
                theme::mono(11.0),
                if is_set { theme.on_ink } else { theme.muted },
            );
            if response.clicked() {
                stage.bench.stops_mut().toggle(number);
            }
        }
    }
}
