//! Help with writing: finding, completion, warnings and the reference.

use super::*;

fn typing_at_end(source: &str) -> Window {
    let mut window = Window::showing(source);
    window.bench().panes.editor.jump("program.py", source.len()..source.len());
    window.settle();
    window
}

#[test]
fn find_and_replace_reach_into_the_set_up_and_are_undone_at_once() {
    let source = "hp = 3\n# --- end of set-up ---\nhp = hp + 1\nprint(HP, shpx)\n";
    let mut window = typing_at_end(source);
    window.press(Modifiers::COMMAND, Key::F);
    window.type_text("hp");
    window.until_shown("1 of 5");
    window.key(Key::Enter);
    window.expect("2 of 5");
    window.click("Whole words only");
    window.click("Match capitals");
    window.click("Find and replace");
    window.harness.get_by_label("Find").focus();
    window.harness.run_steps(3);
    window.key(Key::Tab);
    window.type_text("życie");
    window.click("Replace");
    assert_eq!(window.bench().text(), source.replace("hp = hp", "życie = hp"));
    window.click("Replace all");
    assert_eq!(window.bench().text(), "życie = 3\n# --- end of set-up ---\nżycie = życie + 1\nprint(HP, shpx)\n");
    window.key(Key::Escape);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.bench().text(), source.replace("hp = hp", "życie = hp"));
}

#[test]
fn going_to_a_line_or_a_definition_puts_the_cursor_there() {
    let mut window =
        Window::project(&[("main.py", "from dice import roll\n\nroll()\n"), ("dice.py", "\ndef roll():\n    pass\n")]);
    window.press(Modifiers::COMMAND, Key::L);
    window.type_text("3");
    window.key(Key::Enter);
    assert!(!window.bench().document().is_edited());
    window.key(Key::F12);
    window.type_text("throw");
    assert_eq!(window.bench().shown().text(), "\ndef throw():\n    pass\n");
}

#[test]
fn tab_takes_a_suggestion_but_enter_does_not_unless_one_was_chosen() {
    let mut window = typing_at_end("import random\nzebra = zero = 0\n");
    window.type_text("ze");
    window.until_shown("In the last run it was 0");
    window.key(Key::Enter);
    window.type_text("ze");
    window.until("it offers", |window| window.bench().panes.editor.assistant.offer().is_some());
    window.key(Key::ArrowDown);
    window.key(Key::Enter);
    window.type_text(" = random.randi");
    window.until_shown("randint(low, high)");
    window.key(Key::Tab);
    window.type_text("(ze");
    window.until("it offers", |window| window.bench().panes.editor.assistant.offer().is_some());
    window.key(Key::Escape);
    window.expect("randint(low, high)");
    window.type_text(")");
    assert!(window.bench().text().ends_with("\nze\nzero = random.randint(ze)"), "{}", window.bench().text());
}

#[test]
fn a_warning_comes_before_running_and_goes_with_its_mend() {
    let mut window = typing_at_end("lives = 3\nlives ==");
    window.type_text(" 2");
    window.until_shown("only asks whether two things are equal");
    (0..3).for_each(|_| window.key(Key::Backspace));
    assert!(!window.shows("only asks"));
}

#[test]
fn the_right_click_menu_acts_on_the_selection() {
    let mut window = typing_at_end("a = 1\nb = 2\n");
    window.press(Modifiers::COMMAND, Key::A);
    window.harness.get_by_role(Role::MultilineTextInput).click_secondary();
    window.settle();
    window.key(Key::Escape);
    assert!(window.is_typing());
    window.harness.get_by_role(Role::MultilineTextInput).click_secondary();
    window.settle();
    window.harness.get_by_label_contains("Comment lines").click();
    window.settle();
    assert_eq!(window.bench().text(), "# a = 1\n# b = 2\n");
}

#[test]
fn an_example_from_the_reference_steps_beside_the_project() {
    let mut window = typing_at_end("sorted");
    window.press(Modifiers::SHIFT, Key::F1);
    window.expect("sorted(");
    window.key(Key::Escape);
    assert!(window.is_typing());
    window.press(Modifiers::SHIFT, Key::F1);
    window.type_text("append");
    window.key(Key::Enter);
    window.act(END);
    let entry = crate::reference::search("append")[0];
    assert_eq!(window.output(), entry.output);
    window.click("Close");
    assert_eq!(window.bench().text(), "sorted");
}
