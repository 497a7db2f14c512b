use std::time::Duration;

use huntmaster::unstable::Action;

use super::party::Party;
use crate::common::workshop::{HURRIED, Workshop};

fn tick(party: &mut Party, milliseconds: u64) -> usize {
    let updates = party.table.tick(Duration::from_millis(milliseconds));
    let count = updates.len();
    party.deliver(updates);
    count
}

#[test]
fn the_time_runs_from_when_the_prompt_is_shown_and_then_answers_it() {
    let mut party = Party::of(Workshop::with(HURRIED).game("north"));
    assert_eq!(tick(&mut party, 5_000), 0);
    party.choose("beast", "north");
    tick(&mut party, 7_000);
    assert_eq!(party.standing("beast").deadline, Some(Duration::from_secs(8)));
    assert_eq!((party.table.next_deadline(), tick(&mut party, 7_999)), (Some(Duration::from_secs(8)), 0));
    let token = party.token("beast");
    tick(&mut party, 8_000);
    assert!(party.has_read("hunter1", "It was late.") && party.table.next_deadline().is_none());
    assert!(party.act_with("beast", &token, Action::Choose("early".into())).is_err());
}

#[test]
fn an_answer_in_time_stops_the_clock_and_a_preview_does_not() {
    for (action, words) in
        [(Action::Choose("early".into()), "It was early."), (Action::Preview("early".into()), "It was late.")]
    {
        let mut party = Party::of(Workshop::with(HURRIED).game("north north"));
        tick(&mut party, 0);
        party.act("beast", action).unwrap();
        tick(&mut party, 1_000);
        assert!(party.has_read("hunter1", words));
    }
}

#[test]
fn a_reload_wins_no_time() {
    let workshop = Workshop::with(HURRIED);
    let mut party = Party::of(workshop.game("north north"));
    tick(&mut party, 0);
    workshop.edit(&format!("{HURRIED}\nruling 'New.'"));
    party.act("beast", Action::Reload(workshop.load().unwrap())).unwrap();
    tick(&mut party, 900);
    assert_eq!(party.table.next_deadline(), Some(Duration::from_secs(1)));
}

#[test]
fn seats_that_choose_at_once_share_their_time_and_changing_an_answer_wins_none() {
    let rules = "local asking, core = require 'stdlib.asking', require 'stdlib.core'
    step 'Votes' { after = 'Choose characters', run = function()
      for _, seat in ipairs(core.seats()) do schedule('Vote', seat) end
    end }
    step 'Vote' { at_once = true, run = function(seat)
      local timer = { seconds = 30, answer = 'late', goes_on = seat.name ~= 'beast' }
      local query = { kind = 'vote', text = 'Well?', options = { { id = 'aye' }, { id = 'late' } }, timer = timer }
      announce('{1} says {2}.', seat, asking.ask(seat, query).id)
    end }";
    let mut party = Party::of(Workshop::with(rules).game(""));
    tick(&mut party, 0);
    party.choose("hunter1", "aye");
    party.choose("hunter2", "aye");
    tick(&mut party, 20_000);
    party.act("hunter2", Action::Undo { anyway: false }).unwrap();
    tick(&mut party, 20_000);
    assert_eq!(party.standing("hunter2").deadline, Some(Duration::from_secs(30)));
    tick(&mut party, 30_000);
    assert!(
        ["Beast says late", "Hunter1 says aye", "Hunter2 says late"]
            .iter()
            .all(|it| party.has_read("beast", it))
    );
}
