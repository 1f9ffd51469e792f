//! The editor's commands: finding, completing, and looking a name up.

use std::sync::Arc;

use super::App;
use super::command::Command;
use super::panels::dialogs::Dialog;
use super::panels::reference::Reference;
use super::state::bench::Bench;
use super::state::manner::Half;
use super::state::panes::{Bar, Wish};
use super::state::search::Search;
use crate::assist::{Definition, Index};
use crate::plan::Inputs;
use crate::project::is_python;
use crate::syntax::word_at;
use crate::words::t;

/// Of the name at the cursor.
fn definition(bench: &Bench) -> Option<Definition> {
    let document = Some(bench.shown()).filter(|document| is_python(document.name()))?;
    let read = || Arc::new(Index::of(&bench.project().snapshot(Inputs::default()), document.name(), document.text()));
    let index =
        bench.panes.editor.assistant.fresh_index().filter(|it| it.text() == document.text()).unwrap_or_else(read);
    let reading = bench.stepper().map(|stepper| stepper.run().read());
    index.definition(bench.selection().start, reading.as_deref())
}

impl App {
    /// Brings the editor to the front first.
    pub(super) fn with_editor(&mut self, act: impl FnOnce(&mut Bench)) {
        self.manner.bring_to_front(Half::Program);
        self.manner.set_enlarged(false);
        self.with_bench(|bench, _| {
            bench.panes.pictures.is_spread = false;
            act(bench);
        });
    }

    /// Someone who is reading a lesson, and not typing in its code, means to search the course.
    pub(super) fn find(&mut self, is_replacing: bool) {
        let is_on_page = self.screen.page().is_some();
        let is_in_code = |bench: &mut Bench| {
            let editor = &bench.panes.editor;
            !is_on_page || is_replacing || editor.typing_below.is_some() || editor.bar.is_some()
        };
        if !self.bench().is_some_and(is_in_code) {
            return self.actions.push(Command::Search.into());
        }
        self.with_editor(|bench| {
            let selected =
                Some(&bench.shown().text()[bench.selection()]).filter(|it| !it.is_empty() && !it.contains('\n'));
            let selected = selected.map(str::to_owned);
            let editor = &mut bench.panes.editor;
            let mut search = if let Some(Bar::Search(search)) = editor.bar.take() { search } else { Search::default() };
            search.query.text = selected.unwrap_or(search.query.text);
            search.replacement = search.replacement.or(is_replacing.then(String::new));
            search.wants_focus = true;
            editor.bar = Some(Bar::Search(search));
        });
    }

    pub(super) fn complete(&mut self) {
        self.with_editor(|bench| {
            let (name, caret) = (bench.caret().0, bench.selection().end);
            bench.panes.editor.jump(&name, caret..caret);
            bench.panes.editor.assistant.ask(caret);
        });
    }

    pub(super) fn go_to_definition(&mut self) {
        let Some(bench) = self.benches.get_mut(self.tab).filter(|_| self.comparison.is_none()) else { return };
        match definition(bench) {
            Some(Definition::Own(file, span))
                if file == bench.document().name() || bench.project().folder().read(&file).is_ok() =>
            {
                bench.show_file(&file, &mut self.progress);
                bench.panes.editor.jump(&file, span);
            }
            Some(Definition::Described(entry)) => self.dialog = Some(Dialog::Reference(Reference::at(entry))),
            _ => {
                bench.panes.editor.wishes.push(Wish::Focus);
                let word = &bench.shown().text()[word_at(bench.shown().text(), bench.selection().start)];
                self.notices.tell(if word.is_empty() {
                    t!("notice-no-name")
                } else {
                    t!("notice-no-definition", name = word)
                });
            }
        }
    }

    /// It opens at the word that the cursor is in.
    pub(super) fn open_reference(&mut self) {
        let was_typing = self.typed_before_dialog;
        let reference = match self.bench().filter(|_| was_typing).and_then(|bench| definition(bench)) {
            Some(Definition::Described(entry)) => Reference::at(entry),
            _ => Reference::default(),
        };
        self.dialog = Some(Dialog::Reference(reference));
    }
}
