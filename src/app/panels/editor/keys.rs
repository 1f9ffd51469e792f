//! Changes to the text that the text box does not make itself: special keys, and the wishes of commands.

use std::ops::Range;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Event, Id, Key, Modifiers, TextEdit, Ui};

use super::Sheet;
use crate::app::panels::Stage;
use crate::app::state::editing::{self, Edit};
use crate::app::state::panes::{Bar, EditorPane, Wish};
use crate::course::GAP;

/// Whether something that is asked for is in the part that is folded away.
pub fn needs_fold(stage: &Stage, sheet: &Sheet) -> bool {
    let pane = &stage.bench.panes.editor;
    let first_found = if let Some(Bar::Search(search)) = &pane.bar { search.found().first().cloned() } else { None };
    let sought = pane.selections.get(&sheet.name).filter(|_| pane.wants_caret_shown).cloned();
    first_found.into_iter().chain(sought).any(|span| span.start < sheet.hidden.bytes)
}

fn cursors(sheet: &Sheet, span: &Range<usize>) -> CCursorRange {
    let characters = sheet.characters(span).unwrap_or_default();
    CCursorRange::two(CCursor::new(characters.start), CCursor::new(characters.end))
}

pub fn select(ui: &Ui, id: Id, sheet: &Sheet, span: &Range<usize>) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(cursors(sheet, span)));
    state.store(ui.ctx(), id);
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

/// The keys that choose among suggestions.
fn choose(ui: &Ui, pane: &mut EditorPane) {
    let Some((completion, chosen)) = pane.assistant.offer() else { return };
    let pressed = |key| ui.input_mut(|input| !input.modifiers.shift && input.consume_key(Modifiers::NONE, key));
    let count = completion.suggestions.len();
    if pressed(Key::Tab) || pane.assistant.takes_enter() && pressed(Key::Enter) {
        pane.wishes.push(Wish::Replace(vec![completion.span.clone()], completion.suggestions[chosen].name.clone()));
    } else if pressed(Key::ArrowDown) {
        pane.assistant.choose((chosen + 1) % count);
    } else if pressed(Key::ArrowUp) {
        pane.assistant.choose((chosen + count - 1) % count);
    }
}

/// The pacer gives the special keys frames of their own.
pub fn obey(ui: &Ui, id: Id, sheet: &mut Sheet, pane: &mut EditorPane) {
    if sheet.can_edit && ui.memory(|memory| memory.has_focus(id)) {
        choose(ui, pane);
        ui.input_mut(|input| {
            let is_wanted = |edit: &Edit| sheet.is_python || *edit == Edit::Indent;
            let special = |event: &Event| edit_of(event).filter(is_wanted);
            pane.wishes.extend(input.events.iter().filter_map(special).map(Wish::Edit));
            // Windows reports AltGr as Ctrl and Alt, which must not select all or undo.
            let is_alt_gr =
                |event: &Event| matches!(event, Event::Key { modifiers, .. } if modifiers.ctrl && modifiers.alt);
            input.events.retain(|event| special(event).is_none() && !is_alt_gr(event));
        });
    }
    // A dialog keeps the keyboard from all under it for one frame after it has closed.
    if !pane.wishes.is_empty() && ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return ui.ctx().request_repaint();
    }
    for wish in std::mem::take(&mut pane.wishes) {
        let noted = pane.selections.get(&sheet.name).cloned().unwrap_or_default();
        let [start, end] =
            [noted.start, noted.end].map(|at| sheet.text.floor_char_boundary(at.saturating_sub(sheet.hidden.bytes)));
        if !matches!(wish, Wish::Replace(..)) || pane.bar.is_none() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        pane.wants_caret_shown |= wish != Wish::Focus;
        let span = grant(ui, id, wish, sheet, start..end);
        let span = span.start + sheet.hidden.bytes..span.end + sheet.hidden.bytes;
        select(ui, id, sheet, &span);
        pane.selections.insert(sheet.name.clone(), span);
    }
}

/// Takes and gives the selection, in bytes of what is on show.
fn grant(ui: &Ui, id: Id, wish: Wish, sheet: &mut Sheet, selection: Range<usize>) -> Range<usize> {
    let above = sheet.hidden.bytes;
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let now = || (cursors(sheet, &(selection.start + above..selection.end + above)), sheet.text.clone());
    match wish {
        Wish::Placeholder => {
            let find = |word: &str| sheet.text.find(word).map(|at| at..at + word.trim().len());
            [GAP, "pass\n", "...\n"].into_iter().find_map(find).unwrap_or(sheet.text.len()..sheet.text.len())
        }
        _ if !sheet.can_edit => selection,
        Wish::Focus => selection,
        Wish::Edit(edit) => editing::apply(edit, &mut sheet.text, selection),
        Wish::Replace(spans, new) => {
            let mut undoer = state.undoer();
            undoer.add_undo(&now());
            state.set_undoer(undoer);
            state.store(ui.ctx(), id);
            let spans = spans.iter().filter_map(|span| Some(span.start.checked_sub(above)?..span.end - above));
            editing::replace(&mut sheet.text, spans, &new).map_or(selection, |end| end..end)
        }
        Wish::Undo | Wish::Redo => {
            let (mut undoer, now) = (state.undoer(), now());
            let Some((cursor, text)) = if wish == Wish::Undo { undoer.undo(&now) } else { undoer.redo(&now) }.cloned()
            else {
                return selection;
            };
            state.set_undoer(undoer);
            state.store(ui.ctx(), id);
            sheet.text = text;
            let [start, end] = cursor.sorted_cursors().map(|cursor| sheet.byte(cursor) - above);
            start..end
        }
    }
}
