use eframe::egui::{ImeEvent, epaint};

use super::*;
use crate::app::command::{COMMANDS, Work};
use crate::course::Body;
use crate::progress::{Settings, Status};
use crate::why::Question;
use crate::words::{Language, t};

#[test]
fn changing_language_keeps_the_run_the_tabs_and_the_verdict() {
    let mut window = Window::at("tictactoe/winner");
    let answer = "def winner(board):\n    mark = board[0][0]\n    return mark\n";
    window.bench().edit(answer.to_owned());
    window.act(Command::Check);
    window.click("Step through this case");
    window.settle();
    window.act(STEP);
    let step = window.recorded(|_, cursor| cursor);
    let site = window.recorded(|recording, _| recording.step(step).unwrap().site);
    window.act(Action::Why(Question::Line(site)));
    window.expect("Why did line");
    let run = window.bench().stepper().unwrap().number();

    window.act(Command::Speak(Language::German));
    assert_eq!((window.bench().stepper().unwrap().number(), window.recorded(|_, cursor| cursor)), (run, step));
    let title = window.app().course.exercise("tictactoe/winner").unwrap().title.clone();
    for german in [title, t!("tab-case"), t!("verdict-failed"), "Warum".to_owned()] {
        window.expect(&german);
    }
    for english in ["Why did line", "Not yet", "The case", "Step through"] {
        assert!(!window.shows(english), "{english}");
    }
    assert_eq!(window.app().benches[1].text(), answer);
    assert_eq!(Settings::peek(window.home.path()).language(), Language::German);
}

#[test]
fn the_name_of_a_pinned_answer_follows_the_language() {
    let mut window = Window::at("tictactoe/winner");
    window.bench().edit("print(1)\n".to_owned());
    window.act(Command::Pin);
    window.act(Command::Speak(Language::Polish));
    window.act(Command::Compare);
    window.act(Command::Speak(Language::German));
    let title = window.app().course.exercise("tictactoe/winner").unwrap().title.clone();
    let sides = window.app().comparison.as_mut().unwrap().sides_mut();
    assert_eq!([sides[0].title(), sides[1].title()], [t!("compare-pinned", name = title.as_str()), title]);
}

#[test]
fn a_choice_made_in_one_language_holds_in_another() {
    let (mut window, id) = (Window::new(), "domino/one-too-many");
    let right = |window: &mut Window| {
        let Body::Choice(options) = &window.app().course.exercise(id).unwrap().body else { panic!() };
        options.iter().find(|option| option.right).unwrap().clone()
    };
    let english = right(&mut window);
    window.act(Command::Speak(Language::Polish));
    window.act(Action::Open(id.to_owned()));
    let polish = right(&mut window);
    assert_ne!(polish.text, english.text);
    window.app().cards.get_mut(id).unwrap().set_answer(polish.id().to_owned());
    let exercise = window.app().course.exercise(id).unwrap().clone();
    window.act(Action::Exercise(exercise, Work::Check));
    window.act(Command::Speak(Language::English));
    window.expect(&english.reason().replace('`', "")[..20]);
    assert_eq!(window.app().progress.results().status(id), Status::Done);
    assert_eq!(window.file(&format!("courses/playtrace/answers/{id}.txt")).trim(), english.text);
}

#[test]
fn the_bundled_fonts_have_every_letter_of_every_language() {
    let window = Window::new();
    let folders = ["i18n", "lessons", "exercises", "reference"].map(walkdir::WalkDir::new);
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().into_path());
    let is_words =
        |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "ftl" || it == "md" || it == "yaml");
    let text: String = files.filter(is_words).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let letters: std::collections::BTreeSet<_> =
        text.chars().filter(|it| it.is_alphabetic() || crate::text::is_chinese(*it)).collect();
    let has = |font: &epaint::FontId, letter| window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(font, letter));
    for font in [crate::views::theme::regular(14.0), crate::views::theme::bold(14.0), crate::views::theme::mono(14.0)] {
        assert_eq!(letters.iter().filter(|&&letter| !has(&font, letter)).collect::<String>(), "");
    }
}

#[test]
fn commands_are_found_by_their_own_words_and_each_has_its_own_name() {
    let mut window = Window::new();
    for language in Language::ALL {
        window.act(Command::Speak(language));
        let labels: std::collections::BTreeSet<_> = COMMANDS.iter().map(|command| command.label()).collect();
        assert_eq!(labels.len(), COMMANDS.len(), "{language:?}");
    }
    window.act(Command::Search);
    window.type_text("二分查找");
    window.key(Key::Enter);
    assert!(window.app().screen.page().is_some());
    window.act(Command::Palette);
    window.type_text("polski");
    window.key(Key::Enter);
    window.act(Command::Search);
    window.type_text("petla gry");
    window.expect("ętla gry");
}

#[test]
fn an_input_method_types_into_the_editor_and_the_console() {
    let compose = |window: &mut Window, steps: &[&str], word: &str| {
        for text in steps.iter().chain([&""]) {
            window.harness.event(Event::Ime(ImeEvent::Preedit { text: (*text).to_owned(), active_range_chars: None }));
            window.harness.run_steps(2);
        }
        window.harness.event(Event::Ime(ImeEvent::Commit(word.to_owned())));
        window.harness.run_steps(2);
    };
    let mut window = Window::showing("");
    window.focus_editor();
    compose(&mut window, &["p", "pr", "pri"], "名字");
    window.type_text(" = input()");
    window.key(Key::Enter);
    window.type_text("print(名字 * 2)");
    assert_eq!(window.bench().text(), "名字 = input()\nprint(名字 * 2)");
    window.act(Command::Run);
    window.until("it asks", Window::is_typing);
    compose(&mut window, &["n", "ni", "ni h"], "你好");
    window.key(Key::Enter);
    window.until("it answers", |window| window.output().ends_with("你好你好\n"));
}

impl Window {
    /// The words on the screen that end in an ellipsis for want of room, or run off the side of their pane.
    fn cut_words(&self) -> Vec<String> {
        let cut = |clipped: &epaint::ClippedShape| {
            let epaint::Shape::Text(text) = &clipped.shape else { return None };
            let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
            let is_code =
                text.galley.job.sections.iter().all(|it| it.format.font_id.family == epaint::FontFamily::Monospace);
            let is_off =
                rect.intersects(clip) && (rect.right() > clip.right() + 1.0 || rect.left() < clip.left() - 1.0);
            (!is_code && (text.galley.elided || is_off)).then(|| text.galley.text().to_owned())
        };
        self.harness.output().shapes.iter().filter_map(cut).collect()
    }
}

#[test]
fn no_words_are_cut_off_in_any_language() {
    let (mut window, mut cut) = (Window::new(), Vec::new());
    for id in ["", "domino/pop-all", "algorithms/depth-first", "minimax/size", "minimax/memo", "tictactoe/rules"] {
        window.app().progress.update(|results| results.record_mut(id).hints = 3);
        window.act(Action::Open(id.to_owned()));
        for language in Language::ALL {
            window.act(Command::Speak(language));
            cut.extend(window.cut_words().into_iter().map(|words| format!("{id} {language:?}: {words}")));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
