use proptest::prelude::*;

use super::*;

fn console(text: &str) -> Console {
    let mut console = Console::default();
    console.print(Stream::Output, text, 1);
    console
}

fn shown(terminal: &mut Terminal, console: &Console, span: Range<usize>) -> Vec<String> {
    terminal.go_to(console, span, 20);
    terminal.filled().map(|number| terminal.row(console, number).characters().collect()).collect()
}

#[test]
fn control_codes_act_as_in_a_terminal() {
    for (printed, rows) in [
        ("10%\r55%\r100%\ndone\n", &["100%", "done"][..]),
        ("loading\rOK\n", &["OKading"]),
        ("loading\r\x1b[KOK\r\n", &["OK"]),
        ("żół\x08\x08x\n\x08a", &["żxł", "a"]),
        ("a\tb\nabcdefgh\tc\n", &["a       b", "abcdefgh        c"]),
        (
            "twenty characters ok\nand then a few more than that",
            &["twenty characters ok", "and then a few more ", "than that"],
        ),
        ("[....................] 0\r[####################] 9\r\nend", &["[###################", "#] 9", "end"]),
        ("a line that is wrapped\r\x1b[Kshort\nend", &["short", "end"]),
        ("one\n\ntwo\n\n", &["one", "", "two", ""]),
        ("old\nold\n\x1b[2J\x1b[Hnew\n", &["new"]),
        ("old\nold\n\x1b[H\x1b[Jnew", &["new"]),
        ("old\n\x1bcnew", &["new"]),
        ("a\nb\nc\n\x1b[2A\x1b[2KB\n", &["a", "B", "c"]),
        ("\x1b[3;2Hx\x1b[1;1Hy", &["y", "", " x"]),
        ("\x1b[?25l\x1b]0;title\x07\x07hi\x1b[?25h", &["hi"]),
    ] {
        assert_eq!(shown(&mut Terminal::default(), &console(printed), 0..printed.len()), rows, "{printed:?}");
    }
}

#[test]
fn a_wrapped_line_is_copied_whole() {
    let (console, mut terminal) = (console("abcdefg\nh"), Terminal::default());
    terminal.go_to(&console, 0..console.length(), 3);
    assert_eq!(terminal.text(&console, (0, 1)..(3, 1)), "bcdefg\nh");
}

#[test]
fn quoted_output_has_no_codes() {
    assert_eq!([plain("9%\r\x1b[31m10%\x1b[0m"), plain("")], ["10%", ""]);
}

#[test]
fn colours_last_until_they_are_changed() {
    let console = console("\x1b[1;31ma\x1b[44mb\x1b[mc\x1b[38;5;208md\x1b[38;2;1;2;3;92me");
    let mut terminal = Terminal::default();
    terminal.go_to(&console, 0..console.length(), 20);
    let row = terminal.row(&console, 0);
    let looks: Vec<_> = row.stretches().map(|(_, style)| (style.ink, style.paper, style.is_bold)).collect();
    let (usual, red) = (Ink::Usual, Ink::Named(1));
    let orange = Ink::Mixed([255, 135, 0]);
    let wanted = [(red, usual, true), (red, Ink::Named(4), true), (usual, usual, false), (orange, usual, false)];
    assert_eq!(looks, [&wanted[..], &[(Ink::Named(10), usual, false)]].concat());
}

#[test]
fn every_row_of_a_long_output_can_be_read_and_copied() {
    let lines: Vec<_> = (0..30_000).map(|number| format!("é{number}")).collect();
    let console = console(&lines.join("\n"));
    let mut terminal = Terminal::default();
    assert_eq!(shown(&mut terminal, &console, 0..console.length()), lines);
    assert_eq!(terminal.text(&console, (7, 1)..(9, 1)), "7\né8\né");
    assert_eq!(&console.text()[terminal.row(&console, 20_000).source.clone()], "é20000");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]
    #[test]
    fn rewinding_shows_what_was_shown_then(
        pieces in prop::collection::vec(prop::sample::select(&["żółw ", "\n", "\n\n\n", "\r", "\x1b[3A", "\x1b[K", "\x08", "word"][..]), 40_000),
        shares in prop::collection::vec(0.0..1.0, 6),
    ) {
        let console = console(&pieces.concat());
        let mut travelled = Terminal::default();
        for share in shares {
            let span = 0..console.text().floor_char_boundary((console.length() as f64 * share) as usize);
            let fresh = shown(&mut Terminal::default(), &console, span.clone());
            prop_assert_eq!(shown(&mut travelled, &console, span), fresh);
        }
    }
}
