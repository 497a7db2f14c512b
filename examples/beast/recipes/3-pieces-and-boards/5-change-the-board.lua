-- A change to a printed board
--
-- `location` renames a location, changes its habitat, its piece or its roads, or adds one. The road back comes and goes
-- with the road there.

location(8) { name = "High Farm", habitat = settlement, piece = farmer }
location(24) { east = false }
location "The Ford" { habitat = swamp, zone = "Vildmark", column = 5, row = 0, west = 26, east = 3 }
