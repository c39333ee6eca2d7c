-- Buying and selling for coins. The mind says whether it will, and at what markup, with the command Trade(job, markup).
local import = ...
local Villager, forms, items = import("villager/villager"), import("core/forms"), import("core/items")
local jobs, people, skins, storage = import("villager/jobs"), import("core/people"), import("core/skins"), import("storage")

local COIN = "wits:coin"
local LOTS_A_DAY = 4 -- of each ware, bought or sold
local BID = 0.4      -- the share of its worth that a villager pays for a ware
local LOWEST = 0.65  -- markup. Below the root of BID, a friend could buy a ware and sell it back at a gain.

minetest.register_craftitem(COIN, { description = "Coin", inventory_image = skins.coin(), stack_max = 999 })
for _, gold in ipairs({ "default:gold_ingot", "mcl_core:gold_ingot" }) do
    if minetest.get_modpath(gold:match("^[^:]+")) then
        minetest.register_craft({ output = COIN .. " 60", recipe = { { gold, "" }, { "", gold } } })
    end
end

-- For each item, how many more lots it has sold today than it has bought.
local function ledger_of(villager)
    local ledger = minetest.deserialize(storage:get_string("ledger:" .. villager.id))
    return ledger and ledger.day == minetest.get_day_count() and ledger or { day = minetest.get_day_count() }
end

local function offers(job, markup)
    local list = {}
    for _, ware in ipairs(jobs.wares_of(job)) do
        local item, worth = items.find(ware[1]), ware[3]
        list[#list + 1] = item and {
            item = item, goods = item .. " " .. ware[2], count = ware[2],
            ask = math.ceil(worth * markup - 0.001), bid = math.max(1, math.floor(worth * BID / markup + 0.001)),
        }
    end
    return list
end

-- Only what is as good as new is taken, so that a worn tool is neither sold as a new one nor lost by mistake.
local function take_plain(inventory, wanted)
    local list, left = inventory:get_list("main"), wanted:get_count()
    for _, stack in ipairs(list) do
        if stack:peek_item():to_string() == wanted:get_name() then left = left - stack:take_item(left):get_count() end
        if left == 0 then return inventory:set_list("main", list) or true end
    end
    return false
end

-- Returns why not, or nothing.
local function deal(villager, player, offer, is_buying)
    local ledger, coins = ledger_of(villager), COIN .. " " .. (is_buying and offer.ask or offer.bid)
    local sold = (ledger[offer.item] or 0) + (is_buying and 1 or -1)
    if math.abs(sold) > LOTS_A_DAY then return is_buying and "Sold out until tomorrow." or "No more are wanted today." end
    if not take_plain(player:get_inventory(), ItemStack(is_buying and coins or offer.goods)) then
        return is_buying and "You have too few coins. Sell something first." or "You do not have that to sell."
    end
    items.hand_to(player, is_buying and offer.goods or coins)
    ledger[offer.item] = sold
    storage:set_string("ledger:" .. villager.id, minetest.serialize(ledger))
end

local function purse(player)
    local coins = 0
    for _, stack in ipairs(player:get_inventory():get_list("main")) do
        if stack:get_name() == COIN then coins = coins + stack:get_count() end
    end
    return coins
end

local function show(villager, player, job, markup, notice)
    local list, percent = offers(job, markup), math.floor(math.abs(markup - 1) * 100 + 0.5)
    local terms = percent == 0 and "the usual prices" or ("%d%% %s"):format(percent, markup < 1 and "off" or "dearer")
    local parts = { forms.label(0.5, 0.6, ("%s the %s: %s"):format(villager.name, job, terms)) }
    for i, offer in ipairs(list) do
        table.insert_all(parts, {
            ("item_image[0.5,%g;0.8,0.8;%s]"):format(i + 0.2, offer.item),
            forms.label(1.5, i + 0.6, ("%d %s"):format(offer.count, items.title(offer.item))),
            forms.button(5.6, i + 0.2, 2.4, "buy" .. i, "Buy for " .. offer.ask, true),
            forms.button(8.1, i + 0.2, 2.4, "sell" .. i, "Sell for " .. offer.bid, true),
        })
    end
    table.insert(parts, forms.label(0.5, #list + 1.6, ("Your coins: %d. %s"):format(purse(player), notice or "")))
    forms.show(villager, player, 11, #list + 2.2, parts, function(fields)
        for i, offer in ipairs(list) do
            if fields["buy" .. i] or fields["sell" .. i] then
                return show(villager, player, job, markup, deal(villager, player, offer, fields["buy" .. i] ~= nil))
            end
        end
    end)
end

function Villager.commands.Trade(villager, decision)
    local customer, markup = people.find(decision.target), tonumber(decision.args[2])
    if not (markup and customer and customer.player) then return "failed" end
    if not forms.is_in_reach(villager, customer.player) then
        forms.tell(customer.name, ("Step closer to trade with %s."):format(villager.name))
        return "failed"
    end
    show(villager, customer.player, tostring(decision.args[1]), math.max(LOWEST, markup))
    return "succeeded"
end
