//! The printed card as one file, which holds its own script, fonts and icons.

mod icons;

use std::collections::BTreeMap;

use maud::{DOCTYPE, PreEscaped, html};
use serde_json::{Value as Json, json};

pub(crate) use self::icons::ICONS;
pub use self::icons::unknown_icons;
use crate::view::Printout;

const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/card/card.js"));
const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/card/card.css"));
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:";

/// No page but a printed card has this.
pub const CARD_MARK: &str = r#"<meta name="generator" content="Huntmaster's printed card">"#;

fn add_icons(value: &Json, outlines: &mut BTreeMap<&str, &str>) {
    match value {
        Json::String(name) => outlines.extend(ICONS.get_key_value(name.as_str())),
        Json::Array(items) => items.iter().for_each(|item| add_icons(item, outlines)),
        Json::Object(fields) => fields.values().for_each(|field| add_icons(field, outlines)),
        _ => {}
    }
}

/// A web page that lays a contract out for A4 and Letter. It loads nothing.
pub fn printable_page(printout: &Printout) -> String {
    let (data, mut icons) = (json!(printout), BTreeMap::new());
    add_icons(&data, &mut icons);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                (PreEscaped(CARD_MARK))
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=800";
                title { (printout.about.title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                noscript { "The card needs JavaScript to fit its pages." }
                div #data hidden { (json!({ "printout": data, "icons": icons })) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string()
}
