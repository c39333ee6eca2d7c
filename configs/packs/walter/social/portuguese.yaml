# The orders and the small talk in Portuguese. Accents and capitals do not matter to what is understood.
words:
  portuguese:
    language: pt
    fillers: [por favor, se faz favor, pf, agora, já, depressa, rápido, então, lá, pá, amigo, amiga, para mim, pra mim]
    openers: [podes, pode, podias, poderia, você pode, consegues, quero que, preciso que, vai, vá, ei, olha, ok]
    modifiers: [o, a, os, as, de, mais, teu, tua, teus, tuas, seu, sua, esse, essa, este, esta, aquele, aquela, um, uma]
    forbid: [não, nunca, não me, para de, pára de, pare de, deixa de, para de me, deixa de me]
    negations: [nem, ninguém, nada, sem]
    doubts: [disse, ontem, amanhã, se, quando]
    asides: [porque, antes, para, com, perto]
    joins: [e, e depois, depois, ou, mas]
    numbers:
      um: 1
      uma: 1
      dois: 2
      duas: 2
      três: 3
      quatro: 4
      cinco: 5
      seis: 6
      sete: 7
      oito: 8
      nove: 9
      dez: 10
      vinte: 20
    endings: {s: ""}

slots:
  quantos:
    extends: count
    values: {some: [alguns, algumas, uns, umas, um pouco de], all: [todos, todas, todo, toda]}
  coisa:
    extends: item
    values:
      wood: [lenha, madeira, tronco, árvore]
      twigs: [galho, ramo, graveto, pau]
      grass: [erva, relva, grama, capim, palha]
      stone: [pedra, rocha]
      flint: [sílex, pederneira]
      gold: [ouro]
      berries: [baga, amora, frutinha]
      carrots: [cenoura]
      meat: [carne]
      food: [comida]
      axe: [machado]
      pickaxe: [picareta]
      spear: [lança]
      torch: [tocha]
  obra:
    extends: thing
    values:
      fire: [fogueira, fogo, lume]
      torch: [tocha]
      axe: [machado]
      pickaxe: [picareta]
      spear: [lança]
      trap: [armadilha]
      chest: [baú, arca]

intents:
  seguir:
    meaning: Follow
    negated: Dont
    language: pt
    examples: ["(segue|siga|sigas|seguir) [me]", me (segue|siga|seguir), (vem|venha|anda|vir) comigo]
  vir:
    meaning: Come
    negated: Dont
    language: pt
    priority: -1
    match: clause
    examples: ["(vem|venha|vir) [cá|aqui]", anda (cá|aqui)]
  ficar:
    meaning: Stay
    negated: Dont
    language: pt
    examples: ["(fica|fique|ficar|espera|espere|esperar) [aqui|aí]", não te mexas]
  parar: {meaning: Stop, language: pt, priority: -1, match: exact, examples: [(para|pare|chega|basta|esquece)]}
  ir embora:
    meaning: Leave
    language: pt
    match: clause
    examples: ["(vai|vá) [te] embora", (sai|saia) daqui, deixa me em paz]
  ir para casa:
    meaning: GoHome
    negated: Dont
    language: pt
    examples: ["(vai|vá|volta|volte) (para|pra|ao) [o] (casa|acampamento)"]
  apanhar:
    meaning: Gather($count, $item)
    negated: Dont
    language: pt
    examples:
      - (apanha|apanhe|apanhar|apanhes|recolhe|colhe|junta|buscar|arranja) [me] {count} {item}
      - (pega|pegue|pegar|corta|corte|cortar) [me] {count} {item}
  dar:
    meaning: Give($count, $item)
    negated: Dont
    language: pt
    examples: ["(dá|dê|dar|passa|passe|traz|traga) me {count} {item}", "me (dá|dê|dar|passa|passe) {count} {item}"]
  construir:
    meaning: Build($thing)
    negated: Dont
    language: pt
    examples: ["(faz|faça|faças|fazer|constrói|construa|construir|acende|acenda|acender) [me] {thing}"]
  atacar: {meaning: Attack(any), negated: Dont, language: pt, examples: [(ataca|ataque|ataques|mata|mate)]}
  comer:
    meaning: Eat(food)
    negated: Dont
    language: pt
    match: clause
    examples: [(coma|comer), come (qualquer|alguma) coisa]
  ajudar: {meaning: Help, language: pt, match: clause, examples: ["(ajuda|ajude) [me]", me (ajuda|ajude), socorro]}

  como estás:
    meaning: HowAreYou
    chat: true
    language: pt
    priority: -2
    match: clause
    examples: ["como [você] (estás|está|vais|vai)", (tudo|estás) bem]
  o que fazes:
    meaning: WhatAreYouDoing
    chat: true
    language: pt
    priority: -2
    match: clause
    examples: ["[o] que [é que] [você] (estás|está|andas|tá) (a fazer|fazendo)", "[o] que fazes"]
  porquê: {meaning: Why, chat: true, language: pt, priority: -2, match: exact, examples: [porquê, por quê, para quê]}
  quem és:
    meaning: WhoAreYou
    chat: true
    language: pt
    priority: -2
    match: clause
    examples: ["quem (és|é) [tu|você]", como te chamas]
  elogio:
    meaning: Praise
    chat: true
    language: pt
    priority: -3
    match: clause
    examples: [bom trabalho, muito bem, boa]
  insulto:
    meaning: Insult
    chat: true
    language: pt
    priority: -3
    match: clause
    examples: ["[és|seu] [um|uma] (idiota|inútil|burro|estúpido)"]
  adeus:
    meaning: Farewell
    chat: true
    language: pt
    priority: -4
    match: exact
    examples: [(adeus|tchau|até logo|até amanhã)]
  obrigado:
    meaning: Thanks
    chat: true
    language: pt
    priority: -5
    match: exact
    examples: ["[muito] (obrigado|obrigada)", valeu]
  desculpa: {meaning: Sorry, chat: true, language: pt, priority: -5, match: exact, examples: [(desculpa|desculpe|perdão)]}
  olá:
    meaning: Greet
    chat: true
    language: pt
    priority: -6
    match: exact
    examples: [(olá|oi|bom dia|boa tarde|boa noite)]
