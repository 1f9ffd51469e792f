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

#[test]
fn keep_files_carries_every_change_to_the_folder() {
    let source = "import os, pickle, shutil\nos.makedirs('saves/empty', exist_ok=True)\n\
        pickle.dump(bytes(range(256)), open('saves/game.bin', 'wb'))\nprint('żółw', file=open('log.txt', 'a'))\n\
        patched = open('old.txt', 'r+')\npatched.write('N')\nopen('new.tmp', 'w').write('2')\n\
        os.replace('new.tmp', 'best.txt')\nshutil.rmtree('junk', ignore_errors=True)\nprint(sorted(os.listdir()))\n1 / 0\n";
    let scratch = Scratch::with("game/main.py", source);
    for (name, text) in [("old.txt", "old"), ("best.txt", "1"), ("junk/a.txt", "a")] {
        scratch.write(&format!("game/{name}"), text);
    }
    for _ in 0..2 {
        scratch.run("run game --keep-files").expect(1, "['best.txt', 'log.txt', 'main.py', 'old.txt', 'saves']\n");
    }
    let texts = ["log.txt", "old.txt", "best.txt"].map(|name| scratch.read(&format!("game/{name}")));
    assert_eq!(texts, ["żółw\nżółw\n", "Nld", "2"]);
    assert!(scratch.path("game/saves/empty").is_dir() && !scratch.path("game/junk").exists());
    scratch
        .write("game/main.py", "import pickle\nprint(pickle.load(open('saves/game.bin', 'rb')) == bytes(range(256)))");
    scratch.run("run game/main.py").expect(0, "True");
    let shelves: Vec<_> =
        scratch.path("game/.playtrace-earlier").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    for (name, text) in [("old.txt", "old"), ("best.txt", "1"), ("junk/a.txt", "a")] {
        assert!(shelves.iter().any(|shelf| fs::read_to_string(shelf.join(name)).is_ok_and(|it| it == text)), "{name}");
    }
}

#[test]
fn what_is_written_reaches_the_disk_before_the_program_ends() {
    let scratch = Scratch::with("a.py", "open('a.txt', 'w').write('kept')\nprint('written')\ninput()\n");
    let mut child = scratch.command("run a.py --keep-files").spawn().unwrap();
    eventually("it is on the disk while the program waits", || {
        fs::read(scratch.path("a.txt")).is_ok_and(|it| it == b"kept")
    });
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
#[cfg(unix)]
fn nothing_is_kept_outside_the_programs_folder() {
    let scratch = Scratch::with("private.txt", "private");
    scratch.write("inside/a.py", "");
    std::os::unix::fs::symlink("../private.txt", scratch.path("inside/link.txt")).unwrap();
    std::os::unix::fs::symlink("../new.txt", scratch.path("inside/dangling.txt")).unwrap();
    std::os::unix::fs::symlink("..", scratch.path("inside/up")).unwrap();
    for name in ["../private.txt", "link.txt", "dangling.txt", "up/private.txt", "up/new.txt", ".playtrace-earlier"] {
        for code in [
            format!("open({name:?}, 'w').write('x')"),
            format!("import _host\n_host.note_write({name:?}, 0, b'x', 1, True, '')"),
        ] {
            scratch.write("inside/a.py", &code);
            assert_ne!(scratch.run("run inside/a.py --keep-files").code, 0, "{code}");
        }
    }
    assert_eq!(scratch.read("private.txt"), "private");
    assert!(!scratch.path("new.txt").exists());
}

#[test]
fn a_shared_project_plays_with_new_input_and_keeps_nothing() {
    let scratch = Scratch::with("game/play.py", "from parts.words import greet\ngreet(input())\nopen('x', 'w')\n");
    scratch.write("game/parts/words.py", "def greet(name):\n    print(open(name + '.txt').read(), name)\n");
    scratch.write("game/Ola.txt", "Cześć");
    scratch.run("share game game.zip").expect(2, "must end in .playtrace");
    scratch.run("share game game.playtrace").expect(0, "");
    fs::remove_dir_all(scratch.path("game")).unwrap();
    scratch.run_typing("run game.playtrace", "Ola\n").expect(0, "Cześć Ola\n");
    scratch.run("run game.playtrace --keep-files").expect(2, "--keep-files is for a program in a folder");
    scratch.copy("tests/fixtures/v2", "v2");
    scratch
        .run_typing("run v2/project.playtrace", &(1..=100).map(|it| format!("{it}\n")).collect::<String>())
        .expect(0, "You got it");
}
