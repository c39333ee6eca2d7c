# His words for caring.yaml, and for the reasons and things of the four seasons.
dialogue:
  a heart is coming:
    meaning: Console(coming)
    say: {en: "Stay where you are, I'm bringing you a heart.", pt: "Fica onde estás, vou levar-te um coração."}
  no gland:
    meaning: Console(gland)
    say:
      en: I could make you a heart if I had a spider gland. I'll look out for one.
      pt: Fazia-te um coração se tivesse uma glândula de aranha. Vou estar alerta.
  too hurt for a heart:
    meaning: Console(hurt)
    say: {en: I'm too hurt to make you a heart just now., pt: Dói-me demasiado para te fazer um coração agora.}
  have some food:
    meaning: OfferFood
    say: {en: "You're starving. Here, eat this.", pt: "Estás a morrer de fome. Toma, come isto."}
  welcome back:
    meaning: WelcomeBack
    say: {en: "Back from the caves! I'll come and find you.", pt: "De volta das cavernas! Eu vou ter contigo."}
  night is coming:
    meaning: Forewarn(night)
    say: {en: "It will be dark soon. Have you a light?", pt: "Está quase a escurecer. Tens luz?"}
  winter is coming:
    meaning: Forewarn(After(autumn))
    say:
      en: Winter is nearly here. Lay in food and wood, and something warm.
      pt: O inverno está a chegar. Junta comida, lenha e um agasalho.
  spring is coming:
    meaning: Forewarn(After(winter))
    say:
      en: Spring is nearly here, with its rain and lightning. Find something to keep dry.
      pt: A primavera está a chegar, com chuva e trovoada. Arranja com que te abrigar.
  summer is coming:
    meaning: Forewarn(After(spring))
    say:
      en: Summer is nearly here. Mine nitre for a cold fire, or the heat will kill you.
      pt: O verão está a chegar. Junta salitre para uma fogueira fria, ou o calor mata-te.
  autumn is coming:
    meaning: Forewarn(After(summer))
    say: {en: Autumn is nearly here. The worst is over., pt: O outono está a chegar. O pior já passou.}

  for reviving: {meaning: Because(reviving), say: {en: Nobody should stay a ghost., pt: Ninguém deve ficar fantasma.}}
  for stoking: {meaning: Because(stoking), say: {en: That fire mustn't go out., pt: Aquela fogueira não se pode apagar.}}
  for feeding: {meaning: Because(feeding), say: {en: Someone is starving., pt: Há alguém a morrer de fome.}}
  for meeting: {meaning: Because(meeting), say: {en: A friend is back from the caves., pt: Alguém voltou das cavernas.}}
  for heat: {meaning: Because(heat), say: {en: This heat would kill me., pt: Este calor dá cabo de mim.}}
  for rain: {meaning: Because(rain), say: {en: I'd like to stay dry., pt: Não me quero molhar.}}
  for bracing: {meaning: Because(bracing), say: {en: Something may be on me any moment., pt: Podem atacar a qualquer momento.}}
  for cooking: {meaning: Because(cooking), say: {en: Food goes further that way., pt: Assim a comida rende mais.}}
  for replanting:
    meaning: Because(replanting)
    say: {en: I plant a tree for each that I fell., pt: Planto uma árvore por cada uma que corto.}

names:
  coldfire: {en: (an) endothermic fire | endothermic fires, pt: (uma/a) fogueira fria | fogueiras frias}
  coldfirepit: {en: (an) endothermic fire pit | endothermic fire pits, pt: (um/o) braseiro frio | braseiros frios}
  grass_umbrella: {en: (a) parasol | parasols, pt: (uma/a) sombrinha | sombrinhas}
  meatballs: {en: (a) plate of meatballs | plates of meatballs, pt: (um/o) prato de almôndegas | pratos de almôndegas}
  jammypreserves: {en: jam, pt: (/a) compota}
  smallmeat_dried: {en: small jerky, pt: (/a) carne seca miúda}
  meat_dried: {en: jerky, pt: (/a) carne seca}
  froglegs: {en: (a) pair of frog legs | pairs of frog legs, pt: (uma/a) perna de rã | pernas de rã}
  twiggy_nut: {en: (a) twiggy cone | twiggy cones, pt: (uma/a) pinha de galhos | pinhas de galhos}
