//! A question and its numbered options, in as few rows as there is room for.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use huntmaster::{Choice, Prompt};

use super::text::{self, BOLD, PLAIN, Row, WARNING};

const NUMBER: Style = AnsiColor::BrightGreen.on_default().bold();

#[derive(Default)]
pub struct Question {
    /// The places on the map that it is about.
    pub shaded: Vec<u32>,
    notices: Vec<String>,
    text: String,
    options: Vec<Choice>,
}

impl From<Prompt> for Question {
    fn from(prompt: Prompt) -> Self {
        Self { text: prompt.text, options: prompt.options, ..Self::default() }
    }
}

impl Question {
    /// Words in the place of a question.
    pub fn words(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// With warnings and news of the program itself just above it.
    pub fn after(self, notices: &[String]) -> Self {
        Self { notices: notices.into(), ..self }
    }

    /// The fullest form that fits in the room, or else the shortest.
    pub fn rows(&self, width: usize, room: usize) -> Vec<Row> {
        let mut rows: Vec<_> =
            self.notices.iter().flat_map(|notice| text::paragraph(notice, WARNING, width)).collect();
        rows.extend(text::paragraph(&self.text, BOLD, width));
        let room = room.saturating_sub(rows.len());
        let full: Vec<_> = self.options.iter().map(label).collect();
        let listed = self.options.iter().zip(&full);
        let listed = listed
            .flat_map(|(option, label)| text::entry(&format!("{:>3}", option.number), NUMBER, label, width));
        let mut forms = vec![listed.collect::<Vec<_>>()];
        forms.extend(columns(self.items(&full), width));
        if self.options.len() > 8 {
            forms.reverse();
        }
        forms.extend(self.shortened(&full).map(|short| text::flow(self.items(&short), width)));
        let shortest = forms.iter().map(Vec::len).min().unwrap_or(0);
        rows.extend(forms.into_iter().find(|form| form.len() <= room.max(shortest)).unwrap_or_default());
        rows
    }

    fn items(&self, labels: &[&str]) -> Vec<Row> {
        let item = |(option, label): (&Choice, &&str)| {
            Row::styled(&option.number.to_string(), NUMBER).and(format!(" {label}").trim_end(), PLAIN)
        };
        self.options.iter().zip(labels).map(item).collect()
    }

    /// Each label without its explanation, unless two would then read the same.
    fn shortened<'a>(&self, labels: &[&'a str]) -> Option<Vec<&'a str>> {
        let short: Vec<_> =
            labels.iter().map(|label| label.split([':', '(']).next().unwrap_or(label).trim()).collect();
        let mut seen = HashSet::new();
        short.iter().all(|label| label.is_empty() || seen.insert(label)).then(|| short.clone())
    }
}

/// A place's label begins with its number, which the menu shows already.
fn label(option: &Choice) -> &str {
    let rest = option.label.strip_prefix(&option.number.to_string());
    rest.filter(|rest| rest.is_empty() || rest.starts_with(' ')).map_or(&option.label, str::trim_start)
}

fn columns(items: Vec<Row>, width: usize) -> Option<Vec<Row>> {
    let column_width = items.iter().map(Row::width).max()? + 2;
    let count = Some(width / column_width).filter(|count| *count > 1)?;
    let mut rows = vec![Row::default(); items.len().div_ceil(count)];
    let height = rows.len();
    for (nth, item) in items.into_iter().enumerate() {
        let row = &mut rows[nth % height];
        *row = std::mem::take(row).beside(2 + nth / height * column_width, item);
    }
    Some(rows)
}
