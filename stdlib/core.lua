---@meta
-- The functions of the Rust core. The stdlib and a game's base rules use them; a contract cannot.
-- While a viewer is set, each read gives only what that seat may see, and each write is an error.

---@class (exact) Thing
---@field name string

---One player's chair.
---@class Seat: Thing
---@field team string

---@class Place: Thing
---@field name string? Most places have none.
---@field number integer
---@field column integer
---@field row integer
---@field [string] any Its tags.

---@class Piece: Thing
---@field kind string
---@field at Place Its true place, or where the viewer last saw it. Nil while it is off the map.
---@field last_seen Place
---@field hidden boolean
---@field inside (Pile|Piece)?

---@class Card: Thing
---@field back string
---@field owner any
---@field pile Pile Nil if the viewer cannot see it.

---@class Pile: Thing
---@field size integer

---@class SecretValue: Thing
---@field value any Nil if the viewer cannot see it.

---The game's own values.
---@class Game

---True for everyone, false for nobody, a seat, a list of seats, or the name of a team.
---@alias Audience boolean|Seat|Seat[]|string

---A limit on hidden steps: the places that they stay within, or the exits that they take.
---@alias Way { places: Place[]?, exits: string[]? }

---@class Core
---@field game Game
---@field globals table<string, any>
---@field coroutine coroutinelib
---@field frame fun(...): ... Luau's `debug.info`.
--
-- Scripts
---@field compile fun(path: string, environment: table?): function
---@field compile_line fun(line: string, environment: table): function
---@field compiling fun(): boolean
---@field exists fun(path: string): boolean
---@field read_toml fun(path: string): table, string The table, and the file's name.
---@field hint fun(typed: string, known: string[]): string A sentence that suggests the nearest word, or "".
---@field upvalue fun(of: function, nth: integer): any, string?
---@field changed_upvalue fun(noted: any[], length: integer): integer? Of functions, slots and values in threes.
---@field enter fun(rule: string, place: string) One of the user's own rules begins to run.
---@field trace fun(kind: string, text: string?, rule: string?, place: string?)
---@field leave fun()
---@field fired fun(rule: string)
--
-- Things and their fields
---@field define fun(class: string, name: string?, defaults: table)
---@field class_of fun(value: any): string?
---@field is fun(thing: Thing, tag: string): boolean
---@field distinct fun(things: any[]): any[] Drops each thing that looks just like an earlier one.
--
-- Seats, steps and records
---@field add_seat fun(name: string, team: string): Seat
---@field seats fun(): Seat[]
---@field audience fun(audience: Audience): integer
---@field seats_in fun(audience: Audience?, ...: Pile): Seat[] Those who see the first pile come first.
---@field viewer fun(): Seat?
---@field set_pure fun(on: boolean) While it is on, a write is an error.
---@field schedule fun(step: string, arguments: any)
---@field next_step fun(): (string|false)?, any False asks for a pause.
---@field agenda fun(): string[], any[]
---@field skip_steps fun(count: integer)
---@field switches fun(): table<string, any[]> The holders of each rule that is switched on.
---@field set_holders fun(rule: string, holders: any[])
---@field log fun(template: string, ...: any)
---@field tell fun(audience: Audience, template: string, ...: any)
---@field record fun(kind: string, event: table) The ledger is public.
---@field recorded fun(kind: string, since_round: integer?): table[]
---@field finish fun(winners: Audience, reason: string)
---@field winners fun(): Seat[]? Nil until the game is over.
--
-- Bots and reports
---@field suppose fun() In a bot's study, notes the state to go back to.
---@field forget fun() Goes back to it.
---@field pieces_read fun(): Piece[], Piece[] Since the last call, those whose place was read, and those whose fields were.
---@field work_done fun(): integer The calls and loop turns since the host called the scripts.
---@field statistic fun(sort: string, label: string, value: any)
--
-- The map
---@field add_place fun(name: string?, column: integer, row: integer, fields: table?): Place
---@field set_exit fun(from: Place, label: string, to: Place?)
---@field place fun(number_or_name: integer|string): Place
---@field places fun(tag: string?): Place[]
---@field exit fun(from: Place, label: string): Place?
---@field exits fun(from: Place): string[], Place[]
---@field within fun(start: Place, steps: integer): Place[]
---@field leading_to fun(goal: Place, steps: integer): Place[]
---@field distance fun(from: Place, to: Place): integer?
---@field distances_to fun(goal: Place): table<Place, integer> From each place that has a way there.
---@field path fun(from: Place, to: Place): Place[]?
--
-- Pieces
---@field add_piece fun(kind: string, position: (Place|Pile|Piece)?): Piece
---@field put fun(piece: Piece, position: (Place|Pile|Piece)?)
---@field destroy fun(piece: Piece) Only for a piece that nothing refers to.
---@field set_kind fun(piece: Piece, kind: string)
---@field pieces fun(tag: string?): Piece[] Those on the map, hidden ones too.
---@field all_pieces fun(tag: string?): Piece[] Those off the map too.
---@field pieces_in fun(holder: Place|Pile|Piece, tag: string?): Piece[] Never a hidden one.
---@field count_in fun(holder: Place|Pile|Piece, tag: string?): integer
---@field places_of fun(tag: string?): Place[] Where such pieces stand in the open.
--
-- Cards and dice
---@field add_pile fun(name: string, seen_by: Audience): Pile
---@field pile fun(name: string): Pile?
---@field add_card fun(name: string, back: string, pile: Pile, owner: any): Card
---@field cards fun(pile: Pile, back: string?): Card[]
---@field count fun(pile: Pile, back: string?): integer
---@field can_see fun(pile: Pile): boolean
---@field might_hold fun(pile: Pile, card: string): boolean Going by public facts alone.
---@field move_card fun(card: Card, to: Pile, shown_to: Audience?, among: string[]?)
---@field stack_card fun(card: Card, to: Pile, side: "top"|"bottom", shown_to: Audience?)
---@field draw fun(from: Pile, to: Pile, back: string?, shown_to: Audience?, named: string?): Card?
---@field suspects fun(pile: Pile, seat: Seat, back: string?): string[] What a draw may give, for all that the seat knows.
---@field show_pile fun(pile: Pile, to: Audience)
---@field roll fun(die: string, faces: integer, seen_by: Audience, face: integer?): integer
--
-- Hidden walks. A step that stands still takes the exit "stay".
---@field hidden_step fun(piece: Piece, exit: string, seen_by: Audience): Place
---@field hidden_steps fun(piece: Piece): integer
---@field walk fun(piece: Piece): string[]?, Place[]
---@field reveal fun(piece: Piece): string[], Place[]
---@field catch_up fun(piece: Piece, steps: integer): string[], Place[] Shows its first steps and takes them off its walk.
---@field confine fun(piece: Piece, places: Place[], learners: Audience, step: integer?) A clue: it is on one of these now, or was after that step.
---@field bar fun(piece: Piece, exit: string, from: Place[]) A clue: its last step could not take this exit there.
---@field keep_to fun(piece: Piece, steps: integer, ways: Way[]) A clue: its last steps kept to one of these.
---@field show_step fun(piece: Piece, number: integer, learners: Audience): string?
---@field uncover fun(piece: Piece, watched: Place[]): Place[] A clue: how often it entered each. Returns the news.
---@field possible_places fun(piece: Piece, seat: (Seat|boolean)?): Place[] True goes by public clues alone.
--
-- Secret values
---@field add_secret fun(name: string): SecretValue
---@field secret fun(name: string): SecretValue?
---@field set_secret fun(secret: SecretValue, value: any, domain: any[], seen_by: Audience)
---@field possible_values fun(secret: SecretValue, seat: (Seat|boolean)?): any[] True goes by public clues alone.
---@field narrow fun(secret: SecretValue, values: any[], learners: Audience) A clue: it is one of these.
local core = {}

---Luau's additions to the standard library that the scripts use.
---@generic T: table
---@param of T
---@return T
function table.clone(of) end

---@generic T: table
---@param of T
---@return T
function table.freeze(of) end

---@param of table
---@return boolean
function table.isfrozen(of) end

---@param list any[]
---@param item any
---@return integer?
function table.find(list, item) end

return core
