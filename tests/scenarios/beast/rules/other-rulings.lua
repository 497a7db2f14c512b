-- The opposite reading of each ruling that dropping its rule can give.

drop_rule "Cards and grudges cannot be traded"
drop_rule "A move is all its steps or none, unless it says “up to”"
drop_rule "A drawback must be taken to get what follows it"
drop_rule "A Beast does not attack its own summons"
drop_rule "A hidden Beast may attack nothing, to reveal itself"
drop_rule "A Beast's marker counts as a trail, hidden or revealed"
drop_rule "The game goes on when every hunter is dead"
drop_rule "A trap that matches must spring"
drop_rule "A zone holds any number of traps"
drop_rule "A figure that is still dead gets no reward"
drop_rule "Team mates do not see each other's cards during the draft"
drop_rule "A plain gain is taken without asking"
drop_rule "Grudges, wounds, trails, habitat tokens and upgrade markers never run out"

rule "There is no hand limit" { hand_limit { of = beast, is = 4 } }
rule "Movement cards never run out" { supply { of = "movement card", is = 3 } }
