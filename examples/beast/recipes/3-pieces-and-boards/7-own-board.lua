-- A board of your own
--
-- A board is a file beside the script, as [below](#the-file-of-a-board). A contract names it in its first line, as `map
-- = "islet.toml"`. House rules name it with `play_on`, and it then needs each location and zone that the contract
-- speaks of.

play_on "islet.toml"
