//! Characters that come with code pasted from a web page or a word processor.

use super::Cause;
use super::terms::Pasted;

const INVISIBLE: &str = "\u{200b}\u{200c}\u{200d}\u{2060}\u{feff}\u{ad}";

/// The characters, their name, and what was meant.
const PASTED: [(&str, Pasted, &str); 17] = [
    ("“”„‟″＂", Pasted::CurlyQuote, "\""),
    ("‘’‚‛′＇", Pasted::CurlyQuote, "'"),
    ("\u{a0}\u{202f}\u{2007}", Pasted::NoBreakSpace, " "),
    ("\u{2002}\u{2003}\u{2009}\u{3000}", Pasted::SpecialSpace, " "),
    ("–—−‐", Pasted::Dash, "-"),
    ("×", Pasted::Times, "*"),
    ("（", Pasted::WideBracket, "("),
    ("）", Pasted::WideBracket, ")"),
    ("【［", Pasted::WideBracket, "["),
    ("】］", Pasted::WideBracket, "]"),
    ("。．", Pasted::WideMark, "."),
    ("！", Pasted::WideMark, "!"),
    ("＝", Pasted::WideMark, "="),
    ("《＜", Pasted::WideMark, "<"),
    ("》＞", Pasted::WideMark, ">"),
    ("，", Pasted::WideComma, ","),
    ("：", Pasted::WideColon, ":"),
];

fn pasted(character: char) -> Option<(Pasted, &'static str)> {
    PASTED.into_iter().find(|(characters, ..)| characters.contains(character)).map(|(_, name, meant)| (name, meant))
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// Names a character that was typed in place of one that it looks like.
pub fn lookalike((typed, meant): (char, char)) -> Cause {
    let name = unicode_names2::name(typed).map(|name| format!(" {name}")).unwrap_or_default();
    Cause::Lookalike { typed, name: code_point(typed) + &name, meant }
}

pub fn describe(typed: char) -> Cause {
    let code = code_point(typed);
    match pasted(typed) {
        Some((name, " ")) => Cause::PastedSpace { name, code },
        Some((name, meant)) => Cause::PastedMark { typed, name, code, meant: meant.to_owned() },
        None if INVISIBLE.contains(typed) => Cause::PastedInvisible { code },
        None => Cause::OnlyInText { typed, code },
    }
}

/// The source with lookalikes and indenting tabs replaced, if it has any. Strings and comments are kept.
pub fn mend(source: &str) -> Option<String> {
    let mut mended = String::new();
    // The quote that will end the string we are in, and whether a curly one will do.
    let mut open: Option<(&str, bool)> = None;
    let mut rest = source;
    let mut column = Some(0);
    while let Some(character) = rest.chars().next() {
        let mut taken = &rest[..character.len_utf8()];
        let plain =
            if INVISIBLE.contains(character) { "" } else { pasted(character).map_or(taken, |(_, meant)| meant) };
        let mut put = None;
        match open {
            Some(_) if character == '\\' => taken = &rest[..rest.ceil_char_boundary(2)],
            Some((quote, _)) if rest.starts_with(quote) => (taken, open) = (quote, None),
            // An apostrophe within a word does not end a string.
            Some((quote, true)) if plain == quote && !rest[taken.len()..].starts_with(char::is_alphabetic) => {
                (put, open) = (Some(plain), None)
            }
            Some((quote, _)) if character == '\n' && quote.len() == 1 => open = None,
            Some(_) => {}
            None if character == '#' => taken = rest.split('\n').next().unwrap_or(rest),
            None if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                (taken, open) = (&rest[..3], Some((&rest[..3], false)))
            }
            None if matches!(plain, "\"" | "'") => (put, open) = (Some(plain), Some((plain, plain != taken))),
            None if character == '\t' => put = column.map(|column| &"    "[column % 4..]),
            None => put = Some(plain),
        }
        let put = put.unwrap_or(taken);
        column = if put == "\n" {
            Some(0)
        } else {
            column.filter(|_| put.trim().is_empty()).map(|column| column + put.len())
        };
        mended.push_str(put);
        rest = &rest[taken.len()..];
    }
    (mended != source).then_some(mended)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_mended_and_text_is_kept() {
        assert_eq!(mend("print(“it’s – fine”)\u{a0}# “so”\n").unwrap(), "print(\"it’s – fine\") # “so”\n");
        assert_eq!(mend("if a – 1：\n\tb = ‘x’\n  \tc\n").unwrap(), "if a - 1:\n    b = 'x'\n    c\n");
        assert_eq!(mend("a【0】。pop（）！= 1 # 好。\n").unwrap(), "a[0].pop()!= 1 # 好。\n");
        assert_eq!(mend("a = \"“quoted”\\\"\u{a0}\"\nb = '''\n\t’'''\n"), None);
    }
}
