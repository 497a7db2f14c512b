//! A question and its numbered options, in as few rows as there is room for.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use huntmaster::unstable::{Offer, Section};

use super::text::{self, BOLD, PLAIN, Row, WARNING};

const NUMBER: Style = AnsiColor::BrightGreen.on_default().bold();
const NOTE: Style = AnsiColor::BrightCyan.on_default().bold();

#[derive(Default)]
pub struct Menu {
    /// The places on the map that it is about.
    pub shaded: Vec<u32>,
    notes: Vec<Section>,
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

    /// With what the game wants read first, such as a lesson.
    pub fn under(self, notes: Vec<Section>) -> Self {
        Self { notes, ..self }
    }

    /// Whether it offers cards that the player does not hold, whose names alone would say too little.
    pub fn offers_cards_beyond(&self, held: &[&String]) -> bool {
        self.options.iter().filter_map(|option| option.card.as_ref()).any(|card| !held.contains(&card))
    }

    /// The fullest form that fits in the room, or else the shortest.
    pub fn rows(&self, width: usize, room: usize) -> Vec<Row> {
        let mut rows: Vec<_> = self.notes.iter().flat_map(|note| note_rows(note, width)).collect();
        rows.extend(self.notices.iter().flat_map(|notice| text::paragraph(notice, WARNING, width)));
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
        let brief = self.briefs().map(|short| text::flow(self.items(&short), width));
        forms.extend(brief.filter(|rows| rows.iter().all(|row| row.width() <= width)));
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

/// Its title leads its first line, since every row counts.
fn note_rows(note: &Section, width: usize) -> Vec<Row> {
    let (title, (first, rest)) = (format!("{}:", note.title), note.lines.split_at(note.lines.len().min(1)));
    let first = first.iter().map(|line| format!("{} {}", line.lead, line.text)).collect::<String>();
    let rest = rest.iter().flat_map(|line| text::line(line, width));
    text::entry(&title, NOTE, first.trim(), width).into_iter().chain(rest).collect()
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
