-- The two halves of the map, and the settlers that belong to the team on whose half they start.

local homelands = {}

local WEST, EAST = "West (Barum and New Elda)", "East (Vildmark and Jarlland)"
local western_team = memory "western team"

step "Claim the lands" {
  before = "Choose characters",
  run = function()
    local first_seat = all_seats()[1]
    local land = ask(first_seat, "Choose your team's land", { EAST, WEST })
    western_team:set(land == WEST and "first" or "second")
    announce("The team first holds the {1}.", land)
    announce("The team second holds the {1}.", land == WEST and EAST or WEST)
  end,
}

-- A location that lies in both lands is nobody's.
local west = any_place:except(either("Vildmark", "Jarlland"))
local east = any_place:except(either("Barum", "New Elda"))

---@param it Piece
---@return boolean
local function is_western(it) return it.team == western_team:value() end

---A location in your team's land.
homelands.yours = any_place
  :where(function(spot, you) return you and is(spot, is_western(you) and west or east) end)
  :called("your land", "your land")

local barum_pasture = location_with(sheep):at "Barum"

homelands.found_settlement = effect(
  "the West team must replace a sheep in Barum with a settlement and a noble",
  function(_, cause)
    local founder = figure:where(is_western):keep(game.order)[1]
    local site = choose_one(founder, barum_pasture, "found a settlement where?", cause)
    if not site then return false end
    remove_from_game(pieces_on(site, sheep)[1])
    give(founder, lay_token(settlement, site), cause)
    create(noble, site, cause)
  end
)

homelands.enlist_settlers = effect("each settler joins the team whose land it is on", function()
  for _, leader in ipairs(beast:keep(game.order)) do
    for _, it in ipairs(settler:at(homelands.yours):all(leader)) do
      it.team = leader.team
    end
  end
end)

---@param leader Piece
---@return string
local function team_line(leader)
  local names = {}
  for _, it in ipairs(friend:keep(game.order, leader)) do
    table.insert(names, it.name)
  end
  for _, it in ipairs(settler:where(friend):all(leader)) do
    table.insert(names, ("%s on %d"):format(it.name, it.at.number))
  end
  return ("%s: %s"):format(is_western(leader) and "West" or "East", table.concat(names, ", "))
end

panel "Teams" { each = beast:anywhere(), says = team_line }

return homelands
