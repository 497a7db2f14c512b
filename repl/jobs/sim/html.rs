//! A simulation's report, as one web page that loads and runs nothing. The template escapes all text.

use std::collections::BTreeMap;
use std::path::Path;

use huntmaster::unstable::{Place, Scene, Section, Totals, Viewer, contract_card};
use huntmaster::{Game, Library};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Played;
use super::findings::{self, CAUTION, RateTable, interval, percent};
use crate::draw::printable;
use crate::jobs::files;

const STYLE: &str = include_str!("report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// As many as the style sheet has colours. Rarer endings share the last.
const COLOURS: usize = 8;
const MOST_SPANS: u64 = 10;
/// The distance between neighbouring places on a heat map.
const GRID: i64 = 60;

/// What the page shows of a contract besides its numbers.
#[derive(Default)]
struct Background {
    title: String,
    card: Vec<Section>,
    places: Vec<Place>,
}

impl Background {
    fn of(library: &Library, played: &Played) -> huntmaster::Result<Self> {
        let simulation = &played.version.simulation;
        let contract = library.load_with(&simulation.contract, &simulation.house_rules)?;
        let game = Game::new(&contract, &simulation.cast.setup)?;
        Ok(Self {
            title: contract.about().title.clone(),
            card: contract_card(&contract, game.setup())?,
            places: Scene::of(&game, Viewer::Referee)?.places,
        })
    }
}

/// Says at once, and not after the games, if the page would have nowhere to go or would replace something else.
pub fn check_destination(path: &Path) -> anyhow::Result<()> {
    files::check_destination(path, "report", &heading().into_string())
}

/// No page but a report has this.
fn heading() -> Markup {
    html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { "Huntmaster balance report" }
    }
}

pub fn page(library: &Library, reports: &[Vec<Played>]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                (heading())
                style { (PreEscaped(STYLE)) }
            }
            body {
                h1 { "Balance report" }
                p.note { (CAUTION) " A line over a bar is its 95% interval." }
                @for report in reports {
                    @if report.len() > 1 { (comparison(report)) }
                    @for played in report { (version(played, &Background::of(library, played).unwrap_or_default())) }
                }
            }
        }
    };
    printable(&page.into_string())
}

fn comparison(report: &[Played]) -> Markup {
    let mut teams: BTreeMap<&String, Vec<_>> = BTreeMap::new();
    for played in report {
        for team in played.totals.wins.keys() {
            teams.entry(team).or_default().push((played.version.name(), played.totals.win_rate(team)));
        }
    }
    html! {
        article {
            h2 { "The versions, on the same seeds" }
            ul { @for verdict in findings::verdicts(report) { li { (verdict) } } }
            .panels { @for (team, rows) in teams { (bars(&RateTable { title: format!("Wins of {team}"), rows })) } }
        }
    }
}

fn version(played: &Played, background: &Background) -> Markup {
    let totals = &played.totals;
    html! {
        article {
            h2 { (background.title) " " small { (totals.contract) } }
            @if let Some(finding) = played.finding() {
                p { strong { (finding.sentence) } }
                @if !finding.doubts.is_empty() {
                    p { (findings::MEANS_LITTLE) }
                    ul { @for doubt in &finding.doubts { li { (doubt) } } }
                }
                p.note { (finding.assurance) }
            }
            p { (findings::summary(played)) }
            .panels {
                (bars(&findings::wins(totals)))
                @if !totals.endings.is_empty() { (endings(totals)) }
                @for table in findings::details(totals) { (bars(&table)) }
            }
            .panels { @for (title, heat) in &totals.heat { (heat_map(title, heat, totals.games, background)) } }
            @for (title, names) in findings::gaps(totals) {
                h3 { (title) }
                ul { @for name in names { li { (name) } } }
            }
            @for fault in &played.faults {
                pre { @for row in fault.rows().iter().skip(1) { (row.render(false)) "\n" } }
            }
            details {
                summary { "The contract" }
                @for section in &background.card {
                    h3 { (section.title) }
                    @for line in &section.lines { p { b { (line.lead) } " " (line.text) } }
                }
            }
        }
    }
}

fn bars(table: &RateTable) -> Markup {
    html! {
        section {
            h3 { (table.title) }
            table {
                @for (label, rate) in &table.rows {
                    @let [low, high] = rate.interval();
                    tr title={ (rate.count) " of " (rate.of) } {
                        th { (label) }
                        td.chart { .track {
                            .bar style={ "width:" (percent(rate.share())) } {}
                            .whisker style={ "left:" (percent(low)) ";width:" (percent(high - low)) } {}
                        } }
                        td { (percent(rate.share())) }
                        td.note { (interval(*rate)) }
                    }
                }
            }
        }
    }
}

fn endings(totals: &Totals) -> Markup {
    let colour = |nth: usize| format!("colour{}", nth.min(COLOURS - 1));
    let share = |games: u64| percent(games as f64 / totals.games as f64);
    html! {
        section {
            h3 { "How the games ended" }
            table {
                @for (name, span) in findings::spans(totals, MOST_SPANS) {
                    @let games = totals.endings.iter().map(|it| it.rounds.range(span.clone()).map(|(_, games)| games).sum());
                    @let games: Vec<u64> = games.collect();
                    tr {
                        th { (name) }
                        td.chart { .track { @for (nth, games) in games.iter().enumerate().filter(|(_, games)| **games > 0) {
                            .bar.(colour(nth)) style={ "width:" (share(*games)) } title=(totals.endings[nth].label()) {}
                        } } }
                        td { (share(games.iter().sum())) }
                    }
                }
            }
            ul.legend { @for (nth, count) in totals.endings.iter().enumerate() {
                li { span.(colour(nth)) {} b { (share(count.games())) } " " (count.label()) }
            } }
        }
    }
}

fn heat_map(title: &str, heat: &BTreeMap<u32, u64>, games: u64, background: &Background) -> Markup {
    let places = &background.places;
    let point = |place: &Place| [place.column, place.row].map(|at| i64::from(at) * GRID);
    let extent = |axis: usize| {
        let along = || places.iter().map(|place| point(place)[axis]);
        let start = along().min().unwrap_or(0) - GRID * 3 / 4;
        (start, along().max().unwrap_or(0) + GRID * 3 / 4 - start)
    };
    let ((left, width), (top, height)) = (extent(0), extent(1));
    let hottest = heat.values().copied().max().unwrap_or(1) as f64;
    let per_game = |times: f64| format!("{:.2}", times / games as f64);
    html! {
        section {
            h3 { (title) }
            svg viewBox={ (left) " " (top) " " (width) " " (height) } role="img" aria-label=(title) {
                @for place in places {
                    @for other in places.iter().filter(|other| place.roads.contains(&other.number)) {
                        @let ([x1, y1], [x2, y2]) = (point(place), point(other));
                        line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
                    }
                }
                @for place in places {
                    @let ([x, y], times) = (point(place), heat.get(&place.number).copied().unwrap_or(0) as f64);
                    g {
                        title { (place.number) ": " (per_game(times)) " a game" }
                        circle.ground cx=(x) cy=(y) r="19" {}
                        circle.heat cx=(x) cy=(y) r="19" fill-opacity=(format!("{:.2}", times / hottest)) {}
                        text x=(x) y=(y + 4) { (place.ground.symbol) (place.number) }
                        @if let Some(name) = &place.name { text.name x=(x) y=(y + 32) { (name) } }
                    }
                }
            }
            p.note { "0 " span.scale {} " " (per_game(hottest)) " a game" }
        }
    }
}
