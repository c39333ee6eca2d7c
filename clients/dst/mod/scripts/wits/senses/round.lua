-- Values are sent in coarse steps, so that most things are the same as last time and go as a bare id.
return function(value, step)
    step = step or 1
    return math.floor(value / step + 0.5) * step
end
