//! What was typed into a search box, and the texts that it finds.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::is_chinese;

/// Words, which are found whatever their capitals and accents.
pub struct Query(Vec<String>);

/// Without capitals or accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let bare: String = text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect();
    // Unicode does not take these apart.
    bare.replace('ł', "l").replace('ø', "o").replace('ß', "ss")
}

impl Query {
    /// Chinese is typed without spaces, so a word also ends where the script changes.
    pub fn new(typed: &str) -> Self {
        let letters: Vec<_> = fold(typed).chars().collect();
        let words = letters.split(|letter| letter.is_whitespace());
        Self(
            words
                .flat_map(|word| word.chunk_by(|&a, &b| is_chinese(a) == is_chinese(b)))
                .map(String::from_iter)
                .collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the text has every word.
    pub fn finds(&self, text: &str) -> bool {
        let text = fold(text);
        self.0.iter().all(|word| text.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_with_or_without_their_accents_and_in_chinese() {
        let text = "Pętla, ŻÓŁW, Größe, ideee\u{308}n; 用 for 循环画一棵树。";
        for typed in ["petla zolw", "żółw", "GROSSE", "größe", "ideeën", "ideeen", "for循环", "ｆｏｒ　一棵树"]
        {
            assert!(Query::new(typed).finds(text), "{typed}");
        }
        for typed in ["petla kot", "while循环", "栈"] {
            assert!(!Query::new(typed).finds(text), "{typed}");
        }
    }
}
