//! The list of a project's files.

use eframe::egui::{Align, Frame, Key, Label, Layout, Margin, Panel, Popup, RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::app::command::{Action, Command, Errand, FileWork};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::app::state::panes::{FilesPane, Naming};
use crate::project::{is_picture, is_python, last_part};
use crate::views::theme::{self, Theme};
use crate::words::t;

const MENU: [Command; 5] = [
    Command::NewFile,
    Command::Choose(Errand::AddFile),
    Command::CoursePicture,
    Command::EarlierFiles,
    Command::Choose(Errand::Share),
];
const INDENT: f32 = 12.0;

struct Entry {
    name: String,
    is_main: bool,
    is_shown: bool,
    is_edited: bool,
}

pub fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let (project, pane) = (bench.project(), &bench.panes.files);
    let is_own = project.own_folder().is_some();
    header(ui, &project.title().unwrap_or_default(), is_own, actions);
    let is_in_sight = |name: &&String| {
        name.trim_end_matches('/').match_indices('/').all(|(at, _)| pane.unfolded.contains(&name[..=at]))
    };
    let entry = |name: &String| Entry {
        name: name.clone(),
        is_main: name == project.main().name(),
        is_shown: name == project.shown().name(),
        is_edited: is_own && project.document(name).is_some_and(|document| document.is_edited()),
    };
    let entries: Vec<_> = project.listing().iter().filter(is_in_sight).map(entry).collect();
    let pane = &mut bench.panes.files;
    pane.was_seen = true;
    footer(ui, pane, is_own, actions);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        name_box(ui, pane, None, actions);
        for entry in entries {
            if !name_box(ui, pane, Some(&entry.name), actions) {
                ui.push_id(&entry.name, |ui| row(ui, &entry, pane, is_own, actions));
            }
        }
    });
}

fn header(ui: &mut Ui, title: &str, is_own: bool, actions: &mut Vec<Action>) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), theme::CONTROL_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            if is_own {
                Popup::menu(&Button::icon_only(Icon::PLUS, t!("files-menu")).show(ui)).show(|ui| {
                    MENU.into_iter().for_each(|command| widgets::menu_item(ui, command, actions));
                });
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(theme::GAP);
                ui.add(Label::new(RichText::new(title).font(theme::bold(theme::NORMAL))).truncate());
            });
        },
    );
}

fn footer(ui: &mut Ui, pane: &FilesPane, is_own: bool, actions: &mut Vec<Action>) {
    let (note, button, action) = match &pane.deleted {
        Some(file) => (
            t!("files-deleted", name = last_part(&file.name)),
            t!("undo"),
            Action::File(FileWork::BringBack(file.clone())),
        ),
        None if !is_own => (t!("files-shared"), t!("files-keep-copy"), Command::NewProject.into()),
        None => return,
    };
    let frame = Frame::new().inner_margin(Margin::symmetric(6, 8));
    Panel::bottom("files note").frame(frame).show(ui, |ui| {
        ui.add(Label::new(RichText::new(note).small().color(Theme::of(ui.ctx()).muted)).wrap());
        Button::new(button).weight(Weight::Normal).does(action, ui, actions);
    });
}

fn row(ui: &mut Ui, entry: &Entry, pane: &mut FilesPane, is_own: bool, actions: &mut Vec<Action>) {
    let (theme, name) = (Theme::of(ui.ctx()), &entry.name);
    let icon = match name.ends_with('/') {
        true if pane.unfolded.contains(name) => (Icon::DOWN, theme.muted),
        true => (Icon::FORWARD, theme.muted),
        false if entry.is_main => (Icon::RUN, theme.accent.ink),
        false if is_python(name) => (Icon::CODE, theme.muted),
        false if is_picture(name) => (Icon::PICTURE, theme.muted),
        false => (Icon::FILE, theme.muted),
    };
    let depth = name.trim_end_matches('/').matches('/').count();
    let frame = Frame::new().inner_margin(Margin { left: (depth as f32 * INDENT) as i8, ..Margin::ZERO });
    let note = if entry.is_edited { "•" } else { "" };
    let row = frame.show(ui, |ui| widgets::row(ui, Some(icon), last_part(name), note, entry.is_shown)).inner;
    if row.clicked() && !name.ends_with('/') {
        actions.push(Action::File(FileWork::Show(name.clone())));
    } else if row.clicked() && !pane.unfolded.remove(name) {
        pane.unfolded.insert(name.clone());
    }
    if !is_own {
        return;
    }
    let menu = |ui: &mut Ui, pane: &mut FilesPane, actions: &mut Vec<Action>| {
        if ui.button(t!("files-rename")).clicked() {
            let typed = name.trim_end_matches('/').to_owned();
            pane.naming = Some(Naming { old: Some(name.clone()), typed, ..Naming::default() });
        }
        if !entry.is_main && ui.button(t!("files-delete")).clicked() {
            actions.push(Action::File(FileWork::Delete(name.clone())));
        }
        if !entry.is_main && is_python(name) && depth == 0 && ui.button(t!("files-make-main")).clicked() {
            actions.push(Action::File(FileWork::MakeMain(name.clone())));
        }
    };
    Popup::context_menu(&row).show(|ui| menu(ui, pane, actions));
    let popup = row.id.with("more");
    if entry.is_shown || row.contains_pointer() || Popup::is_id_open(ui.ctx(), popup) {
        let place = row.rect.with_min_x(row.rect.right() - if entry.is_edited { 44.0 } else { 28.0 });
        let more = widgets::small_tool(
            ui,
            place.with_max_x(place.left() + 24.0),
            Icon::MORE,
            &t!("pictures-more", name = last_part(name)),
        );
        Popup::menu(&more).id(popup).show(|ui| menu(ui, pane, actions));
    }
}

/// Shows the name that is being typed for this file, or for a new one. False if there is none.
fn name_box(ui: &mut Ui, pane: &mut FilesPane, old: Option<&String>, actions: &mut Vec<Action>) -> bool {
    let Some(naming) = pane.naming.as_mut().filter(|naming| naming.old.as_ref() == old) else { return false };
    let edit = TextEdit::singleline(&mut naming.typed).hint_text(t!("files-name-hint")).margin(vec2(8.0, 5.0));
    let field = ui.add(edit.desired_width(f32::INFINITY)).accessible_name(t!("files-name"));
    if let Some(fault) = &naming.fault {
        ui.add(Label::new(RichText::new(fault).small().color(Theme::of(ui.ctx()).bad.ink)).wrap());
    }
    if !std::mem::replace(&mut naming.has_had_focus, true) {
        let typed = &naming.typed;
        let start = typed.len() - last_part(typed).len();
        let stem = [start, typed.rfind('.').filter(|&dot| dot > start).unwrap_or(typed.len())];
        let [start, end] = stem.map(|at| typed[..at].chars().count());
        widgets::focus(&field, start..end);
    } else if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        actions.push(Action::File(FileWork::Name));
    } else if !ui.memory(|memory| memory.has_focus(field.id)) {
        pane.naming = None;
    }
    true
}
