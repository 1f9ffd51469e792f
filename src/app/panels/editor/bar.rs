//! The strip above the code that finds and replaces, or goes to a line.

use std::ops::Range;

use eframe::egui::{Align, Frame, Id, Key, Layout, Margin, Modifiers, Panel, Response, TextEdit, Ui, vec2};

use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::panels::Stage;
use crate::app::state::panes::{Bar, EditorPane, Wish};
use crate::app::state::search::Search;
use crate::recording::Direction::{Back, Forward};
use crate::views::theme::{self, Theme};
use crate::words::t;

/// The file that the bar is about.
struct File<'a> {
    name: &'a str,
    text: &'a str,
    can_edit: bool,
}

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let Some(mut bar) = stage.bench.panes.editor.bar.take() else { return };
    let document = stage.bench.shown();
    let (name, text, can_edit) = (document.name().to_owned(), document.text().to_owned(), document.can_edit());
    let (file, pane) = (File { name: &name, text: &text, can_edit }, &mut stage.bench.panes.editor);
    let frame = Frame::new().fill(Theme::of(ui.ctx()).surface).inner_margin(Margin::symmetric(6, 4));
    let shown = Panel::top("bar").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        match &mut bar {
            Bar::Search(search) => find(ui, search, &file, pane),
            Bar::Line(typed) => go_to_line(ui, typed, &file, pane),
        }
    });
    if shown.inner {
        pane.bar = Some(bar);
    } else {
        pane.wishes.push(Wish::Focus);
    }
}

/// Its controls are added from the right.
fn row<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents).inner
}

/// It takes the rest of its row, and keeps the keyboard after Enter. Tab leads to the field named `next`. Gives
/// what was held with Enter, if that was pressed.
fn field(ui: &mut Ui, text: &mut String, name: String, next: Option<String>) -> (Response, Option<Modifiers>) {
    let id = Id::unique(&name);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let pressed = |key| {
        let held = |held: &Modifiers| has_focus && ui.input_mut(|input| input.consume_key(*held, key));
        [Modifiers::SHIFT, Modifiers::NONE].into_iter().find(held)
    };
    let entered = pressed(Key::Enter);
    let tabbed_to = next.as_ref().filter(|_| pressed(Key::Tab).is_some());
    let edit = TextEdit::singleline(text).id(id).font(theme::mono(theme::CODE)).hint_text(name.as_str());
    let edit = edit.lock_focus(next.is_some()).margin(vec2(8.0, 5.0)).desired_width(f32::INFINITY);
    let response = ui.add(edit).accessible_name(name);
    if let Some(next) = tabbed_to {
        ui.memory_mut(|memory| memory.request_focus(Id::unique(next)));
    }
    (response, entered)
}

fn toggle(ui: &mut Ui, label: String, name: String, is_on: &mut bool) {
    let button = Button::new(label).weight(if *is_on { Weight::Selected } else { Weight::Quiet });
    *is_on ^= button.show(ui).on_hover_text(&name).accessible_name(name).clicked();
}

/// These two give false when the bar is to close.
fn find(ui: &mut Ui, search: &mut Search, file: &File, pane: &mut EditorPane) -> bool {
    let selection = pane.selection(file.name, file.text);
    let is_new = search.update(file.text);
    let current = search.found().iter().position(|span| *span == selection);
    let first = || search.beside(selection.start, Forward).unwrap_or(selection.start..selection.start);
    let mut sought = (is_new || search.has_replaced).then(first);
    search.has_replaced = false;
    let stays_open = row(ui, |ui| {
        let is_closed = Button::icon_only(Icon::CLOSE, t!("find-close")).show(ui).clicked();
        if file.can_edit
            && search.replacement.is_none()
            && Button::icon_only(Icon::MORE, t!("command-replace")).show(ui).clicked()
        {
            search.replacement = Some(String::new());
        }
        toggle(ui, t!("find-word-short"), t!("find-word"), &mut search.query.is_whole_word);
        toggle(ui, t!("find-case-short"), t!("find-case"), &mut search.query.matches_case);
        let next = Button::icon_only(Icon::DOWN, t!("find-next")).show(ui).clicked();
        let previous = Button::icon_only(Icon::UP, t!("find-previous")).show(ui).clicked();
        let count = search.found().len();
        match current {
            _ if search.query.text.is_empty() => {}
            Some(index) => widgets::muted(ui, t!("find-place", place = (index + 1), count = count)),
            None => widgets::muted(ui, t!("find-count", count = count)),
        }
        ui.add_space(4.0);
        let next_field = search.replacement.as_ref().map(|_| t!("find-replacement"));
        let (field, entered) = field(ui, &mut search.query.text, t!("find"), next_field);
        if std::mem::take(&mut search.wants_focus) {
            widgets::focus(&field, 0..search.query.text.chars().count());
        }
        if previous || entered == Some(Modifiers::SHIFT) {
            sought = search.beside(selection.start, Back);
        } else if next || entered.is_some() {
            sought = search.beside(selection.end, Forward);
        }
        if field.changed() {
            ui.ctx().request_repaint();
        }
        !is_closed
    });
    if file.can_edit && replace(ui, search, current.map(|_| selection.clone()), pane) {
        sought = search.beside(selection.end, Forward);
    }
    if let Some(span) = sought {
        pane.select(file.name, span);
    }
    stays_open
}

/// True if a match must be found first.
fn replace(ui: &mut Ui, search: &mut Search, current: Option<Range<usize>>, pane: &mut EditorPane) -> bool {
    let Some(replacement) = &mut search.replacement else { return false };
    let (all, one) = row(ui, |ui| {
        let all = Button::new(t!("find-replace-all")).show(ui).clicked();
        let one = Button::new(t!("replace")).show(ui).clicked();
        (all, field(ui, replacement, t!("find-replacement"), None).1.is_some() || one)
    });
    let new = replacement.clone();
    let spans = if all { search.found().to_vec() } else { Vec::from_iter(current.filter(|_| one)) };
    if spans.is_empty() {
        return one;
    }
    pane.wishes.push(Wish::Replace(spans, new));
    search.has_replaced = !all;
    ui.ctx().request_repaint();
    false
}

fn go_to_line(ui: &mut Ui, typed: &mut String, file: &File, pane: &mut EditorPane) -> bool {
    row(ui, |ui| {
        let is_closed = Button::icon_only(Icon::CLOSE, t!("find-close")).show(ui).clicked();
        let starts = || [0].into_iter().chain(file.text.match_indices('\n').map(|(at, _)| at + 1));
        widgets::muted(ui, t!("line-range", count = starts().count()));
        ui.add_space(4.0);
        let (field, entered) = field(ui, typed, t!("line-number"), None);
        if typed.is_empty() && !field.has_focus() {
            field.request_focus();
        }
        let line = typed.trim().parse::<usize>().ok().filter(|_| entered.is_some());
        if let Some(start) = line.and_then(|line| starts().take(line.max(1)).last()) {
            let code = file.text.len() - file.text[start..].trim_start_matches([' ', '\t']).len();
            pane.select(file.name, code..code);
        }
        !is_closed && line.is_none() && !field.lost_focus()
    })
}
