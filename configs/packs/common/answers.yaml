# The answers to common/questions, in English and Portuguese. common/talk includes this, and defines what it reads.
# Every priority is below 0, so a pack's own line with the same meaning is said instead.
format: 1

names:
  north: {en: north, pt: norte}
  south: {en: south, pt: sul}
  east: {en: east, pt: leste}
  west: {en: west, pt: oeste}
  northeast: {en: north-east, pt: nordeste}
  northwest: {en: north-west, pt: noroeste}
  southeast: {en: south-east, pt: sudeste}
  southwest: {en: south-west, pt: sudoeste}
  spring: {en: spring, pt: primavera}
  summer: {en: summer, pt: verão}
  autumn: {en: autumn, pt: outono}
  winter: {en: winter, pt: inverno}
  hungry: {en: hungry, pt: com fome}
  cold: {en: cold, pt: com frio}
  hurt: {en: hurt, pt: com dores}
  tired: {en: tired, pt: com sono}
  afraid: {en: afraid, pt: com medo}
  angry: {en: angry, pt: com raiva}
  happy: {en: in high spirits, pt: nas nuvens}
  sad: {en: sad, pt: triste}
  lonely: {en: lonely, pt: com falta de companhia}
  bored: {en: bored, pt: sem nada que fazer}
  wife: {en: wife, pt: mulher}
  husband: {en: husband, pt: marido}
  daughter: {en: daughter, pt: filha}
  son: {en: son, pt: filho}
  mother: {en: mother, pt: mãe}
  father: {en: father, pt: pai}
  sister: {en: sister, pt: irmã}
  brother: {en: brother, pt: irmão}
  crazy: {en: losing my mind, pt: sem juízo}

dialogue:
  # Parts of other lines, which say them with Words($target, ...)
  "part: you": {meaning: Whom($who), when: $who = $target, priority: -10, say: {en: you, pt: ti}}
  "part: me": {meaning: Whom($who), when: $who = SELF, priority: -10, say: {en: me, pt: mim}}
  "part: someone": {meaning: Whom(someone), priority: -10, say: {en: someone, pt: alguém}}
  "part: a name":
    meaning: Whom($who)
    priority: -20
    say: {en: "[[Default(Name($who), $who)]]", pt: "[[Default(Name($who), $who)]]"}
  "part: your": {meaning: Whose($who), when: $who = $target, priority: -10, say: {en: your, pt: teu}}
  "part: my": {meaning: Whose($who), when: $who = SELF, priority: -10, say: {en: my, pt: meu}}
  "part: a name's":
    meaning: Whose($who)
    priority: -20
    say: {en: "[[Default(Name($who), $who)]]'s", pt: "de [[Default(Name($who), $who)]]"}

  "part: close by":
    meaning: WayTo($thing)
    when: Distance($thing) < 4
    priority: -10
    say: {en: right here, pt: aqui mesmo}
  "part: the way":
    meaning: WayTo($thing)
    when: Distance($thing) >= 4
    priority: -10
    say:
      en: "about [[PacesTo($thing)]] paces to the [[Bearing($thing)]]"
      pt: "a uns [[PacesTo($thing)]] passos para [[Bearing($thing)]]"

  "part: robbed":
    meaning: Act(Steal(something), $victim)
    priority: -10
    say: {en: "robbed [[Words($target, Whom($victim))]]", pt: "um roubo a [[Words($target, Whom($victim))]]"}
  "part: stole":
    meaning: Act(Steal($thing), $victim)
    priority: -11
    say:
      en: "stole [[Words($target, Whose($victim))]] [[$thing]]"
      pt: "o roubo de [[A($thing)]] a [[Words($target, Whom($victim))]]"
  "part: attacked":
    meaning: Act(Attack, $victim)
    priority: -10
    say: {en: "attacked [[Words($target, Whom($victim))]]", pt: "um ataque a [[Words($target, Whom($victim))]]"}
  "part: insulted":
    meaning: Act(Insult, $victim)
    priority: -10
    say: {en: "insulted [[Words($target, Whom($victim))]]", pt: "um insulto a [[Words($target, Whom($victim))]]"}
  "part: helped":
    meaning: Act(Help, $victim)
    priority: -10
    say: {en: "helped [[Words($target, Whom($victim))]]", pt: "uma ajuda a [[Words($target, Whom($victim))]]"}
  "part: gave":
    meaning: Act(Give($thing), $victim)
    priority: -10
    say: {en: "gave [[Words($target, Whom($victim))]] a gift", pt: "uma prenda a [[Words($target, Whom($victim))]]"}

  "part: at first hand":
    meaning: Account($deed, $who)
    when: RumouredAct($deed, $who, $act, $victim, -) and $words = Words($target, Act($act, $victim))
    priority: -10
    say:
      en: "I saw it myself: [[Words($target, Whom($who))]] [[$words]]."
      pt: "Vi com os meus olhos [[$words]], vindo de [[Words($target, Whom($who))]]."
  "part: from the hearer":
    meaning: Account($deed, $who)
    when: RumouredAct($deed, $who, $act, $victim, $target) and $words = Words($target, Act($act, $victim))
    priority: -12
    say:
      en: "You told me that [[Words($target, Whom($who))]] [[$words]]."
      pt: "Contaste-me [[$words]], vindo de [[Words($target, Whom($who))]]."
  "part: at second hand":
    meaning: Account($deed, $who)
    when:
      - RumouredAct($deed, $who, $act, $victim, $teller) and $teller != - and $teller != $target
      - $words = Words($target, Act($act, $victim))
    priority: -11
    say:
      en: "[[Words($target, Whom($teller))]] told me that [[Words($target, Whom($who))]] [[$words]]."
      pt: "[[Words($target, Whom($teller))]] contou-me [[$words]], vindo de [[Words($target, Whom($who))]]."
  "part: any deed":
    meaning: Account($deed, $who)
    when: Rumour($deed, $who)
    priority: -20
    say:
      en: "There was that matter of [[Words($target, Whom($who))]] and the [[$deed]]."
      pt: "Houve aquele caso com [[Words($target, Whom($who))]]."

  # It keeps things from someone whom it thinks ill of.
  "answer: withheld":
    meaning: Reply($question)
    when: IsPrivate($question) and KeepsThingsFrom($target)
    priority: -1
    say:
      en: ["Why should I tell you?", That is none of your business.]
      pt: ["Porque te havia de dizer?", Não tens nada com isso.]

  # What it has, needs and feels
  "answer: what it has":
    meaning: Reply(WhatDoYouHave)
    when: Possesses($any, $number)
    priority: -10
    say:
      en: "I have [[List(Amount($count, $kind) where Possesses($kind, $count))]]."
      pt: "Tenho [[List(Amount($count, $kind) where Possesses($kind, $count))]]."
  "answer: it has nothing":
    meaning: Reply(WhatDoYouHave)
    priority: -20
    say: {en: [I have nothing on me., My pockets are empty.], pt: [Não tenho nada comigo., Tenho os bolsos vazios.]}
  "answer: it has some":
    meaning: Reply(DoYouHave($word))
    when: IsWordFor($word, $any) and Possesses($any, $number)
    priority: -10
    say:
      en: "I have [[List(Amount($count, $kind) where IsWordFor($word, $kind) and Possesses($kind, $count))]]."
      pt: "Tenho [[List(Amount($count, $kind) where IsWordFor($word, $kind) and Possesses($kind, $count))]]."
  "answer: it has none":
    meaning: Reply(DoYouHave($word))
    priority: -20
    say: {en: "I have no [[Many($word)]] on me.", pt: "Não tenho [[Many($word)]]."}
  "answer: what it lacks":
    meaning: Reply(WhatDoYouNeed)
    when: Lacks($any)
    priority: -10
    say:
      en: "I could do with [[List(Many($kind) where Lacks($kind))]]."
      pt: "Dava-me jeito ter [[List(Many($kind) where Lacks($kind))]]."
  "answer: it lacks nothing":
    meaning: Reply(WhatDoYouNeed)
    priority: -20
    say: {en: "I need nothing just now, thank you.", pt: "De momento não preciso de nada."}
  "answer: it feels so":
    meaning: Reply(AreYou($state))
    when: IsFeeling($state)
    priority: -10
    say: {en: ["I am [[$state]].", "I am [[$state]], since you ask."], pt: "Estou [[$state]]."}
  "answer: it does not feel so":
    meaning: Reply(AreYou($state))
    priority: -20
    say: {en: ["I am not [[$state]].", "I would not say I am [[$state]]."], pt: "Não estou [[$state]]."}
  "answer: it is content":
    meaning: Reply(AreYou(happy))
    when: not IsFeeling($any)
    priority: -15
    say: {en: I am happy enough., pt: Não me queixo.}
  "answer: how it feels":
    meaning: Reply(HowAreYou)
    when: IsFeeling($any)
    priority: -10
    say: {en: "I am [[List($state where IsFeeling($state))]].", pt: "Estou [[List($state where IsFeeling($state))]]."}
  "answer: it is well":
    meaning: Reply(HowAreYou)
    priority: -20
    say: {en: ["Well enough, thank you.", I cannot complain.], pt: [Vai-se andando., Não me queixo.]}

  # What it does
  "answer: what it is doing":
    meaning: Reply(WhatAreYouDoing)
    when: Doing(Behaviour) = $action and $words = Words($target, Activity($action))
    priority: -10
    say:
      en: "[[$words]]"
      pt: "[[$words]]"
  "answer: it is talking":
    meaning: Reply(WhatAreYouDoing)
    priority: -20
    say: {en: "Just now, talking to you.", pt: "Agora, estou a falar contigo."}
  "answer: where it is going":
    meaning: Reply(WhereAreYouGoing)
    priority: -20
    say: {en: "[[Words($target, Reply(WhatAreYouDoing))]]", pt: "[[Words($target, Reply(WhatAreYouDoing))]]"}
  "answer: what another is doing":
    meaning: Reply(WhatIsDoing($who))
    priority: -20
    say:
      en: "I could not say what [[Words($target, Whom($who))]] is about. [[Words($target, Reply(WhereIs($who)))]]"
      pt: "Não sei o que anda a fazer. [[Words($target, Reply(WhereIs($who)))]]"
  "answer: no bedtime": {meaning: Reply(AskBedtime), priority: -20, say: {en: I sleep when I can., pt: Durmo quando posso.}}
  "answer: why":
    meaning: Reply(Why)
    priority: -20
    say: {en: [I have my reasons., I could not tell you why.], pt: [Tenho as minhas razões., Não te sei dizer porquê.]}
  "answer: what it can do":
    meaning: Reply(WhatCanYouDo)
    priority: -20
    say:
      en: "Ask me about myself, the people and places I know, or the news. And tell me if you see any mischief."
      pt: "Pergunta-me por mim, pelas pessoas e sítios que conheço, ou pelas novidades."
  "answer: it has no orders":
    meaning: Reply(WhatAreYourOrders)
    priority: -20
    say: {en: I am running no errand for you., pt: Não estou a fazer nada a teu pedido.}

  # Places
  "answer: a place":
    meaning: Reply(WhereIs($word))
    when: (KnowsPlace($word) or $word = home) and Nearest($word, $thing)
    priority: -10
    say:
      en: "[[Default(Name($word), The($word))]] is [[Words($target, WayTo($thing))]]."
      pt: "[[Default(Name($word), The($word))]] fica [[Words($target, WayTo($thing))]]."
  "answer: in sight":
    meaning: Reply(WhereIs($word))
    when: Nearest($word, $thing) and InSight($thing)
    priority: -11
    say:
      en: "I can see [[Default(Name($thing), A($word))]] [[Words($target, WayTo($thing))]]."
      pt: "Vejo [[Default(Name($thing), A($word))]] [[Words($target, WayTo($thing))]]."
  "answer: last seen":
    meaning: Reply(WhereIs($word))
    when: Nearest($word, $thing)
    priority: -12
    say:
      en: "I last saw [[Default(Name($thing), A($word))]] [[Words($target, WayTo($thing))]]."
      pt: "Vi [[Default(Name($thing), A($word))]] [[Words($target, WayTo($thing))]]."
  "answer: that is itself":
    meaning: Reply(WhereIs($word))
    when: $word = SELF
    priority: -9
    say: {en: "That is me, right here.", pt: "Sou eu, aqui mesmo."}
  "answer: carried":
    meaning: Reply(WhereIs($word))
    when: IsWordFor($word, $kind) and Possesses($kind, $count)
    priority: -13
    say: {en: "I have [[Amount($count, $kind)]] on me.", pt: "Tenho [[Amount($count, $kind)]] comigo."}
  "answer: try their work":
    meaning: Reply(WhereIs($who))
    when: WorksAt($who, $place)
    priority: -14
    say:
      en: "I do not know where [[Words($target, Whom($who))]] is just now. Try [[The($place)]]."
      pt: "Não sei onde anda [[Words($target, Whom($who))]]. Experimenta [[The($place)]]."
  "answer: someone not seen":
    meaning: Reply(WhereIs($who))
    when: KnowsPerson($who)
    priority: -15
    say:
      en: "I do not know where [[Words($target, Whom($who))]] is just now."
      pt: "Não sei onde anda [[Words($target, Whom($who))]]."
  "answer: no way known":
    meaning: Reply(WhereIs($word))
    when: KnowsPlace($word) or $word = home
    priority: -16
    say:
      en: "I could not tell you the way to [[Default(Name($word), The($word))]] from here."
      pt: "Não sei como se vai daqui até lá."
  "answer: where it comes from":
    meaning: Reply(WhereIs($word))
    when: $words = Words($target, Source($word))
    priority: -17
    say:
      en: "[[$words]]"
      pt: "[[$words]]"
  "answer: none seen":
    meaning: Reply(WhereIs($word))
    priority: -20
    say: {en: "I do not know where to find [[Many($word)]].", pt: "Não sei onde há [[Many($word)]]."}
  "answer: where it is":
    meaning: Reply(WhereAreYou)
    when: Distance($target) >= 4 and InSight($target)
    priority: -10
    say:
      en: "Over here. You are [[Words($target, WayTo($target))]] of me."
      pt: "Aqui. Estás [[Words($target, WayTo($target))]] de mim."
  "answer: it is beside them":
    meaning: Reply(WhereAreYou)
    when: Distance($target) < 4 and InSight($target)
    priority: -10
    say: {en: Right beside you., pt: Mesmo ao teu lado.}
  "answer: where it is, by its home":
    meaning: Reply(WhereAreYou)
    when: Nearest(home, $home)
    priority: -12
    say:
      en: "I cannot see you. From where I stand, [[The(home)]] is [[Words($target, WayTo($home))]]."
      pt: "Não te vejo. De onde estou, [[The(home)]] fica [[Words($target, WayTo($home))]]."
  "answer: it cannot say where":
    meaning: Reply(WhereAreYou)
    priority: -20
    say: {en: "Within earshot, but I cannot see you.", pt: "Ouço-te, mas não te vejo."}
  "answer: this place":
    meaning: Reply(WhereAreWe)
    priority: -20
    say:
      en: "[[Words($target, Reply(TellAbout(here)))]]"
      pt: "[[Words($target, Reply(TellAbout(here)))]]"
  "answer: no name for the place":
    meaning: Reply(AskPlaceName)
    priority: -20
    say: {en: "It has no name that I know of. [[Words($target, Reply(WhereAreWe))]]", pt: "Que eu saiba, não tem nome."}
  "answer: who works there":
    meaning: Reply(WhoWorksAt($place))
    when: WorksAt($any, $place)
    priority: -10
    say:
      en: "At [[The($place)]] you will find [[List(Words($target, Whom($one)) where WorksAt($one, $place))]]."
      pt: "Lá trabalha [[List(Default(Name($one), $one) where WorksAt($one, $place))]]."
  "answer: nobody works there":
    meaning: Reply(WhoWorksAt($place))
    priority: -20
    say: {en: Nobody that I know of., pt: "Ninguém, que eu saiba."}
  "answer: where it lives":
    meaning: Reply(WhereDoesLive($who))
    when: $who = SELF and LivesAt(SELF, $home)
    priority: -10
    say:
      en: "My home is [[Default(Words($target, WayTo($home)), The($home))]]."
      pt: "A minha casa fica [[Default(Words($target, WayTo($home)), The($home))]]."
  "answer: it has no home":
    meaning: Reply(WhereDoesLive($who))
    when: $who = SELF
    priority: -11
    say: {en: I have no home to call my own., pt: Não tenho casa.}
  "answer: where another lives":
    meaning: Reply(WhereDoesLive($who))
    when: LivesAt($who, $home)
    priority: -12
    say:
      en: "[[Words($target, Whom($who))]] lives in [[The($home)]], [[Default(Words($target, WayTo($home)), \"last I heard\")]]."
      pt: "[[Words($target, Whom($who))]] mora [[Default(Words($target, WayTo($home)), \"por aqui\")]]."
  "answer: no home known":
    meaning: Reply(WhereDoesLive($who))
    priority: -20
    say: {en: I do not know where that is., pt: Não sei onde fica.}
  "answer: what it sees":
    meaning: Reply(WhatDoYouSee)
    when: InSight($any) and $any != $target and (KnowsPerson($any) or KindOf($any) = $kind)
    priority: -10
    say:
      en: "I can see [[List(If(KnowsPerson($it), Default(Name($it), $it), Many(KindOf($it))) where InView($it, $target))]]."
      pt: "Vejo [[List(If(KnowsPerson($it), Default(Name($it), $it), Many(KindOf($it))) where InView($it, $target))]]."
  "answer: it sees nothing":
    meaning: Reply(WhatDoYouSee)
    priority: -20
    say: {en: Nothing worth a mention., pt: Nada de especial.}

  # The time, the weather and danger
  "answer: the hour":
    meaning: Reply(WhatTime)
    when: $hour = Mod(RoundMethod(World(Hour), 0), 24)
    priority: -10
    say:
      en: >-
        It is about [[Mod($hour + 11, 12) + 1]]
        [[If($hour < 5 or $hour > 21, "at night", If($hour < 12, "in the morning", If($hour < 18, "in the afternoon", "in the evening")))]].
      pt: "São umas [[$hour]] horas."
  "answer: no hour known":
    meaning: Reply(WhatTime)
    priority: -20
    say: {en: I have lost track of the time., pt: Perdi a noção das horas.}
  "answer: the season":
    meaning: Reply(WhatSeason)
    when: World(Season) = $season
    priority: -10
    say: {en: "It is [[$season]].", pt: "É [[$season]]."}
  "answer: no season known":
    meaning: Reply(WhatSeason)
    priority: -20
    say: {en: I do not keep track of the seasons., pt: Não ligo às estações.}
  "answer: rain":
    meaning: Reply(WhatWeather)
    when: World(Weather) = rain
    priority: -10
    say: {en: It is raining., pt: Está a chover.}
  "answer: a clear sky":
    meaning: Reply(WhatWeather)
    when: World(Weather) = clear
    priority: -10
    say: {en: The sky is clear just now., pt: O céu está limpo.}
  "answer: no weather known":
    meaning: Reply(WhatWeather)
    priority: -20
    say: {en: I have not looked at the sky., pt: Não olhei para o céu.}
  "answer: danger":
    meaning: Reply(AnyDanger)
    when: Dangerous($foe) and not (Dangerous($other) and Distance($other) < Distance($foe))
    priority: -10
    say:
      en: "Take care: there is [[Default(Name($foe), Default(A(KindOf($foe)), something))]] [[Default(Words($target, WayTo($foe)), nearby)]]."
      pt: "Cuidado: há [[Default(Name($foe), Default(A(KindOf($foe)), algo))]] [[Default(Words($target, WayTo($foe)), perto)]]."
  "answer: a rogue":
    meaning: Reply(AnyDanger)
    when: Distrusts($who) and $who != $target
    priority: -12
    say:
      en: "I see no danger just now, but I would keep an eye on [[Words($target, Whom($who))]]."
      pt: "Não vejo nenhum, mas eu tinha cuidado com [[Words($target, Whom($who))]]."
  "answer: no danger":
    meaning: Reply(AnyDanger)
    priority: -20
    say: {en: [I know of no danger here., I see nothing to worry about.], pt: [Não vejo perigo nenhum.]}
  "answer: warned":
    meaning: Reply(Warn)
    priority: -20
    say: {en: Thank you. I will keep my eyes open., pt: Vou ficar de olho.}

  # People
  "answer: of itself":
    meaning: Reply(OpinionOf($who))
    when: $who = SELF
    priority: -9
    say: {en: I get on with myself well enough., pt: Dou-me bem comigo.}
  "answer: distrust, and why":
    meaning: Reply(OpinionOf($who))
    when: Regard($who) < 0 and Reputation($who) < 0 and Rumour($deed, $who) and $deed != gift and $deed != help
    priority: -10
    say:
      en: "I have my doubts about [[Words($target, Whom($who))]]. [[Words($target, Account($deed, $who))]]"
      pt: "Desconfio de [[Words($target, Whom($who))]]. [[Words($target, Account($deed, $who))]]"
    remember: {Cited($target): $who}
  "answer: dislike":
    meaning: Reply(OpinionOf($who))
    when: Regard($who) < 0
    priority: -11
    say:
      en: "I do not care for [[Words($target, Whom($who))]]. We do not get on."
      pt: "Não gosto de [[Words($target, Whom($who))]]. Não nos damos bem."
  "answer: esteem, and why":
    meaning: Reply(OpinionOf($who))
    when: Regard($who) >= 2 and Reputation($who) > 0 and Rumour($deed, $who) and ($deed = gift or $deed = help)
    priority: -10
    say:
      en: "I think well of [[Words($target, Whom($who))]]. [[Words($target, Account($deed, $who))]]"
      pt: "Gosto de [[Words($target, Whom($who))]]. [[Words($target, Account($deed, $who))]]"
    remember: {Cited($target): $who}
  "answer: love":
    meaning: Reply(OpinionOf($who))
    when: Regard($who) >= 6
    priority: -11
    say:
      en: "I am very fond of [[Words($target, Whom($who))]]. We are close."
      pt: "Gosto muito de [[Words($target, Whom($who))]]."
  "answer: liking":
    meaning: Reply(OpinionOf($who))
    when: Regard($who) >= 2
    priority: -12
    say: {en: "I like [[Words($target, Whom($who))]]. We get on.", pt: "Gosto de [[Words($target, Whom($who))]]."}
  "answer: no opinion":
    meaning: Reply(OpinionOf($who))
    priority: -20
    say:
      en: "I have nothing against [[Words($target, Whom($who))]], but we are not close."
      pt: "Não tenho nada contra [[Words($target, Whom($who))]], mas não somos chegados."
  "answer: they are not friends yet":
    meaning: Reply(AreWeFriends)
    when: Regard($target) >= 0 and Regard($target) < 2
    priority: -10
    say: {en: "Not yet, but we could be.", pt: "Ainda não, mas podemos vir a ser."}
  "answer: whether they are friends":
    meaning: Reply(AreWeFriends)
    priority: -20
    say:
      en: "[[Words($target, Reply(OpinionOf($target)))]]"
      pt: "[[Words($target, Reply(OpinionOf($target)))]]"
  "answer: lore":
    meaning: Reply(TellAbout($topic))
    when: $words = Words($target, Lore($topic))
    priority: -8
    say:
      en: "[[$words]]"
      pt: "[[$words]]"
  "answer: about itself":
    meaning: Reply(TellAbout($who))
    when: $who = SELF
    priority: -7
    say: {en: "That is me. [[Words($target, Reply(WhoAreYou))]]", pt: "[[Words($target, Reply(WhoAreYou))]]"}
  "answer: about someone who has a sketch":
    meaning: Reply(TellAbout($who))
    when: $words = Words($target, Sketch($who))
    priority: -8
    say:
      en: "[[$words]] [[Words($target, Reply(OpinionOf($who)))]]"
      pt: "[[$words]] [[Words($target, Reply(OpinionOf($who)))]]"
    remember: {Cited($target): $who}
  "answer: about a worker who has kin":
    meaning: Reply(TellAbout($who))
    when: WorksAs($who, $job) and $kinship = Words($target, Kinship($who))
    priority: -9
    say:
      en: "[[Words($target, Whom($who))]] is the [[$job]], and [[$kinship]]. [[Words($target, Reply(OpinionOf($who)))]]"
      pt: "[[Words($target, Whom($who))]] é [[$job]], e [[$kinship]]. [[Words($target, Reply(OpinionOf($who)))]]"
    remember: {Cited($target): $who}
  "answer: about someone's kin":
    meaning: Reply(TellAbout($who))
    when: not WorksAs($who, $job) and $tie = Words($target, Tie($who))
    priority: -10
    say:
      en: "[[$tie]]. [[Words($target, Reply(OpinionOf($who)))]]"
      pt: "[[$tie]]. [[Words($target, Reply(OpinionOf($who)))]]"
    remember: {Cited($target): $who}
  "answer: another's work":
    meaning: Reply(WhatIsJobOf($who))
    when: WorksAs($who, $job) and $who != SELF
    priority: -10
    say: {en: "[[Words($target, Whom($who))]] is the [[$job]].", pt: "[[Words($target, Whom($who))]] é [[$job]]."}
  "answer: its own work, asked of by name":
    meaning: Reply(WhatIsJobOf($who))
    when: $who = SELF
    priority: -9
    say: {en: "[[Words($target, Reply(WhatIsYourJob))]]", pt: "[[Words($target, Reply(WhatIsYourJob))]]"}
  "answer: no work known":
    meaning: Reply(WhatIsJobOf($who))
    priority: -20
    say:
      en: "[[Words($target, Whom($who))]] has no trade that I know of."
      pt: "Que eu saiba, [[Words($target, Whom($who))]] não tem ofício."
  "answer: where another works":
    meaning: Reply(WhereDoesWork($who))
    when: WorksAt($who, $place)
    priority: -10
    say:
      en: "At [[The($place)]]. [[Words($target, Reply(WhereIs($place)))]]"
      pt: "[[Words($target, Reply(WhereIs($place)))]]"
  "answer: no workplace known":
    meaning: Reply(WhereDoesWork($who))
    priority: -20
    say: {en: "[[Words($target, Reply(WhatIsJobOf($who)))]]", pt: "[[Words($target, Reply(WhatIsJobOf($who)))]]"}
  "answer: about a worker":
    meaning: Reply(TellAbout($who))
    when: WorksAs($who, $job)
    priority: -10
    say:
      en: "[[Words($target, Whom($who))]] is the [[$job]]. [[Words($target, Reply(OpinionOf($who)))]]"
      pt: "[[Words($target, Whom($who))]] é [[$job]]. [[Words($target, Reply(OpinionOf($who)))]]"
    remember: {Cited($target): $who}
  "answer: about a person":
    meaning: Reply(TellAbout($who))
    when: KnowsPerson($who)
    priority: -11
    say:
      en: "[[Words($target, Reply(OpinionOf($who)))]]"
      pt: "[[Words($target, Reply(OpinionOf($who)))]]"
    remember: {Cited($target): $who}
  "answer: about a workplace":
    meaning: Reply(TellAbout($place))
    when: WorksAt($any, $place)
    priority: -12
    say: {en: "[[Words($target, Reply(WhoWorksAt($place)))]]", pt: "[[Words($target, Reply(WhoWorksAt($place)))]]"}
  "answer: about a thing":
    meaning: Reply(TellAbout($word))
    when: Nearest($word, $thing)
    priority: -13
    say:
      en: "[[Words($target, Reply(WhereIs($word)))]]"
      pt: "[[Words($target, Reply(WhereIs($word)))]]"
  "answer: nothing to tell":
    meaning: Reply(TellAbout($word))
    priority: -20
    say: {en: [I know little about that., I could not tell you much about that.], pt: [Pouco sei sobre isso.]}
  "answer: no ruler known":
    meaning: Reply(WhoIsInCharge)
    priority: -20
    say: {en: I know of nobody who is in charge here., pt: Não sei de ninguém que mande aqui.}
  "answer: who it is, and its job":
    meaning: Reply(WhoAreYou)
    when: Job(SELF) = $job
    priority: -10
    say:
      en: "I am [[Default(Name(SELF), SELF)]], the [[$job]]."
      pt: "Sou [[Default(Name(SELF), SELF)]], [[$job]]."
  "answer: who it is":
    meaning: Reply(WhoAreYou)
    priority: -20
    say: {en: "I am [[Default(Name(SELF), SELF)]].", pt: "Sou [[Default(Name(SELF), SELF)]]."}
  "answer: who they are":
    meaning: Reply(WhoAmI)
    when: Name($target) = $any
    priority: -10
    say: {en: "You are [[Name($target)]].", pt: "És [[Name($target)]]."}
  "answer: no name known":
    meaning: Reply(WhoAmI)
    priority: -20
    say: {en: You have not told me your name., pt: Não me disseste o teu nome.}
  "answer: a new name":
    meaning: Reply(Introduce($name))
    when: not Exists(Name($target))
    priority: -10
    say: {en: "Good to meet you, [[$name]].", pt: "Muito prazer, [[$name]]."}
    remember: {Name($target): $name}
  "answer: a name that it has":
    meaning: Reply(Introduce($name))
    priority: -20
    say: {en: "Good to meet you, [[$name]].", pt: "Muito prazer, [[$name]]."}
    remember: {GoesBy($target): $name}
  "answer: the name that they gave":
    meaning: Reply(WhoAmI)
    when: GoesBy($target) = $name
    priority: -9
    say: {en: "You told me that you are [[$name]].", pt: "Disseste-me que és [[$name]]."}
  "answer: its work and workplace":
    meaning: Reply(WhatIsYourJob)
    when: Job(SELF) = $job and Workplace(SELF) = $place
    priority: -10
    say: {en: "I am the [[$job]]. I work at [[The($place)]].", pt: "Sou [[$job]]."}
  "answer: its work":
    meaning: Reply(WhatIsYourJob)
    when: Job(SELF) = $job
    priority: -11
    say: {en: "I am the [[$job]] here.", pt: "Sou [[$job]]."}
  "answer: no work":
    meaning: Reply(WhatIsYourJob)
    priority: -20
    say: {en: I have no trade., pt: Não tenho ofício.}
  "answer: its friends":
    meaning: Reply(WhoAreYourFriends)
    when: KnowsPerson($any) and Regard($any) >= 3
    priority: -10
    say:
      en: "I am fond of [[List(Words($target, Whom($one)) where KnowsPerson($one) and Regard($one) >= 3)]]."
      pt: "Gosto de [[List(Words($target, Whom($one)) where KnowsPerson($one) and Regard($one) >= 3)]]."
  "answer: no friends":
    meaning: Reply(WhoAreYourFriends)
    priority: -20
    say: {en: There is nobody I would call a friend yet., pt: Ainda não tenho amigos.}
  "answer: its foes":
    meaning: Reply(WhoDoYouDislike)
    when: KnowsPerson($any) and Regard($any) < 0
    priority: -10
    say:
      en: "I do not care for [[Either(Words($target, Whom($one)) where KnowsPerson($one) and Regard($one) < 0)]]."
      pt: "Não gosto de [[List(Words($target, Whom($one)) where KnowsPerson($one) and Regard($one) < 0)]]."
  "answer: no foes":
    meaning: Reply(WhoDoYouDislike)
    priority: -20
    say: {en: I have no quarrel with anyone., pt: Não tenho nada contra ninguém.}
  "part: its kin":
    meaning: Kinship($who)
    when: IsKin(SELF, $relation, $who)
    priority: -10
    say: {en: "my [[$relation]]", pt: "[[$relation]] cá de casa"}
  "part: another's kin":
    meaning: Kinship($who)
    when: IsKin($other, $relation, $who)
    priority: -11
    say: {en: "[[Words($target, Whose($other))]] [[$relation]]", pt: "[[$relation]] [[Words($target, Whose($other))]]"}
  "part: whose kin they are":
    meaning: Tie($who)
    when: $kinship = Words($target, Kinship($who))
    priority: -10
    say: {en: "[[Words($target, Whom($who))]] is [[$kinship]]", pt: "[[Words($target, Whom($who))]] é [[$kinship]]"}
  "answer: its kin":
    meaning: Reply(AboutFamily($word))
    when: IsKin(SELF, $any, $someone) and KinCovers($word, $any)
    priority: -10
    say:
      en: "[[List(Words($target, Tie($one)) where IsKin(SELF, $relation, $one) and KinCovers($word, $relation))]]."
      pt: "[[List(Words($target, Tie($one)) where IsKin(SELF, $relation, $one) and KinCovers($word, $relation))]]."
  "answer: no spouse": {meaning: Reply(AboutFamily(spouse)), priority: -19, say: {en: I am not married., pt: Não casei.}}
  "answer: no children": {meaning: Reply(AboutFamily(child)), priority: -19, say: {en: I have no children., pt: Não tenho filhos.}}
  "answer: no such kin":
    meaning: Reply(AboutFamily($word))
    when: $word != family
    priority: -20
    say: {en: I have none here to tell of., pt: Não tenho cá ninguém assim.}
  "answer: no kin":
    meaning: Reply(AboutFamily(family))
    priority: -20
    say: {en: I have no family to tell of., pt: Não tenho família de que falar.}
  "answer: its household":
    meaning: Reply(WhoLivesWithYou)
    when: LivesAt(SELF, $home) and LivesAt($any, $home) and $any != SELF
    priority: -10
    say:
      en: "I live with [[List(Words($target, Whom($one)) where LivesAt($one, $home) and $one != SELF)]]."
      pt: "Vivo com [[List(Words($target, Whom($one)) where LivesAt($one, $home) and $one != SELF)]]."
  "answer: no household":
    meaning: Reply(WhoLivesWithYou)
    priority: -20
    say: {en: Nobody lives with me., pt: Ninguém vive comigo.}

  # What has happened
  "answer: news":
    meaning: Reply(AnyNews)
    when: Rumour($deed, $who, *, $teller) and $who != $target and $teller != $target and not Passed($target, $deed, $who)
    priority: -10
    say:
      en: "[[Words($target, Account($deed, $who))]]"
      pt: "[[Words($target, Account($deed, $who))]]"
    remember: {Cited($target): $who, "Passed($target, $deed, $who)": true}
  "answer: no more news":
    meaning: Reply(AnyNews)
    when: Rumour(*, $who) and $who != $target
    priority: -15
    say: {en: Nothing that you have not heard already., pt: Nada que não saibas já.}
  "answer: no news":
    meaning: Reply(AnyNews)
    priority: -20
    say: {en: [I have no news., Nothing worth telling.], pt: [Não tenho novidades., Nada que valha a pena contar.]}
  "answer: who did it":
    meaning: Reply(WhoDid($deed))
    when: Rumour($deed, $who)
    priority: -10
    say:
      en: "[[Words($target, Account($deed, $who))]]"
      pt: "[[Words($target, Account($deed, $who))]]"
    remember: {Cited($target): $who}
  "answer: no culprit known":
    meaning: Reply(WhoDid($deed))
    priority: -20
    say: {en: I have seen and heard nothing of that., pt: Não vi nem ouvi nada disso.}
  "answer: what they did":
    meaning: Reply(WhatDid($who))
    when: Rumour($deed, $who)
    priority: -10
    say:
      en: "[[Words($target, Account($deed, $who))]]"
      pt: "[[Words($target, Account($deed, $who))]]"
    remember: {Cited($target): $who}
  "answer: what it did":
    meaning: Reply(WhatDid($who))
    when: $who = SELF
    priority: -11
    say: {en: Only my usual work., pt: Só o costume.}
  "answer: no deed known":
    meaning: Reply(WhatDid($who))
    priority: -20
    say: {en: Nothing that I know of., pt: Nada que eu saiba.}
  "answer: it was a witness":
    meaning: Reply(WhoToldYou)
    when: Cited($target) = $who and Rumour(*, $who, SELF, *)
    priority: -10
    say: {en: Nobody had to tell me. I saw it., pt: Ninguém. Eu vi.}
  "answer: its teller":
    meaning: Reply(WhoToldYou)
    when: Cited($target) = $who and Rumour(*, $who, $teller, $teller)
    priority: -11
    say: {en: "I had it from [[Words($target, Whom($teller))]].", pt: "Soube-o por [[Words($target, Whom($teller))]]."}
  "answer: its teller and source":
    meaning: Reply(WhoToldYou)
    when: Cited($target) = $who and Rumour(*, $who, $source, $teller)
    priority: -12
    say:
      en: "I had it from [[Words($target, Whom($teller))]], and it goes back to [[Words($target, Whom($source))]]."
      pt: "Soube-o por [[Words($target, Whom($teller))]], e vem de [[Words($target, Whom($source))]]."
  "answer: no teller":
    meaning: Reply(WhoToldYou)
    priority: -20
    say: {en: Nobody told me. It is only what I know., pt: Ninguém. É só o que eu sei.}

  # Being told
  "told: of its own deed":
    meaning: Reply(Allege($who, $act, $victim))
    when: $who = SELF and EventId(Action-End, SELF, $act, $victim) >= 0
    priority: -9
    say: {en: So I did., pt: Pois foi.}
  "told: of itself":
    meaning: Reply(Allege($who, $act, $victim))
    when: $who = SELF
    priority: -10
    say: {en: "Me? I remember no such thing.", pt: "Eu? Não me lembro de tal coisa."}
  "told: what it saw":
    meaning: Reply(Allege($who, $act, $victim))
    when: RumouredAct(*, $who, $act, $victim, -)
    priority: -11
    say: {en: I know. I saw it., pt: Eu sei. Eu vi.}
    remember: {Cited($target): $who}
  "told: by a friend":
    meaning: Reply(Allege($who, $act, $victim))
    when: Rumour(*, $who, $target, *) and Trust($target) >= 0.6
    priority: -12
    say: {en: I believe you. I will not forget it., pt: Acredito em ti. Não me vou esquecer.}
    remember: {Cited($target): $who}
  "told: not for the first time":
    meaning: Reply(Allege($who, $act, $victim))
    when: Rumour($deed, $who, $target, *) and Rumour($deed, $who, $other, *) and $other != $target
    priority: -13
    say: {en: That fits with what I know already., pt: Isso bate certo com o que já sei.}
    remember: {Cited($target): $who}
  "told: by a stranger":
    meaning: Reply(Allege($who, $act, $victim))
    when: Rumour(*, $who, $target, *)
    priority: -14
    say:
      en: ["Is that so? I have only your word for it, but I will bear it in mind."]
      pt: ["Ai sim? Só tenho a tua palavra, mas fico a saber."]
    remember: {Cited($target): $who}
  "told: in vain":
    meaning: Reply(Allege($who, $act, $victim))
    priority: -20
    say: {en: I do not take your word for that., pt: Não me fio na tua palavra.}

  # What a pack is likely to have its own words for
  "chat: hello": {meaning: Reply(Greet), priority: -20, say: {en: [Hello., Good to see you.], pt: [Olá.]}}
  "chat: goodbye": {meaning: Reply(Farewell), priority: -20, say: {en: [Goodbye., Until next time.], pt: [Adeus.]}}
  "chat: thanked": {meaning: Reply(Thanks), priority: -20, say: {en: [You are welcome., Not at all.], pt: [De nada.]}}
  "chat: praised": {meaning: Reply(Praise), priority: -20, say: {en: That is kind of you., pt: Que simpatia.}}
  "chat: insulted": {meaning: Reply(Insult), priority: -20, say: {en: There is no call for that., pt: Não havia necessidade.}}
  "chat: an apology": {meaning: Reply(Sorry), priority: -20, say: {en: Think no more of it., pt: Não penses mais nisso.}}
  "chat: yes": {meaning: Reply(Yes), priority: -20, say: {en: [Good., All right.], pt: [Ainda bem., Está bem.]}}
  "chat: no": {meaning: Reply(No), priority: -20, say: {en: [As you like., All right.], pt: [Como queiras.]}}
  "chat: quite": {meaning: Reply(Acknowledge), priority: -20, say: {en: [Indeed., Quite.], pt: [Pois., Está bem.]}}
  "chat: they are well": {meaning: Reply(IAmFine), priority: -20, say: {en: I am glad to hear it., pt: Ainda bem.}}
  "chat: they are happy": {meaning: Reply(IAm(happy)), priority: -19, say: {en: I am glad to hear it., pt: Ainda bem.}}
  "chat: they are not":
    meaning: Reply(IAm($state))
    priority: -20
    say: {en: I am sorry to hear it. Look after yourself., pt: Lamento. Cuida de ti.}
  "chat: a newcomer": {meaning: Reply(NewHere), priority: -20, say: {en: "Welcome, then.", pt: Boas-vindas.}}
  "chat: a recipe":
    meaning: Reply(HowToMake($thing))
    priority: -20
    say: {en: I do not know how that is made., pt: Não sei como isso se faz.}
  "chat: advice":
    meaning: Reply(WhatShouldIDo)
    priority: -20
    say: {en: "Have a look round, and talk to people.", pt: Dá uma volta e fala com as pessoas.}
  "chat: work": {meaning: Reply(AnyWork), priority: -20, say: {en: I have no work for you., pt: Não tenho trabalho para ti.}}
  "chat: trade":
    meaning: Reply(AnyTrade)
    priority: -20
    say: {en: I am not buying or selling., pt: Não compro nem vendo nada.}
  "chat: its past":
    meaning: Reply(AboutItsPast)
    priority: -20
    say: {en: I do not dwell on the past., pt: Não penso muito no passado.}
  "chat: its age": {meaning: Reply(AskAge), priority: -20, say: {en: Old enough. I have stopped counting., pt: Já perdi a conta.}}
  "chat: homesickness": {meaning: Reply(AskHomesick), priority: -20, say: {en: I try not to look back., pt: Tento não olhar para trás.}}
  "chat: whether it can be made":
    meaning: Reply(CanItBeMade($thing))
    priority: -20
    say: {en: "[[Words($target, Reply(HowToMake($thing)))]]", pt: "[[Words($target, Reply(HowToMake($thing)))]]"}
  "chat: they are bored":
    meaning: Reply(IAm(bored))
    priority: -19
    say: {en: "[[Words($target, Reply(WhatShouldIDo))]]", pt: "[[Words($target, Reply(WhatShouldIDo))]]"}
  "chat: they are afraid":
    meaning: Reply(IAm(afraid))
    priority: -19
    say: {en: "There is no shame in that. [[Words($target, Reply(AnyDanger))]]", pt: "Não é vergonha. [[Words($target, Reply(AnyDanger))]]"}
  "chat: its tastes":
    meaning: Reply(AboutItsTastes)
    priority: -20
    say: {en: I have never given it much thought., pt: Nunca pensei muito nisso.}
  "chat: its favourite":
    meaning: Reply(AskFavourite($words))
    priority: -20
    say: {en: "I have never settled on a favourite. What is yours?", pt: "Nunca me decidi. E tu?"}
  "chat: a liking":
    meaning: Reply(AskLiking($words))
    priority: -20
    say: {en: "Well enough, yes.", pt: Não tenho razão de queixa.}
  "chat: a cause":
    meaning: Reply(AskCause)
    priority: -20
    say: {en: I do not know why that is., pt: Não sei porque será.}
  "chat: two who are kin":
    meaning: Reply(AskOfPair($one, $other))
    when: $one != SELF and $other != SELF and IsKin($other, $relation, $one)
    priority: -9
    say:
      en: "[[Words($target, Whom($one))]] is [[Words($target, Whose($other))]] [[$relation]]. For the rest, ask them."
      pt: "São família. O resto, pergunta-lhes."
  "chat: two who share a home":
    meaning: Reply(AskOfPair($one, $other))
    when: $one != $other and $one != SELF and $other != SELF and LivesAt($one, $home) and LivesAt($other, $home)
    priority: -10
    say: {en: "They live under one roof. For the rest, ask them.", pt: "Vivem na mesma casa. O resto, pergunta-lhes."}
  "chat: itself and another":
    meaning: Reply(AskOfPair($one, $other))
    when: $other = SELF and $one != SELF
    priority: -11
    say:
      en: "I can only speak for myself. [[Words($target, Reply(OpinionOf($one)))]]"
      pt: "Só posso falar por mim. [[Words($target, Reply(OpinionOf($one)))]]"
  "chat: one of its kin":
    meaning: Reply(AskIfKin($who))
    when: IsKin(SELF, $relation, $who)
    priority: -9
    say: {en: "[[Words($target, Tie($who))]].", pt: "[[Words($target, Tie($who))]]."}
  "chat: one of its household":
    meaning: Reply(AskIfKin($who))
    when: $who != SELF and LivesAt(SELF, $home) and LivesAt($who, $home)
    priority: -10
    say:
      en: "We share a home. [[Words($target, Reply(OpinionOf($who)))]]"
      pt: "Vivemos na mesma casa. [[Words($target, Reply(OpinionOf($who)))]]"
  "chat: none of its household":
    meaning: Reply(AskIfKin($who))
    priority: -20
    say:
      en: "No, [[Words($target, Whom($who))]] is no kin of mine that I know of."
      pt: "[[Words($target, Whom($who))]] não é da minha casa."
  "chat: two others":
    meaning: Reply(AskOfPair($one, $other))
    priority: -20
    say: {en: I could not say. You would have to ask them., pt: Não sei. Tens de perguntar.}
  "chat: who is about":
    meaning: Reply(AskWhoIsNear)
    priority: -20
    say:
      en: "I could not say who you mean. [[Words($target, Reply(WhatDoYouSee))]]"
      pt: "Não sei de quem falas. [[Words($target, Reply(WhatDoYouSee))]]"
  "chat: whether it is real":
    meaning: Reply(AreYouReal)
    priority: -20
    say: {en: I am as real as anything else here., pt: Sou tão real como tudo o resto aqui.}
  "chat: a joke":
    meaning: Reply(Entertain($amusement))
    priority: -20
    say: {en: "I am no entertainer, I am afraid.", pt: Não tenho jeito para isso.}
  "chat: of others": {meaning: Reply(AskOfOthers), priority: -20, say: {en: You would have to ask them., pt: Não sei. Pergunta-lhe.}}
  "chat: a message": {meaning: Reply(PassOn), priority: -20, say: {en: You had better say that yourself., pt: É melhor dizeres tu.}}
  "chat: hearsay": {meaning: Reply(Hearsay), priority: -20, say: {en: "Did they, now? People say all sorts.", pt: Diz-se muita coisa.}}
  "chat: a secret": {meaning: Reply(KeepSecret), priority: -20, say: {en: I make no promises., pt: Não prometo nada.}}
  "chat: a bed": {meaning: Reply(AnyLodging), priority: -20, say: {en: I have no bed to offer you., pt: Não tenho cama para ti.}}
  "chat: what can be eaten":
    meaning: Reply(IsItEdible($words))
    priority: -20
    say: {en: I could not say. I would not risk it., pt: Não sei. Eu não arriscava.}
  "chat: a gift":
    meaning: Reply(OfferGift)
    priority: -20
    say: {en: "That is kind. Hand it over, if you mean it.", pt: "Que simpatia. Dá-mo, se é a sério."}

  # What it cannot answer
  "unknown: a place":
    meaning: UnknownValue(WhereIs($it), $word)
    priority: -15
    say: {en: "I do not know where you would find [[$word]].", pt: Não sei onde isso fica.}
  "unknown: a view":
    meaning: UnknownValue(OpinionOf($it), $word)
    priority: -15
    say: {en: I have no strong feelings either way., pt: Não tenho opinião formada.}
  "unknown: a possession":
    meaning: UnknownValue(DoYouHave($it), $word)
    priority: -15
    say: {en: "No, I have nothing of the kind.", pt: Não tenho nada disso.}
  "unknown: a culprit":
    meaning: UnknownValue(Allege($who, $act, $victim), $word)
    priority: -15
    say: {en: "Is that so? I know nothing of [[$word]].", pt: "Ai sim? Não sei nada de [[$word]]."}
  "unknown: a recipe":
    meaning: UnknownValue(HowToMake($it), $word)
    priority: -15
    say: {en: "I do not know how to make [[$word]].", pt: "Não sei fazer [[$word]]."}
  "unknown: anything":
    meaning: UnknownValue($intent, $word)
    priority: -20
    say: {en: ["I know nothing about [[$word]].", "I cannot tell you anything about [[$word]]."], pt: "Não sei nada sobre [[$word]]."}
  "missing: anything":
    meaning: MissingValue($intent)
    priority: -20
    say: {en: "Who or what do you mean?", pt: "De quem ou de que falas?"}
  "unsure: anything":
    meaning: Confirm($intent, $words)
    priority: -20
    say: {en: 'Do you mean "[[$words]]"?', pt: 'Queres dizer "[[$words]]"?'}
  "not understood: the rest":
    meaning: NotUnderstood
    style: part
    priority: -20
    say: {en: I did not catch the rest., pt: Não percebi o resto.}
  "not understood: a question":
    meaning: NotUnderstood
    style: question
    priority: -20
    say:
      en: ["I could not tell you, I am afraid.", That I do not know., I have no answer to that.]
      pt: [Não te sei dizer., Isso não sei.]
  "not understood: a statement":
    meaning: NotUnderstood
    style: statement
    priority: -20
    say: {en: ["Is that so?", I see., "Well, there it is."], pt: ["Ai sim?", Se tu o dizes.]}
  "not understood: at all":
    meaning: NotUnderstood
    priority: -20
    say:
      en: ["I do not follow. Could you put it another way?", "Sorry, I do not know what you mean."]
      pt: ["Não percebi. Podes dizer de outra maneira?", "Desculpa, não sei o que queres dizer."]
