use eframe::egui::ImeEvent;

use super::*;

fn typed(events: Vec<Event>) -> Window {
    let mut window = Window::showing("");
    window.harness.ctx.set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    window.focus_editor();
    // All in one frame, as on a slow computer.
    window.harness.input_mut().events.extend(events);
    window.harness.run_steps(12);
    window
}

#[test]
fn fast_typing_is_indented_in_order() {
    let (text, enter) = (|text: &str| Event::Text(text.to_owned()), key_event(Key::Enter, Modifiers::NONE));
    let mut window = typed(vec![
        text("if a:"),
        enter.clone(),
        text("b"),
        enter,
        key_event(Key::Backspace, Modifiers::NONE),
        text("c"),
    ]);
    assert_eq!(window.bench().text(), "if a:\n    b\nc");
}

#[test]
fn alt_gr_and_an_input_method_type_whole_text() {
    let alt_gr = Modifiers { alt: true, ctrl: true, command: true, ..Modifiers::NONE };
    let composing = Event::Ime(ImeEvent::Preedit { text: "nihao".to_owned(), active_range_chars: None });
    let mut window = typed(vec![
        Event::Text("m".to_owned()),
        key_event(Key::A, alt_gr),
        Event::Text("ą".to_owned()),
        composing,
        Event::Ime(ImeEvent::Commit("你好".to_owned())),
        key_event(Key::Enter, Modifiers::NONE),
    ]);
    assert_eq!(window.bench().text(), "mą你好\n");
    assert!(!window.app().manner.is_asking());
}

#[test]
fn indent_comment_reset_and_undo() {
    let mut window = Window::showing("a = 1\nb = 2\n");
    window.focus_editor();
    window.press(Modifiers::COMMAND, Key::A);
    window.key(Key::Tab);
    assert_eq!(window.bench().text(), "    a = 1\n    b = 2\n");
    window.press(Modifiers::SHIFT, Key::Tab);
    window.press(Modifiers::COMMAND, Key::Slash);
    assert_eq!(window.bench().text(), "# a = 1\n# b = 2\n");
    window.harness.run_steps(8);
    window.act(Command::Reset);
    assert_eq!(window.bench().text(), "a = 1\nb = 2\n");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.bench().text(), "# a = 1\n# b = 2\n");
}

#[test]
fn pasted_characters_are_named_and_mended() {
    for (source, name) in [
        ("print(“hi”)\n", "curly quote"),
        ("print(\u{a0}'hi')\n", "no-break space"),
        ("if 1:\n    a = 1\n\tprint('hi')\n", "tab character"),
    ] {
        let mut window = Window::showing(source);
        window.expect(name);
        window.click("Mend it for me");
        assert_eq!(window.recorded(|recording, _| recording.console.output()), "hi\n");
    }
}
