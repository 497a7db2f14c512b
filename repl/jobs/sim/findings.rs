//! What a report says, in the words and tables that the terminal and the web page share.

use std::collections::{BTreeMap, BTreeSet};

use huntmaster::unstable::{Difference, Rate, Totals};

use super::Played;

pub const CAUTION: &str = "These are bots' results. People play differently, so take them as a guide.";
pub const MEANS_LITTLE: &str = "These figures may mean little:";

pub struct RateTable {
    pub title: String,
    pub rows: Vec<(String, Rate)>,
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn interval(rate: Rate) -> String {
    let [low, high] = rate.interval().map(|end| 100.0 * end);
    format!("{low:.1} to {high:.1}")
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "greedy bots", or "bots: random as blue, greedy as red and green".
pub fn bots(totals: &Totals) -> String {
    let mut seats: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    totals.bots.iter().for_each(|(seat, kind)| seats.entry(kind.to_string()).or_default().push(seat));
    match &Vec::from_iter(seats)[..] {
        [(kind, _)] => format!("{kind} bots"),
        kinds => {
            let each = kinds.iter().map(|(kind, seats)| format!("{kind} as {}", seats.join(" and ")));
            format!("bots: {}", each.collect::<Vec<_>>().join(", "))
        }
    }
}

pub fn summary(played: &Played) -> String {
    let totals = &played.totals;
    let wanted = played.version.simulation.games;
    let stopped = if played.was_stopped() { format!(" (stopped early, of {wanted})") } else { String::new() };
    let options: String = totals.options.iter().map(|(name, value)| format!(", {name}={value}")).collect();
    let (games, players) = (counted(totals.games, "game"), counted(totals.players as u64, "player"));
    format!("{games}{stopped} for {players}{options}, between {}.", bots(totals))
}

pub fn wins(totals: &Totals) -> RateTable {
    RateTable { title: "Wins".into(), rows: totals.results() }
}

pub fn details(totals: &Totals) -> Vec<RateTable> {
    totals.details().into_iter().map(|(title, rows)| RateTable { title, rows }).collect()
}

/// The rounds in which games ended, in at most so many spans, each with its name.
pub fn spans(totals: &Totals, most: u64) -> Vec<(String, std::ops::RangeInclusive<u64>)> {
    let rounds: BTreeSet<_> = totals.endings.iter().flat_map(|it| it.rounds.keys().copied()).collect();
    let (Some(&first), Some(&last)) = (rounds.first(), rounds.last()) else { return Vec::new() };
    let length = (last - first) / most + 1;
    let span = |start: u64| {
        let end = last.min(start.saturating_add(length - 1));
        let numbers = if end == start { start.to_string() } else { format!("{start}-{end}") };
        (format!("{} {numbers}", totals.round_name), start..=end)
    };
    (first..=last).step_by(length as usize).map(span).collect()
}

/// Lists of what did not happen, each with its heading.
pub fn gaps(totals: &Totals) -> impl Iterator<Item = (&'static str, &Vec<String>)> {
    let gaps =
        [("Endings never reached", &totals.never_reached), ("Rules that never fired", &totals.never_fired)];
    gaps.into_iter().filter(|(_, names)| totals.games > totals.errors && !names.is_empty())
}

/// Each later version against the first, in sentences.
pub fn verdicts(report: &[Played]) -> Vec<String> {
    let Some((first, others)) = report.split_first() else { return Vec::new() };
    let mut verdicts = Vec::new();
    for other in others {
        let against = format!("{} against {}", other.version.name(), first.version.name());
        verdicts.extend(
            other.totals.differences.iter().map(|(team, it)| format!("{against}: {}", verdict(team, *it))),
        );
        if other.totals.differences.is_empty() {
            verdicts
                .push(format!("{against}: no team finished a game in both, so there is nothing to compare."));
        }
    }
    verdicts
}

fn verdict(team: &str, difference: Difference) -> String {
    if difference.gained + difference.lost == 0 {
        return format!("{team} won on just the same seeds. No difference shows.");
    }
    let [low, high] = difference.interval().map(|end| 100.0 * end);
    let change = format!("{team} {:+.1} points (95%: {low:+.1} to {high:+.1}).", 100.0 * difference.change());
    change + if difference.is_real() { " The difference is real." } else { " That could be chance." }
}
