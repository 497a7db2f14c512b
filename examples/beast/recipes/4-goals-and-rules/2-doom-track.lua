-- A track of doom
--
-- All share this track. Each threshold gives its effects once, when it is first reached.

local dread = track "dread" {
  top = 6,
  { at = 2, to = beast, gets = talents(1) },
  { at = 4, to = hunter, gets = suffer(1) },
}

rule "Each kill by the Beast raises dread by 1" { after = kill { by = beast }, gets = dread:up(1) }
rule "Each wound on the Beast lowers dread by 1" { after = damage { to = beast }, gets = dread:down(1) }

beast_wins { dread:reaches(6) }
