use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use tiny_skia::{Pixmap, Transform};

use super::*;

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn disc(number: usize) -> Item {
    let (x, y, level) = ((number * 37 % 150) as f32, (number * 11 % 150) as f32, (number * 29) as u8);
    let shape = Shape { fill: Some([level, !level, 9, 200]), ..Shape::plain(Form::Ellipse, vec![x, y, 50.0, 50.0]) };
    Item { shape, asset: None }
}

#[test]
fn exactly_the_marks_show_that_are_drawn_and_not_yet_erased() {
    let deeds = prop::collection::vec((0..10_u8, 0..400_usize, 0..90_usize), 0..500);
    let outcome = runner(60).run(&deeds, |deeds| {
        let (mut marks, mut lives) = (Marks::default(), Vec::<(Time, Time)>::new());
        for (now, &(deed, first, count)) in (0..).zip(&deeds) {
            if deed < 8 {
                marks.reserve(now);
                lives.push((Time::MAX, Time::MAX));
            }
            let placed = if deed < 7 { Some(lives.len() - 1) } else { Some(first).filter(|_| deed == 8) };
            if let Some(number) = placed.filter(|&number| marks.place(number, &disc(number), now).is_some()) {
                lives[number].0 = now;
            } else if deed == 9 {
                marks.erase(first..first + count, now);
                lives.iter_mut().skip(first).take(count).for_each(|life| life.1 = life.1.min(now));
            }
        }
        let forgotten = deeds.len() as Time / 2;
        marks.forget(3, forgotten);
        for time in forgotten..=deeds.len() as Time {
            let (runs, copy) = marks.showing(3, time);
            let wanted = (3..lives.len()).filter(|&number| lives[number].0 < time && time <= lives[number].1);
            prop_assert_eq!(runs.iter().cloned().flatten().collect::<Vec<_>>(), wanted.collect::<Vec<_>>());
            prop_assert!(
                runs.into_iter().flatten().all(|number| copy.get(number).unwrap().1.shape == disc(number).shape)
            );
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_picture_is_the_same_whatever_was_painted_before_it() {
    let mut marks = Marks::default();
    for now in 0..3000 {
        let number = marks.reserve(now);
        marks.place(number, &disc(number), now);
    }
    marks.erase(1200..1300, 3000);
    let (mut painter, framing) = (Painter::new(Darkroom::default()), Framing::whole((200, 200), 1.0));
    for time in [3000, 2999, 1250, 3001, 0, 2100, 3001, 2101] {
        let (runs, marks) = marks.showing(0, time);
        let scene = Scene { runs, marks, ..Scene::default() };
        painter.paint(&scene, framing, || true);
        assert!(painter.paint(&scene, framing, || false) == Painter::once(&scene, framing), "at {time}");
    }
}

#[test]
fn no_numbers_make_painting_panic_or_leave_its_clip() {
    let odd = prop::sample::select(vec![0.0, -0.0, 1e-30, 0.5, -9e6, 9e6, 4e4, 1e30, f32::NAN, f32::INFINITY]);
    let number = || prop_oneof![3 => -50.0..100.0_f32, 1 => odd.clone()];
    let forms = [Form::Background, Form::Rectangle, Form::Ellipse, Form::Polygon, Form::Line, Form::Image(0)];
    let form = prop::sample::select([&forms[..], &[Form::Text("żó 日 🙂\n\0 a".to_owned())]].concat());
    let blend = prop::sample::select(vec![Blend::Over, Blend::Replace, Blend::Add, Blend::KeyOut]);
    let matrix = prop::option::of(prop::array::uniform6(number()));
    let parts = (form, prop::collection::vec(number(), 0..9), number(), matrix, blend, any::<(bool, bool, u8)>());
    let source = Source::File(include_bytes!("../../reference/data/gem.png")[..].into());
    let gem = Asset::new(Description { id: 0, size: (32, 32), is_opaque: false, source }, |_| None, &Tally::default());
    let darkroom = std::cell::RefCell::new(Darkroom::default());
    let outcome =
        runner(4000).run(&parts, |(form, numbers, weight, matrix, blend, (is_crisp, is_outlined, opacity))| {
            let finish = Finish { is_crisp, is_outlined, blend, clip: Some([5, 5, 30, 90]), ..Finish::default() };
            let (fill, stroke) = (Some([9, 9, 9, opacity]), Some(([0, 0, 0, 255], weight)));
            let shape = Shape { form, numbers, fill, stroke, matrix, finish: Some(Box::new(finish)) };
            let mut pixels = Pixmap::new(40, 40).unwrap();
            pixels.data_mut().fill(255);
            darkroom.borrow_mut().paint(&mut pixels, &shape, Some(&gem), Transform::identity());
            let is_inside = |index: usize| (5..30).contains(&(index % 40)) && index / 40 >= 5;
            prop_assert!(straight(pixels.pixels()).enumerate().all(|(index, it)| is_inside(index) || it == [255; 4]));
            Ok(())
        });
    outcome.unwrap();
}

#[test]
fn a_shape_that_reaches_very_far_is_painted_where_it_is_in_sight() {
    let painted = |form, numbers: &[f32]| {
        let (fill, stroke) = (Some([255, 0, 0, 255]), Some(([0, 0, 0, 255], 2.0)));
        let shape = Shape { form, numbers: numbers.to_vec(), fill, stroke, matrix: None, finish: None };
        let mut pixels = Pixmap::new(40, 40).unwrap();
        Darkroom::default().paint(&mut pixels, &shape, None, Transform::identity());
        [(20, 10), (20, 30), (20, 2)].map(|(x, y)| pixels.pixel(x, y).map(|it| (it.red(), it.alpha())).unwrap())
    };
    assert_eq!(painted(Form::Line, &[-8e6, -4e6, 8e6, 4e6]), [(0, 255), (0, 0), (0, 0)]);
    assert_eq!(painted(Form::Polygon, &[-8e6, -4e6, 8e6, 4e6, -8e6, 9e6]), [(0, 255), (255, 255), (0, 0)]);
    assert_eq!(painted(Form::Ellipse, &[-49_980.0, 10.0, 1e5, 1e5]), [(0, 255), (255, 255), (0, 0)]);
}
