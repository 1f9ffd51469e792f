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

#[test]
fn a_class_gets_totals_a_report_and_feedback_in_which_its_text_stays_text() {
    let scratch = super::course::new_course();
    let right = "def total(scores):\n    return sum(scores)\n";
    for (student, answer) in [
        ("Ann", right),
        ("Bo & Co", &right.replace('\n', "  \r\n\r\n")),
        ("Cy", "def total(scores):  # Cy <script>\n    return len(scores)\n"),
        ("Di", "def total(numbers):\n    # Count them all, one by one.\n    return numbers.__len__()\n"),
        ("Ed", "def total(scores):\n    return scores[0]\n"),
    ] {
        scratch.write(&format!("class/{student}/Total (2).py"), answer);
    }
    let record =
        r#"{"passed": true, "failures": 0, "hints": 2, "used_solution": true, "compared": false, "redone": false}"#;
    let results = format!(r#"{{"format": 1, "exercises": {{"first/total": {record}}}, "pages": [], "changed": {{}}}}"#);
    scratch.write("class/Ann/progress.json", results);
    scratch.write("list.txt", utf16("Ann Lee\r\nBo & Co\r\nCy\r\nDi\r\nEd\r\nFay/Gil\r\n"));
    let command = "--course . grade class --class-list list.txt --separator ; --csv class/marks.csv --totals totals.csv --report report.html --feedback class/back";
    // What the first run writes among the hand-ins is nobody's work in the second.
    for _ in 0..2 {
        let ran = scratch.run(command);
        assert_eq!((ran.code, &*ran.out), (0, "6 students: 2 of 5 answers passed.\n"));
        assert_eq!(ran.err, "playtrace: Fay/Gil is on the class list, but has handed in nothing.\n");
    }
    assert!(
        scratch.read("class/marks.csv").starts_with("\u{feff}student;first/last-item;first/total\nAnn Lee;;passed\n")
    );
    let totals = scratch.read("totals.csv");
    assert!(
        totals.contains("solutions;Lists\nAnn Lee;yes;1;1;2;1;1\n") && totals.ends_with("Fay/Gil;no;0;0;0;0;0\n"),
        "{totals}"
    );

    let report = scratch.read("report.html");
    for text in ["2 students: Cy · Di", "1 student: Ed", "by chance: Ann Lee · Bo &amp; Co.", "# … &lt;script&gt;"]
    {
        assert!(report.contains(text), "{text}: {report}");
    }
    let page = scratch.read("class/back/Cy.html");
    assert!(
        page.contains("# Cy &lt;script&gt;")
            && page.contains("<figcaption>Expected")
            && page.contains("<span class=\"bad\">1<"),
        "{page}"
    );
    assert!(!page.contains("Ann") && !page.contains("result += score"));
    assert!(scratch.read("class/back/Fay_Gil.html").contains("Nothing handed in"));
}

#[test]
fn what_is_no_class_is_refused_with_its_cause() {
    let scratch = Scratch::with("class/essay.docx", "x");
    scratch.run("grade class --csv a.csv").expect(2, "essay.docx was not graded");
    scratch.run("grade class/essay.docx --csv a.csv").expect(2, "neither a folder nor a zip");
    scratch.write("class.zip", "x");
    scratch.run("grade class.zip --csv a.csv").expect(2, "no zip file");
    assert!(!scratch.path("a.csv").exists());
}
