//! Reading and changing a contract's first line, which works even where the rest does not load.

use std::ops::Range;

use full_moon::tokenizer::Token;

use super::tokens::{lex, quoted};

/// The name, the `=` and the first token of each field, and the token after that.
fn field_in(tokens: &[Token], field: &str) -> Option<[Token; 4]> {
    let start = tokens.iter().position(|it| it.to_string() == "contract")?;
    let mut depth = 0;
    for window in tokens[start + 1..].windows(4) {
        match window[0].to_string().as_str() {
            "{" => depth += 1,
            "}" if depth == 1 => break,
            "}" => depth -= 1,
            word if word == field && depth == 1 && window[1].to_string() == "=" => {
                return window.to_vec().try_into().ok();
            }
            _ => {}
        }
    }
    None
}

fn span(token: &Token) -> Range<usize> {
    token.start_position().bytes()..token.end_position().bytes()
}

/// The text that a field of the header has, as it is written between its quotes.
pub(crate) fn header_text(script: &str, field: &str) -> Option<String> {
    quoted(&field_in(&lex(script), field)?[2]).map(String::from)
}

/// Sets a field of the header to a text, or with None takes it out. One that is worked out stays as it is.
pub(crate) fn with_header(script: &str, field: &str, text: Option<&str>) -> String {
    let tokens = lex(script);
    let literal = text.map(|text| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")));
    let (range, new) = match (field_in(&tokens, field), literal, field_in(&tokens, "title")) {
        (Some([.., next]), ..) if ![",", "}"].contains(&next.to_string().as_str()) => return script.into(),
        (Some([_, _, value, _]), Some(literal), _) => (span(&value), literal),
        (Some([name, _, value, next]), None, _) => {
            let end = span(if next.to_string() == "," { &next } else { &value }).end;
            (script[..span(&name).start].trim_end().len()..end, String::new())
        }
        (None, Some(literal), Some([title, ..])) => {
            let (at, before) = (span(&title).start, &script[..span(&title).start]);
            (at..at, format!("{field} = {literal},{}", &before[before.trim_end().len()..]))
        }
        (None, ..) => return script.into(),
    };
    format!("{}{new}{}", &script[..range.start], &script[range.end..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_replaced_added_or_taken_out() {
        let script =
            "-- é contract\ncontract { game = \"g\", number = 3, title = 'Ö', players = { 2 } }\nmap = 1";
        let changed = with_header(&with_header(script, "number", None), "title", Some("A \"b\""));
        assert_eq!(
            with_header(&changed, "map", Some("m.toml")),
            "-- é contract\ncontract { game = \"g\", map = \"m.toml\", title = \"A \\\"b\\\"\", players = { 2 } }\nmap = 1"
        );
        assert_eq!(header_text(script, "title").unwrap(), "Ö");
        assert_eq!(header_text(script, "map"), None);
    }
}
