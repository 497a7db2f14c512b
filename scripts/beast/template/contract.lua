-- A line that begins with two dashes is a comment. A running game takes up each change to this file.
-- To have a word explained, put the cursor on it in the workshop, or type `huntmaster help WORD`.

contract { game = "beast", title = "My Hunt", map = "Drenched Lands" }

-- What each side starts with.
setup { beast = { grudges(2) }, each_hunter = { grudges(1) } }

-- How each side wins.
beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

-- A legendary rule. Its name is printed on the card. `after` says when, and `gets` says what happens.
rule "When the Beast kills a boar, it heals 1" {
  after = kill { by = the_beast, victim = boar },
  gets = { heal(1) },
}

-- What each side needs by each night, and what it then gets.
first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { summon(1) } },
  each_hunter = { needs = none_dead(settler), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  beast = { needs = dead(1, settler), gets = { ancient_power(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), items(1) } },
}

-- Who wins when time runs out.
final_night { winner = hunters }
