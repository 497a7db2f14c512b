-- The companion's order of play. The players say when a turn, a day and the game are over.

local answers = require "beast.companion.answers"
local asking = require "stdlib.asking"
local beasts_menu = require "beast.companion.beasts"
local companion = require "stdlib.companion"
local core = require "stdlib.core"
local deeds = require "beast.companion.deeds"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local fallen = require "beast.rules.fallen"
local figures = require "beast.rules.figures"
local hunters_menu = require "beast.companion.hunters"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local paths = require "beast.rules.paths"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local true_path = require "beast.companion.true_path"
local walking = require "beast.rules.walking"

---The most steps that a hunter's card gives without a trail.
local USUAL_STEPS = 2

local END_TURN = { id = "end", verb = "end", label = "End your turn", declines = true }
local DONE = { id = "end", verb = "end", label = "Done", declines = true }
local NIGHTFALL = { id = "night", verb = "night", label = "Night falls: everyone has passed" }
local INTERRUPT = { id = "other", verb = "other", label = "Someone else acts: for a reaction or a trap" }
local FINISH = { id = "finish", verb = "finish", label = "End the game: a side has won" }

---@param me Piece
---@return Option[]
local function steps_of(me)
  local exits, places = core.exits(me.at)
  local options = {}
  for nth, exit in ipairs(exits) do
    local is_open = paths.may_enter({ by = me }, me.at, places[nth])
    options[#options + 1] = is_open and { id = exit, verb = "step", place = places[nth] } or nil
  end
  return options
end

---@param query Query
---@return Option[][]
local function step_paths(query) return paths.beyond({ by = query.who }, query.options, USUAL_STEPS) end

---@param me Piece
---@param ways_out Option[]
---@return Option
local function ask_what_next(me, ways_out)
  local walks_openly = not questions.answer(secret_move, { by = me })
  local menu = walks_openly and me.role == "hunter" and hunters_menu or beasts_menu
  local open = lists.filter(menu, function(deed) return not deed.is_open or deed.is_open(me) end)
  -- A screen shows the first few, and the day's end should be among them.
  local options = lists.extend(table.move(open, 1, 3, 1, {}), ways_out)
  table.move(open, 4, #open, #options + 1, options)
  return asking.ask(me, {
    kind = "turn",
    text = game.phase == "night" and "does the night change anything on the map?" or "what happens on the map?",
    options = lists.extend(menu == hunters_menu and steps_of(me) or {}, options),
    label = walking.step_label,
    paths = step_paths,
    by_place = menu == hunters_menu,
  })
end

---Has the other teams agree, since the end shows every secret.
---@param me Piece
local function propose_the_end(me)
  local leaders = figures.one_per_team(game.order)
  local sides = lists.map(leaders, function(it) return { id = text.slug(it.team), label = it.team, leader = it } end)
  local won = deeds.pick(me, "Who has won?", lists.with(sides, { id = "draw", label = "Nobody: it is a draw" }))
  if not won then return end
  local result = won.leader and ("agreed: a win for the %s"):format(won.label) or "agreed: a draw"
  for _, other in ipairs(leaders) do
    local query =
      { text = "end the game, with {verdict}?", verdict = won.leader and "a win for the " .. won.label or "a draw" }
    if other.team ~= me.team and not asking.confirm(other, query) then return core.log("{1} plays on.", other) end
  end
  true_path.finish()
  endings.finish_game({ won.leader }, result)
end

---Does what has been chosen, if it is a step or a deed.
---@param me Piece
---@param chosen Option
local function carry_out(me, chosen)
  answers.clear()
  companion.clear_reminders()
  if chosen == FINISH then return propose_the_end(me) end
  if chosen == INTERRUPT then
    local others = lists.filter(figures.all(), function(it) return it ~= me and it.at end)
    local other = deeds.pick(
      me,
      "Who acts?",
      lists.map(others, function(it) return { id = text.slug(it.name), label = it.name, actor = it } end)
    )
    return other and schedule("Act out of turn", other.actor)
  end
  answers.watching_traps(function()
    if chosen.run then return chosen.run(me) end
    local entering = { of = me, from = me.at, at = chosen.place, walked = true }
    answers.after_looking(me, function() events.raise(arrival, entering) end)
  end)
end

step "Game" { parts = { "Setup", "A round at the table" } }

step "A round at the table" {
  run = function()
    answers.clear()
    game.round, game.phase = game.round + 1, "dawn"
    core.log("Day {1} dawns.", game.round)
    events.raise(dawn, {})
    schedule("A turn at the table", 1)
  end,
}

step "A turn at the table" {
  ---@param position integer
  run = function(position)
    local player = game.order[position]
    if not core.pieces "figure"[1] then return schedule "Nightfall at the table" end
    if not player.at then return schedule("A turn at the table", position % #game.order + 1) end
    events.raise(turn_start, { by = player })
    schedule("Tell the companion", position)
  end,
}

step "Tell the companion" {
  ---@param position integer
  run = function(position)
    local me = game.order[position]
    local chosen = me.at and ask_what_next(me, { END_TURN, NIGHTFALL, INTERRUPT, FINISH }) or END_TURN
    game.phase = "day"
    if chosen ~= END_TURN and chosen ~= NIGHTFALL then
      carry_out(me, chosen)
      return schedule("Tell the companion", position)
    end
    companion.clear_reminders()
    events.raise(turn_end, { by = me })
    game.active = nil
    if chosen == NIGHTFALL then return schedule "Nightfall at the table" end
    schedule("A turn at the table", position % #game.order + 1)
  end,
}

step "Act out of turn" {
  ---@param me Piece
  run = function(me)
    local chosen = me.at and ask_what_next(me, { DONE, FINISH }) or DONE
    if chosen == DONE then return end
    carry_out(me, chosen)
    schedule("Act out of turn", me)
  end,
}

step "Nightfall at the table" {
  run = function()
    answers.clear()
    events.raise(day_end, {})
    game.phase = "night"
    core.log("Night {1} falls.", game.round)
    if game.round >= night.final.day then propose_the_end(game.order[1]) end
    if game.round >= night.final.day and core.pieces "figure"[1] then
      core.log "The players have not agreed on an end, so the last day goes on."
      game.phase = "day"
      return schedule("A turn at the table", 1)
    end
    for _, player in ipairs(figures.all()) do
      schedule("Act out of turn", player)
    end
    schedule "End the night at the table"
  end,
}

step "End the night at the table" {
  run = function()
    for _, player in ipairs(fallen.all()) do
      answers.after_looking(player, function() fallen.bring_back(player) end)
    end
    companion.clear_reminders()
    events.raise(night_end, {})
    if not core.pieces "figure"[1] then propose_the_end(game.order[1]) end
    schedule "A round at the table"
  end,
}
