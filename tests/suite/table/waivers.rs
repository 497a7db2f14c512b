use huntmaster::unstable::{Action, RefusalKind, Waiver};

use super::party::{ONLOOKER, Party};
use crate::common::workshop::Workshop;

/// After each hunter has been placed, the Beast has a chance to interrupt. Its next own question is the draft.
const INTERRUPTING: &str = "local asking = require 'stdlib.asking'
local function offer()
  local options = { { id = 'now' }, { id = 'no', declines = true } }
  announce('It said {1}.', asking.ask(the_beast:all()[1], { kind = 'reaction', text = 'Well?', options = options, waivable = true }).id)
end
rule 'Interrupt' { after = { arrival { of = hunter }, dawn }, run = offer }";

fn waiting_for_the_hunters(waiver: Waiver) -> Party {
    let mut party = Party::of(Workshop::with(INTERRUPTING).game("north north"));
    party.act("beast", Action::Waive(Some(waiver))).unwrap();
    party
}

fn play_the_draft(party: &mut Party) {
    while let Some(seat) =
        party.awaited().into_iter().find(|seat| party.prompt(seat).unwrap().kind == "draft")
    {
        party.choose_nth(&seat, 0);
    }
}

#[test]
fn a_waiver_is_public_and_ends_at_the_seats_next_own_question() {
    let mut party = waiting_for_the_hunters(Waiver::UntilTurn);
    assert!(party.has_read(ONLOOKER, "The seat beast waives its reactions until its turn."));
    party.choose("hunter1", "at-1");
    party.choose("hunter2", "at-17");
    assert!(party.has_read(ONLOOKER, "It said no."));
    play_the_draft(&mut party);
    assert_eq!(
        (&party.prompt("beast").unwrap().kind[..], party.standing("beast").waiver),
        ("reaction", None)
    );
}

#[test]
fn a_waiver_for_good_lasts_until_it_is_withdrawn() {
    let mut party = waiting_for_the_hunters(Waiver::Always);
    party.choose("hunter1", "at-1");
    party.choose("hunter2", "at-17");
    play_the_draft(&mut party);
    assert_eq!(party.prompt("beast").unwrap().kind, "turn");

    let mut party = waiting_for_the_hunters(Waiver::Always);
    party.act("beast", Action::Waive(None)).unwrap();
    party.choose("hunter1", "at-1");
    assert_eq!(party.awaited(), ["beast"]);
    assert_eq!(party.refusal(ONLOOKER, Action::Waive(Some(Waiver::Always))), RefusalKind::Forbidden);
}
