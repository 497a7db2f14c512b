//! A simulation's report, for a terminal.

use super::Played;
use super::findings::{self, CAUTION, RateTable, counted, interval, percent};
use crate::draw::{self, Row};

const MOST_ENDINGS: usize = 10;
const MOST_SPANS: u64 = 6;

fn cells(label: &str, rate: huntmaster::unstable::Rate) -> Vec<String> {
    let count = format!("{} of {}", rate.count, rate.of);
    vec![
        format!("  {label}"),
        format!("{:>6}", percent(rate.share())),
        format!("({})", interval(rate)),
        count,
    ]
}

fn rates(table: &RateTable) -> Vec<Row> {
    let lines: Vec<_> = table.rows.iter().map(|(label, rate)| cells(label, *rate)).collect();
    [vec![Row::default(), Row::styled(&table.title, draw::BOLD)], draw::table(&lines)].concat()
}

fn endings(played: &Played, width: usize) -> Vec<Row> {
    let totals = &played.totals;
    let mut rows = vec![Row::default(), Row::styled("How the games ended", draw::BOLD)];
    for count in totals.endings.iter().take(MOST_ENDINGS) {
        let share = format!("  {:>6}", percent(count.games() as f64 / totals.games as f64));
        rows.extend(draw::entry(&share, draw::PLAIN, &count.label(), width));
        let spans = findings::spans(totals, MOST_SPANS).into_iter();
        let spans =
            spans.map(|(name, span)| (name, count.rounds.range(span).map(|(_, games)| games).sum::<u64>()));
        let when: Vec<_> =
            spans.filter(|(_, games)| *games > 0).map(|(name, games)| format!("{games} on {name}")).collect();
        rows.push(Row::styled(&format!("         {}", when.join(", ")), draw::DIM));
    }
    if let Some(rarer) = totals.endings.len().checked_sub(MOST_ENDINGS).filter(|rarer| *rarer > 0) {
        rows.push(Row::styled(&format!("  and {}", counted(rarer as u64, "rarer ending")), draw::DIM));
    }
    rows
}

fn details(played: &Played, width: usize) -> Vec<Row> {
    let mut rows = if played.totals.endings.is_empty() { Vec::new() } else { endings(played, width) };
    rows.extend(findings::details(&played.totals).iter().flat_map(rates));
    for (title, names) in findings::gaps(&played.totals) {
        rows.extend([Row::default(), Row::styled(title, draw::WARNING)]);
        rows.extend(names.iter().flat_map(|name| draw::entry(" ", draw::PLAIN, name, width)));
    }
    rows
}

fn faults(played: &Played) -> Vec<Row> {
    let (failed, saved) = (played.totals.errors + played.totals.unfinished, played.faults.len() as u64);
    let mut rows: Vec<_> = played.faults.iter().flat_map(|fault| fault.rows()).collect();
    if failed > saved {
        let more = format!("Those are the first {saved} of {failed} games that failed or did not end.");
        rows.push(Row::styled(&more, draw::WARNING));
    }
    rows
}

fn finding(played: &Played, is_alone: bool, width: usize) -> Vec<Row> {
    let Some(finding) = played.finding() else { return Vec::new() };
    let mut rows = draw::paragraph(&finding.sentence, draw::BOLD, width);
    if !finding.doubts.is_empty() {
        rows.push(Row::styled(findings::MEANS_LITTLE, draw::WARNING));
        rows.extend(finding.doubts.iter().flat_map(|doubt| draw::entry(" ", draw::PLAIN, doubt, width)));
    }
    if is_alone {
        rows.extend(draw::paragraph(&finding.assurance, draw::DIM, width));
        rows.push(Row::default());
    }
    rows
}

/// One version in full, or several with their wins and their differences.
pub fn report(report: &[Played], width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for played in report {
        rows.extend(finding(played, report.len() == 1, width));
        let title = format!("{}:", played.totals.contract);
        rows.extend(draw::entry(&title, draw::BOLD, &findings::summary(played), width));
        if played.totals.games > 0 && report.len() == 1 {
            rows.extend(rates(&RateTable {
                title: "Wins, with 95% intervals".into(),
                ..findings::wins(&played.totals)
            }));
            rows.extend(details(played, width));
        } else if played.totals.games > 0 {
            rows.extend(rates(&findings::wins(&played.totals)).into_iter().skip(2));
        }
        rows.extend(faults(played));
        rows.push(Row::default());
    }
    rows.extend(
        findings::verdicts(report).iter().flat_map(|verdict| draw::entry("", draw::PLAIN, verdict, width)),
    );
    rows.extend((report.len() > 1).then(Row::default));
    let (games, decisions) =
        report.iter().fold((0, 0), |sum, it| (sum.0 + it.totals.games, sum.1 + it.totals.decisions));
    let seconds = report.first().map_or(0.0, |played| played.totals.seconds);
    let speed = format!("{} and {decisions} decisions took {seconds:.1} s.", counted(games, "game"));
    rows.extend(draw::paragraph(&format!("{CAUTION} {speed}"), draw::DIM, width));
    rows
}

/// A row of a Markdown table for each version.
pub fn table_rows(report: &[Played], with_head: bool) -> Vec<Row> {
    let head =
        ["| Contract | Players | Wins in %, with 95% intervals | Commonest ending |", "|---|---|---|---|"];
    let row = |played: &Played| {
        let result = |(label, rate): (String, huntmaster::unstable::Rate)| {
            let [low, high] = rate.interval().map(|end| 100.0 * end);
            format!("{label} {:.0} ({low:.0}-{high:.0})", 100.0 * rate.share())
        };
        let cells = [
            format!("{} {}", played.totals.contract, played.version.name()),
            played.totals.players.to_string(),
            played.totals.results().into_iter().map(result).collect::<Vec<_>>().join(", "),
            played
                .totals
                .endings
                .first()
                .map(|it| it.ending.trim_end_matches('.').to_owned())
                .unwrap_or_default(),
        ];
        format!("| {} |", cells.map(|cell| cell.trim().replace('|', "\\|")).join(" | "))
    };
    let head = head.into_iter().filter(|_| with_head).map(str::to_owned);
    head.chain(report.iter().map(row)).map(|line| Row::styled(&line, draw::PLAIN)).collect()
}

pub fn table_end(reports: &[Vec<Played>], width: usize) -> Vec<Row> {
    let Some(first) = reports.first().and_then(|report| report.first()) else { return Vec::new() };
    let kinds =
        reports.iter().flatten().flat_map(|played| played.totals.bots.values().map(ToString::to_string));
    let kinds = Vec::from_iter(kinds.collect::<std::collections::BTreeSet<_>>()).join(" and ");
    let method =
        format!("{} a row, between {kinds} bots. {CAUTION}", counted(first.version.simulation.games, "game"));
    let mut rows = [vec![Row::default()], draw::paragraph(&method, draw::DIM, width)].concat();
    for played in reports.iter().flatten().filter(|played| played.was_stopped() || !played.faults.is_empty())
    {
        rows.push(Row::default());
        rows.extend(draw::entry(
            &format!("{}:", played.totals.contract),
            draw::BOLD,
            &findings::summary(played),
            width,
        ));
        rows.extend(faults(played));
    }
    rows
}
