-- A line that begins with two dashes is a comment. Save this file, and a running game takes up the change.
-- `huntmaster help WORD --game siege` explains any word below.

contract { game = "siege", title = "My Hunt" }

-- The fortifications. `node(1, 1)` is the top left corner. The players place one that has no `at`.
ballista { at = node(2, 5), ready = true }
cannon {}

-- A rule of your own. Its name is printed on the card.
rule "Breaking a part earns the party a potion" { after = part_break, gets = { potions(1) } }
