---@meta
-- The functions of the Rust core that only scenario tests get.

---@class TestNatives
---@field start_over fun(seed: integer)
---@field settle_agenda fun() What is scheduled from now on comes before all that waits.
---@field note_answer fun() The steps so far do not count towards a game that never asks.
---@field look_as fun(seat: Seat?) Sets the viewer, or with no seat the referee, until `stop_looking`.
---@field stop_looking fun()
---@field read_log fun(): string[]
---@field ending fun(): Seat[]?, string
---@field load_die fun(face: integer)
---@field plain fun(text: string): string In lower case, and without accents.
---@field is_written fun(word: string): boolean Whether any text or table of the rules has this word.
local natives = {}

return natives
