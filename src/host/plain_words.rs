//! Luau's own messages, reworded for someone who is no programmer.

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

/// A message of the Lua or the TOML parser, about this line.
pub(super) fn reword_syntax(message: &str, line: &str) -> String {
    let (code, has_open_quote) = outside_quotes(line);
    let is_curly = |letter| matches!(letter, '“' | '”' | '‘' | '’' | '„' | '«' | '»');
    let advice = if code.contains(is_curly) || has_open_quote && line.contains(is_curly) {
        "This line has curly quotes, as a word processor writes them. Type straight ones: \"."
    } else if code.contains('\u{a0}') {
        "This line has a non-breaking space, as copied from a web page. Type a plain space in its place."
    } else if has_open_quote {
        "A text here has no closing quote."
    } else if code.contains(|letter: char| !letter.is_ascii() || letter.is_control() && letter != '\t') {
        "Outside quotes, only plain letters, digits and signs can be used."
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
