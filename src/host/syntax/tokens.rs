//! What a script's tokens tell, even where it does not parse.

use full_moon::LuaVersion;
use full_moon::tokenizer::{Lexer, LexerResult, Token, TokenType};

use crate::library::Source;
use crate::spelling;

/// As many as can be read, without spaces and comments.
pub(super) fn lex(text: &str) -> Vec<Token> {
    let tokens = match Lexer::new(text, LuaVersion::luau()).collect() {
        LexerResult::Ok(tokens) | LexerResult::Recovered(tokens, _) => tokens,
        LexerResult::Fatal(_) => Vec::new(),
    };
    tokens
        .into_iter()
        .filter(|it| !it.token_type().is_trivia() && *it.token_type() != TokenType::Eof)
        .collect()
}

pub(crate) fn tokens(text: &str) -> Vec<String> {
    lex(text).iter().map(Token::to_string).collect()
}

pub(super) fn quoted(token: &Token) -> Option<&str> {
    match token.token_type() {
        TokenType::StringLiteral { literal, .. } => Some(literal),
        _ => None,
    }
}

/// Whether a script calls this word, with brackets or braces.
pub(crate) fn calls(text: &str, word: &str) -> bool {
    tokens(text).windows(2).any(|pair| pair[0] == word && ["{", "("].contains(&pair[1].as_str()))
}

/// The text that follows each use of a word, as in `word "text"` or `word("text")`.
pub(crate) fn texts_after(text: &str, word: &str) -> Vec<String> {
    let tokens: Vec<_> = lex(text).into_iter().filter(|it| it.to_string() != "(").collect();
    let uses = tokens.windows(2).filter(|pair| pair[0].to_string() == word);
    uses.filter_map(|pair| quoted(&pair[1])).map(str::to_owned).collect()
}

/// Whether a table of data, or a text in a script, has this word of an option's id.
pub(crate) fn has_word(source: &Source, word: &str) -> bool {
    let has = |text: &str| {
        let plain = spelling::plain(text).replace('\'', "");
        plain.contains(word)
            && plain.split(|it: char| it.is_ascii() && !it.is_ascii_alphanumeric()).any(|it| it == word)
    };
    source.text.lines().any(has)
        && (source.name.ends_with(".toml") || lex(&source.text).iter().filter_map(quoted).any(has))
}

/// If a bracket is never closed, its line, itself and what would close it. Lua pairs a closing bracket with the
/// nearest open one, so where that is indented further, it is the one that was left open.
pub(crate) fn left_open(text: &str) -> Option<(usize, char, char)> {
    let lines: Vec<_> = text.lines().collect();
    let indent = |line: usize| lines.get(line - 1).map_or(0, |it| it.len() - it.trim_start().len());
    let tokens = lex(text);
    [('{', '}'), ('(', ')')].into_iter().find_map(|(opener, closer)| {
        let (mut open, mut misclosed) = (Vec::new(), None);
        for token in &tokens {
            let (symbol, start) = (token.to_string(), token.start_position());
            if symbol.chars().eq([opener]) {
                open.push(start.line());
            } else if let Some(line) = open.pop_if(|_| symbol.chars().eq([closer])) {
                misclosed = misclosed.or((indent(start.line()) < indent(line)).then_some(line));
            }
        }
        let outermost = *open.first()?;
        Some((misclosed.filter(|line| *line > outermost).or(open.pop())?, opener, closer))
    })
}

/// The line of the value that these keys lead to in a TOML text, or of the last that is there. Items count from 1.
pub(crate) fn line_in_toml(text: &str, keys: &[String]) -> usize {
    let Ok(table) = toml::de::DeTable::parse(text) else { return 1 };
    let (root, mut start) = (toml::de::DeValue::Table(table.into_inner()), 0);
    keys.iter().try_fold(&root, |value, key| {
        let item = key.parse::<usize>().ok().and_then(|nth| value.get(nth.checked_sub(1)?));
        let found = item.or_else(|| value.get(key.as_str()))?;
        start = found.span().start;
        Some(found.get_ref())
    });
    text[..start].matches('\n').count() + 1
}
