-- Fires a glider at the pattern on every lane that reaches it, and prints what each collision leaves.
-- The glider comes from the north-west. The layer is not changed.

local g = golly()
local gp = require "gplus"

if g.empty() then g.exit("There is no pattern to fire at.") end
if g.numstates() > 2 then g.exit("The rule must have two states.") end
local glider = gp.pattern("bo$2bo$3o!")
if g.identify(glider.array).kind ~= "spaceship" then g.exit("The glider does not fly in this rule.") end

local target = gp.pattern(g.getcells(g.getrect()))
if not pcall(g.census, target.array) then g.exit("The pattern must settle down, which a gun does not.") end
local box = gp.getminbox(target)

local function describe(cells)
    local objects = {}
    for apgcode, count in pairs(g.census(cells)) do
        objects[#objects + 1] = count .. " " .. apgcode
    end
    table.sort(objects)
    return #objects == 0 and "nothing" or table.concat(objects, ", ")
end

-- A lane is x - y of the glider's corner. Beyond the margin a glider passes without touching the pattern's box.
local margin = 6
local y = box.top - margin
local afterMiss = describe((target + glider.t(box.right + 100, y)).array)
local collisions = 0
for lane = box.left - box.bottom - margin, box.right - box.top + margin do
    local outcome = describe((target + glider.t(lane + y, y)).array)
    if outcome ~= afterMiss then
        collisions = collisions + 1
        print(("lane %d: %s"):format(lane, outcome))
    end
end
g.show(collisions .. " lanes change what is left.")
