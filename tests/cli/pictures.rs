//! `trace --pictures`, `picture` and `table`.

use super::*;

const SUM: &str = "total = 0\nfor n in [3, -4]:\n    if n > 0:\n        total += n\nprint('=' + str(total))\n";

fn chosen(state: &Value) -> Vec<String> {
    let name = |picture: &Value| match (picture["show"].as_str().unwrap(), picture["of"].as_str()) {
        (show, Some(of)) => format!("{show} of {of}"),
        (show, None) => show.to_owned(),
    };
    let mut names: Vec<_> = state["pictures"].as_array().unwrap().iter().map(name).collect();
    names.sort();
    names
}

fn textbook() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = fs::read_dir("tests/textbook").unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// Each program's first line names the pictures that it has at three fifths of its run.
#[test]
fn pictures_are_chosen_from_shape_and_use() {
    let mut wrong = Vec::new();
    for (path, source) in textbook() {
        let mut wanted: Vec<_> = source.lines().next().unwrap()["# ".len()..].split(", ").collect();
        wanted.sort_unstable();
        let step = trace(&source, "").last()["steps"].as_u64().unwrap() * 3 / 5;
        let found = chosen(&trace(&source, &format!("--pictures --at {step}")).lines()[0]);
        if found != wanted {
            wrong.push((path, found));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn pictures_are_listed_only_when_asked_for() {
    assert_eq!(trace("a = [1]\nb = 2\n", "--at 1").lines()[0].get("pictures"), None);
}

#[test]
fn every_textbook_program_is_drawn_without_a_display() {
    for (path, source) in textbook() {
        let scratch = Scratch::with("a.py", source);
        let drawings = ["--at 0", "--at 9", "", "--dark"].map(|options| {
            let ran = scratch.run(&format!("picture a.py --out a.svg {options}"));
            assert_eq!(ran.code, 0, "{path:?}: {}", ran.err);
            scratch.read("a.svg")
        });
        assert!(drawings.iter().all(|svg| svg.trim_end().ends_with("</svg>") && !svg.contains("NaN")), "{path:?}");
        assert!(drawings[0] != drawings[2] && drawings[2] != drawings[3], "{path:?}");
    }
}

#[test]
fn text_in_a_picture_stays_text() {
    let scratch = Scratch::with("a.py", "tags = ['<b>', 'a&b']\n");
    assert_eq!(scratch.run("picture a.py --out a.svg").code, 0);
    let svg = scratch.read("a.svg");
    assert!(svg.contains("&lt;b&gt;") && svg.contains("a&amp;b") && !svg.contains("<b>"), "{svg}");
}

#[test]
fn a_picture_that_cannot_be_drawn_is_explained() {
    let scratch = Scratch::with("a.py", "row = [1, 2]\nrow[2] = 3\n");
    scratch.run("picture a.py --out a.svg --at 99").expect(2, "there is no step 99");
    scratch.run("picture a.py --out a.py").expect(2, "does not end in .svg");
    scratch.run("picture a.py --out a.svg").expect(1, "IndexError");
    assert!(scratch.read("a.svg").contains("row"));
}

#[test]
fn a_trace_table_has_a_row_for_each_change() {
    let scratch = Scratch::with("a.py", SUM);
    let rows = [
        "step,line,total,n,n > 0,output",
        "0,1,0,,,",
        "1,2,,3,,",
        "2,3,,,True,",
        "3,4,3,,,",
        "4,2,,-4,,",
        "5,3,,,False,",
        "7,5,,,,'=3",
    ];
    assert_eq!(scratch.run("table a.py").out.lines().collect::<Vec<_>>(), rows);
    assert_eq!(scratch.run("table a.py --column total").out, "step,line,total\n0,1,0\n3,4,3\n");
    scratch.run("table a.py --column totl").expect(2, "there is no column `totl`");
}

#[test]
fn a_trace_table_is_judged_column_by_column() {
    let scratch = Scratch::new();
    let check = |answer: &[u8]| {
        scratch.write("a.txt", answer);
        scratch.run("check algorithms/halving-table a.txt")
    };
    let packed = "low,high,middle\n0,6,3\n4,,5\n,4,4\n";
    let repeated = "middle;low;high\n3;0;6\n5;4;6\n4;4;4\n";
    for answer in as_saved(packed).into_iter().chain([repeated.into()]) {
        assert_eq!(check(&answer).code, 0, "{answer:?}");
    }
    check(packed.replace("4,,5", "3,,5").as_bytes()).expect(1, "row 4, under `low`");
    check(packed.replace(",4,4", ",4,").as_bytes()).expect(1, "needs something under `middle`");
    check(format!("{packed}5,,\n").as_bytes()).expect(1, "more entries under `low`");
    assert_eq!(check(b"").code, 1);
}
