-- What Beast adds to a printed card: the nights, and where the figures start.

local cards = require "beast.rules.cards"
local contract_card = require "beast.display.contract"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

local SIDES = { beast = "Beast", hunter = "Hunters" }
local MOST_STARTS_LISTED = 8

---@param number integer
---@param title string
---@return PrintedRound
local function night_row(number, title)
  local function reward(recipient)
    local it = night.rows[number][recipient.key]
    local gets = { it.gets }
    gets[#gets + 1] = it.team_gets and it.team_gets:called("once for the team, " .. it.team_gets.text)
    return { side = SIDES[recipient.role], who = recipient.title, needs = it.needs, gets = gets }
  end
  return { title = title, icon = "moon", rewards = lists.map(contract_card.recipients_on(number), reward) }
end

---@param player Piece
---@return string?
local function start_of(player)
  local where = questions.answer(start_place, { of = player })
  local numbers = lists.map(where and where:all(player) or {}, function(it) return it.number end)
  return numbers[1] and "start on " .. (#numbers > MOST_STARTS_LISTED and text.a(where.one) or text.list(numbers, "or"))
end

---A line for each role whose figures all start alike, under the lead that `setup` has for it.
---@return Line[]
local function starts()
  local lines = {}
  for _, role in ipairs { "beast", "hunter" } do
    local players = figures.players(role)
    local words = players[1] and start_of(players[1])
    local lead = role == "hunter" and "Each hunter:" or players[2] and "Each Beast:" or "The Beast:"
    local is_shared = not lists.find(players, function(it) return start_of(it) ~= words or not it.at end)
    if words and is_shared then table.insert(lines, { lead = lead, text = words }) end
  end
  return lines
end

---@return Printing
return function()
  local rounds = lists.map(contract_card.nights(), function(it) return night_row(it.number, it.title) end)
  rounds = lists.filter(rounds, function(round) return round.rewards[1] end)
  local last = contract_card.last_night()
  table.insert(rounds, { title = last.title, icon = "wolf-howl", text = last.lines[1].text, rewards = {} })
  return {
    rounds = rounds,
    starts = starts(),
    cards = table.move(cards.written, cards.of_the_box + 1, #cards.written, 1, {}),
  }
end
