# What residents say to a player, and what they make of what they see and hear.
include: [common/talk, common/declining]

# They know only what they saw or were told. A deed fades by half in twenty days.
reputation: {kind: knowledge, hop: 0.9, half_life: 24000}

define:
  # On top of personal quarrels: no wave, no talk and no kind word for a known rogue.
  Dislikes($rogue): Distrusts($rogue)
  # For the answers of common/talk
  KnowsPlace($place): StationOf(*) = $place or Kind($place) = meeting_place or Kind($place) = view
  IsA($station, $workplace): StationOf($station) = $workplace
  IsFeeling(hungry): NeedLow(Hunger)
  IsFeeling(lonely): NeedLow(Company)
  Lacks(food): NeedLow(Hunger)
  Lacks(company): NeedLow(Company)
  Visitor($who): IsPerson($who) and InSight($who) and not IsLocal($who)

deciders:
  speak:
    rules:
      - name: talk in its sleep
        when: Heard($who, *) and Asleep(SELF)
        say: Snore
        target: $who
        priority: 5
      - name: rebuff
        when: Heard($who, *) and Dislikes($who)
        say: Rebuff
        target: $who
        priority: 4
      - name: talk with a neighbour
        when: Doing(Behaviour) = Converse
        use: take turns
        priority: 3
      - name: accost a visitor
        when: Visitor($who) and Distance($who) < 5 and not Heard($who, *) and not Asleep(SELF)
        cooldown: {seconds: 300, per: $who}
        use: accost
        with: [$who]

  accost:
    tree:
      selector:
        - {name: coldly, when: Dislikes($who), say: Rebuff, target: $who}
        - {name: kindly, say: Hail(Manner($who)), target: $who}

appraisal:
  kind words:
    event: Event(Action-End, $who, Say(Praise), SELF)
    desirability: 3
    remember:
      Closeness($who): Closer($who, 0.5)
  harsh words:
    event: Event(Action-End, $who, Say(Insult), SELF)
    desirability: -3
    praiseworthiness: {value: -4, target: $who}
    remember:
      Closeness($who): Closer($who, -2)
  an apology:
    event: Event(Action-End, $who, Say(Sorry), SELF)
    when: Closeness($who) < 0
    remember:
      Closeness($who): Min(Closer($who, Trait(agreeableness) / 5), 0)

dialogue:
  snore: {meaning: Snore, say: [Zzz..., Mm. Five more minutes.]}
  I saw you:
    meaning: Rebuff
    when: Rumour(theft, $target, SELF, *)
    say: [I saw what you took. Keep away from me., Thief! I saw you.]
  I heard about you:
    meaning: Rebuff
    when: Rumour(theft, $target, *, $teller) and $teller != -
    say: ["[[Called($teller)]] told me about you. Keep your hands where I can see them.", I have heard about you. Move along.]
  I do not like you:
    meaning: Rebuff
    when: not Rumour(theft, $target)
    say: [I have nothing to say to you., Leave me be.]

  asked by its trade:
    meaning: Reply(WhereIs($who))
    when: $who = SELF
    say: "That is me. What can I do for you?"
  hello:
    meaning: Reply(Greet)
    say: ["Hello, [[Called($target)]].", "Good to see you, [[Called($target)]]."]
  goodbye: {meaning: Reply(Farewell), say: [Mind how you go., Until next time.]}
  I live here:
    meaning: Reply(WhoAreYou)
    when: not Exists(Job(SELF))
    say: "I am [[Called(SELF)]]. I live here."
  I am hungry: {meaning: Reply(HowAreYou), when: NeedLow(Hunger), say: I could eat a horse.}
  I am low: {meaning: Reply(HowAreYou), when: Gloomy(SELF), say: I have had better days.}
  at work:
    meaning: Reply(WhatAreYouDoing)
    when: OnShift(SELF) and Workplace(SELF) = $place
    say: ["These are my hours at [[The($place)]].", "I have work at [[The($place)]], and it will not do itself."]
  at leisure:
    meaning: Reply(WhatAreYouDoing)
    when: not OnShift(SELF)
    say: [Taking the air., Nothing that cannot wait.]
  why: {meaning: Reply(Why), say: [That is just how things are here., I could not give you a good reason.]}
  why it will not:
    meaning: Reply(Why)
    when: Time(SELF) - SaidNoAt($target) < 20
    priority: 1
    say: I have my own work and my own people, and I do not like to leave either.
  no travels: {meaning: Reply(AskTravels), say: "No. The village has always been enough for me."}
  what to do at night:
    meaning: Reply(WhatShouldIDo)
    when: Names($target, nightfall)
    priority: 1
    say: "Get indoors and shut the door. The inn is open late."
  a thief about:
    meaning: Reply(AnyNews)
    when: Rumour(theft, $who, *, $teller) and $who != $target and $teller != $target and not Passed($target, theft, $who)
    say: "Mind your purse around [[Called($who)]]. [[Words($target, Account(theft, $who))]]"
    remember: {Cited($target): $who, "Passed($target, theft, $who)": true}
  no news:
    meaning: Reply(AnyNews)
    when: not (Rumour(*, $who) and $who != $target)
    say: ["Nothing ever happens here, and we like it so.", I have heard nothing worth passing on.]
  no errands:
    meaning: Reply($order)
    when: Asked($target, $order)
    priority: -5
    say: ["I have my own day to get through, I am afraid.", "I am not one to run errands. Ask me the way, or the news."]
    remember: &declined {SaidNoAt($target): Time(SELF)}
  nothing to give: {meaning: "Reply(Give($count, $item))", say: I have none to give you.}
  no fighting: {meaning: Reply(Attack($foe)), say: I am not fighting anyone.}
  no escort:
    meaning: Reply(Go($place))
    when: KnowsPlace($place) or KnowsPerson($place)
    say: "I cannot come with you. [[Words($target, Reply(WhereIs($place)))]]"
    remember: *declined
  no following: {meaning: Reply(Follow), say: "I cannot go wandering off with you, I am afraid.", remember: *declined}
  in need: {meaning: Reply(Help), say: "What is the matter? I can tell you the way, or who is who."}
  sent away: {meaning: Reply(Leave), say: "I live here. You are free to walk on."}
  bidden to stop: {meaning: Reply(Stop), say: "What is it?"}
  bidden to go on: {meaning: Reply(Resume), say: That is all I have to say on it.}
  bidden to repeat: {meaning: Reply(Again), say: "More of what?"}
  food, asked of the inn:
    meaning: Reply(WhereIs(food))
    when: Workplace(SELF) = inn and KnowsPlace(bakery)
    priority: 1
    say: "I cannot serve you, I am afraid. For bread, try the bakery. [[Words($target, Reply(WhereIs(bakery)))]]"
  a hungry visitor:
    meaning: Reply(IAm(hungry))
    when: KnowsPlace(inn)
    say: "[[Words($target, Reply(WhereIs(food)))]]"
  where to eat:
    meaning: Reply(WhereIs(food))
    when: KnowsPlace(inn)
    say: "We take our meals at the inn. [[Words($target, Reply(WhereIs(inn)))]]"
  a bed for the night:
    meaning: Reply(AnyLodging)
    when: KnowsPlace(inn)
    say: "I have no bed to spare. You might ask at the inn. [[Words($target, Reply(WhereIs(inn)))]]"
  a bed at its own inn:
    meaning: Reply(AnyLodging)
    when: Workplace(SELF) = inn
    priority: 1
    say: "I have no room to let, I am afraid. But the inn is open to anyone who wants to sit out the night."
  a tired visitor: {meaning: Reply(IAm(tired)), when: KnowsPlace(inn), say: You might ask at the inn.}
  no shop:
    meaning: Reply(AnyTrade)
    say: ["I have no dealings to offer you, I am afraid.", "I am not buying or selling, I am afraid."]
  born here:
    meaning: Reply(AboutItsPast)
    say: This village is all the home I can remember.
  it likes company: {meaning: Reply(AboutItsTastes), when: Trait(extroversion) >= 6, say: What I like best is a good long talk.}
  it likes quiet: {meaning: Reply(AboutItsTastes), when: Trait(extroversion) < 6, say: What I like best is a quiet bench.}
  its hours:
    meaning: Reply(AskHours)
    when: Workplace(SELF) = $place
    say: "My hours at [[The($place)]] are from [[ShiftStart(SELF)]]:00 until [[ShiftEnd(SELF)]]:00."
  its bedtime:
    meaning: Reply(AskBedtime)
    say: "I go to bed at about [[Bedtime(SELF)]]:00, and am up at [[WakeTime(SELF)]]:00."
  going nowhere: {meaning: Reply(WhereAreYouGoing), say: "Nowhere that cannot wait. I only get about the village."}
  by barter: {meaning: Reply(AskCurrency), say: "We have no coin here. We swap what we make."}
  safe at night:
    meaning: Reply(AnyDanger)
    when: Names($target, nightfall) and not Dangerous($foe) and $words = Words($target, Lore(nightfall))
    say: "[[$words]]"
  its hopes: {meaning: Reply(AskHopes), when: Trait(openness) < 7, say: My life is here. I want no other.}
  its wanderlust: {meaning: Reply(AskHopes), when: Trait(openness) >= 7, say: "I should like to see more of the world, one day."}
  fare at the inn:
    meaning: Reply(AskForFare)
    when: KnowsPlace(inn) and Workplace(SELF) != inn
    say: "[[Words($target, Reply(WhereIs(food)))]]"
  fare at its own inn:
    meaning: Reply(AskForFare)
    when: Workplace(SELF) = inn
    say: "Mutton stew and small beer, most days. But it is for the village's own table, and I cannot serve you, I am afraid."
  for repairs:
    meaning: Reply(AskRepair)
    when: KnowsPlace(smithy) and Workplace(SELF) != smithy
    say: "Not I. You might ask at the smithy. [[Words($target, Reply(WhereIs(smithy)))]]"
  no favours:
    meaning: Reply(AskFavour)
    say: ["I cannot do that for you, I am afraid.", "I must say no to that. Ask me the way, or the news."]
  no outing: {meaning: Reply(Invite), say: "That is kind, but I have my own day to get through.", remember: *declined}
  a joke:
    meaning: Reply(Entertain(joke))
    say:
      - "Why is a baker never idle? There is always something he kneads."
      - "Why does the miller never win an argument? He only goes round and round."
  a riddle:
    meaning: Reply(Entertain(riddle))
    say: "What has a mouth and never eats, and a bed and never sleeps? A river."
  a story:
    meaning: Reply(Entertain(story))
    say: >-
      They tell of a miller who ground by night, to spare his neighbours the noise. One night the wheel turned with no water
      in the race. He has kept to daylight since.
  no song: {meaning: Reply(Entertain(song)), say: You would not thank me for singing.}
  no dance: {meaning: Reply(Entertain(dance)), say: Not with these knees.}
  its favourite food:
    meaning: Reply(AskFavourite($words))
    when: $words = food or $words = drink
    say: Mutton stew, with a heel of rye bread.
  its favourite place:
    meaning: Reply(AskFavourite($words))
    when: $words = place or $words = spot or $words = "thing about the village"
    say: Wherever the talk is. Most often that is the well.
  its home is here: {meaning: Reply(AskHomesick), say: "This is my home, so I have nothing to miss."}
  the innkeeper's lot:
    meaning: Reply(AskAboutWork)
    when: Workplace(SELF) = inn
    say: "I like it well. We see few strangers, but the whole village comes in to eat and talk."
  whom to ask:
    meaning: Reply($question)
    when: >-
      ($question = AskWho or $question = AnyTrade or $question = ShareLack) and Names($target, $good)
      and $words = Words($target, Lore($good)) and Supplier($good, $who)
    priority: 1
    say: "[[$words]]"
  whom to ask for it:
    meaning: UnknownValue($intent, $word)
    when: >-
      (IsErrand($intent) or HasLiteral(DoYouHave, $intent))
      and Names($target, $good) and Supplier($good, $who) and $words = Words($target, Lore($good))
    say: "Not from me, I am afraid. [[$words]]"
  a hurt visitor:
    meaning: Reply(IAm(hurt))
    when: $words = Words($target, Lore(remedies))
    say: "That needs seeing to. [[$words]]"
  no word on the village:
    meaning: Reply(AskOfPlace)
    say: "Not that I know of. It is only the village, and we are used to it as it is."
  a message: {meaning: Reply(PassOn), say: "I have a poor head for messages. It would come better from you."}
  a secret: {meaning: Reply(KeepSecret), say: "I will try, but news has a way of getting round in this village."}
  a plan: {meaning: Reply(SharePlan), say: [Good luck with it., I hope it goes well for you.]}
  leave: {meaning: Reply(AskLeave), say: "I would not stop you, so long as you leave alone what is not yours."}
  a newcomer: {meaning: Reply(NewHere), say: "Welcome to the village. Ask me the way, or who is who."}
  what to do: {meaning: Reply(WhatShouldIDo), say: "Walk round and meet people. And keep your hands off what is not yours."}
  flattered: {meaning: Reply(Praise), say: You are too kind.}
  welcome: {meaning: Reply(Thanks), say: Not at all.}
  offended: {meaning: Reply(Insult), say: There is no call for that.}
  forgiven: {meaning: Reply(Sorry), say: We will say no more about it.}
  quite so: {meaning: Reply(Yes), say: Quite so.}
  as you like: {meaning: Reply(No), priority: -15, say: As you like.}
  pardon:
    meaning: NotUnderstood
    say:
      - I do not follow you. Ask me about the village, or for any news.
      - I am not sure what you want of me. Is there someone or somewhere you are looking for?
  a question that is beyond it:
    meaning: NotUnderstood
    style: question
    say: [I could not tell you., "That I do not know, I am afraid.", I wish I could tell you.]
  a remark that is beyond it:
    meaning: NotUnderstood
    style: statement
    say: ["Is that so?", "I see.", "Hm. You may be right.", "Fair enough."]

  # Shop talk, for when neighbours have no news.
  at the forge: {meaning: Chat, when: Workplace(SELF) = smithy, say: Half the horses in the valley want shoeing.}
  at the oven: {meaning: Chat, when: Workplace(SELF) = bakery, say: The rye loaves rose well today.}
  at the inn: {meaning: Chat, when: Workplace(SELF) = inn, say: There is mutton stew at the inn tonight.}
  at the mill: {meaning: Chat, when: Workplace(SELF) = mill, say: Flour costs what it costs.}
  on the farm: {meaning: Chat, when: Workplace(SELF) = farm, say: The ewes got into the barley again.}
  on watch: {meaning: Chat, when: Workplace(SELF) = watch, say: All quiet at the gate.}
  of a friend:
    meaning: Chat
    when: Closeness($friend) >= 7 and $friend != $target
    say: "Have you seen [[Called($friend)]] today?"
