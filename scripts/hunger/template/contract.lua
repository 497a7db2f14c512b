-- A line that begins with two dashes is a comment. Save this file, and a running game takes up the change.
-- `huntmaster help WORD --game hunger` explains any word below.

contract { game = "hunger", title = "My Hunt" }

-- An Event card of your own, and a rule that holds while it is in force.
event_card "Tailwind" { spawn = "yellow", certain = true }
rule "In a Tailwind, every vampire has 2 more Speed" { speed { plus = 2 }, when = during "Tailwind" }

-- A rule for the whole night. Its name is printed on the card.
rule "A noble scores 1 more" { bounty { card = faction "noble", plus = 1 } }
