//! Every language has every message, with the same arguments and the same code.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::*;

/// What a message is made of, over all its variants.
#[derive(Debug, Default)]
struct Message {
    shown: BTreeSet<String>,
    choosing: BTreeSet<String>,
    code: BTreeSet<String>,
    /// The keys of each choice.
    choices: Vec<BTreeSet<String>>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::VariableReference { id } => {
                        self.shown.insert(id.name.to_owned());
                        text += &format!("${}", id.name);
                    }
                    InlineExpression::MessageReference { id, .. } => _ = self.shown.insert(id.name.to_owned()),
                    InlineExpression::StringLiteral { value } => text += value,
                    other => panic!("{other:?}"),
                },
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let InlineExpression::VariableReference { id } = selector else { panic!("{selector:?}") };
                    self.choosing.insert(id.name.to_owned());
                    let key = |key: &VariantKey<&str>| match key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                            (*key).to_owned()
                        }
                    };
                    self.choices.push(variants.iter().map(|variant| key(&variant.key)).collect());
                    variants.iter().for_each(|variant| self.read(&variant.value));
                }
            }
        }
        self.code.extend(text.replace("```", "").split('`').skip(1).step_by(2).map(str::to_owned));
    }
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let file = Translations::get(&format!("{}/playtrace.ftl", language.code())).unwrap();
    let resource = fluent_syntax::parser::parse(std::str::from_utf8(&file.data).unwrap());
    let mut messages = BTreeMap::new();
    for entry in resource.unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}")).body {
        let Entry::Message(found) = entry else { continue };
        let mut message = Message::default();
        message.read(&found.value.unwrap());
        assert!(messages.insert(found.id.name.to_owned(), message).is_none(), "{language:?}: {} twice", found.id.name);
    }
    messages
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_code() {
    let english = messages(Language::English);
    let mut faults = Vec::new();
    for language in Language::ALL {
        let own = messages(language);
        faults.extend(own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{language:?}: stray {id}")));
        for (id, wanted) in &english {
            let Some(found) = own.get(id) else {
                faults.push(format!("{language:?}: {id} is missing"));
                continue;
            };
            let is_given = |name: &String| wanted.shown.contains(name) || wanted.choosing.contains(name);
            let is_shown = |name: &String| found.shown.contains(name) || name == "problem";
            if !found.shown.iter().chain(&found.choosing).all(is_given) || !wanted.shown.iter().all(is_shown) {
                faults.push(format!("{language:?}: {id} has other arguments"));
            }
            if !wanted.code.is_subset(&found.code) {
                faults.push(format!("{language:?}: {id} has other code"));
            }
            if language == Language::Polish
                && found.choices.iter().any(|keys| keys.contains("few") && !keys.contains("many"))
            {
                faults.push(format!("{language:?}: {id} lacks a plural"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn plurals_and_thousands_follow_each_language() {
    let lines = |language: Language| {
        language.choose();
        ([1, 2, 5, 22, 112].map(|count| t!("editor-lines", count = count)).join(", "), grouped(1_020_003))
    };
    let expect = |lines: &str, number: &str| (lines.to_owned(), number.to_owned());
    assert_eq!(lines(Language::English), expect("1 line, 2 lines, 5 lines, 22 lines, 112 lines", "1,020,003"));
    assert_eq!(lines(Language::Dutch), expect("1 regel, 2 regels, 5 regels, 22 regels, 112 regels", "1.020.003"));
    assert_eq!(lines(Language::German), expect("1 Zeile, 2 Zeilen, 5 Zeilen, 22 Zeilen, 112 Zeilen", "1.020.003"));
    assert_eq!(
        lines(Language::Polish),
        expect("1 linia, 2 linie, 5 linii, 22 linie, 112 linii", "1\u{a0}020\u{a0}003")
    );
    assert_eq!(lines(Language::Chinese), expect("1 行, 2 行, 5 行, 22 行, 112 行", "1,020,003"));
}

#[test]
fn a_locale_names_its_language() {
    let found = ["de-AT", "zh_CN.UTF-8", "zh-Hans-CN", "NL", "pl_PL@euro", "fr-BE", "C", ""].map(Language::of);
    let codes = found.map(|language| language.map_or("", Language::code));
    assert_eq!(codes, ["de", "zh", "zh", "nl", "pl", "", "", ""]);
}

#[test]
fn names_are_sorted_as_the_language_has_them() {
    for (language, expected) in
        [(Language::Polish, ["lista", "łańcuch", "macierz"]), (Language::Chinese, ["队列", "图", "栈"])]
    {
        language.choose();
        let mut names = [expected[2], expected[1], expected[0]];
        sort(&mut names, |name| name);
        assert_eq!(names, expected);
    }
}
