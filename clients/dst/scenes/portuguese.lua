-- --config language=pt --config talk=0
return function(t)
    local walter, ada = t.npc(), t.add_player("Zoë \"d'Arc\"")
    t.wait(20)
    t.check(#t.speech == 0, "he says nothing unasked")
    t.say(ada, "Walter, vem cá")
    t.check(t.wait_until(function() return t.heard(walter, "[Vv]ou") and walter:IsNear(ada, 4) end, 30), "he comes")
    t.say(ada, "segue-me")
    t.wait(3)
    t.say(ada, "o que estás a fazer?")
    t.wait(1)
    t.check(t.heard(walter, "^Estou a seguir Zoë \"d'Arc\"%.$"), "a name comes back as it is")
    t.finish()
end
