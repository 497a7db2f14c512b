-- Trails: each movement card that led into a watched location yields one token.

local core = require "stdlib.core"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local supplies = require "beast.rules.supplies"

local trails = {}

local answer = questions.answer

---@type (fun(quarry: Piece, watched: Place[]))[]
local more_to_find = {}

---Has a function look for something else that a hidden Beast has left, whenever places are watched for its trails.
---@param find fun(quarry: Piece, watched: Place[])
function trails.also_find(find) table.insert(more_to_find, find) end

rule "Hunters and settlers uncover trails" { allow(finding_trails { by = filters.tagged("piece", "person") }) }

rule "A hunter on a watchtower uncovers the trails nearby" { allow(manning { by = hunter }) }

rule "A Beast's marker counts as a trail, hidden or revealed" { allow(marker_as_trail) }

---@return integer
local function trails_in_use() return #core.pieces "trail" end

function trail_found.happens(it)
  if supplies.left("trail", trails_in_use) > 0 then
    it.trail = core.add_piece("trail", it.at)
    it.trail.owner = it.of
  end
  core.log("A trail of {1} is found on {2}.", it.of, it.at)
end

---@param quarry Piece
---@param lookouts Piece[]
---@return Place[]
local function watched_by(quarry, lookouts)
  local watched, towers = table.create(#lookouts), nil
  for _, lookout in ipairs(questions.keep(finding_trails, "by", lookouts, { of = quarry })) do
    local place = not lookout.hidden and lookout.at
    if place then
      watched[#watched + 1], towers = place, towers or core.places_of "watchtower"
      if towers[1] and table.find(towers, place) and answer(manning, { by = lookout, of = quarry }) then
        lists.extend(watched, core.within(place, 1))
      end
    end
  end
  return watched
end

---@return Piece[]
local function possible_lookouts() return core.pieces(questions.needed_tag(finding_trails, "by") or "being") end

---Every place on which a trail of this Beast would be found now.
---@param quarry Piece
---@return Place[]
function trails.watched(quarry) return watched_by(quarry, possible_lookouts()) end

---Places the trails that these pieces can see.
---@param lookout Piece? By default, every being.
local function look(lookout)
  for _, quarry in ipairs(core.pieces "beast") do
    if quarry.hidden then
      local watched = watched_by(quarry, lookout and { lookout } or possible_lookouts())
      for _, find in ipairs(more_to_find) do
        find(quarry, watched)
      end
      for _, place in ipairs(core.uncover(quarry, watched)) do
        if quarry.hidden then events.raise(trail_found, { of = quarry, at = place }) end
      end
    end
  end
end

rule "Whoever arrives looks for trails" { after = arrival, run = function(it) look(it.of) end }

rule "A hidden move's trails appear together, once it is over" {
  after = move { by = beast },
  run = function() look() end,
}

rule "A new lookout finds trails at once" {
  after = { placement, change, reveal, purchase },
  run = function() look() end,
}

---A location with a trail token, or with a Beast's marker.
on_trail = filters.new {
  class = "place",
  one = "trail",
  test = function(place)
    return core.count_in(place, "trail") > 0
      or lists.find(
        core.pieces "beast",
        function(it) return it.last_seen == place and answer(marker_as_trail, { of = it }) end
      )
  end,
}

return trails
