# The answers to common/cues, in English and Portuguese. Only the kind of line is known, so none of them claims more.
# Every priority is below 0, so a pack's own line with the same meaning is said instead.
format: 1

dialogue:
  "cue: share success":
    meaning: Reply(ShareSuccess)
    priority: -20
    say: {en: ["Well done! That is good to hear.", "That is good going!"], pt: "Muito bem! Boa notícia."}
  "cue: share trouble":
    meaning: Reply(ShareTrouble)
    priority: -20
    say:
      en: [I am sorry to hear that. I hope things look up., That is hard luck. I am sorry.]
      pt: Lamento. Espero que melhore.
  "cue: share lack":
    meaning: Reply(ShareLack)
    priority: -20
    say: {en: That is a nuisance. I hope you come by some soon., pt: Que maçada. Oxalá arranjes depressa.}
  "cue: share relief":
    meaning: Reply(ShareRelief)
    priority: -20
    say: {en: I am glad that is over., pt: Ainda bem que já passou.}
  "cue: asks for luck":
    meaning: Reply(AskForLuck)
    priority: -20
    say: {en: "Good luck!", pt: "Boa sorte!"}
  "cue: hurry":
    meaning: Reply(Hurry)
    priority: -20
    say: {en: I am going as fast as I can., pt: Vou o mais depressa que posso.}
  "cue: how long at its work":
    meaning: Reply(AskHowLongAtWork)
    priority: -20
    say: {en: For as long as I can remember., pt: Desde que me lembro.}
  "cue: how long together":
    meaning: Reply(AskHowLongTogether)
    priority: -20
    say: {en: It goes back further than I can remember., pt: Já nem me lembro.}
  "cue: ask about money":
    meaning: Reply(AskCurrency)
    priority: -20
    say: {en: "I could not tell you what passes for money here.", pt: "Não sei o que serve de dinheiro por aqui."}
  "cue: ask for an escort":
    meaning: Reply(AskEscort)
    priority: -20
    say:
      en: "I can only point the way. [[Words($target, Reply(AskWay))]]"
      pt: "Só posso apontar o caminho. [[Words($target, Reply(AskWay))]]"
  "cue: ask if it has travelled":
    meaning: Reply(AskTravels)
    priority: -20
    say: {en: I have never been far from here., pt: Nunca fui muito longe daqui.}
  "cue: ask of others here":
    meaning: Reply(AskWhoElse)
    priority: -20
    say: {en: "Nobody but you, that I know of.", pt: "Só tu, que eu saiba."}
  "cue: the others that it knows":
    meaning: Reply(AskWhoElse)
    when: KnowsPerson($one) and $one != $target and $one != SELF
    priority: -10
    say: {en: "There is [[Words($target, Whom($one))]], for one.", pt: "Há [[Words($target, Whom($one))]], por exemplo."}
  "cue: ask of another's hours":
    meaning: Reply(AskOpeningHours)
    priority: -20
    say: {en: I could not tell you their hours exactly. Go by daylight., pt: Não sei o horário ao certo. Vai de dia.}
  "cue: ask for a site":
    meaning: Reply(AskSite)
    priority: -20
    say: {en: "Anywhere that is flat and nobody else's, I should think.", pt: "Onde for plano e não tiver dono."}
  "cue: ask if it will stay":
    meaning: Reply(AskIfItStays)
    priority: -20
    say: {en: I have no plans to go anywhere., pt: Não conto ir a lado nenhum.}
  "cue: confess":
    meaning: Reply(Confess)
    priority: -20
    say:
      en: ["That is not good news, but thank you for owning up.", Oh dear. At least you told me.]
      pt: "Não é boa notícia, mas ainda bem que o dizes."
  "cue: share plan":
    meaning: Reply(SharePlan)
    priority: -20
    say: {en: [That sounds like a plan., All right. I hope it goes well.], pt: Parece-me um plano.}
  "cue: share liking":
    meaning: Reply(ShareLiking)
    priority: -20
    say: {en: [It is good to have something that you like., I can see why you might.], pt: É bom ter de que gostar.}
  "cue: share dislike":
    meaning: Reply(ShareDislike)
    priority: -20
    say: {en: [I cannot blame you for that., Nobody can like everything.], pt: Não te censuro.}
  "cue: share unease":
    meaning: Reply(ShareUnease)
    priority: -20
    say: {en: Then we had better keep our eyes open., pt: Então é melhor ficarmos de olhos abertos.}
  "cue: share view":
    meaning: Reply(ShareView)
    priority: -20
    say: {en: [You may be right., Perhaps so. Time will tell.], pt: Talvez tenhas razão.}
  "cue: share fact":
    meaning: Reply(ShareFact)
    priority: -20
    say: {en: ["Is that so? Fancy that.", "Well, there is a thing."], pt: "Ai sim? Quem diria."}
  "cue: share delight":
    meaning: Reply(ShareDelight)
    priority: -20
    say: {en: I am glad that you think so., pt: Ainda bem que achas.}
  "cue: grumble":
    meaning: Reply(Grumble)
    priority: -20
    say: {en: I am sorry that you feel that way., pt: Lamento que penses assim.}
  "cue: ask patience":
    meaning: Reply(AskPatience)
    priority: -20
    say: {en: Take your time. There is no hurry., pt: Leva o teu tempo. Não há pressa.}
  "cue: am back":
    meaning: Reply(AmBack)
    priority: -20
    say: {en: [Welcome back., There you are again. Welcome back.], pt: Ainda bem que voltaste.}
  "cue: step away":
    meaning: Reply(StepAway)
    priority: -20
    say: {en: Take your time., pt: Leva o teu tempo.}
  "cue: jest":
    meaning: Reply(Jest)
    priority: -20
    say: {en: ["Ha! Very funny.", Ha. You are a joker.], pt: "Ah! Que graça."}
  "cue: keep company":
    meaning: Reply(KeepCompany)
    priority: -20
    say: {en: It is good to have your company., pt: É bom ter a tua companhia.}
  "cue: accuse":
    meaning: Reply(Accuse)
    priority: -20
    say: {en: "If I have done you wrong, I am sorry. I meant no harm.", pt: "Se te fiz mal, desculpa. Não foi por mal."}
  "cue: deny":
    meaning: Reply(Deny)
    priority: -20
    say: {en: I hear you. I can only go by what I see and am told., pt: Está dito. Só me guio pelo que vejo e ouço.}
  "cue: correct":
    meaning: Reply(Correct)
    priority: -20
    say:
      en: "Sorry, my mistake. Tell me again, in a few plain words."
      pt: "Desculpa. Diz outra vez, em poucas palavras."
  "cue: ask to explain":
    meaning: Reply(AskToExplain)
    priority: -20
    say:
      en: "Sorry, I put it badly. Ask me again, one thing at a time."
      pt: "Desculpa, expliquei-me mal. Pergunta uma coisa de cada vez."
  "cue: threaten":
    meaning: Reply(Threaten)
    priority: -20
    say: {en: [Threats will get you nothing from me., I want no trouble. Leave off.], pt: Com ameaças não levas nada.}
  "cue: flirt":
    meaning: Reply(Flirt)
    priority: -20
    say: {en: "I am flattered, but no.", pt: "Fico sem jeito, mas não."}
  "cue: reassure":
    meaning: Reply(Reassure)
    priority: -20
    say: {en: [Thank you. That is good of you., That is kind of you to say.], pt: Agradeço. É bondade tua.}
  "cue: wish well":
    meaning: Reply(WishWell)
    priority: -20
    say: {en: "That is kind of you. All the best!", pt: "Que simpatia. Tudo de bom!"}
  "cue: marvel":
    meaning: Reply(Marvel)
    priority: -20
    say: {en: ["I know. Who would have thought it?"], pt: "Pois é. Quem diria?"}
  "cue: hush":
    meaning: Reply(Hush)
    priority: -20
    say: {en: Very well. I will keep it short., pt: Está bem. Serei breve.}
  "cue: ask for room":
    meaning: Reply(AskForRoom)
    priority: -20
    say: {en: I beg your pardon. I did not mean to be in your way., pt: Desculpa. Não queria estorvar.}
  "cue: invite":
    meaning: Reply(Invite)
    priority: -20
    say: {en: "That is kind, but I must say no for now.", pt: "Que simpatia, mas agora não."}
  "cue: advise":
    meaning: Reply(Advise)
    priority: -20
    say:
      en: ["I will bear it in mind, but I make no promises.", You may be right. I will think about it.]
      pt: "Vou pensar nisso, mas não prometo nada."
  "cue: beg":
    meaning: Reply(Beg)
    priority: -20
    say: {en: "I am sorry, I have nothing to give away.", pt: "Lamento, não tenho nada para dar."}
  "cue: ask reward":
    meaning: Reply(AskReward)
    priority: -20
    say:
      en: "I have no reward to offer, beyond my thanks."
      pt: "Não tenho recompensa para dar, só o meu agradecimento."
  "cue: ask repair":
    meaning: Reply(AskRepair)
    priority: -20
    say: {en: "I cannot mend things for you, I am afraid.", pt: Receio não poder consertar nada.}
  "cue: ask fears":
    meaning: Reply(AskFears)
    priority: -20
    say: {en: Nothing frightens me just now., pt: De momento nada me mete medo.}
  "cue: ask hopes":
    meaning: Reply(AskHopes)
    priority: -20
    say:
      en: "I take each day as it comes, and have no grand plans."
      pt: "Vivo um dia de cada vez, sem grandes planos."
  "cue: ask hours":
    meaning: Reply(AskHours)
    priority: -20
    say: {en: I keep no set hours., pt: Não tenho horário.}
  "cue: ask pets":
    meaning: Reply(AskPets)
    priority: -20
    say:
      en: "I keep no animal of my own, though I would not mind one."
      pt: "Não tenho nenhum animal, mas não me importava."
  "cue: ask preference":
    meaning: Reply(AskPreference)
    priority: -20
    say: {en: [I would rather not choose., Do not make me pick.], pt: Prefiro não escolher.}
  "cue: ask if sure":
    meaning: Reply(AskIfSure)
    priority: -20
    say: {en: "I tell you what I believe, though I can be wrong.", pt: "Digo-te o que acredito, mas posso enganar-me."}
  "cue: ask if believed":
    meaning: Reply(AskIfBelieved)
    priority: -20
    say: {en: "I try to keep an open mind.", pt: "Tento manter o espírito aberto."}
  "cue: ask more":
    meaning: Reply(AskMore)
    priority: -20
    say: {en: [That is all I know of it., I have no more to tell about that.], pt: É tudo o que sei.}
  "cue: ask to remember":
    meaning: Reply(AskToRemember)
    priority: -20
    say:
      en: I cannot promise to remember that. I am better with faces and places.
      pt: Não prometo lembrar-me. Fixo melhor caras e sítios.
  "cue: ask opinion":
    meaning: Reply(AskOpinion)
    priority: -20
    say:
      en: [I do not know enough to judge. I will trust you on that., It is hard for me to say. You would know better.]
      pt: Não sei o bastante para julgar.
  "cue: ask language":
    meaning: Reply(AskLanguage)
    priority: -20
    say:
      en: "Let us keep to this language, in short and plain words."
      pt: "Fiquemos por esta língua, em palavras simples."
  "cue: ask outside":
    meaning: Reply(AskOutside)
    priority: -20
    say: {en: That is beyond me. I only know about life round here., pt: Isso ultrapassa-me. Só sei da vida por aqui.}
  "cue: ask relation":
    meaning: Reply(AskRelation)
    priority: -20
    say:
      en: I could not say what is between them. You would have to ask them.
      pt: Não sei o que há entre eles. Pergunta-lhes.
  "cue: ask advice":
    meaning: Reply(AskAdvice)
    priority: -20
    say:
      en: "That is for you to choose. When in doubt, I would take the safer way."
      pt: "Tu é que escolhes. Na dúvida, eu ia pelo seguro."
  "cue: ask how":
    meaning: Reply(AskHow)
    priority: -20
    say: {en: "I do not know how that is done, I am afraid.", pt: Receio não saber como isso se faz.}
  "cue: ask leave":
    meaning: Reply(AskLeave)
    priority: -20
    say:
      en: "That is not for me to say, but I will not stand in your way."
      pt: "Não me cabe decidir, mas não te impeço."
  "cue: ask what if":
    meaning: Reply(AskWhatIf)
    priority: -20
    say: {en: "Who can say? I would cross that bridge when I came to it.", pt: "Quem sabe? Logo se via."}
  "cue: share news":
    meaning: Reply(ShareNews)
    priority: -20
    say:
      en: ["Is that so? Thank you for telling me.", "Really? That is news to me."]
      pt: "Ai sim? Ainda bem que me contas."
  "cue: share suspicion":
    meaning: Reply(ShareSuspicion)
    priority: -20
    say: {en: "I am sorry to hear that. If you know who did it, tell me.", pt: "Lamento. Se sabes quem foi, diz-me."}
  "cue: ask meaning":
    meaning: Reply(AskMeaning)
    priority: -20
    say: {en: I could not tell you what that means., pt: Não sei o que isso quer dizer.}
  "cue: sympathise":
    meaning: Reply(Sympathise)
    priority: -20
    say: {en: That is kind of you. It cannot be helped., pt: É bondade tua. Paciência.}
  "cue: promise":
    meaning: Reply(Promise)
    priority: -20
    say: {en: I am glad to hear it., pt: Ainda bem.}
  "cue: toast":
    meaning: Reply(Toast)
    priority: -20
    say: {en: "That is good of you. Your health!", pt: "Que simpatia. À tua!"}
  "cue: ask about work":
    meaning: Reply(AskAboutWork)
    priority: -20
    say: {en: "It keeps me busy, and I do not complain.", pt: "Dá-me que fazer, e não me queixo."}
  "cue: ask wish":
    meaning: Reply(AskWish)
    priority: -20
    say: {en: Nothing special. I take the day as it comes., pt: Nada de especial. Logo se vê.}
  "cue: ask motive":
    meaning: Reply(AskMotive)
    priority: -20
    say: {en: I could not say why. You would have to ask them., pt: Não sei porquê. Pergunta-lhe.}
  "cue: ask ranking":
    meaning: Reply(AskRanking)
    priority: -20
    say: {en: I could not say who. I do not go comparing people., pt: Não sei quem. Não ando a comparar ninguém.}
  "cue: ask legends":
    meaning: Reply(AskLegends)
    priority: -20
    say: {en: "I know no such tales, I am afraid.", pt: Receio não saber histórias dessas.}
  "cue: ask events":
    meaning: Reply(AskEvents)
    priority: -20
    say: {en: I know of nothing like that coming up., pt: Não sei de nada disso para breve.}
  "cue: ask faith":
    meaning: Reply(AskFaith)
    priority: -20
    say: {en: I leave such questions to wiser heads., pt: Deixo essas questões para quem sabe mais.}
  "cue: ask for fare":
    meaning: Reply(AskForFare)
    priority: -20
    say: {en: "I have no food or drink to offer you, I am afraid.", pt: Receio não ter comida nem bebida para ti.}
  "cue: ask of place":
    meaning: Reply(AskOfPlace)
    priority: -20
    say: {en: I could not say that of this place., pt: Não sei dizer isso deste sítio.}

  # Where the mind has something to go on
  "cue: what it fears":
    meaning: Reply(AskFears)
    when: IsFeeling(afraid) or Dangerous($foe)
    priority: -10
    say:
      en: "[[Words($target, Reply(AnyDanger))]] [[Words($target, Reply(AreYou(afraid)))]]"
      pt: "[[Words($target, Reply(AnyDanger))]] [[Words($target, Reply(AreYou(afraid)))]]"
  "cue: who is about":
    meaning: Reply(AskWhich)
    priority: -20
    say:
      en: "I am not sure which you mean. [[Words($target, Reply(WhatDoYouSee))]]"
      pt: "Não sei bem de qual falas. [[Words($target, Reply(WhatDoYouSee))]]"
  "cue: how another is":
    meaning: Reply(AskAfter($who))
    priority: -20
    say:
      en: "I could not say how [[Words($target, Whom($who))]] is just now. It would be kind to ask."
      pt: "Não sei como está [[Words($target, Whom($who))]]. Pergunta-lhe."
  "cue: how it is itself":
    meaning: Reply(AskAfter($who))
    when: $who = SELF
    priority: -10
    say:
      en: "[[Words($target, Reply(HowAreYou))]]"
      pt: "[[Words($target, Reply(HowAreYou))]]"
  "cue: the food that it has":
    meaning: Reply(AskForFare)
    when: IsWordFor(food, $kind) and Possesses($kind, $count)
    priority: -10
    say:
      en: "[[Words($target, Reply(DoYouHave(food)))]]"
      pt: "[[Words($target, Reply(DoYouHave(food)))]]"
  "cue: what it lacks too":
    meaning: Reply(ShareLack)
    when: Names($target, $word) and IsWordFor($word, $kind) and Possesses($kind, $count) and not KeepsThingsFrom($target)
    priority: -10
    say:
      en: "[[Words($target, Reply(DoYouHave($word)))]] Ask, if you want any."
      pt: "[[Words($target, Reply(DoYouHave($word)))]] Pede, se quiseres."
  "cue: it hardly knows them":
    meaning: Reply(DoYouTrustMe)
    when: Trust($target) >= 0.3 and Trust($target) < 0.6
    priority: -10
    say: {en: "I hardly know you yet, but you have given me no cause not to.", pt: "Mal te conheço, mas não me deste razões para desconfiar."}
  "cue: it mistrusts them":
    meaning: Reply(DoYouTrustMe)
    priority: -20
    say: {en: "Not very far, to be honest.", pt: "Não muito, para ser franco."}
  "cue: it trusts them":
    meaning: Reply($question)
    when: ($question = AskIfBelieved or $question = DoYouTrustMe) and Trust($target) >= 0.6
    priority: -10
    say: {en: Your word is good with me., pt: A tua palavra basta-me.}
  "cue: what is said of them":
    meaning: Reply(AskRepute)
    when: Rumour($deed, $target)
    priority: -10
    say:
      en: "[[Words($target, Account($deed, $target))]]"
      pt: "[[Words($target, Account($deed, $target))]]"
  "cue: nothing is said of them":
    meaning: Reply(AskRepute)
    priority: -20
    say: {en: "I have heard nothing about you, good or bad.", pt: "Não ouvi nada sobre ti, nem bom nem mau."}
