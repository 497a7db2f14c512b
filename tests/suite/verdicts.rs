//! The sentence that a report opens with, and its doubts.

use huntmaster::Library;
use huntmaster::unstable::{Finding, Progress, Simulation, Totals, Trials};

use crate::common::text;
use crate::common::workshop::Workshop;

fn sentence(wins: &[(&str, u64)], games: u64) -> String {
    let mut totals = Totals::default();
    (totals.games, totals.wins) = (games, wins.iter().map(|(team, wins)| ((*team).into(), *wins)).collect());
    Finding::of(&totals, &Trials::default()).sentence
}

#[test]
fn the_sentence_says_whom_by_how_much_and_how_sure() {
    // The lead's standard error is the root of (1 - 0.2 * 0.2) / 1000, or 3.1 points.
    assert_eq!(
        sentence(&[("beast", 400), ("hunters", 600)], 1000),
        "The contract favours hunters, by 20 points: hunters won 60% of 1000 games and beast 40%, and it is 95% sure \
         that the lead is 14 to 26 points."
    );
    for (wins, games, words) in [
        (&[("a", 900), ("b", 100)][..], 1000, "strongly favours a, by 80 points"),
        (&[("a", 460), ("b", 540)], 1000, "slightly favours b, by 8 points"),
        (&[("a", 505), ("b", 495)], 1000, "about even"),
        (&[("a", 6), ("b", 4)], 10, "too soon to say"),
        (&[("a", 450), ("b", 440), ("c", 110)], 1000, "It is hard on c, with 11%."),
        (&[("a", 0), ("b", 0)], 50, "no side won any of 50 games"),
        (&[("a", 30)], 100, "The only side, a, won 30% of 100 games"),
    ] {
        assert!(sentence(wins, games).contains(words), "{}", sentence(wins, games));
    }
}

/// For a game between red and blue that consists of these steps.
fn finding(rules: &str, games: u64) -> Finding {
    let workshop = Workshop::with_relay();
    workshop.write(
        "contracts/relay/test.lua",
        format!(
            "contract {{ game = 'relay', title = 'Test' }}
            local endings = require 'stdlib.endings'
            local function won_by(nth) endings.finish_game({{ all_seats()[nth] }}, 'it is over') end
            {rules}"
        ),
    );
    let (library, simulation) = (Library::with_root(workshop.folder()), Simulation::new("relay/test", games));
    let totals = simulation.run(&library).unwrap();
    Finding::of(&totals, &simulation.trials(&totals, &library, &Progress::default()).unwrap())
}

#[test]
fn it_says_when_a_side_plays_no_better_than_random() {
    let by_luck = "step 'Turn' { run = function() confirm(all_seats()[2], 'Ready?') won_by(roll(2)) end }";
    let doubts = finding(by_luck, 100).doubts;
    assert_eq!(
        doubts,
        ["blue", "red"]
            .map(|team| format!("The bots of {team} did no better than random play in 140 games."))
    );

    let by_skill = "step 'Turn' { run = function()
          for nth = 1, 2 do
            if ask(all_seats()[nth], 'Which door?', { 'a', 'b', 'c' }) ~= 'c' then won_by(3 - nth) end
          end
          won_by(roll(2))
        end }";
    let finding = finding(by_skill, 100);
    assert!(
        finding.doubts.is_empty() && finding.assurance.contains("Every side's bots beat random play."),
        "{finding:?}"
    );
}

/// Red's choice tells only two steps later, which a bot must search to see. Opening a door takes so many loop turns.
fn finding_on_doors(work: u32) -> Finding {
    let rules = format!(
        "local door = counter 'door'
        step 'Turn' {{ run = function()
          door:set(ask(all_seats()[1], 'Which door?', {{ 1, 2, 3, 4 }}))
          schedule 'Open'
        end }}
        step 'Open' {{ run = function()
          for _ = 1, {work} do end
          won_by(door:value() == 3 and 1 or 2)
        end }}"
    );
    finding(&rules, 500)
}

#[test]
fn it_says_when_stronger_bots_move_the_result() {
    let doubts = finding_on_doors(0).doubts;
    assert!(doubts.iter().any(|it| it.starts_with("Stronger bots move the result: red by +")), "{doubts:?}");
}

#[test]
fn it_claims_no_trial_of_stronger_bots_whose_budget_changed_no_choice() {
    // One rollout of each door uses up the trial's budget.
    let assurance = finding_on_doors(100_000).assurance;
    assert!(assurance.ends_with("Stronger bots were not tried."), "{assurance}");
}

#[test]
fn it_says_when_no_game_came_to_an_ending() {
    let workshop = Workshop::with("beast_wins { dead(30, sheep) }");
    let report = text(&workshop.run("sim hunt.lua --games 30 --bot random", "").stdout).replace("\n  ", " ");
    assert!(report.starts_with("The contract strongly favours hunters"), "{report}");
    for words in
        ["These figures may mean little:", "the ending “Beast: 30 dead sheep”", "beast was played at random"]
    {
        assert!(report.contains(words), "{report}");
    }

    let broken =
        finding("step 'Turn' { run = function() confirm(all_seats()[1], 'Ready?') error 'oh' end }", 3);
    assert_eq!(
        broken.sentence,
        "No game of 3 came to an ending, so nothing shows whom the contract favours."
    );
}
