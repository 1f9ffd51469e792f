//! Programs for turtle, Pygame Zero, pygame and Processing. `tests/cpython/drawing.py` compares them with the real things.

use super::*;

const CHASE: &str = "hero = Actor('hero', (60, 60))\ngem = Actor('gem', (100, 60))\nscore = 0\ndef update():\n    global score\n    \
    if keyboard.right:\n        hero.x += 20\n    if hero.right > gem.left:\n        score += 1\ndef draw():\n    screen.clear()\n    \
    hero.draw()\n";
const LOOP: &str =
    "import pygame\nscreen = pygame.display.set_mode((50, 50))\nclock = pygame.time.Clock()\nx = 0\nwhile True:\n";

fn game(source: &str) -> Scratch {
    let scratch = Scratch::with("a.py", source);
    scratch.copy("tests/drawing/images", "images");
    scratch.copy("tests/drawing/sounds", "sounds");
    scratch
}

#[track_caller]
fn prints(source: &str, options: &str, wanted: &str) {
    let scratch = game(source);
    let (ran, traced) = (scratch.run(&format!("run a.py {options}")), scratch.run(&format!("trace a.py {options}")));
    assert_eq!((ran.code, &*ran.out), (0, wanted), "{}", ran.err);
    assert_eq!(traced.last()["output"], wanted);
}

#[test]
fn a_turtle_needs_frames_only_for_a_loop_and_its_insides_are_no_steps() {
    let square = "from turtle import *\ntracer(0)\nfor side in range(4):\n    fd(50)\n    lt(90)\n    update()\ndone()\nprint(ycor() < 1)\n";
    prints(square, "", "True\n");
    prints(square, "--frames 1", "True\n");
    assert_eq!(trace(square, "").last()["steps"], 21);
    let timer = "import turtle\ndef tick():\n    print('t', end='')\n    turtle.ontimer(tick, 50)\ntick()\n";
    prints(timer, "", "t");
    prints(timer, "--frames 3", "tttt");
    let own = "import turtle\nturtle.tracer(0)\nturtle.onkeypress(lambda: print('k'), 'Up')\nturtle.listen()\nwhile True:\n    turtle.update()\n";
    prints(own, "--frames 5 --key 3:UP --key 6:UP", "k\n");
    game(own).run("run a.py").expect(1, "--frames N");
    let asking = "import turtle\nprint(turtle.numinput('', 'n?', 3, 1, 9), turtle.numinput('', 'n?', 3), turtle.textinput('', 't?'))\n";
    game(asking).run_typing("run a.py", "x\n10\n4\n\n").expect(0, "4.0 3.0 None\n");
}

#[test]
fn a_students_own_module_wins_and_a_library_is_found_through_their_files() {
    for name in ["turtle", "pygame"] {
        let scratch = Scratch::with("a.py", format!("import {name}\nprint({name}.mine)\n"));
        scratch.write(&format!("{name}.py"), "mine = 7\n");
        scratch.run("run a.py").expect(0, "7\n");
        scratch.run("run a.py --canvas a.png").expect(2, "has no canvas");
    }
    let scratch = Scratch::with("a.py", "import part\n");
    scratch.write("part.py", "import turtle\nturtle.setup(30, 20)\nturtle.bgcolor('red')\n");
    scratch.run("run a.py --canvas a.png").expect(0, "");
    let canvas = image::open(scratch.path("a.png")).unwrap().into_rgb8();
    assert_eq!((canvas.dimensions(), canvas[(29, 19)].0), ((30, 20), [255, 0, 0]));
}

#[test]
fn a_frame_is_one_turn_of_a_pygame_loop_in_whatever_order() {
    let parts = ["screen.fill('red')", "pygame.display.flip()", "clock.tick(50)", "pygame.event.get()"];
    for order in [[3, 0, 1, 2], [2, 3, 0, 1], [0, 3, 1, 2], [3, 2, 0, 1]] {
        let body: String = order.map(|part| format!("    {}\n", parts[part])).concat();
        prints(&format!("{LOOP}{body}    print(pygame.time.get_ticks(), end=' ')\n"), "--frames 3", "20 40 60 ");
    }
    let waiting = format!("{LOOP}    if pygame.event.get(pygame.KEYUP):\n        break\nprint('go')\n");
    prints(&waiting, "--frames 9 --key 4:a", "go\n");
    let timer = "    if not x:\n        pygame.time.set_timer(pygame.USEREVENT, 100)\n    x += 1\n    \
        if pygame.event.get(pygame.USEREVENT):\n        print(x)\n    clock.tick(50)\n";
    prints(&format!("{LOOP}{timer}"), "--frames 12", "6\n11\n");
}

#[test]
fn why_follows_an_actor_and_a_rectangle_back_to_the_key() {
    let kinds = |source: &str, question: &str| {
        let links = game(source).run(&format!("why a.py {question} --frames 5 --key 2:RIGHT")).lines();
        links.iter().map(|link| format!("{} {}", link["kind"].as_str().unwrap(), link["line"])).collect::<Vec<_>>()
    };
    for question in ["--value score", "--value hero.x", "--pixel 80,62"] {
        let links = kinds(CHASE, question);
        assert!(links.contains(&"write 7".to_owned()) && links.iter().any(|link| link.starts_with("key")), "{links:?}");
    }
    for test in [
        "any(event.type == pygame.KEYDOWN for event in pygame.event.get())",
        "pygame.key.get_pressed()[pygame.K_RIGHT]",
    ] {
        let links = kinds(&format!("{LOOP}    if {test}:\n        x += 1\n    pygame.display.flip()\n"), "--value x");
        assert!(links.iter().any(|link| link.starts_with("key")), "{test}: {links:?}");
    }
    let turtle = "import turtle\nt = turtle.Turtle()\ndef go():\n    t.fd(9)\nturtle.onkey(go, 'Right')\nturtle.listen()\nturtle.done()\n";
    assert!(kinds(turtle, "--value t.xcor").iter().any(|link| link.starts_with("key")));
    let pictures = &game(CHASE).run("trace a.py --frames 1 --line 6 --pictures").lines()[0]["pictures"];
    assert_eq!(pictures[0]["of"], "hero");
}

#[test]
fn what_is_missing_or_mistaken_is_named() {
    for (source, wanted) in [
        ("import turtle\nturtle.Turtle().foward(1)", "Did you mean `forward`"),
        ("import turtle\nturtle.forward('9')", "`int(...)`"),
        ("import turtle\nturtle.color(255, 0, 0)", "colormode(255)"),
        ("import turtle\nturtle.color('blu')", "no colour of that name"),
        ("import turtle\nturtle.getcanvas()", "no tkinter"),
        ("import pygame\npygame.math.Vector3", "Playtrace has only"),
        ("import pygame.surfarray", "`pygame.surfarray` is not available"),
        ("import pygame\npygame.mixer.Sound('a.py')", "a.py is not a WAV"),
        ("Actor('cat')", "no `cat` in the folder `images`"),
        ("import pgzrun\nsounds.pop.play()", "no `pop` in the folder `sounds`"),
        ("def on_key_down(k):\n    pass", "cannot be given 'k'"),
        ("def setup():\n    size(9, 9, P3D)\ndef draw():\n    pass", "does not support"),
    ] {
        game(source).run("trace a.py --frames 1").expect(1, wanted);
    }
}

#[test]
fn a_sketch_reads_the_pixels_that_it_has_drawn() {
    let sketch = |body: &str, wanted: &str| {
        let body: String = body.lines().map(|line| format!("    {line}\n")).collect();
        let start = "def draw():\n    pass\ndef setup():\n    size(100, 100, P2D)\n    background(0)\n    noStroke()\n";
        prints(&format!("{start}{body}"), "--frames 0", &format!("{wanted}\n"));
    };
    sketch(
        "arc(50, 50, 40, 40, 0, TWO_PI)\nprint(red(get(50, 50)), red(get(60, 40)), red(get(5, 5)))",
        "255.0 255.0 0.0",
    );
    let star = "with beginClosedShape():\n    for n in xrange(5):\n        vertex(50 + 45 * sin(n * 0.8 * PI), 50 - 45 * cos(n * 0.8 * PI))";
    sketch(&format!("{star}\nprint(red(get(50, 50)), red(get(50, 20)), red(get(70, 25)))"), "255.0 255.0 0.0");
    sketch("fill(color(0, 0, 200, 0))\nrect(0, 0, 9, 9)\nprint(hex(get(4, 4)))", "0xff000000");
    sketch(
        "set(3, 4, color(1, 2, 3))\nloadPixels()\nprint(hex(pixels[403]), set([1, 1]), isinstance({1}, set))",
        "0xff010203 {1} True",
    );
    sketch(
        "loadPixels()\npixels[1] = color(9)\nupdatePixels()\nstroke(7)\npoint(2, 0)\nprint(blue(get(1, 0)), blue(get(2, 0)))",
        "9.0 7.0",
    );
    sketch(
        "with pushMatrix():\n    translate(50, 0)\n    rect(0, 0, 9, 9)\nrect(0, 20, 9, 9)\nprint(get(54, 4) == get(4, 24) != get(4, 4))",
        "True",
    );
    sketch(
        "g = createGraphics(9, 9)\nwith g.beginDraw():\n    g.background(200)\ntint(255, 0, 0)\nimage(g, 0, 0)\nprint(hex(get(4, 4)))",
        "0xffc80000",
    );
    sketch(
        "bezier(0, 0, 99, 0, 99, 0, 99, 99)\nprint(red(get(70, 30)), red(get(30, 70)), curvePoint(0, 1, 2, 3, 0.5))",
        "255.0 0.0 1.5",
    );
    sketch("textSize(20)\nprint(round(textWidth('iii')), round(textWidth('WWW')))", "14 57");
    sketch(
        "a = b = PVector(1, 1)\na += PVector(1, 0)\nprint(PVector.lerp(a, PVector(), 0.5), b)",
        "[ 1.0, 0.5, 0.0 ] [ 2.0, 1.0, 0.0 ]",
    );
    let smooth =
        "all(0 <= noise(n / 99, 3) < 1 and abs(noise(n / 99) - noise((n + 1) / 99)) < 0.05 for n in range(400))";
    sketch(
        &format!(
            "this.surface.setTitle('a')\nframe.setTitle('b')\nthis.windowTitle('c')\nprint({smooth}, 0 <= hour() < 24)"
        ),
        "True True",
    );
    sketch("print(loadStrings('a.py')[0])", "def draw():");
    sketch("print(list(range(-1.5, width / 25, 2)), isinstance(xrange(PI), range))", "[-1, 1, 3] True");
    sketch(
        "print(split('a,,b', ','), splitTokens('a, b;', ',; '), join(trim([' a', 'b ']), '+'))",
        "['a', '', 'b'] ['a', 'b'] a+b",
    );
    sketch("import os\nos.mkdir('data')\nsaveStrings('data/t', 'x')\nprint(open('t').read(1))", "x");
    sketch(
        "size(1100, 9)\nstroke(255)\nline(0, 4, 1100, 4)\nprint({red(get(x, 4)) for x in range(1, 1100)})",
        "{255.0}",
    );
    let events =
        "def setup():\n    pass\ndef draw():\n    pass\ndef keyPressed(event):\n    print(event.getKey(), keyCode)\n";
    prints(events, "--frames 2 --key 1:(", "( 57\n");
}
