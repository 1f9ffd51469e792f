//! Each program in `tests/games` plays its chapter's game to the end and asserts the rules.

use super::*;

fn play(chapter: &str) {
    let scratch = Scratch::with("test.py", fs::read(format!("tests/games/{chapter}.py")).unwrap());
    scratch.copy(format!("lessons/{chapter}"), ".");
    let ran = scratch.run("run test.py --frames 1 --seed 1");
    assert_eq!((ran.code, ran.out.lines().last()), (0, Some("ok")), "{}", ran.err);
}

#[test]
fn guessing_game_and_bot() {
    play("gameloop");
}

#[test]
fn tic_tac_toe() {
    play("tictactoe");
}

#[test]
fn alchemy() {
    play("alchemy");
}

#[test]
fn domino() {
    play("domino");
}

#[test]
fn orc() {
    play("orc");
}

#[test]
fn minimax() {
    play("minimax");
}

#[test]
fn chase() {
    play("algorithms");
}
