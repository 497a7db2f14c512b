//! A simulation's result in plain words: whom the contract favours, by how much, and how far to trust that.

use serde::Serialize;

use super::{Difference, Rate, Totals, Trials};
use crate::bots::BotKind;

/// Leads, as shares of all games. A contract whose lead is surely less than the first is even.
const SLIGHT: f64 = 0.12;
const STRONG: f64 = 0.4;
/// In fewer games, an ending may be missed by chance.
const GAMES_FOR_EVERY_GOAL: u64 = 30;

/// What a simulation comes to.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Finding {
    /// Whom the contract favours, by how much, and how sure that is.
    pub sentence: String,
    /// Each reason why the figures mean little.
    pub doubts: Vec<String>,
    /// What the bots have been tried for, and have passed or not been tried for yet.
    pub assurance: String,
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn points(share: f64) -> i64 {
    (100.0 * share).round() as i64
}

fn games(count: u64) -> String {
    format!("{count} game{}", if count == 1 { "" } else { "s" })
}

impl Finding {
    /// The totals must be of at least one game.
    pub fn of(totals: &Totals, trials: &Trials) -> Self {
        if totals.games == totals.unfinished + totals.errors {
            let sentence = format!(
                "No game of {} came to an ending, so nothing shows whom the contract favours.",
                totals.games
            );
            return Self { sentence, ..Self::default() };
        }
        Self { sentence: sentence(totals), doubts: doubts(totals, trials), assurance: assurance(trials) }
    }
}

fn sentence(totals: &Totals) -> String {
    let mut teams: Vec<(&String, Rate)> =
        totals.wins.keys().map(|team| (team, totals.win_rate(team))).collect();
    teams.sort_by_key(|(_, rate)| std::cmp::Reverse(rate.count));
    let played = games(totals.games);
    match teams[..] {
        [] => format!("Nobody took a seat in {played}."),
        [(_, best), ..] if best.count == 0 => {
            format!("The contract favours nobody: no side won any of {played}.")
        }
        [(team, rate)] => {
            let [low, high] = rate.interval().map(percent);
            format!(
                "The only side, {team}, won {} of {played}, and its true share is most likely {low} to {high}.",
                percent(rate.share())
            )
        }
        [(first, best), (second, next), ..] => {
            let lead = Difference { gained: best.count, lost: next.count, pairs: totals.games };
            let shares = format!(
                "{first} won {} of {played} and {second} {}",
                percent(best.share()),
                percent(next.share())
            );
            let hardest =
                teams.last().filter(|(_, least)| teams.len() > 2 && least.interval()[1] < next.interval()[0]);
            let aside =
                hardest.map(|(team, rate)| format!(" It is hard on {team}, with {}.", percent(rate.share())));
            of_a_lead(first, lead, &shares) + &aside.unwrap_or_default()
        }
    }
}

fn of_a_lead(team: &str, lead: Difference, shares: &str) -> String {
    let [low, high] = lead.interval();
    if lead.is_real() {
        let how = match lead.change() {
            STRONG.. => "strongly ",
            SLIGHT.. => "",
            _ => "slightly ",
        };
        let (lead, low, high) = (points(lead.change()), points(low).max(1), points(high));
        format!(
            "The contract {how}favours {team}, by {lead} points: {shares}, and it is 95% sure that the lead is {low} to {high} points."
        )
    } else if high < SLIGHT {
        format!(
            "The contract is about even: {shares}, and it is 95% sure that neither leads by more than {} points.",
            points(high)
        )
    } else {
        format!(
            "It is too soon to say whom the contract favours: {shares}, which may be chance or a lead of up to {} points.",
            points(high)
        )
    }
}

fn doubts(totals: &Totals, trials: &Trials) -> Vec<String> {
    let is_random = |seat: &String| totals.bots.get(seat) == Some(&BotKind::Random);
    let random = totals.teams.iter().filter(|(_, seats)| seats.iter().any(is_random));
    let mut doubts: Vec<_> =
        random.map(|(team, _)| format!("The side {team} was played at random.")).collect();
    for (team, gain) in trials.over_random.iter().filter(|(_, gain)| !gain.is_a_gain()) {
        doubts.push(format!("The bots of {team} did no better than random play in {}.", games(gain.pairs)));
    }
    for goal in totals
        .goals
        .iter()
        .filter(|goal| totals.games >= GAMES_FOR_EVERY_GOAL && totals.never_reached.contains(goal))
    {
        doubts.push(format!("No game came to the ending “{goal}”, so the bots may not see how to reach it."));
    }
    let cut_short = totals.unfinished + totals.errors;
    if cut_short * 20 > totals.games {
        doubts.push(format!("{cut_short} of the games failed or did not end."));
    }
    if totals.draws * 2 > totals.games {
        doubts.push(format!(
            "{} of the games were drawn.",
            percent(Rate::new(totals.draws, totals.games).share())
        ));
    }
    let moved = trials.with_stronger_bots.iter().filter(|(_, change)| change.is_real());
    if let Some((team, change)) = moved.max_by(|(_, one), (_, other)| one.change().total_cmp(&other.change()))
    {
        let [low, high] = change.interval().map(points);
        let (by, played) = (points(change.change()), games(change.pairs));
        doubts.push(format!(
            "Stronger bots move the result: {team} by {by:+} points in {played} (95%: {low:+} to {high:+})."
        ));
    }
    doubts
}

fn assurance(trials: &Trials) -> String {
    let all_gain = trials.over_random.values().all(|gain| gain.is_a_gain());
    let against_random = match trials.over_random.is_empty() {
        true => "The bots were not tried against random play.",
        false if all_gain => "Every side's bots beat random play.",
        false => "",
    };
    let changes = || trials.with_stronger_bots.values();
    let widest = changes().flat_map(|change| change.interval()).map(|end| points(end.abs())).max();
    let against_stronger = match widest.zip(changes().next()) {
        None => "Stronger bots were not tried.".into(),
        Some(_) if changes().any(|change| change.is_real()) => String::new(),
        Some((widest, change)) => {
            format!(
                "Stronger bots showed no change in {}, though one of up to {widest} points could hide there.",
                games(change.pairs)
            )
        }
    };
    format!("{against_random} {against_stronger}").trim().into()
}
