# What players bring up in this game that is no order of his, and his own reactions to common/cues.
intents:
  AskToTendFire:
    <<: &cue {chat: true, match: anywhere}
    priority: 84
    examples:
      - (feed|stoke|fuel|refuel|tend|watch|mind) fire
      - keep fire (going|lit|burning|alive)
      - (wood|logs|fuel) (in|on|to) fire
      - fire (is dying|is going out|is low|go out)
  AskOfFire:
    <<: *cue
    priority: 80
    examples: [(is|will|how is) fire, fire (last|hold), enough fuel]
  AskOfChest:
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: ["what (is|do we have|have we got) in [our|that] chest", "is there (anything|<item>) in [our|that] chest", check chest]
  AskToEquip:
    <<: *cue
    priority: 62
    examples: [equip, unequip, wear, "put on (your|a|some|armour|armor)", put <thing> on, use your, take off your]
  AskToFarm:
    <<: *cue
    priority: 14
    examples: [plant, replant, fertilise, fertilize, water, stumps, go fishing, hammer down, burn]
  AskForAll:
    <<: *cue
    priority: 81
    examples: [(gather|collect|harvest|pick|pick up|grab|loot) (everything|it all), give me (everything|all your stuff)]
  AskToRevive:
    chat: true
    priority: 2
    match: clause
    examples: ["(revive|resurrect|res|rez) me", bring me back to life, "i am (dead|a ghost)", i died]
  reviving:
    <<: *cue
    meaning: AskToRevive
    priority: 75
    examples: [revive, resurrect, back to life, a ghost]
  AskToExplore:
    <<: *cue
    priority: 44
    examples: [explore, scout ahead, scout around, look around, have a look round]
  AskToRetreat:
    <<: *cue
    priority: 56
    examples: [kite, retreat, fall back, do not fight, no fight, stay out of, keep away from, stay away from]
  AskOdds:
    <<: *cue
    priority: 68
    examples: ["(we|i|you) [can|could] (take|beat|kill|handle|take on|survive) <foe>", our chances, will we (survive|make it)]
  whether it could be beaten:
    meaning: AskOdds
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: ["beat <foe> [with <text>]", "(can we|could we) (fight|kill|take|beat) (it|him|her|them)"]
  AskIfProtects:
    <<: *cue
    priority: 70
    examples: [protect me, save me, have my back, keep me safe]
  whether he would come:
    meaning: AskIfProtects
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: ["(save|protect|help) me if <text>"]
  AskIfHeFights:
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: [can you fight, "(are you|you) (good|any good) (at fighting|in a fight)", do you know how to fight]
  AskIfArmed:
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: ["(do you have|have you got|got) [a|any] weapon"]
  # The game has a character of the same name.
  MistakenForScout:
    <<: *cue
    priority: 81
    examples: [woby, slingshot, sling, ammo, badge, pinetree, pioneer, scoutmaster, handbook, your dog, your perk, allergic]
  AskToPrepare:
    <<: *cue
    priority: 81
    examples: [get ready, be ready, gear up, arm yourself, weapon out, prepare (to|for a) fight]
  running away:
    meaning: Follow
    priority: 1
    match: exact
    examples: ["[let us|we have to] (run|run away|run for it|flee|retreat|get out of here) [run] [run]"]

dialogue:
  on the fire:
    meaning: Reply(AskToTendFire)
    say:
      en: 'If you want me to see to it, say "feed the fire".'
      pt: 'Se queres que eu trate dela, diz "alimenta a fogueira".'
  how the fire is:
    meaning: Reply(AskOfFire)
    when: Nearest(fire, $fire) and InSight($fire) and FuelLeft($fire) > 0 and $seconds = RoundtoTensMethod(FuelLeft($fire), 1)
    priority: 1
    say:
      en: "The fire has about [[$seconds]] seconds of fuel left."
      pt: "A fogueira tem lenha para uns [[$seconds]] segundos."
  no fire to judge:
    meaning: Reply(AskOfFire)
    say: {en: I see no fire burning from here., pt: Daqui não vejo nenhuma fogueira acesa.}
  what is in the chest:
    meaning: Reply(AskOfChest)
    say:
      en: "I don't keep track of what's in a chest. [[Words($target, Reply(WhatDoYouHave))]]"
      pt: "Não sei o que há no baú. [[Words($target, Reply(WhatDoYouHave))]]"
  what he would do:
    meaning: Reply(AskWish)
    say:
      en: "[[Words($target, Reply(WhatShouldIDo))]]"
      pt: "[[Words($target, Reply(WhatShouldIDo))]]"
  no supper:
    meaning: Reply(AskForFare)
    say:
      en: "[[Words($target, Reply(DoYouHave(food)))]]"
      pt: "[[Words($target, Reply(DoYouHave(food)))]]"
  on his gear:
    meaning: Reply(AskToEquip)
    say:
      en: "I pick my own gear from what I carry. [[Words($target, Reply(WhatDoYouHave))]]"
      pt: "Eu escolho o que uso, do que trago. [[Words($target, Reply(WhatDoYouHave))]]"
  not that Walter:
    meaning: Reply(MistakenForScout)
    say:
      en:
        - "You're thinking of the other Walter, the scout. I've no dog, no badges and no slingshot."
        - "That would be Walter the scout, with his dog and his slingshot. We only share a name."
      pt: ["Esse é o outro Walter, o escuteiro. Eu não tenho cão nem fisga."]
  running with them:
    meaning: Agree(Follow)
    when: Dangerous($foe)
    priority: 1
    say: {en: "Go, go! I'm right behind you.", pt: "Vai, vai! Vou atrás de ti."}
  he can fight:
    meaning: Reply(AskIfHeFights)
    say: {en: "Small things, yes. I run from what I can't beat.", pt: "Com coisas pequenas, sim. Do resto, fujo."}
  his weapon:
    meaning: Reply(AskIfArmed)
    when: InInventory($it) and Entity($it) = $kind and ($kind = spear or $kind = axe and Carried(spear) = 0)
    say: {en: "I have [[A($kind)]].", pt: "Tenho [[A($kind)]]."}
  no weapon: {meaning: Reply(AskIfArmed), priority: -1, say: {en: Nothing worth the name., pt: Nada de jeito.}}
  his people:
    meaning: Reply(AboutFamily($kin))
    say: {en: "If I have, I can't remember them. It troubles me.", pt: "Se tenho, não me lembro deles. Isso custa-me."}
  he would help:
    meaning: Reply(AskIfProtects)
    say: {en: 'Shout "help" and I''ll come, if it''s a fight that I can win.', pt: 'Grita "socorro" e eu vou, se puder ganhar.'}
  where he is off to:
    meaning: Reply(WhereAreYouGoing)
    say: "[[Words($target, Because(Default(Why(SELF), rest)))]]"
  he would walk there:
    meaning: Reply(AskEscort)
    say: {en: '[[Words($target, Reply(AskWay))]] Say "go there" and I''ll lead.', pt: '[[Words($target, Reply(AskWay))]]'}
  no money: {meaning: Reply(AskCurrency), say: {en: There's no money out here., pt: Aqui não há dinheiro.}}
  ready when it comes:
    meaning: Reply(AskToPrepare)
    say:
      en: "I'll take up the best weapon I have as soon as anything comes. [[Words($target, Reply(AnyDanger))]]"
      pt: "Pego na melhor arma que tiver assim que vier alguma coisa. [[Words($target, Reply(AnyDanger))]]"
  no farmer:
    meaning: Reply(AskToFarm)
    say:
      en: I'll leave that to you. I can gather, build, cook and fight.
      pt: Isso deixo para ti. Sei apanhar, construir, cozinhar e lutar.
  one thing at a time:
    meaning: Reply(AskForAll)
    say: {en: "Name them for me, like grass, twigs or berries, and I'll see to it.", pt: "Diz-me o quê, e eu trato disso."}
  on reviving:
    meaning: Reply(AskToRevive)
    say:
      en: I bring a ghost back with a telltale heart, if I can get a spider gland for one. A touch stone does it too.
      pt: Ressuscito um fantasma com um coração, se arranjar uma glândula de aranha. Uma pedra de toque também serve.
  which way:
    meaning: Reply(AskToExplore)
    say: {en: 'Give me a way to go, like "go north".', pt: 'Dá-me um rumo, como "vai para norte".'}
  no hero:
    meaning: Reply(AskToRetreat)
    say: {en: Don't worry. I run from any fight that I can't win., pt: Descansa. Fujo das lutas que não posso ganhar.}
  the odds:
    meaning: Reply(AskOdds)
    say: {en: I wouldn't bet on it without armour and a good weapon., pt: Sem armadura e uma boa arma não apostava.}
  no odds against the dark:
    meaning: Reply(AskOdds)
    when: Concerns($target, darkness)
    priority: 1
    say: {en: There's no fighting the dark. Only a light keeps it off., pt: Contra o escuro não se luta. Só a luz o afasta.}

  a favour that is beyond him:
    meaning: Reply(AskFavour)
    say:
      en:
        - "I don't know how to do that. I can follow, stay, gather, give, build, cook and fight."
        - "Sorry, that one's beyond me. You'll have to do it yourself."
      pt: ["Não sei fazer isso. Sei seguir, ficar, apanhar, dar, construir, cozinhar e lutar."]
  invited:
    meaning: Reply(Invite)
    say: {en: 'Say "follow me", and lead the way.', pt: 'Diz "segue-me", e vai à frente.'}
  in the way:
    meaning: Reply(AskForRoom)
    say: {en: 'Sorry! Say "go away" and I''ll give you room.', pt: 'Desculpa! Diz "vai-te embora" e eu afasto-me.'}
  a plan:
    meaning: Reply(SharePlan)
    say:
      en: [All right. Shout if you need me., Good luck with that. Be careful.]
      pt: [Parece-me um plano. Diz-me do que precisas.]
  a plan that he knows about:
    meaning: Reply(SharePlan)
    when: Names($target, $thing) and IsRemarkable($thing) and $lore = Words($target, Lore($thing))
    priority: 1
    say: {en: "Be careful. [[$lore]]", pt: "Cuidado. [[$lore]]"}
  his fears:
    meaning: Reply(AskFears)
    when: not Gruff(SELF)
    say: {en: "The dark, mostly, and what lives in it.", pt: "O escuro, e o que vive nele."}
  his hopes:
    meaning: Reply(AskHopes)
    say: {en: "To see the next dawn, and then the spring.", pt: "Ver o próximo amanhecer, e depois a primavera."}
  begged:
    meaning: Reply(Beg)
    say:
      en: "Tell me what you want. [[Words($target, Reply(WhatDoYouHave))]]"
      pt: "Diz-me o que queres. [[Words($target, Reply(WhatDoYouHave))]]"
  agreed with: {meaning: Reply(Acknowledge), say: {en: [Right., Aye.], pt: [Pois., Está bem.]}}
  warned:
    meaning: Reply(Warn)
    say: {en: [Thanks. I'll keep my eyes open. You be careful too., I'll be careful.], pt: [Vou ficar de olho. Tem cuidado também.]}
  a foe that he likes or not:
    meaning: Reply(AskLiking($words))
    say:
      en: Out here I like whatever doesn't bite.
      pt: Aqui gosto de tudo o que não morde.
  a name that he will spare:
    meaning: UnknownValue(Dont($order), $word)
    say: {en: "I had no designs on [[$word]].", pt: "Não ia mexer em [[$word]]."}
