//! Explains a name, an attribute or a module that cannot be found.

use super::Scene;
use super::scene::{WHY_NONE, in_words};
use crate::recording::SiteKind;
use crate::text::nearest;

const BUILT_IN: &str = "print input len range int str float list dict set tuple sum min max abs round sorted reversed \
    enumerate zip open type bool isinstance True False None";
const SKETCH_NAMES: &str = "mouseX mouseY mousePressed keyPressed keyCode frameCount frameRate width height background fill noFill \
    stroke noStroke strokeWeight rect ellipse circle triangle text textSize textAlign loadImage image pushMatrix popMatrix";
const MODULES: &str = "random math time copy json csv re string sys os collections itertools functools heapq datetime";
const MODULE_MEMBERS: [(&str, &str); 4] = [
    ("math", "sqrt pi floor ceil sin cos tan inf hypot gcd"),
    ("random", "randint choice shuffle randrange sample seed uniform"),
    ("time", "sleep"),
    ("copy", "deepcopy"),
];
const LIST_METHODS: &str = "append clear copy count extend index insert pop remove reverse sort";
const STRING_METHODS: &str =
    "capitalize count endswith find format index isalpha isdigit join lower replace split startswith strip title upper";
const DICT_METHODS: &str = "clear copy get items keys pop setdefault update values";
const SET_METHODS: &str = "add clear copy difference discard intersection pop remove union update";

/// Names from Processing that sketches here do not have.
const UNSUPPORTED: &str = "ambientLight applyMatrix bezier clear delay bezierVertex blend blendMode box brightness camera createGraphics \
    createImage createShape cursor curve curveVertex day directionalLight displayHeight displayWidth filter frameResized fullScreen \
    get hour hue lights loadPixels loadShape loadStrings loadTable minute month mouseWheel noCursor noise noiseDetail noiseSeed \
    noTint P2D P3D pixelDensity pixels pointLight rotateX rotateY rotateZ saturation save saveFrame saveStrings second shape \
    shearX shearY sphere strokeCap strokeJoin textAscent textDescent textLeading texture tint updatePixels year add_library";

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|known| known == name)
}

pub fn name(scene: &Scene) -> Option<String> {
    let name = scene.quoted(0)?;
    if scene.failure.kind == "UnboundLocalError" {
        let is_global = scene
            .state
            .as_ref()
            .is_some_and(|state| state.frame(0).variables.iter().any(|variable| variable.name == name));
        return Some(if is_global || scene.source().lines().any(|line| line.starts_with(&format!("{name} ="))) {
            format!(
                "This function assigns to `{name}`, so it has its own `{name}`, which has no value yet. To change the one outside, write `global {name}` first."
            )
        } else {
            format!("`{name}` has no value yet: the line that gives it one has not run in this call.")
        });
    }
    let source = scene.source();
    let is_sketch =
        source.contains("def draw(") || scene.state.as_ref().is_some_and(|state| state.recording.canvas.size.is_some());
    let openings = [format!("{name} ="), format!("def {name}("), format!("class {name}")];
    let defined = (1..)
        .zip(source.lines())
        .find(|(_, line)| openings.iter().any(|opening| line.trim_start().starts_with(opening)));
    let mut known = scene.variables();
    known.extend(
        source
            .lines()
            .filter_map(|line| Some(line.trim().trim_start_matches("def ").split([' ', '(']).next()?.to_owned())),
    );
    known.retain(|word| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_'));
    let near = nearest(
        name,
        known
            .iter()
            .map(String::as_str)
            .chain(BUILT_IN.split_whitespace())
            .chain(SKETCH_NAMES.split_whitespace().filter(|_| is_sketch)),
    );
    if let Some((module, _)) =
        MODULE_MEMBERS.iter().find(|(_, members)| is_in(members, name)).filter(|_| defined.is_none())
    {
        return Some(format!(
            "`{name}` is in the module `{module}`. After `import {module}`, write `{module}.{name}`."
        ));
    }
    Some(match (defined, near) {
        _ if matches!(name, "null" | "nil") => format!("Python does not have `{name}`. Write `None`."),
        (None, None) if scene.line().contains(&format!("{name} +=")) => {
            format!("`{name}` has no value to add to. Give it a starting value first, such as `{name} = 0`.")
        }
        _ if name.starts_with("____") => "This gap still has to be filled in.".to_owned(),
        _ if is_sketch && is_in(UNSUPPORTED, name) => {
            format!("`{name}` is part of Processing, but Playtrace does not support it.")
        }
        _ if is_in(MODULES, name) => {
            format!("`{name}` is a module. Write `import {name}` at the top of the program first.")
        }
        _ if name == "raw_input" || name == "xrange" => {
            format!("`{name}` is from Python 2. Use `{}`.", name.trim_start_matches("raw_").trim_start_matches('x'))
        }
        _ if source.contains(&format!("self.{name} =")) => {
            format!("There is no variable `{name}` here. Did you mean `self.{name}`?")
        }
        (Some((number, line)), _) if line.starts_with([' ', '\t']) => {
            format!(
                "`{name}` gets its value on line {number}, but that line has not run, or is inside another function."
            )
        }
        (Some((number, _)), _) => {
            format!("`{name}` is used before line {number} has given it a value. Python works from the top down.")
        }
        (None, Some(near)) => {
            format!("Nothing is called `{name}`. Did you mean `{near}`? Spelling and capitals must match.")
        }
        (None, None) => {
            format!("Nothing is called `{name}` yet. Give it a value first or, if you meant text, put it in quotes.")
        }
    })
}

pub fn attribute(scene: &Scene) -> Option<String> {
    let (owner, wanted) = (scene.quoted(0)?, scene.quoted(1)?);
    if scene.message.contains("has no setter") {
        return Some(format!("`{owner}` is a property that can be read but not set."));
    }
    if scene.message.starts_with("type object") {
        return Some(format!(
            "`{owner}` is the class itself, which has no `{wanted}`. Did you mean an object made with `{owner}(...)`?"
        ));
    }
    if scene.message.starts_with("module") {
        if let Some(near) = MODULE_MEMBERS
            .iter()
            .find(|(module, _)| *module == owner)
            .and_then(|(_, members)| nearest(wanted, members.split(' ')))
        {
            return Some(format!("The module `{owner}` has nothing called `{wanted}`. Did you mean `{near}`?"));
        }
        return Some(format!(
            "The module `{owner}` has nothing called `{wanted}`. Check the spelling, and that no file of yours is called `{owner}.py`."
        ));
    }
    let base = scene.base_and_key(&[SiteKind::Attribute, SiteKind::Target, SiteKind::Operation]).map(|(base, _)| base);
    let subject = base.map_or_else(|| "The value before the dot".to_owned(), |base| format!("`{}`", base.source));
    if owner == "NoneType" {
        return Some(format!("{subject} is `None`, which has no `{wanted}`. {WHY_NONE}"));
    }
    let fields = scene
        .state
        .as_ref()
        .zip(base.and_then(|base| base.value.id()))
        .map(|(state, id)| state.fields(id))
        .unwrap_or_default();
    let methods = match owner {
        "list" => LIST_METHODS,
        "str" => STRING_METHODS,
        "dict" => DICT_METHODS,
        "set" => SET_METHODS,
        _ => "",
    };
    let defined = scene.source().lines().filter_map(|line| line.trim_start().strip_prefix("def ")?.split('(').next());
    let known = fields
        .iter()
        .map(|field| field.name.as_str())
        .chain(methods.split_whitespace())
        .chain(defined.filter(|_| methods.is_empty()));
    let advice = match (owner, wanted, nearest(wanted, known)) {
        (_, "length" | "len" | "size", _) if !methods.is_empty() => " Use `len(...)`.".to_owned(),
        ("list", "push" | "add", _) => " Use `append`.".to_owned(),
        ("dict", _, _) if fields.iter().any(|field| field.name == wanted) => {
            format!(" To look up a key, write `[\"{wanted}\"]`.")
        }
        ("dict", "append" | "add", _) => " To add to it, assign to a key.".to_owned(),
        _ if scene.source().contains(&format!("self.{wanted} =")) && methods.is_empty() => {
            let advice = if scene.source().contains(&format!("class {owner}(")) {
                " Is a call to `super().__init__()` missing?"
            } else {
                ""
            };
            format!(" The line that sets `self.{wanted}` has not run for this object.{advice}")
        }
        ("set", "append", _) => " Use `add`.".to_owned(),
        ("str" | "tuple", "append" | "sort" | "remove" | "pop", _) => " It cannot be changed; a list can.".to_owned(),
        (_, _, Some(near)) => format!(" Did you mean `{near}`?"),
        _ => String::new(),
    };
    Some(format!("{subject} is {}, which has no `{wanted}`.{advice}", in_words(owner)))
}

pub fn import(scene: &Scene) -> Option<String> {
    let name = scene.quoted(0)?;
    if scene.message.starts_with("cannot import name") {
        return Some(format!("`{}` has nothing called `{name}`. Check the spelling and capitals.", scene.quoted(1)?));
    }
    Some(match nearest(name, MODULES.split_whitespace()) {
        Some(near) => format!("There is no module `{name}`. Did you mean `{near}`?"),
        None => format!(
            "`{name}` is not available here. You can import the files beside your program, and the standard modules that need no network, processes or windows."
        ),
    })
}
