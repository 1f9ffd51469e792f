use super::*;

#[test]
fn every_page_opens_runs_and_steps_to_its_end() {
    let mut window = Window::new();
    for page in window.app().course.clone().pages() {
        window.act(Action::Open(page.id.clone()));
        window.expect(&page.title);
        let end = window.recorded(|recording, _| recording.end());
        assert!(end > 0, "{}", page.id);
        for step in (0..end).step_by(1 + end / 25) {
            window.app().actions.push(Action::Step(step));
            window.harness.step();
        }
        window.act(END);
        assert_eq!(window.recorded(|_, cursor| cursor), end, "{}", page.id);
        for exercise in &page.exercises {
            window.app().progress.update(|results| results.record_mut(&exercise.id).hints = 3);
            window.act(Action::Exercise(exercise.clone(), crate::app::command::Work::Write));
            window.expect(&exercise.title);
        }
    }
}

#[test]
fn a_newcomer_reaches_a_backward_step_in_three_clicks() {
    let mut window = Window::new();
    window.click("Start learning");
    let first = window.line();
    window.click("Step");
    assert_ne!(window.line(), first);
    window.click("Back");
    assert_eq!(window.line(), first);
}

#[test]
fn set_up_is_folded_and_stepped_over() {
    let mut window = Window::at("tictactoe/every-cell");
    let set_up = crate::course::set_up_lines(window.bench().text());
    window.act(BACK);
    assert!(window.line() > set_up);
    window.act(Command::SetUp);
    window.act(BACK);
    assert!(window.line() <= set_up);
}

#[test]
fn a_moment_survives_an_edit() {
    let mut window = Window::at("tictactoe/every-cell");
    let text = format!("print('new')\n{}", window.bench().text());
    window.bench().edit(text);
    window.act(Action::Moment(crate::recording::Moment::parse("is None @6")));
    assert_eq!([window.value("i"), window.value("j")], ["1", "2"]);
}

#[test]
fn search_opens_a_page() {
    let mut window = Window::new();
    window.press(Modifiers::COMMAND, Key::F);
    window.type_text("visiting EVERY");
    window.key(Key::Enter);
    assert!(matches!(&window.app().screen, crate::app::Screen::Page(page) if page.id == "tictactoe/every-cell"));
}

#[test]
fn every_dialog_opens_in_every_theme_and_at_double_size() {
    let mut window = Window::at("tictactoe/board");
    window.app().settings.zoom = 2.0;
    let dialogs = [
        Command::Contents,
        Command::Palette,
        Command::Search,
        Command::Glossary,
        Command::Shortcuts,
        Command::Bookmark,
        Command::Condition,
    ];
    for command in dialogs {
        window.act(Command::Adjust(crate::app::command::Setting::Theme));
        window.act(command);
        assert!(window.app().dialog.is_some());
        window.key(Key::Escape);
        assert!(window.app().dialog.is_none(), "{command:?}");
    }
    window.click("Program");
    window.expect("Drag to move Variables");
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = Window::at("tictactoe/every-cell");
    window.act(STEP);
    window.focus_editor();
    let delay =
        |window: &Window| window.harness.output().viewport_output[&eframe::egui::ViewportId::ROOT].repaint_delay;
    window.until("repainting stops", |window| delay(window) == Duration::MAX);
    window.harness.step();
    assert_eq!(delay(&window), Duration::MAX);
}
