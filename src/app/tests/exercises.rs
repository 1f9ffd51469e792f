use super::*;
use crate::progress::Status;

const ROWS_ONLY: &str = "def winner(board):\n    for row in board:\n        if row[0] and row[0] == row[1] == row[2]:\n            return row[0]\n";

fn solution(window: &mut Window, id: &str) -> String {
    window.app().course.exercise(id).unwrap().code().unwrap().solution.clone()
}

#[test]
fn a_student_fails_steps_the_case_passes_and_finds_it_all_again() {
    let mut window = Window::at("tictactoe/every-cell");
    window.bench().edit("print('mine')\n".to_owned());
    window.act(Action::Open("tictactoe/winner".to_owned()));
    window.bench().edit(ROWS_ONLY.replace("return row[0]", "returned = row[0]\n            return returned"));
    window.press(Modifiers::COMMAND, Key::Enter);
    window.expect("Not yet");
    window.expect("row 2, column 2");
    window.click("Step through this case");
    window.act(STEP);
    window.expect("Enter winner with board = ");

    window.act(Action::Tab(1));
    let answer = solution(&mut window, "tictactoe/winner") + "# mine\n";
    window.bench().edit(answer.clone());
    window.act(Command::Check);
    window.expect("Correct on all 5,4");

    let mut window = window.restart();
    assert_eq!(window.bench().text(), answer);
    assert_eq!(window.app().progress.results().status("tictactoe/winner"), Status::Done);
    assert_eq!(
        std::fs::read_to_string(window.home.path().join("courses/playtrace/answers/tictactoe/winner.py")).unwrap(),
        answer
    );
    window.act(Action::Open("tictactoe/every-cell".to_owned()));
    assert_eq!(window.bench().text(), "print('mine')\n");
}

#[test]
fn the_solution_comes_after_the_last_hint_and_is_noted() {
    let mut window = Window::at("tictactoe/winner");
    for _ in 0..3 {
        assert!(!window.shows("Show the solution"));
        window.click("Hint");
    }
    window.click("Show the solution");
    window.expect("The model solution");
    assert!(window.app().progress.results().record("tictactoe/winner").used_solution);
}

#[test]
fn after_passing_the_solution_is_compared_and_the_game_uses_the_answer() {
    let mut window = Window::at("tictactoe/winner");
    let answer = solution(&mut window, "tictactoe/winner") + "input('trial')\n";
    window.bench().edit(answer);
    window.act(Command::Check);
    window.click("Compare with the solution");
    window.expect("On these inputs, both do the same.");
    window.click("Close");
    assert!(!window.app().progress.results().record("tictactoe/winner").used_solution);
    let mut window = window.restart();
    window.click("Play with my function");
    window.act(Action::Gestures(vec![crate::protocol::Gesture::MouseDown(180, 200)]));
    let is_mine = |recording: &Recording, step| {
        recording.site_at(step).is_some_and(|site| recording.files[site.file].name == "my_winner.py")
            && recording.canvas.frame_at(step) > 0
    };
    window.until("the game calls it", |window| {
        window.recorded(|recording, _| (0..recording.end()).any(|step| is_mine(recording, step)))
    });
}

#[test]
fn an_endless_check_can_be_cancelled() {
    let mut window = Window::at("tictactoe/winner");
    window.bench().edit("def winner(board):\n    while True:\n        pass\n".to_owned());
    window.app().actions.push(Command::Check.into());
    window.harness.run_steps(2);
    window.click("Cancel");
    assert!(window.app().cards["tictactoe/winner"].verdict.is_none());
}

#[test]
fn a_cell_is_predicted_by_clicking() {
    let mut window = Window::at("tictactoe/every-cell");
    window.click("row 0, column 1: None");
    window.expect("Not yet");
    window.click("row 1, column 0: None");
    window.expect("Correct");
}

#[test]
fn lines_are_put_in_order_from_the_keyboard() {
    let mut window = Window::at("domino/pop-all");
    for (to, wanted) in solution(&mut window, "domino/pop-all").lines().filter(|line| !line.is_empty()).enumerate() {
        let from = window.bench().text().lines().position(|line| line == wanted.trim()).unwrap();
        window.click(&format!("{}, indented 0", wanted.trim()));
        (to..from).for_each(|_| window.click("Move the line up"));
        (0..(wanted.len() - wanted.trim_start().len()) / 4).for_each(|_| window.click("Indent the line more"));
    }
    window.act(Command::Check);
    assert_eq!(window.app().progress.results().status("domino/pop-all"), Status::Done);
}
