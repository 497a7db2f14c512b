-- A reward for doing something often
--
-- `tally` counts any event. `today` keeps to this day's, and `:called` gives a condition your own words.

local searches = tally("searches", search { by = friend })

add_to(every_night) { each_hunter = { needs = at_least(2, today(searches)):called "a thorough hunt", gets = items(1) } }
