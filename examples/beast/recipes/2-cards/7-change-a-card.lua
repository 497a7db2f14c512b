-- A change to a card of the box
--
-- Give only what differs, or take the card out.

card "Flare" { cost = 0, copies = 3 }
card "Haste" { hunter = move_up_to(3) }
drop(card, "Ensnare")
