use super::*;

#[test]
fn a_class_is_judged_afresh_and_names_stay_text() {
    let scratch = Scratch::new();
    scratch.copy("tests/fixtures/v1/course", "course");
    // Windows allows no quotation mark in a folder's name.
    let name = if cfg!(windows) { "Zoë, Z" } else { "Zoë, \"Z\"" };
    let answers: [(&str, &str, &[u8]); 6] = [
        (name, "total.py", &utf16("total = sum\r\n")),
        (name, "last-item.txt", b"2"),
        ("=1+1", "total.py", b"def total(scores):\n    while True:\n        pass\n"),
        ("Binary", "total.py", b"\xff\x00\x80"),
        ("Claims", "total.py", b"def total(scores):\n    return 0\n"),
        ("Claims", "last-item.py", b"3"),
    ];
    answers
        .into_iter()
        .for_each(|(student, file, answer)| scratch.write(&format!("class/{student}/answers/first/{file}"), answer));
    scratch.write("class/Claims/progress.json", r#"{"format": 1, "exercises": {"first/total": {"passed": true}}}"#);
    scratch.write("class/Nothing/progress.json", "{");
    scratch.run("--course course grade class --csv marks.csv").expect(0, "5 students: 2 of 6 answers passed");
    let expected = format!(
        "\u{feff}student,first/last-item,first/total\n'=1+1,,timeout\nBinary,,failed\nClaims,failed,failed\nNothing,,\n\"{}\",passed,passed\n",
        name.replace('"', "\"\"")
    );
    assert_eq!(scratch.read("marks.csv"), expected);
}
