-- A binary heap in a plain list, which gives back the item with the lowest rank.
local heap = {}

function heap.push(list, item, rank)
    local place = #list + 1
    item.rank = rank
    while place > 1 and list[math.floor(place / 2)].rank > rank do
        list[place] = list[math.floor(place / 2)]
        place = math.floor(place / 2)
    end
    list[place] = item
end

function heap.pop(list)
    local lowest, last, place = list[1], table.remove(list), 1
    if last == lowest then return lowest end
    while list[place * 2] do
        local child = place * 2
        if list[child + 1] and list[child + 1].rank < list[child].rank then child = child + 1 end
        if list[child].rank >= last.rank then break end
        list[place], place = list[child], child
    end
    list[place] = last
    return lowest
end

return heap
