//! `--language`, and a course's translations.

use super::*;

#[test]
fn the_command_line_is_english_unless_it_is_told_otherwise() {
    let scratch = Scratch::new();
    let mut command = scratch.command("course list");
    let listed = command.env("LANG", "de_DE.UTF-8").env("LANGUAGE", "de").output().unwrap();
    assert!(String::from_utf8(listed.stdout).unwrap().contains("The game loop"));
    for (code, title) in [("nl", "De spellus"), ("de-AT", "Die Spielschleife"), ("pl", "Pętla gry"), ("zh", "游戏循环")]
    {
        assert!(scratch.run(&format!("--language {code} course list")).out.contains(title), "{code}");
    }
    let refused = scratch.run("course list --language fr");
    assert!(refused.code == 2 && refused.err.contains("en, nl, de, pl, zh"), "{refused:?}");
}

#[test]
fn only_the_words_of_json_change() {
    let scratch = Scratch::with("a.py", "scores = [1]\nprint(scores[3])\n");
    scratch.write("answer.py", "def computer_move(board):\n    return [0, 0]\n");
    for (command, words) in
        [("trace a.py", "/error/explanation"), ("check tictactoe/computer-move answer.py --json", "/message")]
    {
        let read = |code: &str| {
            let ran = scratch.run(&format!("{command} --language {code}"));
            let mut json: Value = serde_json::from_str(&ran.out).unwrap();
            (json.pointer_mut(words).unwrap().take().to_string(), (ran.code, json))
        };
        let (english, rest) = read("en");
        for code in ["nl", "de", "pl", "zh"] {
            let (own, own_rest) = read(code);
            assert_eq!(own_rest, rest);
            assert!(own != english && !own.contains("you asked") && !own.contains("A move is"), "{own}");
        }
    }
}

#[test]
fn a_teacher_translates_a_course_prints_it_and_hears_when_it_falls_behind() {
    let scratch = Scratch::new();
    scratch.copy("examples/sorting", "mine");
    assert!(scratch.run("course translate mine pl").out.contains("swap.pl.md"));
    assert!(scratch.run("course translate mine pl").out.contains("Wrote 0 files"));
    let page = scratch.read("mine/lessons/bubble/swap.pl.md");
    scratch.write(
        "mine/lessons/bubble/swap.pl.md",
        format!("\u{feff}# Zamiana <b>\r\n{}", page.split_once('\n').unwrap().1),
    );
    let checked = scratch.run("course check mine");
    assert!(checked.code == 0 && checked.out.ends_with("0 faults.\n"), "{checked:?}");

    assert_eq!(scratch.run("--course mine --language pl course export out").code, 0);
    let chapter = scratch.read("out/chapters/bubble.html");
    assert!(chapter.contains("<html lang=\"pl\">") && chapter.contains("Zamiana &lt;b&gt;"));
    assert!(!scratch.read("out/answer-key/bubble.html").contains("answer key"));

    scratch.write("mine/lessons/bubble/swap.md", scratch.read("mine/lessons/bubble/swap.md") + "\nOne more thing.\n");
    let checked = scratch.run("course check mine");
    assert!(checked.code == 1 && checked.out.contains("lessons/bubble/swap.md has changed since"), "{checked:?}");
    assert!(scratch.run("--course mine --language pl course list").out.contains("Zamiana"));
}
