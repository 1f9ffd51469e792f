use super::*;
use crate::progress::ThemeName;
use crate::views::View;
use crate::views::theme::Theme;

const SAMPLE: &str = include_str!("../../../tests/fixtures/pictures.py");

/// Each picture, and something that a screen reader finds in it at the sample's last statement.
const VIEWS: [(&str, &str); 16] = [
    ("{show: plain, of: pair}", "(3, 'b')"),
    ("{show: list, of: found, labels: names}", "found[1]: 2 (read)"),
    ("{show: grid, of: board}", "board[1][2]: None (written)"),
    ("{show: dict, of: ages}", "ages['Jan']: 15 (read)"),
    ("{show: set, of: seen}", "member: 7"),
    ("{show: object, of: orc}", "orc.x: 44 (read)"),
    ("{show: references, names: [board, copy]}", "[1][2]: None (written)"),
    ("{show: stack, of: slots, pointer: top}", "slots[1]: 6 (read)"),
    ("{show: ring, of: slots, head: j, tail: i}", "slots[4]: 0"),
    ("{show: matrix, of: recipes, labels: names}", "recipes[0][1]: 2 (read)"),
    ("{show: lookup, of: marks, index: j, columns: 4}", "marks[2]: X (read)"),
    ("{show: tiles, of: terrain, solid: 6, boxes: [orc, rocks]}", "terrain[1][2]: 7 (read)"),
    ("{show: loop, once: init, phases: [look, update, render]}", "Game loop, running update"),
    ("{show: machine, of: status, states: [None, lower, higher, win]}", "State machine: lower → higher"),
    ("{show: number-line, from: 0, to: 10, low: i, high: top, marks: [j]}", "i = 1, top = 2, j = 2"),
    ("{show: calls, functions: [search]}", "→ 1"),
];

fn show(window: &mut Window, view: &str) {
    window.bench().panes.pictures.named = vec![parse(view)];
    window.act(Action::Moment(crate::recording::Moment::parse("board[i][j] =")));
    window.harness.run_steps(4);
}

fn parse(view: &str) -> View {
    crate::course::parse_yaml("", view).unwrap()
}

#[test]
fn every_picture_names_its_cells_and_marks() {
    let mut window = Window::showing(SAMPLE);
    for (view, text) in VIEWS {
        show(&mut window, view);
        window.expect(text);
    }
}

#[test]
fn any_picture_of_any_value_is_drawn_or_falls_back_with_a_hint() {
    let source = "ragged = [[1], [], [1, 2, 3]]\nmixed = [[1], 2]\nown = [1]\nown.append(own)\nempty = []\nnumber = 1e400\ntext = 'a\\n\\0'\nrows = [[]]\n";
    let mut window = Window::showing(source);
    window.act(END);
    for (view, _) in VIEWS {
        for name in ["ragged", "mixed", "own", "empty", "number", "text", "rows", "missing"] {
            let mut view = parse(view);
            view.of = Some(name.to_owned());
            window.bench().panes.pictures.named = vec![view];
            window.harness.step();
        }
    }
    window.bench().panes.pictures.named =
        ["{show: grid, of: number}", "{show: grid, of: ragged}", "{show: list, of: own}"].map(parse).to_vec();
    window.harness.run_steps(2);
    ["wrong shape for the picture “Grid”", "ragged[2][2]: 3", "own[1]: [1, [...]]"]
        .iter()
        .for_each(|text| window.expect(text));
}

#[test]
fn a_huge_list_draws_only_what_is_visible_and_follows_the_step() {
    let mut window = Window::showing("letters = list(range(26))\nhuge = list(range(100_000))\nhuge[99_999] = 0\n");
    window.act(Action::Step(2));
    window.until("it scrolls", |window| window.shows("huge[99999]: 99999 (written)"));
    window.expect("letters[25]: 25");
    assert!(window.texts().len() < 400);
}

#[test]
fn show_as_switches_a_picture() {
    let mut window = Window::showing("plates = [1, 2]\n");
    window.act(END);
    window.click("Show plates as");
    window.click("Stack");
    let mut window = window.restart();
    window.act(END);
    assert!(window.shows("Stack") && !window.shows("List"));
}

#[test]
fn a_loop_left_early_counts_as_pruned() {
    let mut window = Window::showing(SAMPLE);
    let skipped = window.recorded(|recording, _| {
        (1..recording.calls.len() as u32).filter_map(|call| recording.skipped_turns(call)).collect::<Vec<_>>()
    });
    assert_eq!(skipped, [1, 1]);
}

/// The pictures are left in `PLAYTRACE_PICTURES`, if that names a folder.
#[test]
#[ignore = "needs a Vulkan driver"]
fn every_picture_is_rendered_in_both_themes() {
    let mut window = Window::showing(SAMPLE);
    let mut seen = Vec::new();
    for (name, (view, _)) in
        [ThemeName::Light, ThemeName::Dark].into_iter().flat_map(|name| VIEWS.map(|view| (name, view)))
    {
        window.app().settings.theme = name;
        window.app().apply_settings();
        window.bench().panes.pictures.enlarged = None;
        show(&mut window, view);
        window.harness.get_all_by_label_contains("Enlarge ").next().unwrap().click_accesskit();
        window.harness.run_steps(4);
        let area = window.app().pictures;
        let whole = window.harness.render().unwrap();
        let picture = image::imageops::crop_imm(
            &whole,
            area.left() as u32,
            area.top() as u32,
            area.width() as u32,
            area.height() as u32,
        )
        .to_image();
        let (theme, show) = (Theme::named(name), window.bench().panes.pictures.named[0].picture.id);
        let has =
            |colour: eframe::egui::Color32| picture.pixels().filter(|pixel| pixel.0 == colour.to_array()).count() > 20;
        let (reads, writes) = (window.shows("(read)"), matches!(show, "grid" | "references"));
        assert!(has(theme.surface), "{view}");
        assert_eq!(has(theme.write.wash), writes, "{view}");
        assert!(!reads || has(theme.read.ink), "{view}");
        assert!(
            !matches!(show, "loop" | "machine" | "number-line" | "stack" | "ring") || has(theme.accent.ink),
            "{view}"
        );
        assert!(
            !matches!(show, "tiles" | "calls")
                || picture
                    .pixels()
                    .any(|pixel| pixel.0[0].abs_diff(theme.bad.ink.r()) < 25
                        && pixel.0[1].abs_diff(theme.bad.ink.g()) < 25),
            "{view}"
        );
        assert!(!seen.contains(&picture), "{view}");
        if let Some(folder) = std::env::var_os("PLAYTRACE_PICTURES") {
            picture.save(Path::new(&folder).join(format!("{name:?}-{show:?}.png"))).unwrap();
        }
        seen.push(picture);
    }
}

#[test]
fn a_ring_shows_a_pointer_that_has_run_off_the_end() {
    let mut window = Window::showing("slots = [1, 2, 3, 4]\nfront = 0\nback = 5\n");
    window.bench().panes.pictures.named = vec![parse("{show: ring, of: slots, head: front, tail: back}")];
    window.act(END);
    window.expect("front 0, back 5");
}
