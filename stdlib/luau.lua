---@meta
-- Tells the type checker of an addition of Luau's to the standard library.

---An empty list with room for so many items. One that starts as `{}` is copied at its first, second and third item.
---@param room integer
---@return any[]
function table.create(room) end
