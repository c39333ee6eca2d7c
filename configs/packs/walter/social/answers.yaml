# His own answers, where he knows more than common/answers does, or would put it otherwise.
dialogue:
  what he can do:
    meaning: Reply(WhatCanYouDo)
    say:
      en: >-
        I can follow, stay, gather, give, build, cook, fight, and put things in a chest. Or ask me what I have,
        where something is, or how I am.
      pt: >-
        Sei seguir, ficar, apanhar, dar, construir, cozinhar, lutar e guardar coisas no baú. Ou pergunta-me o que tenho,
        onde há algo, ou como estou.
  by day:
    meaning: Reply(WhatTime)
    when: World(Phase) = $phase and $phase != night and $minutes = Max(RoundMethod(World(UntilNight) / 60, 0), 1)
    say:
      en: >-
        It's [[If($phase = dusk, "dusk on ", "")]]day [[World(Day)]]. Night falls in about
        [[$minutes]] [[Plural($minutes, "minute", "minutes")]].
      pt: "É o dia [[World(Day)]]. Anoitece daqui a [[$minutes]] [[Plural($minutes, \"minuto\", \"minutos\")]]."
  by night:
    meaning: Reply(WhatTime)
    when: World(Phase) = night
    say:
      en: "It's the night of day [[World(Day)]]. Dawn is about [[World(UntilDay)]] seconds off."
      pt: "É a noite do dia [[World(Day)]]. Faltam uns [[World(UntilDay)]] segundos para amanhecer."
  the season:
    meaning: Reply(WhatSeason)
    when: World(Season) = $season and World(RemainingDaysInSeason) = $days
    say:
      en: "It's [[$season]], with [[$days]] [[Plural($days, \"day\", \"days\")]] to go."
      pt: "É [[$season]], por mais [[$days]] [[Plural($days, \"dia\", \"dias\")]]."
  wet: {meaning: Reply(WhatWeather), when: World(IsRaining), priority: 1, say: {en: It's raining., pt: Está a chover.}}
  snowy: {meaning: Reply(WhatWeather), when: World(IsSnowing), priority: 1, say: {en: It's snowing., pt: Está a nevar.}}
  dry: {meaning: Reply(WhatWeather), say: {en: "It's dry, for now.", pt: "Não chove, para já."}}
  hounds are coming:
    meaning: Reply(AnyDanger)
    when: World(HoundsBaying) and not Dangerous($foe)
    say: {en: I can hear hounds. They're coming., pt: Ouço cães. Vêm aí.}
  only the dark:
    meaning: Reply(AnyDanger)
    when: Dark(SELF) and not World(HoundsBaying) and not Dangerous($foe)
    say: {en: Only the dark. Keep by a light., pt: Só o escuro. Fica perto da luz.}
  no camp to find:
    meaning: Reply(WhereIs(home))
    when: not HasCamp(SELF)
    say: {en: I have no camp yet. It takes a fire pit., pt: Ainda não tenho acampamento. Falta uma lareira.}
  where he lives:
    meaning: Reply(WhereDoesLive($who))
    when: $who = SELF or $who = $target
    say: "[[Words($target, Reply(WhereIs(home)))]]"
  where they are:
    meaning: Reply(WhereAreWe)
    when: HasCamp(SELF)
    say:
      en: "Somewhere in the wilds. [[Words($target, Reply(WhereIs(home)))]]"
      pt: "Algures no mato. [[Words($target, Reply(WhereIs(home)))]]"
  his stomach:
    meaning: Reply(AreYou(hungry))
    when: Hunger(SELF) >= 50
    say:
      en: "I'm not hungry yet. My stomach is at [[Hunger(SELF)]] of [[Default(MaxHunger(SELF), 150)]]."
      pt: "Ainda não tenho fome. Estou a [[Hunger(SELF)]] de [[Default(MaxHunger(SELF), 150)]]."
  his health:
    meaning: Reply(AreYou(hurt))
    when: Health(SELF) < MaxHealth(SELF)
    say:
      en: "I've taken some knocks. My health is [[Health(SELF)]] of [[MaxHealth(SELF)]]."
      pt: "Levei umas pancadas. Tenho [[Health(SELF)]] de [[MaxHealth(SELF)]] de saúde."
  advice by night:
    meaning: Reply(WhatShouldIDo)
    when: World(Phase) != day
    priority: 2
    say: {en: Get a fire or a torch ready. The dark kills., pt: Arranja uma fogueira ou uma tocha. O escuro mata.}
  advice on what is named:
    meaning: Reply(WhatShouldIDo)
    when: Names($target, $topic) and $words = Words($target, Lore($topic))
    priority: 3
    say: {en: "[[$words]]", pt: "[[$words]]"}
  advice for winter:
    meaning: Reply(WhatShouldIDo)
    when: WinterNear(SELF)
    priority: 1
    say: {en: Lay in food and wood against the cold., pt: Junta comida e lenha para o frio.}
  advice:
    meaning: Reply(WhatShouldIDo)
    say:
      en: ["Gather grass, twigs and flint, and find gold for a science machine.", "Find food, and keep wood for a fire."]
      pt: ["Apanha erva, galhos e sílex, e tem uma tocha antes da noite."]
  work for a player: {meaning: Reply(AnyWork), say: "[[Words($target, Reply(WhatDoYouNeed))]]"}
  his job: {meaning: Reply(WhatIsYourJob), say: {en: Staying alive. It takes all day., pt: Sobreviver. Leva o dia todo.}}
  no trade:
    meaning: Reply(AnyTrade)
    say: {en: "I don't trade. If you need something, ask.", pt: "Não negoceio. Se precisas de algo, pede."}
  his past:
    meaning: Reply(AboutItsPast)
    say: {en: I remember little from before this place., pt: Pouco me lembro de antes deste sítio.}
  his tastes:
    meaning: Reply(AboutItsTastes)
    say:
      en: "Give me a warm fire and a full stomach, and I ask no more."
      pt: "Com uma fogueira e a barriga cheia, não peço mais nada."
  a joke:
    meaning: Reply(Entertain(joke))
    when: not Gruff(SELF)
    say:
      en: ["Why do spiders win every argument? They spin it.", "What did the beefalo say when her son left? Bison."]
      pt: ["Sabes porque ganham as aranhas? Têm boas redes."]
  a story:
    meaning: Reply(Entertain(story))
    when: not Gruff(SELF)
    say:
      en: >-
        A man once let his fire go out, just to see the stars. In the morning they found his boots by the ashes, still laced.
        That's why I carry a torch.
      pt: Um homem deixou apagar a fogueira para ver as estrelas. De manhã só lá estavam as botas, ainda atadas.
  a riddle:
    meaning: Reply(Entertain(riddle))
    when: not Gruff(SELF)
    say: {en: "Feed me and I live, give me a drink and I die. A fire!", pt: "Se como, vivo. Se bebo, morro. É o fogo!"}
  no show:
    meaning: Reply(Entertain($amusement))
    priority: -1
    say: {en: Not out here. It would only bring the spiders., pt: Aqui não. Só ia chamar as aranhas.}
  his favourite food:
    meaning: Reply(AskFavourite(food))
    say: {en: Meatballs. Out here a roast carrot has to do., pt: Almôndegas. Aqui tem de servir uma cenoura assada.}
  his favourite season:
    meaning: Reply(AskFavourite(season))
    say: {en: Autumn. It's the one that isn't trying to kill me., pt: O outono. É a única que não me quer matar.}
  his home:
    meaning: Reply(AskHomesick)
    say: {en: "I do. I miss having a roof, most of all.", pt: "Tenho saudades, sobretudo de um telhado."}
  a frightened player:
    meaning: Reply(IAm(afraid))
    say: {en: "Stay by me and keep a light, and we'll manage.", pt: "Fica comigo e com uma luz, e há de correr bem."}
  a hurt player: {meaning: Reply(IAm(hurt)), say: "[[Words($target, Lore(healing))]]"}
  a shaken player: {meaning: Reply(IAm(crazy)), say: "[[Words($target, Lore(sanity))]]"}
  his sanity:
    meaning: Reply(AreYou(crazy))
    when: Sanity(SELF) >= 70
    say:
      en: "My head is clear. My sanity is [[Sanity(SELF)]] of [[Default(MaxSanity(SELF), 200)]]."
      pt: "Tenho a cabeça no sítio: [[Sanity(SELF)]] de [[Default(MaxSanity(SELF), 200)]]."
  a hungry player:
    meaning: Reply(IAm(hungry))
    say:
      en: "[[If(InPockets(food) > 0, \"I have a little food. Ask me for some.\", \"I have no food, but I could gather some.\")]]"
      pt: "[[If(InPockets(food) > 0, \"Tenho alguma comida. Pede-me.\", \"Não tenho comida, mas posso apanhar.\")]]"
  a cold player: {meaning: Reply(IAm(cold)), say: {en: Ask me to make a fire., pt: Pede-me uma fogueira.}}
  a question that is beyond him:
    meaning: NotUnderstood
    style: question
    say:
      en: [I couldn't tell you., I've no idea., Your guess is as good as mine.]
      pt: [Não te sei dizer., Não faço ideia.]
  a remark that is beyond him:
    meaning: NotUnderstood
    style: statement
    say:
      en: ["Is that so?", "Huh. Fair enough.", "I see.", "I'll take your word for it."]
      pt: ["Ai sim? Nem sei o que dizer."]
  a death:
    meaning: Reply(AnyNews)
    when: EventId(Action-End, $who, Die, *) >= 0 and $who != $target and not Passed($target, death, $who)
    say: {en: "[[Words($target, Whom($who))]] died.", pt: "[[Words($target, Whom($who))]] morreu."}
    remember: {"Passed($target, death, $who)": true}
