-- A change to a character of the box
--
-- The same words change what exists. Whatever you leave out stays as it is.

character "Fangrir" { health = 5 }
summon_kind "wolf" { count = 4 }
upgrade "Enraged" { cost = 4 }
card "Snarl" { of = "Fangrir", colour = "blue", gets = lead(1, hunter:nearby(), 1) }
