//! Rows of styled text.

use anstyle::{AnsiColor, Style};
use huntmaster::unstable::{Line, Section};
use unicode_width::UnicodeWidthStr;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = AnsiColor::BrightBlack.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default();
pub const HEADING: Style = Style::new().bold().underline();

/// One line on the screen.
#[derive(Clone, Debug, Default)]
pub struct Row(Vec<(String, Style)>);

impl Row {
    pub fn styled(text: &str, style: Style) -> Self {
        Self::default().and(text, style)
    }

    #[must_use]
    pub fn and(mut self, text: &str, style: Style) -> Self {
        let text = printable(text).replace('\n', " ");
        match self.0.last_mut() {
            Some((last, same)) if *same == style => *last += &text,
            _ => self.0.push((text, style)),
        }
        self
    }

    /// Puts another row on the right, starting at a column.
    #[must_use]
    pub fn beside(self, column: usize, other: Self) -> Self {
        let gap = " ".repeat(column.saturating_sub(self.width()));
        let mut row = self.and(&gap, PLAIN);
        row.0.extend(other.0);
        row
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn render(&self, has_colour: bool) -> String {
        let span = |(text, style): &(String, Style)| {
            if has_colour { format!("{style}{text}{style:#}") } else { text.clone() }
        };
        self.0.iter().map(span).collect::<String>().trim_end().to_owned()
    }
}

/// Text from a script, with nothing left in it that could command the terminal or reorder the line.
pub fn printable(text: &str) -> String {
    let reorders = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let harmless = |letter: char| match letter {
        '\n' => letter,
        '\t' => ' ',
        _ if letter.is_control() || reorders(letter) => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(harmless).collect()
}

pub fn coloured(name: Option<&str>) -> Style {
    match name.unwrap_or_default() {
        "red" => AnsiColor::BrightRed.on_default(),
        "green" => AnsiColor::Green.on_default(),
        "yellow" => AnsiColor::Yellow.on_default(),
        "blue" => AnsiColor::BrightBlue.on_default(),
        "magenta" => AnsiColor::BrightMagenta.on_default(),
        "cyan" => AnsiColor::BrightCyan.on_default(),
        "grey" => DIM,
        _ => PLAIN,
    }
}

pub fn paragraph(text: &str, style: Style, width: usize) -> Vec<Row> {
    textwrap::wrap(&printable(text), width).iter().map(|line| Row::styled(line, style)).collect()
}

/// For text with paths or commands in it, which must stay whole to be copied.
pub fn unwrapped(text: &str, style: Style) -> Vec<Row> {
    text.lines().map(|line| Row::styled(line, style)).collect()
}

/// Stressed words and then plain ones, wrapped with a hanging indent.
pub fn entry(lead: &str, style: Style, text: &str, width: usize) -> Vec<Row> {
    let lead = printable(lead);
    let whole = if lead.is_empty() { printable(text) } else { format!("{lead} {}", printable(text)) };
    let options = textwrap::Options::new(width)
        .subsequent_indent("    ")
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    let mut stressed = lead.chars().count();
    let rows = textwrap::wrap(&whole, options).into_iter().enumerate().map(|(nth, line)| {
        stressed += if nth > 0 && stressed > 0 { 3 } else { 0 };
        let split = line.char_indices().nth(stressed).map_or(line.len(), |(at, _)| at);
        stressed -= line[..split].chars().count();
        Row::styled(&line[..split], style).and(&line[split..], PLAIN)
    });
    rows.collect()
}

pub fn line(line: &Line, width: usize) -> Vec<Row> {
    entry(&line.lead, coloured(line.colour.as_deref()).bold(), &line.text, width)
}

pub fn section(section: &Section, width: usize) -> Vec<Row> {
    let lines = section.lines.iter().flat_map(|it| line(it, width));
    std::iter::once(Row::styled(&section.title, HEADING)).chain(lines).collect()
}

/// A section whose lines are paragraphs, with no indent.
pub fn prose(section: &Section, width: usize) -> Vec<Row> {
    let rows =
        |it: &Line| if it.lead.is_empty() { paragraph(&it.text, PLAIN, width) } else { line(it, width) };
    paragraph(&section.title, HEADING, width).into_iter().chain(section.lines.iter().flat_map(rows)).collect()
}

/// Short rows, side by side as far as the width allows.
pub fn flow(items: impl IntoIterator<Item = Row>, width: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for item in items {
        match rows.pop() {
            Some(last) if last.width() + 2 + item.width() <= width => {
                rows.push(last.and("  ", PLAIN).beside(0, item))
            }
            last => rows.extend(last.into_iter().chain([item])),
        }
    }
    rows
}

/// Cells in aligned columns.
pub fn table(lines: &[Vec<String>]) -> Vec<Row> {
    let widest = |column: usize| {
        lines.iter().filter_map(|cells| cells.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let row = |cells: &Vec<String>| {
        let start = |column: usize| (0..column).map(|earlier| widest(earlier) + 2).sum();
        cells
            .iter()
            .enumerate()
            .fold(Row::default(), |row, (column, cell)| row.beside(start(column), Row::styled(cell, PLAIN)))
    };
    lines.iter().map(row).collect()
}
