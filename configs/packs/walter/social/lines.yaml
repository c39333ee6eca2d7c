# What he says, apart from errands.yaml and answers.yaml. Of the lines that fit a meaning, one with `*` is used
# only if there is no other. To add a language, give each line its words, list its small words and phrases as
# portuguese.yaml does, and offer it in the mod's modinfo.lua.
dialogue:
  # Small talk
  hello:
    meaning: Reply(Greet)
    when: not Gruff(SELF)
    say:
      en: ["Hello, [[Name($target)]]!", Good to see a friendly face.]
      pt: ["Olá, [[Name($target)]]!", Que bom ver uma cara amiga.]
    remember: {Met($target): true, Gestured(wave): Time(SELF)}
  hello, gruffly:
    meaning: Reply(Greet)
    when: Gruff(SELF)
    say: {en: ["Oh. Company.", Another mouth to feed.], pt: ["Ah. Companhia.", Mais uma boca para alimentar.]}
    remember: {Met($target): true}
  goodbye:
    meaning: Reply(Farewell)
    say: {en: [Take care. I'll be here., Until next time. Mind the spiders.], pt: [Até à próxima., Cuidado com as aranhas.]}
  who he is:
    meaning: Reply(WhoAreYou)
    say:
      en: "I'm [[Default(Name(SELF), SELF)]], and stranded here like you."
      pt: "Chamo-me [[Default(Name(SELF), SELF)]], e vim aqui parar como tu."
  welcome:
    meaning: Reply(Thanks)
    say: {en: [Don't mention it., You'd do the same.], pt: [De nada., Farias o mesmo.]}
  praised:
    meaning: Reply(Praise)
    say:
      en: [Nobody has said that in a long time., I do try.]
      pt: [Há muito que ninguém me dizia isso., Eu esforço-me.]
  insulted:
    meaning: Reply(Insult)
    say: {en: [I'll pretend that was the wind.], pt: [Vou fingir que foi o vento.]}
  nothing to forgive:
    meaning: Reply(Sorry)
    say: {en: [No harm done.], pt: [Não faz mal.]}
  anything else:
    meaning: Reply(*)
    say: {en: [All right., If you say so.], pt: [Está bem., Se tu o dizes.]}
  not understood:
    meaning: NotUnderstood
    say:
      en:
        - "I didn't catch that. Try \"follow me\" or \"gather wood\"."
        - "Come again? I can follow, stay, gather, give, build, cook and fight."
        - "You've lost me. I follow plain words best."
        - "I don't follow. Ask me what I can do."
      pt:
        - "Não percebi. Experimenta \"segue-me\" ou \"apanha lenha\"."
        - "Como? Sei seguir, ficar, vir, apanhar, dar e construir."
        - "Não estou a ver. Pergunta-me o que sei fazer."

  # Gifts and blows
  thanks:
    meaning: Thank
    when: not Gruff(SELF)
    say:
      en: ["Thank you, [[Name($target)]]!", "For me? Thank you!"]
      pt: ["Obrigado, [[Name($target)]]!", "Para mim? Obrigado!"]
  thanks, gruffly:
    meaning: Thank
    when: Gruff(SELF)
    say:
      en: ["Hm. Thanks, I suppose.", "Thanks. What do you want?"]
      pt: ["Hm. Agradeço, suponho.", "Agradeço. O que queres?"]
  protest:
    meaning: Protest
    say:
      en: ["Hey! What was that for, [[Name($target)]]?", Hey! I did nothing to deserve that.]
      pt: ["Ei! Para que foi isso, [[Name($target)]]?", Ei! Não fiz nada para merecer isso.]
  forgive:
    meaning: Forgive
    say: {en: [I forgive you. Don't do it again.], pt: [Eu perdoo-te. Não voltes a fazê-lo.]}
  begrudge:
    meaning: Begrudge
    say: {en: [Sorry won't mend it.], pt: [Desculpas não bastam.]}

  # Yes
  agree to follow:
    meaning: Agree(Follow)
    when: not Gruff(SELF)
    say: {en: [Right behind you., Lead the way!], pt: [Vou mesmo atrás de ti., Vai à frente!]}
  agree to come:
    meaning: Agree(Come)
    when: not Gruff(SELF)
    say: {en: [Coming!, On my way.], pt: [Já vou!, Vou a caminho.]}
  agree to stay:
    meaning: Agree(Stay)
    when: not Gruff(SELF)
    say: {en: [I'll wait here., I won't budge.], pt: [Espero aqui., Daqui não saio.]}
  agree to gather:
    meaning: Agree(Gather($count, $item))
    when: not Gruff(SELF)
    say: {en: ["I'll [[Words($target, Task(Gather($count, $item)))]].", Leave it to me.], pt: [Já te trago., Deixa comigo.]}
  agree to give:
    meaning: Agree(Give($count, $item))
    when: not Gruff(SELF)
    say: {en: [Here you are., It's yours.], pt: [Aqui tens., É teu.]}
  agree:
    meaning: Agree(*)
    when: not Gruff(SELF)
    say: {en: [I'll see to it., Gladly.], pt: [Eu trato disso., Com todo o gosto.]}
  agree, gruffly:
    meaning: Agree(*)
    when: Gruff(SELF)
    say: {en: [If I must., "Fine. Just this once."], pt: [Se tem mesmo de ser., "Pronto. Só desta vez."]}
  stopping:
    meaning: Stopping
    say: {en: [Back to my own affairs then.], pt: [Então volto à minha vida.]}
  leaving:
    meaning: Leaving
    say: {en: [I know when I'm not wanted.], pt: [Sei quando estou a mais.]}

  # No
  refuse in anger:
    meaning: Refuse(anger)
    style: "*"
    say:
      en: ["After what you did? No.", No. I'm still angry with you.]
      pt: ["Depois do que fizeste? Não.", Não. Ainda não te perdoei.]
  refuse a stranger:
    meaning: Refuse(unwilling)
    style: "*"
    say:
      en: ["No. What have you ever done for me?", No. Try a gift first.]
      pt: ["Não. O que é que já fizeste por mim?", Não. Experimenta dar-me uma prenda.]
    remember: {Gestured(shrug): Time(SELF)}
  refuse the impossible:
    meaning: Refuse(impossible)
    style: "*"
    say: {en: [I can't see how to do that here.], pt: [Não vejo como fazer isso aqui.]}
  refuse for lack:
    meaning: Refuse(lack)
    style: "*"
    say: {en: [I haven't any.], pt: [Não tenho.]}
  refuse for need:
    meaning: Refuse(need)
    style: "*"
    say: {en: ["Sorry, I need that myself."], pt: ["Desculpa, faz-me falta."]}
  refuse for hunger:
    meaning: Refuse(hunger)
    style: "*"
    say: {en: [Not now. I must find something to eat.], pt: [Agora não. Tenho de encontrar comida.]}
  refuse for cold:
    meaning: Refuse(cold)
    style: "*"
    say: {en: [Not now. I'm freezing.], pt: [Agora não. Estou a gelar.]}
  refuse for light:
    meaning: Refuse(light)
    style: "*"
    say:
      en: [Not now. Night is coming and I've nothing to burn.]
      pt: [Agora não. Vem aí a noite e não tenho nada para queimar.]
  refuse for fear:
    meaning: Refuse(dark)
    style: "*"
    say: {en: [Not in the dark! Ask me at dawn.], pt: [No escuro não! Pede-me de manhã.]}
  give up:
    meaning: Refuse(weary)
    style: "*"
    say: {en: [That's long enough. I have my own work to do.], pt: [Já chega. Tenho o meu trabalho para fazer.]}

  # How are you?
  fine:
    meaning: Feeling(fine)
    say:
      en: ["Fine, all things considered.", "Fine. Still in one piece."]
      pt: ["Bem, dadas as circunstâncias.", "Bem. Ainda cá ando."]
  cheerful: {meaning: Feeling(cheerful), say: {en: Never better!, pt: Nunca estive melhor!}}
  gloomy: {meaning: Feeling(gloomy), say: {en: I've had better days., pt: Já tive dias melhores.}}
  cross: {meaning: Feeling(cross), say: {en: Angry. You know why., pt: Com raiva. Tu sabes porquê.}}
  hurt: {meaning: Feeling(hurt), say: {en: I'm badly hurt., pt: Dói-me tudo.}}
  hungry:
    meaning: Feeling(hungry)
    say: {en: So hungry that I could eat a twig., pt: Tenho tanta fome que comia um galho.}
  cold: {meaning: Feeling(cold), say: {en: So cold. I can't feel my toes., pt: Que frio. Nem sinto os pés.}}
  shaken: {meaning: Feeling(shaken), say: {en: The shadows keep moving., pt: As sombras não param quietas.}}
  afraid:
    meaning: Feeling(afraid)
    say:
      en: ["I'm afraid of the dark. Is that so odd?", Something is breathing out there in the dark.]
      pt: ["Tenho medo do escuro. É assim tão estranho?", Há qualquer coisa a respirar no escuro.]

  # What are you doing?
  picking:
    meaning: Activity($verb)
    when: ($verb = Pick or $verb = PickUp) and DoingTo(Behaviour) = $thing and Gives($thing) = $kind
    say:
      en: "I'm gathering [[Many($kind)]]."
      pt: "Estou a apanhar [[Many($kind)]]."
  building:
    meaning: Activity(Build($kind))
    say:
      en: "I'm making [[A($kind)]]."
      pt: "Estou a fazer [[A($kind)]]."
  chopping: {meaning: Activity(Chop), say: {en: I'm felling a tree., pt: Estou a cortar uma árvore.}}
  mining: {meaning: Activity(Mine), say: {en: I'm breaking a boulder., pt: Estou a partir uma rocha.}}
  following:
    meaning: Activity(Follow)
    when: DoingTo(Behaviour) = $leader
    say: {en: "I'm following [[Name($leader)]].", pt: "Estou a seguir [[Name($leader)]]."}
  exploring: {meaning: Activity(Explore($shunned)), say: {en: I'm having a look round., pt: Estou a explorar.}}
  walking:
    meaning: Activity(GoTo($x, $z))
    say: {en: I'm on my way to a place I know., pt: Vou a um sítio que conheço.}
  fighting: {meaning: Activity(Fight), say: {en: I'm fighting!, pt: Estou a lutar!}}
  fleeing: {meaning: Activity(Flee), say: {en: I'm getting away!, pt: Estou a fugir!}}
  eating: {meaning: Activity(Eat($food)), say: {en: I'm having a bite., pt: Estou a comer.}}
  cooking: {meaning: Activity(Cook($food)), say: {en: I'm cooking., pt: Estou a cozinhar.}}
  stoking: {meaning: Activity(AddFuel($fuel)), say: {en: I'm feeding the fire., pt: Estou a alimentar a fogueira.}}
  keeping his post: {meaning: Activity(Wait($seconds)), say: {en: I'm waiting., pt: Estou à espera.}}

  # Why? One for each Why(SELF) that a decider leaves.
  for orders:
    meaning: Because(orders)
    when: Asked($target, $order) and $task = Words($target, Task($order))
    priority: 1
    say: {en: "You asked me to [[$task]].", pt: "Pediste-me para [[$task]]."}
  for another's orders: {meaning: Because(orders), say: {en: Because I was asked to., pt: Porque me pediram.}}
  for gratitude:
    meaning: Because(gratitude)
    say: {en: Nobody bites a friend of mine., pt: Ninguém morde os meus amigos.}
  for anger:
    meaning: Because(anger)
    say: {en: I don't care to be hurt twice., pt: Não quero que me magoem outra vez.}
  for dark: {meaning: Because(dark), say: {en: The dark bites. I want light., pt: O escuro morde. Quero luz.}}
  for danger: {meaning: Because(danger), say: {en: Something wants me dead., pt: Há quem me queira matar.}}
  for hunger: {meaning: Because(hunger), say: {en: My stomach insists., pt: O meu estômago insiste.}}
  for cold: {meaning: Because(cold), say: {en: I need a fire for a while., pt: Preciso de um bocado de fogueira.}}
  for night:
    meaning: Because(night)
    say: {en: The night is best spent by a fire., pt: A noite passa-se melhor à fogueira.}
  for food: {meaning: Because(food), say: {en: I'm laying in food., pt: Ando a juntar comida.}}
  for trapping:
    meaning: Because(trapping)
    say: {en: Rabbits will see me through the winter., pt: Os coelhos vão valer-me no inverno.}
  for supplies:
    meaning: Because(supplies)
    say: {en: I'm short of things to burn and build with., pt: Falta-me com que fazer lume e ferramentas.}
  for wood: {meaning: Because(wood), say: {en: No wood means no fire., pt: Sem lenha não há fogueira.}}
  for light:
    meaning: Because(light)
    say: {en: I want a torch ready by nightfall., pt: Quero ter uma tocha antes da noite.}
  for gear: {meaning: Because(gear), say: {en: I want to be ready for a fight., pt: Quero estar pronto para lutar.}}
  for camp: {meaning: Because(camp), say: {en: It's time I had a camp., pt: Já é tempo de ter um acampamento.}}
  for winter: {meaning: Because(winter), say: {en: Winter won't wait., pt: O inverno não espera.}}
  for sanity: {meaning: Because(sanity), say: {en: It steadies my nerves., pt: Acalma-me os nervos.}}
  for exploring:
    meaning: Because(exploring)
    say: {en: There must be something useful further on., pt: Deve haver alguma coisa útil mais adiante.}
  for rest: {meaning: Because(rest), say: {en: Nothing needs doing just now., pt: De momento não há nada para fazer.}}
  for clothes: {meaning: Because(clothes), say: {en: It does me more good worn., pt: Serve-me mais se o vestir.}}
  for room: {meaning: Because(room), say: {en: My pockets are full., pt: Tenho os bolsos cheios.}}
  for laziness:
    meaning: Because(lazy)
    say: {en: Nothing good ever happened this early., pt: Nunca aconteceu nada de bom tão cedo.}
  for any other reason: {meaning: Because(*), say: {en: It needs doing., pt: Tem de ser feito.}}

  # Unasked
  hounds:
    meaning: Warn(hounds)
    say:
      en: Do you hear that? Hounds!
      pt: Estás a ouvir? Cães!
  spider: {meaning: Warn(spider), say: {en: Spider! Look out!, pt: Uma aranha! Cuidado!}}
  monster: {meaning: Warn(*), say: {en: Look out!, pt: Cuidado!}}
  rain: {meaning: Remark(rain), say: {en: There's water in both my boots., pt: Tenho água nas duas botas.}}
  dusk: {meaning: Remark(dusk), say: {en: The light is going., pt: A luz está a ir-se.}}
  dawn:
    meaning: Remark(dawn)
    say: {en: "Day [[World(Day)]], and still here.", pt: "Dia [[World(Day)]], e ainda cá estou."}
  musing:
    meaning: Remark(idle)
    when: not Gruff(SELF)
    say:
      en: [It's rather pretty here. By day., I wonder who planted all these carrots., I used to have a roof.]
      pt: [Isto até é bonito. De dia., "Quem terá plantado tantas cenouras?", Eu dantes tinha um telhado.]
  grumbling:
    meaning: Remark(idle)
    when: Gruff(SELF)
    say:
      en: [Trees. More trees., I was happy on my own., Everything here has teeth.]
      pt: [Árvores. Mais árvores., Estava tão bem sem ninguém., Aqui tudo tem dentes.]
