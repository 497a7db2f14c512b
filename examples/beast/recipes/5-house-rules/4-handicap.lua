-- A handicap that can be set
--
-- `--set handicap=2` sets an option, and `sim 1 --with FILE --set handicap=0,1,2` compares its values.

local handicap = option "handicap" { text = "extra grudges for each hunter", default = 1 }

add_to(setup) { each_hunter = per(handicap, grudges(1)) }
