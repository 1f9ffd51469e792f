//! The code editor. The text box is egui's; all that makes it a Python editor is laid around it.

mod bar;
mod hints;
mod keys;
mod menu;
mod page;
mod warnings;

use std::ops::Range;

use eframe::egui::text::CCursor;
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    Event, EventFilter, Frame, Id, ImeEvent, Margin, Popup, ScrollArea, Shape, TextBuffer, TextEdit, Ui, vec2,
};
use page::Page;

use super::{Room, Stage, counts};
use crate::app::command::{Action, Command};
use crate::app::kit::direction;
use crate::app::kit::highlight::LINE_HEIGHT;
use crate::app::kit::icons::Icon;
use crate::app::kit::{listings, widgets};
use crate::app::state::fold::Fold;
use crate::app::state::stepper::Stride;
use crate::course::set_up_lines;
use crate::project::is_python;
use crate::recording::{Direction, SourceFile};
use crate::views::theme::Theme;
use crate::words::t;

const GUTTER: f32 = 42.0 + counts::WIDTH;

/// The part of a file that is on show.
struct Sheet {
    name: String,
    text: String,
    hidden: Fold,
    is_main: bool,
    is_python: bool,
    can_edit: bool,
    /// Its number in the recording.
    file: Option<usize>,
    /// The step's code and the error's. These and all other spans count the bytes of the whole file.
    current: Option<Range<usize>>,
    error: Option<Range<usize>>,
}

impl Sheet {
    fn of(stage: &Stage) -> Self {
        let (document, is_main) = (stage.bench.shown(), stage.bench.project().is_main_shown());
        let ran_as = stage.bench.stepper().filter(|_| is_main).map_or(document.name(), |it| it.program().name());
        let is_it = |file: &SourceFile| file.name == ran_as && file.text == document.text();
        let file = stage.recording().and_then(|recording| recording.files.iter().position(is_it));
        let place = stage.failure().and_then(|failure| failure.place.as_ref());
        let site = stage.site().filter(|site| place.is_none() && Some(site.file) == file);
        let current = site.map(|site| site.span.clone());
        let error = place.filter(|place| is_it(&place.file)).map(|place| place.span.clone());
        let marked = error.as_ref().or(current.as_ref().filter(|_| stage.cursor > 0));
        let hidden = Fold::of(stage.bench, marked.map(|span| span.start));
        Self {
            name: document.name().to_owned(),
            text: document.text()[hidden.bytes..].to_owned(),
            is_python: is_main || is_python(document.name()),
            can_edit: document.can_edit(),
            hidden,
            is_main,
            file,
            current,
            error,
        }
    }

    fn characters(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let count = |at: usize| Some(self.text.get(..at.checked_sub(self.hidden.bytes)?)?.chars().count());
        Some(count(span.start)?..count(span.end)?)
    }

    fn byte(&self, cursor: CCursor) -> usize {
        let mut rest = self.text.chars();
        if let Some(last) = cursor.index.0.checked_sub(1) {
            rest.nth(last);
        }
        self.hidden.bytes + self.text.len() - rest.as_str().len()
    }
}

/// The rows above the code that lead elsewhere.
fn signposts(ui: &mut Ui, stage: &mut Stage, sheet: &Sheet) {
    let theme = Theme::of(ui.ctx());
    let mut signpost = |icon, title: &str, note: &str, is_lit, action| {
        stage.actions.extend(widgets::row(ui, Some(icon), title, note, is_lit).clicked().then_some(action));
    };
    let back = (Icon::BACK, theme.accent.ink);
    let (is_presenting, has_tabs) = (stage.manner.is_presenting(), stage.room == Room::Beside);
    if !sheet.is_main && (is_presenting || !has_tabs) {
        let out = Command::Stride(Stride::Out, Direction::Forward);
        signpost(back, &t!("editor-other-file", name = sheet.name.as_str()), &out.label(), true, out.into());
    }
    if !sheet.is_main || is_presenting {
        return;
    }
    if let Some(tab) = stage.answer_tab.filter(|_| !sheet.can_edit) {
        signpost(back, &t!("editor-to-answer"), &t!("editor-copy"), true, Action::Tab(tab));
    }
    let lines = set_up_lines(stage.bench.text());
    if lines > 0 {
        let icon = if sheet.hidden.bytes > 0 { Icon::FORWARD } else { Icon::DOWN };
        signpost(
            (icon, theme.muted),
            &t!("editor-set-up"),
            &t!("editor-lines", count = lines),
            false,
            Command::SetUp.into(),
        );
    }
}

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    bar::show(ui, stage);
    warnings::show(ui, stage);
    let mut sheet = Sheet::of(stage);
    if keys::needs_fold(stage, &sheet) {
        stage.bench.toggle_set_up();
        sheet = Sheet::of(stage);
    }
    signposts(ui, stage, &sheet);
    // Each view of a text has an undo history of its own. Nothing else may change the id, or typing would stop.
    let view = (stage.bench.shown().identity(), sheet.hidden.bytes > 0);
    let id = if sheet.can_edit { Id::unique(view) } else { ui.scope_id().with(view) };
    let editor = &mut stage.bench.panes.editor;
    if editor.name != sheet.name {
        editor.name.clone_from(&sheet.name);
        // A file that was left in an earlier sitting opens where its cursor was.
        editor.wants_caret_shown |= editor.selections.contains_key(&sheet.name)
            && TextEdit::load_state(ui.ctx(), id).is_none()
            && (editor.is_held || sheet.current.is_none());
    }
    let pane = ui.scope_id();
    let imported = stage.recording().into_iter().flat_map(|recording| recording.files.iter().skip(1));
    let imported = imported.filter(|file| file.name != sheet.name);
    listings::prepare(ui, pane, imported.map(|file| (file.name.as_str(), file.text.as_str())));
    let size = ui.available_size();
    ScrollArea::both().id_salt(id).auto_shrink(false).show_viewport(ui, |ui, viewport| {
        let behind = ui.painter().add(Shape::Noop);
        let in_sight = (viewport.top() / LINE_HEIGHT - 2.0) as usize..(viewport.bottom() / LINE_HEIGHT + 2.0) as usize;
        let listed = if sheet.is_python && !is_python(&sheet.name) { ".py".to_owned() } else { sheet.name.clone() };
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            listings::galley(ui, pane, &listed, text.as_str(), in_sight.clone())
        };
        let edit = Edit { id, min_size: size - vec2(GUTTER, 0.0), layouter: &mut layouter };
        let page = edit.show(ui, stage, &mut sheet);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let mut shapes = page.marks(ui, stage, &sheet);
        shapes.extend(page.aids(ui, stage, &sheet, has_focus));
        ui.painter().set(behind, Shape::Vec(shapes));
        page.gutter(ui, stage, &sheet);
        if let Some(file) = sheet.file {
            let in_sight = |line| page.line(&sheet, line).filter(|line| ui.is_rect_visible(*line));
            counts::show(ui, stage, file, |line| Some(in_sight(line)?.with_min_x(page.origin.x - counts::WIDTH - 5.0)));
        }
        hints::show(ui, stage, &sheet, &page, has_focus);
    });
    let has_offer = stage.bench.panes.editor.assistant.offer().is_some() || Popup::is_any_open(ui.ctx());
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter(has_offer)));
    let is_typed_in = sheet.can_edit && ui.memory(|memory| memory.has_focus(id));
    stage.bench.panes.editor.typing_below =
        is_typed_in.then(|| stage.bench.shown().text()[..sheet.hidden.bytes].to_owned());
}

/// Escape closes the suggestions or the menu before it leaves the editor.
fn filter(has_offer: bool) -> EventFilter {
    EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: has_offer }
}

/// Puts the cursor where it was pressed or dragged, in a line that runs partly from right to left.
fn follow_pointer(ui: &Ui, id: Id, output: &mut TextEditOutput) {
    let Some((at, mut range)) = output.response.interact_pointer_pos().zip(output.state.cursor.char_range()) else {
        return;
    };
    let at = at - output.galley_pos;
    let (usual, wanted) = (output.galley.cursor_from_pos(at), direction::cursor_at(&output.galley, at));
    if range.primary == usual && usual != wanted {
        range.secondary =
            if range.is_empty() && ui.input(|it| it.pointer.any_pressed()) { wanted } else { range.secondary };
        range.primary = wanted;
        output.state.cursor.set_char_range(Some(range));
        output.state.clone().store(ui.ctx(), id);
    }
}

/// The text box itself.
struct Edit<'a> {
    id: Id,
    min_size: eframe::egui::Vec2,
    layouter: &'a mut dyn FnMut(&Ui, &dyn TextBuffer, f32) -> std::sync::Arc<eframe::egui::Galley>,
}

impl Edit<'_> {
    fn show(self, ui: &mut Ui, stage: &mut Stage, sheet: &mut Sheet) -> Page {
        keys::obey(ui, self.id, sheet, &mut stage.bench.panes.editor);
        let before = sheet.text.clone();
        let mut fixed = before.as_str();
        let buffer: &mut dyn TextBuffer = if sheet.can_edit { &mut sheet.text } else { &mut fixed };
        let edit = TextEdit::multiline(buffer)
            .id(self.id)
            .code_editor()
            .event_filter(filter(stage.bench.panes.editor.assistant.offer().is_some()))
            .frame(Frame::new().inner_margin(Margin { left: 4, right: 4, top: 8, bottom: 8 }))
            .layouter(self.layouter)
            .desired_width(0.0)
            .clip_text(false)
            .min_size(self.min_size);
        let indented = Frame::new().inner_margin(Margin { left: GUTTER as i8, ..Margin::ZERO });
        let mut output = indented.show(ui, |ui| edit.show(ui)).inner;
        follow_pointer(ui, self.id, &mut output);
        let response = output.response.response;
        let title = if sheet.is_main { stage.bench.title() } else { sheet.name.clone() };
        response.clone().accessible_name(t!("editor-name", name = title));

        let whole = stage.bench.shown().text();
        let is_changed = sheet.can_edit && whole[sheet.hidden.bytes..] != sheet.text;
        if is_changed {
            let text = format!("{}{}", &whole[..sheet.hidden.bytes], sheet.text);
            stage.bench.panes.editor.assistant.take_text(&text);
            stage.bench.edit(text);
        }
        let (old, pane) = (stage.bench.selection(), &mut stage.bench.panes.editor);
        if let Some(cursor) = output.state.cursor.char_range().filter(|_| ui.memory(|it| it.has_focus(self.id))) {
            let [start, end] = cursor.sorted_cursors().map(|cursor| sheet.byte(cursor));
            // egui drops the selection at a right click, which is meant to act on it.
            let is_for_menu = ui.input(|it| it.pointer.secondary_down() || it.pointer.secondary_released())
                || Popup::is_any_open(ui.ctx());
            if !(is_for_menu && !old.is_empty() && (old.start..=old.end).contains(&end)) {
                pane.selections.insert(sheet.name.clone(), start..end);
            } else {
                keys::select(ui, self.id, sheet, &old);
            }
            if is_changed && start == end {
                let is_text = |event: &Event| matches!(event, Event::Text(_) | Event::Ime(ImeEvent::Commit(_)));
                pane.assistant.typed(end, ui.input(|input| input.events.iter().any(is_text)));
            }
        }
        if response.clicked() && ui.input(|input| input.modifiers.command) {
            stage.actions.push(Command::Definition.into());
        }
        menu::show(&response, stage, sheet);
        Page { galley: output.galley, origin: output.galley_pos, width: ui.clip_rect().x_range() }
    }
}
