//! Which of a script's locals may be given another value. Parsing every file at each load would take too long, so
//! this goes by the letters around each name, and errs towards "may".

use std::collections::BTreeSet;

fn is_in_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn may_lead_to_an_equals_sign(next: &str) -> bool {
    let closes_a_list =
        || next.chars().find(|it| "=-([{\"'`)}".contains(*it)).is_some_and(|it| ")}".contains(it));
    let after_operator = next.trim_start_matches(['+', '-', '*', '/', '%', '^', '.']);
    next.starts_with("--")
        || next.starts_with(',') && !closes_a_list()
        || after_operator.starts_with('=') && !after_operator.starts_with("==")
}

/// Every name that stands somewhere as it would in `name = 1`, `name, other = 1, 2`, `name += 1` or `function name()`.
pub(crate) fn assigned_names(text: &str) -> BTreeSet<&str> {
    let (mut found, mut rest, mut last_word) = (BTreeSet::new(), text, ["", ""]);
    while let Some(start) = rest.find(is_in_a_name) {
        let (gap, from_name) = rest.split_at(start);
        let (name, after) =
            from_name.split_at(from_name.find(|it| !is_in_a_name(it)).unwrap_or(from_name.len()));
        // A comment may end in `local`, but it also ends its line.
        let follows = if gap == " " { last_word } else { ["", ""] };
        let is_declared = follows[1] == "local" || follows == ["local", "function"];
        let next = after.trim_start();
        let names_a_function =
            last_word[1] == "function" && !gap.contains('(') && !next.starts_with(['.', ':']);
        if (names_a_function || may_lead_to_an_equals_sign(next)) && !is_declared && !gap.ends_with('.') {
            found.insert(name);
        }
        (rest, last_word) = (after, [follows[1], name]);
    }
    found
}
