//! Judges the answer to a multiple-choice question.

use crate::course::Choice;
use crate::protocol::{Finding, Verdict};

pub fn judge(options: &[Choice], answer: &str) -> Verdict {
    let Some(option) = chosen(options, answer) else {
        return Finding::NoSuchOption { options: options.len() }.into();
    };
    let right = options[option].right;
    Verdict { mistake: (!right).then_some(option), ..Finding::Chose { option, right }.into() }
}

/// The option that an answer names: by its id, as it is stored, or else by wording, letter or number.
pub fn chosen(options: &[Choice], answer: &str) -> Option<usize> {
    let plain = |text: &str| text.trim().replace('`', "");
    let answer = plain(answer);
    let label = answer.trim_end_matches(['.', ')']).to_lowercase();
    let by_id = options.iter().position(|option| plain(option.id()) == answer);
    let by_wording = options.iter().position(|option| plain(&option.text) == answer);
    let in_any_language = options.iter().position(|option| option.wordings.iter().any(|it| plain(it) == answer));
    let by_letter = ('a'..='z').position(|letter| label == letter.to_string());
    let by_number = label.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    [by_id, by_wording, by_letter, by_number, in_any_language]
        .into_iter()
        .flatten()
        .find(|&index| index < options.len())
}
