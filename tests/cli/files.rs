use super::*;

#[test]
fn programs_and_data_read_the_same_however_they_were_saved() {
    for (index, program) in
        as_saved("from żółw import name\nprint(name, open('数据.txt').read().split())\n").into_iter().enumerate()
    {
        let scratch = Scratch::with("Größe/程序.py", program);
        scratch.write("Größe/żółw.py", &as_saved("name = 'één'\n")[index]);
        scratch.write("Größe/数据.txt", &as_saved("你好\nb\n")[index]);
        scratch.run("run Größe/程序.py").expect(0, "één ['你好', 'b']\n");
    }
}

#[test]
fn what_a_program_writes_stays_in_the_run() {
    let scratch = Scratch::with(
        "a.py",
        "import os\nopen('new.txt', 'w').write('a')\nopen('old.txt', 'a').write('b')\nprint(open('new.txt').read(), open('old.txt').read())\nos.remove('old.txt')\n",
    );
    scratch.write("old.txt", "old");
    scratch.run("run a.py").expect(0, "a oldb");
    assert!(!scratch.path("new.txt").exists());
    assert_eq!(scratch.read("old.txt"), "old");
}

#[test]
#[cfg(unix)]
fn no_path_leads_out_of_the_programs_folder() {
    let scratch = Scratch::with("private.py", "text = 'PRIVATE'\n");
    scratch.write("inside/sub/ok.txt", "");
    std::os::unix::fs::symlink("../private.py", scratch.path("inside/link.py")).unwrap();
    std::os::unix::fs::symlink("..", scratch.path("inside/up")).unwrap();
    let absolute = scratch.path("private.py").display().to_string();
    let paths = ["../private.py", "sub/../../private.py", &absolute, "link.py", "up/private.py"];
    let reads = paths.iter().flat_map(|path| {
        [format!("print(open({path:?}).read())"), format!("import _host\nprint(_host.read_file({path:?}))")]
    });
    for source in reads.chain(["import link".to_owned(), "import os\nprint(os.listdir('up'))".to_owned()]) {
        scratch.write("inside/a.py", &source);
        scratch.run("run inside/a.py").expect(1, "can only open files in its own folder");
    }
    scratch.write("inside/a.py", format!("import sys\ntry:\n    exec(compile('1/0', {absolute:?}, 'exec'))\nexcept Exception:\n    sys.__excepthook__(*sys.exc_info())\n    raise\n"));
    let ran = scratch.run("run inside/a.py");
    assert!(ran.err.contains("ZeroDivisionError") && !ran.err.contains("PRIVATE"), "{ran:?}");
}
