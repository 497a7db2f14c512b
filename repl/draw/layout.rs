//! Fits the map, the panels, the news and the question on one screen. What has no room is named, as a
//! command that shows it.

use huntmaster::unstable::{LogEntry, Placing, Scene, Section};

use super::text::{self, BOLD, DIM, PLAIN, Row};
use super::{Menu, Page, legend, map};

const GUTTER: usize = 2;
const NARROWEST_SIDE: usize = 32;
/// The news gets up to this many rows before the panels get theirs.
const NEWS_ROWS: usize = 6;
/// The top row, and the row that is typed on.
const FRAME_ROWS: usize = 2;

pub fn board(
    page: &Page,
    whose_eyes: &str,
    scene: &Scene,
    log: &[LogEntry],
    read: usize,
    question: &Menu,
) -> Vec<Row> {
    let (title, unread) = (&format!("{} · {whose_eyes}", scene.title), log.len() - read);
    let (width, mut room) =
        (page.width, page.height.map_or(usize::MAX / 2, |height| height.saturating_sub(FRAME_ROWS)));
    let mut left_out = Vec::new();

    let mut main = map(scene, &question.shaded, width);
    let map_width = main.iter().map(Row::width).max().unwrap_or(0);
    let mut menu = question.rows(width, room.saturating_sub(main.len() + unread.min(2)));
    let without_map = question.rows(width, room.saturating_sub(unread.min(2)));
    let is_too_brief = menu.len() < without_map.len() && question.offers_cards_beyond(&cards_in_hands(scene));
    if main.len() + menu.len() > room || map_width > width || is_too_brief {
        left_out.push("map".to_owned());
        (main, menu) = (Vec::new(), without_map);
    }
    room = room.saturating_sub(menu.len());

    let spare = room.saturating_sub(main.len());
    let kept_for_news = unread.min(NEWS_ROWS).min(spare.div_ceil(2));
    let side_width = width.saturating_sub(map_width + GUTTER);
    let has_side = side_width >= NARROWEST_SIDE && !main.is_empty();
    let main_width = if has_side { map_width } else { width };
    let mut columns = Columns { main, side: Vec::new(), room: room - kept_for_news };
    if has_side || columns.room > columns.main.len() + 2 * NEWS_ROWS {
        columns.add(false, legend(scene, main_width));
    }
    for panel in &scene.panels {
        let is_shown = match panel.placing.unwrap_or_default() {
            Placing::Aside => {
                has_side && columns.add(true, panel_rows(panel, side_width))
                    || columns.add(false, panel_rows(panel, main_width))
            }
            Placing::Wide => {
                columns.add(false, panel_rows(panel, main_width))
                    || columns.add(false, panel_in_brief(panel, main_width))
            }
            _ => false,
        };
        left_out.extend((!is_shown).then(|| panel.title.to_lowercase()));
    }
    let body = columns.joined(map_width + GUTTER);

    let news_room = room.saturating_sub(body.len());
    let (news, is_cut) = news(log, unread, width, if page.height.is_some() { Some(news_room) } else { None });
    left_out.extend(is_cut.then(|| "log".to_owned()));
    [vec![top_row(title, &scene.status, &left_out, width)], body, news, menu].concat()
}

fn cards_in_hands(scene: &Scene) -> Vec<&String> {
    let holdings = || scene.players.iter().flat_map(|player| &player.piles);
    let hands =
        scene.piles.iter().filter(|pile| holdings().any(|it| it.role == "hand" && it.name == pile.name));
    hands.flat_map(|pile| &pile.cards).filter_map(|cards| cards.card.name.as_ref()).collect()
}

struct Columns {
    main: Vec<Row>,
    side: Vec<Row>,
    room: usize,
}

impl Columns {
    fn add(&mut self, is_aside: bool, rows: Vec<Row>) -> bool {
        let column = if is_aside { &mut self.side } else { &mut self.main };
        let fits = !rows.is_empty() && column.len() + rows.len() <= self.room;
        if fits {
            column.extend(rows);
        }
        fits
    }

    fn joined(mut self, side_column: usize) -> Vec<Row> {
        self.main.resize(self.main.len().max(self.side.len()), Row::default());
        let mut side = self.side.into_iter();
        self.main.into_iter().map(|row| row.beside(side_column, side.next().unwrap_or_default())).collect()
    }
}

/// A panel of one plain line shares it with its title.
fn panel_rows(panel: &Section, width: usize) -> Vec<Row> {
    match &panel.lines[..] {
        [only] if only.lead.is_empty() => text::entry(&panel.title, text::HEADING, &only.text, width),
        _ => text::section(panel, width),
    }
}

/// A panel with only the brief forms of its lines, or if it has none, their leads.
fn panel_in_brief(panel: &Section, width: usize) -> Vec<Row> {
    let has_briefs = panel.lines.iter().any(|line| line.brief.is_some());
    let names = panel.lines.iter().filter_map(|line| {
        let name = if has_briefs { line.brief.as_ref()? } else { &line.lead };
        (!name.is_empty()).then(|| Row::styled(name, text::coloured(line.colour.as_deref())))
    });
    let names: Vec<_> = names.collect();
    let title = (!names.is_empty()).then(|| Row::styled(&panel.title, text::HEADING));
    text::flow(title.into_iter().chain(names), width)
}

/// The end of the log, and whether unread lines had to be cut. Spare room shows a few older lines.
fn news(log: &[LogEntry], unread: usize, width: usize, room: Option<usize>) -> (Vec<Row>, bool) {
    let (older, fresh) = log.split_at(log.len() - unread);
    let one_each: Vec<_> = fresh.iter().flat_map(|line| text::paragraph(&line.text, PLAIN, width)).collect();
    let Some(room) = room else { return (one_each, false) };
    if one_each.len() <= room {
        let spare = room.min(NEWS_ROWS / 2).saturating_sub(one_each.len());
        let each_dim =
            |lines: &[LogEntry]| lines.iter().flat_map(|it| text::paragraph(&it.text, DIM, width)).collect();
        return ([whole_lines(older, spare, each_dim).0, one_each].concat(), false);
    }
    let (packed, shown) = whole_lines(fresh, room, |lines| {
        text::paragraph(&lines.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" "), PLAIN, width)
    });
    (packed, shown < fresh.len())
}

/// The rows of as many of the last lines as fit whole, and how many lines those are.
fn whole_lines(lines: &[LogEntry], room: usize, rows: impl Fn(&[LogEntry]) -> Vec<Row>) -> (Vec<Row>, usize) {
    let tails = (1..=lines.len()).map(|count| (rows(&lines[lines.len() - count..]), count));
    tails.take_while(|(rows, _)| rows.len() <= room).last().unwrap_or_default()
}

fn top_row(title: &str, status: &str, left_out: &[String], width: usize) -> Row {
    let status = Row::styled(status, BOLD);
    let commands = left_out.iter().map(String::as_str).chain(["help"]).collect::<Vec<_>>();
    let more = |count: usize| Row::styled(&format!("  type: {}", commands[..count].join(" ")), DIM);
    let titled = status.clone().and(&format!(" · {title}"), PLAIN);
    let start = if titled.width() + more(commands.len()).width() <= width { titled } else { status };
    match (1..=commands.len()).rev().map(more).find(|more| start.width() + more.width() <= width) {
        Some(more) => start.beside(width - more.width(), more),
        None => start,
    }
}
