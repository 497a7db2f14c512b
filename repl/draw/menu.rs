//! A question and its numbered options, in as few rows as there is room for.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use huntmaster::unstable::Offer;

use super::text::{self, BOLD, PLAIN, Row, WARNING};

const NUMBER: Style = AnsiColor::BrightGreen.on_default().bold();

#[derive(Default)]
pub struct Menu {
    /// The places on the map that it is about.
    pub shaded: Vec<u32>,
    notices: Vec<String>,
    text: String,
    options: Vec<Offer>,
}

impl Menu {
    pub fn of(question: &str, options: &[Offer]) -> Self {
        Self { text: question.into(), options: options.into(), ..Self::default() }
    }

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
        let full: Vec<_> = self.options.iter().map(|option| option.caption.as_str()).collect();
        let listed = self.options.iter().zip(&full);
        let listed = listed
            .flat_map(|(option, label)| text::entry(&format!("{:>3}", option.number), NUMBER, label, width));
        let mut forms = vec![listed.collect::<Vec<_>>()];
        forms.extend(columns(self.items(&full), width));
        if self.options.len() > 8 {
            forms.reverse();
        }
        forms.extend(self.briefs().map(|short| text::flow(self.items(&short), width)));
        let shortest = forms.iter().map(Vec::len).min().unwrap_or(0);
        rows.extend(forms.into_iter().find(|form| form.len() <= room.max(shortest)).unwrap_or_default());
        rows
    }

    fn items(&self, labels: &[&str]) -> Vec<Row> {
        let item = |(option, label): (&Offer, &&str)| {
            Row::styled(&option.number.to_string(), NUMBER).and(format!(" {label}").trim_end(), PLAIN)
        };
        self.options.iter().zip(labels).map(item).collect()
    }

    /// Each option in a few words, unless two would then read the same.
    fn briefs(&self) -> Option<Vec<&str>> {
        let briefs: Vec<_> = self.options.iter().map(|option| option.brief.as_str()).collect();
        let mut seen = HashSet::new();
        briefs.iter().all(|brief| brief.is_empty() || seen.insert(*brief)).then_some(briefs)
    }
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
