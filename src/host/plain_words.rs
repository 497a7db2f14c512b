//! Luau's own messages, reworded for someone who is no programmer.

use crate::host::syntax;

pub(super) const HALF_A_LETTER: &str = "A text here has half a letter in it. `:sub` and `#` count bytes, and a letter such \
    as Å has two. `utf8.offset` finds where a letter begins.";

/// How a message begins, and what to say before it.
const ADVICE: &[(&str, &str)] = &[
    (
        "attempt to modify a readonly table",
        "Scripts cannot remember things in a global or a table, or change the game's words. Use `local` inside the function, or declare a `counter` or a `pile`.",
    ),
    ("attempt to index nil", "The value before a dot or colon here is missing."),
    ("attempt to index boolean", "The value before a dot or colon here is missing."),
    ("attempt to index function", "A word before a dot or colon here needs its brackets."),
    (
        "attempt to call a table value",
        "Something here has brackets that it should not have, or a comma is missing before them.",
    ),
    ("attempt to call a nil value", "Something here has brackets after it, but is not a function."),
    ("attempt to perform arithmetic", "A sum here has something in it that is not a number."),
    (
        "attempt to compare",
        "Only two numbers can be compared with < or >. For an amount, use `at_least` or `at_most`.",
    ),
    (
        "attempt to concatenate",
        "Only text and numbers can be joined with `..`. Use `announce(\"{1} ...\", thing)` or `tostring`.",
    ),
    ("attempt to iterate", "`for` needs a list. For a filter, use `ipairs(filter:all())`."),
    ("attempt to yield", "A player cannot be asked here, since this function may only look at the game."),
    ("stack overflow", "A function here calls itself without end."),
    ("C stack overflow", "A function here calls itself without end."),
    ("not enough memory", "The scripts use more than their 64 MB of memory."),
];

pub(super) fn reword(message: &str) -> String {
    match ADVICE.iter().find(|(start, _)| message.starts_with(start)) {
        Some((_, advice)) => format!("{advice} (Lua: {message})"),
        None => message.to_owned(),
    }
}

/// A message of Luau's parser about a line of this text. Returns the line to mend, and what to say of it.
pub(super) fn reword_lua_syntax(message: &str, text: &str, number: usize) -> (usize, String) {
    let line = |number: usize| text.lines().nth(number.wrapping_sub(1)).unwrap_or_default();
    if let Some(advice) = about_letters(line(number)) {
        return (number, format!("{advice} ({message})"));
    }
    // An unfinished statement shows only on the line after it.
    let before = (1..number)
        .rev()
        .find(|earlier| !outside_quotes(line(*earlier)).0.trim_matches([' ', '\t', '-']).is_empty());
    let suspects =
        [Some(number), before.filter(|_| message.starts_with("Incomplete") || message.contains("<eof>"))];
    if let Some(found) = suspects.into_iter().flatten().find_map(|it| Some((it, probably_meant(line(it))?))) {
        return found;
    }
    match syntax::left_open(text).filter(|(open, ..)| *open <= number) {
        Some((open, opener, closer)) => {
            (open, format!("The {opener} on this line is never closed. Add its {closer}."))
        }
        None => (number, reword_syntax(message, line(number))),
    }
}

/// What a line that is no Lua was probably meant to be.
fn probably_meant(line: &str) -> Option<String> {
    const KEYWORDS: [&str; 20] = [
        "and", "break", "continue", "do", "else", "elseif", "end", "for", "function", "if", "in", "local",
        "not", "or", "repeat", "return", "then", "type", "until", "while",
    ];
    let trimmed = line.trim();
    if trimmed.starts_with(['#', ';']) || ["//", "/*"].iter().any(|mark| trimmed.starts_with(mark)) {
        return Some("A note begins with two hyphens: -- like this".into());
    }
    let tokens = syntax::tokens(line);
    let is_name =
        |it: &str| it.starts_with(|it: char| it.is_alphabetic() || it == '_') && !KEYWORDS.contains(&it);
    let is_value =
        |it: &str| is_name(it) || it.starts_with(|it: char| it.is_ascii_digit() || it == '"' || it == '\'');
    let at = |nth: usize| tokens.get(nth).map_or("", String::as_str);
    (0..tokens.len()).find_map(|nth| {
        let is_inside = tokens[..nth].iter().any(|it| it == "(" || it == "{") || line.starts_with([' ', '\t']);
        Some(match (at(nth), at(nth + 1), at(nth + 2)) {
            ("goto", ..) | ("::", _, "::") => {
                "Scripts are Luau, which has no `goto`. In a loop, `continue` goes on to the next turn.".into()
            }
            ("#", _, after) | ("/", "/", after) if nth > 0 && is_name(after) && !is_inside => {
                "A note begins with two hyphens: -- like this".into()
            }
            (field, ":", value) if is_value(field) && !value.is_empty() && (!is_name(value) || [",", "}", ""].contains(&at(nth + 3)) || line.contains(&format!(": {value}"))) => {
                format!("A field gets its value with `=`, not `:`. Write `{} = {value}`.", field.trim_matches(['"', '\'']))
            }
            (one, other, _) if nth == 0 && !is_inside && is_name(one) && is_name(other) => {
                format!("A word has no spaces in it. Did you mean `{one}_{other}`?")
            }
            (one, other, _) if is_name(one) && is_name(other) => {
                format!("Something is missing between `{one}` and `{other}`: a comma, or `_` if they are one word.")
            }
            (one, other, _) if is_name(one) && other.starts_with(|it: char| it.is_ascii_digit()) => {
                format!("A word's number goes in brackets, or after `=`: `{one}({other})` or `{one} = {other}`.")
            }
            (one, other, _) if is_value(one) && !is_name(one) && is_value(other) => {
                format!("A comma is missing between `{one}` and `{other}`.")
            }
            _ => return None,
        })
    })
}

/// What is wrong with a line's letters, if anything.
fn about_letters(line: &str) -> Option<&'static str> {
    let (code, has_open_quote) = outside_quotes(line);
    let is_curly = |letter| matches!(letter, '“' | '”' | '‘' | '’' | '„' | '«' | '»');
    if code.contains(is_curly) || has_open_quote && line.contains(is_curly) {
        Some("This line has curly quotes, as a word processor writes them. Type straight ones: \".")
    } else if code.contains('\u{a0}') {
        Some(
            "This line has a non-breaking space, as copied from a web page. Type a plain space in its place.",
        )
    } else if has_open_quote {
        Some("A text here has no closing quote.")
    } else {
        let is_odd = |letter: char| !letter.is_ascii() || letter.is_control() && letter != '\t';
        code.contains(is_odd).then_some("Outside quotes, only plain letters, digits and signs can be used.")
    }
}

/// A message of the Lua or the TOML parser, about this line.
pub(super) fn reword_syntax(message: &str, line: &str) -> String {
    let advice = if let Some(advice) = about_letters(line) {
        advice
    } else if message.starts_with("Expected '}'") || message.starts_with("Expected ',' after table") {
        "A comma is missing before this, or a closing brace."
    } else if message.starts_with("Exceeded allowed recursion") {
        "This is nested too deeply."
    } else {
        return message.to_owned();
    };
    format!("{advice} ({message})")
}

/// A line without its texts and its comment, and whether its last text is left open.
fn outside_quotes(line: &str) -> (String, bool) {
    let (mut code, mut quote, mut letters) = (String::new(), None, line.chars());
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (None, '"' | '\'') => quote = Some(letter),
            (None, '-') if code.ends_with('-') => break,
            (None, '#') if code.trim().is_empty() => break,
            (None, _) => code.push(letter),
            (Some(_), '\\') => drop(letters.next()),
            (Some(open), _) => quote = quote.filter(|_| letter != open),
        }
    }
    (code, quote.is_some())
}
