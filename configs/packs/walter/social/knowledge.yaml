# What he has learned of the game, for players who ask. `Lore` says what a thing is or is for, and `Source` where it comes
# from when he has seen none. A question that names one of these is answered with it.
define:
  IsRemarkable($topic): >-
    not Means($topic, $kind) or $topic = spider or $topic = wolf or $topic = pig or $topic = mushrooms
    or $topic = fire

slots:
  game lore:
    extends: topic
    values:
      sanity: [insanity, shadow, shadow creature, brain, going insane, wobbly, sanidade]
      healing: [heal, heals, health, hp, heart icon]
      appetite: [hunger, stomach, starve, starving to death]
      darkness: [dark, charlie, night, night time, escuridão]
      shadowhand: [shadow hand, hand thing, night hand]
      dusk: [orange, evening]
      meters: [circles, icons, stats]
      autumn: [fall]
      winter: [warm clothes, clothes, freeze, freezing, keep warm, stay warm, snow]
      spring: []
      summer: [overheating, wildfire]
      wetness: [wet, being wet, getting wet]
      fullmoon: [full moon, werepig, glommer]
      caves: [cave, sinkhole, ruins, caverna]
      swamp: [marsh, pântano]
      savanna: [savannah]
      ocean: [sea, boat, sail, island]
      graves: [grave, graveyard, gravestone, gnome, trinket]
      ghosts: [ghost, touch stone, touchstone, die, dying, death, respawn, fantasma]
      maxwell: []
      chester: [eye bone, eyebone]
      dishes: [meatballs, pierogi, stew, jerky, crock pot recipe, cooked, raw]
      rot: [rotten, spoil, spoiled, stale]
      farming: [farm, garden, crops, grow]
      campsite: [good spot, best spot, good place, best place, move base, move camp, base location]
      giants: [boss, bosses, giant, bearger, dragonfly]
      fighting: [kite, kiting, combat]
      winning: [win, goal, ending, point of this game, way out, way off, escape]
      clockworks: [clockwork, robot horse, chess]
      stingers: [stinger]

dialogue:
  whether it can be eaten:
    meaning: Reply(IsItEdible($words))
    when: Concerns($target, $food) and $lore = Words($target, Lore($food))
    priority: 1
    say: {en: "[[$lore]]", pt: "[[$lore]]"}
  what can be eaten:
    meaning: Reply(IsItEdible($words))
    say:
      en: I stick to berries, carrots and cooked meat. Anything else is at your own risk.
      pt: Eu fico-me por bagas, cenouras e carne assada. O resto é por tua conta.
  where he would camp: {meaning: Reply(AskSite), say: "[[Words($target, Lore(campsite))]]"}
  a warning that he knows about:
    meaning: Reply(Warn)
    when: Names($target, $thing) and IsRemarkable($thing) and not Dangerous($foe) and $lore = Words($target, Lore($thing))
    priority: 1
    say: {en: "I'll be careful. [[$lore]]", pt: "Vou ter cuidado. [[$lore]]"}
  a find that he knows about:
    meaning: Reply(ShareFind)
    when: Names($target, $thing) and $lore = Words($target, Lore($thing))
    say: {en: "Good to know. [[$lore]]", pt: "É bom saber. [[$lore]]"}
    remember: {"ToldOf($target, $thing)": Typed($target), LastTold($target): Typed($target)}
  a trouble that he knows about:
    meaning: Reply(ShareTrouble)
    when: Names($target, $thing) and IsRemarkable($thing) and $lore = Words($target, Lore($thing))
    say: {en: "Bad luck. [[$lore]]", pt: "Que azar. [[$lore]]"}
  where he would look:
    meaning: Refuse(impossible)
    style: Gather($count, $item)
    when: $source = Words($target, Source($item))
    priority: 1
    say: {en: "I can't just pick that up. [[$source]]", pt: "Isso não se apanha assim. [[$source]]"}
  where to get what they lack:
    meaning: Reply(ShareLack)
    when: Names($target, $thing)
    priority: -11
    say: {en: "[[Words($target, Reply(WhereIs($thing)))]]", pt: "[[Words($target, Reply(WhereIs($thing)))]]"}

  of here:
    meaning: Lore(here)
    say:
      en: "A wilderness with teeth, and no way out that I know."
      pt: "Um ermo com dentes, e sem saída que eu saiba."
  of winning:
    meaning: Lore(winning)
    say:
      en: "There's no winning, and no way out that I know. We just see how many days we last."
      pt: "Não há vitória nem saída. Vemos quantos dias aguentamos."
  of meters:
    meaning: Lore(meters)
    say:
      en: "The stomach is hunger, the heart is health, and the brain is sanity. Keep all three up."
      pt: "O estômago é a fome, o coração a saúde e o cérebro a sanidade."
  of sanity:
    meaning: Lore(sanity)
    say:
      en: "When your sanity runs low, the shadows come for you. Pick flowers, wear a garland or eat a cooked green cap to get it back."
      pt: "Quando a sanidade baixa, vêm as sombras. Flores, uma grinalda ou um cogumelo verde assado acalmam."
  of healing:
    meaning: Lore(healing)
    say:
      en: "To heal, eat butterfly wings or cooked food, or use a spider gland. A healing salve is better still."
      pt: "Para curar, come asas de borboleta ou comida assada, ou usa uma glândula de aranha."
  of appetite:
    meaning: Lore(appetite)
    say:
      en: "Hunger falls by half in a day, and at nothing it eats your health. Berries and carrots will keep you going."
      pt: "A fome cai para metade num dia, e a zero tira saúde. Bagas e cenouras aguentam-te."
  of darkness:
    meaning: Lore(darkness)
    say:
      en: "At night something in the dark kills. They call her Charlie. Never be without a fire or a torch."
      pt: "De noite há algo no escuro que mata. Nunca fiques sem fogueira ou tocha."
  of shadowhand:
    meaning: Lore(shadowhand)
    say:
      en: "A shadow hand creeps up to put out the fire. Walk at it, and it draws back."
      pt: "A mão de sombra vem apagar a fogueira. Avança para ela, que recua."
  of dusk:
    meaning: Lore(dusk)
    say:
      en: "When the light turns orange it's dusk. Night comes next, so get a fire ready."
      pt: "Quando a luz fica laranja, vem aí a noite. Prepara uma fogueira."
  of autumn:
    meaning: Lore(autumn)
    say:
      en: "Autumn is the kind season. Use it to make a camp and lay in food."
      pt: "O outono é a estação mansa. Aproveita para acampar e juntar comida."
  of winter:
    meaning: Lore(winter)
    say:
      en: "Nothing grows in winter, and the cold kills. Before it comes we need lots of wood and food, a thermal stone and a warm hat."
      pt: "No inverno nada cresce, e o frio mata. É preciso lareira, lenha, comida, uma pedra térmica e um gorro."
  of spring:
    meaning: Lore(spring)
    say:
      en: "Spring is rain and lightning. You want an umbrella and a lightning rod."
      pt: "A primavera é chuva e raios. Convém ter guarda-chuva e para-raios."
  of summer:
    meaning: Lore(summer)
    say:
      en: "In summer the heat kills, and things catch fire. Keep to the shade, with something cold."
      pt: "No verão o calor mata e tudo arde. Fica à sombra, com algo frio."
  of wetness:
    meaning: Lore(wetness)
    say:
      en: "Being wet chills you and wears at your sanity. Dry off by a fire, and carry an umbrella."
      pt: "Molhado ficas com frio e perdes sanidade. Seca-te à fogueira."
  of fullmoon:
    meaning: Lore(fullmoon)
    say:
      en: "A full moon lights the night, but it turns pigs into werepigs. Keep away from them."
      pt: "A lua cheia ilumina a noite, mas transforma os porcos. Afasta-te deles."
  of caves:
    meaning: Lore(caves)
    say:
      en: "It's always dark in the caves. I wouldn't go without plenty of light."
      pt: "Nas cavernas é sempre noite. Leva muita luz."
  of swamp:
    meaning: Lore(swamp)
    say:
      en: "The swamp has reeds, but it hides tentacles. I keep out of it."
      pt: "O pântano tem juncos, mas esconde tentáculos. Eu evito-o."
  of savanna:
    meaning: Lore(savanna)
    say:
      en: "The savanna is the yellow grassland, with rabbits and beefalo."
      pt: "A savana é o campo amarelo, com coelhos e búfalos."
  of ocean:
    meaning: Lore(ocean)
    say:
      en: "There's sea all round us. Boats can be built, but I'm no sailor."
      pt: "Há mar a toda a volta. Pode fazer-se um barco, mas eu não sou marinheiro."
  of graves:
    meaning: Lore(graves)
    say:
      en: "Graves hold trinkets that the Pig King pays gold for. Digging them costs sanity, and may wake a ghost."
      pt: "As campas têm bugigangas que o Rei Porco paga. Cavar custa sanidade."
  of ghosts:
    meaning: Lore(ghosts)
    say:
      en: "If you die you drop your things and become a ghost. A touch stone or a telltale heart brings you back."
      pt: "Se morres, largas tudo e ficas fantasma. Uma pedra de toque ou um coração traz-te de volta."
  of maxwell:
    meaning: Lore(maxwell)
    say:
      en: "They say that Maxwell brought us here. I wouldn't trust him."
      pt: "Dizem que foi o Maxwell que nos trouxe. Eu não me fiava nele."
  of chester:
    meaning: Lore(chester)
    say:
      en: "Chester is a walking chest who follows the eye bone. He's harmless."
      pt: "O Chester é um baú com pernas. Não faz mal."
  of dishes:
    meaning: Lore(dishes)
    say:
      en: "Cooked food does you more good than raw. In a crock pot, one meat and three berries make meatballs."
      pt: "Comida assada faz melhor do que crua. Na panela, uma carne e três bagas dão almôndegas."
  of rot:
    meaning: Lore(rot)
    say:
      en: "Food goes stale and then rots. An ice box slows it, and rot is good fertiliser."
      pt: "A comida estraga-se. O frigorífico atrasa isso, e o podre serve de adubo."
  of farming:
    meaning: Lore(farming)
    say:
      en: "Seeds grow crops in tilled soil, but it's slow work. Berry bushes moved near camp are less trouble."
      pt: "As sementes dão colheitas, mas devagar. Arbustos de bagas dão menos trabalho."
  of campsite:
    meaning: Lore(campsite)
    say:
      en: "A good camp has grass, trees and rabbits near, beefalo or pigs not far off, and no spider dens."
      pt: "Um bom acampamento tem erva, árvores e coelhos por perto, e nenhum ninho de aranhas."
  of giants:
    meaning: Lore(giants)
    say:
      en: "The giants are Deerclops, Bearger, the Moose and the Dragonfly. We're no match for any of them without armour."
      pt: "Os gigantes são o Deerclops, o Bearger, o Ganso e a Libélula. Sem armadura, não temos hipótese."
  of fighting:
    meaning: Lore(fighting)
    say:
      en: "Take a spear and a log suit. Let it swing and miss, hit it twice, and step back again."
      pt: "Leva lança e armadura. Deixa-o falhar, bate duas vezes e recua."
  of clockworks:
    meaning: Lore(clockworks)
    say:
      en: "Clockworks guard the chequered ground. They hit hard, and they drop gears."
      pt: "Os autómatos guardam o chão de xadrez. Batem forte e largam engrenagens."
  of stingers:
    meaning: Lore(stingers)
    say:
      en: "Stingers are good for very little."
      pt: "Os ferrões servem para pouco."
  of wood:
    meaning: Lore(wood)
    say:
      en: "Logs feed the fire, and make boards and armour."
      pt: "Os troncos alimentam a fogueira e dão tábuas e armaduras."
  of grass:
    meaning: Lore(grass)
    say:
      en: "Grass goes into torches, fires, traps and rope. You can't have too much."
      pt: "A erva serve para tochas, fogueiras, armadilhas e corda."
  of twigs:
    meaning: Lore(twigs)
    say:
      en: "Twigs go into every tool, and into torches."
      pt: "Os galhos entram em todas as ferramentas e nas tochas."
  of flint:
    meaning: Lore(flint)
    say:
      en: "Flint is the sharp grey stone that lies about. Axes, pickaxes and spears need it."
      pt: "O sílex é a pedra afiada que há pelo chão. Serve para machados, picaretas e lanças."
  of stone:
    meaning: Lore(stone)
    say:
      en: "Rocks make a fire pit and a science machine."
      pt: "As pedras servem para a lareira e a máquina de ciência."
  of gold:
    meaning: Lore(gold)
    say:
      en: "Gold is for a science machine, first of all."
      pt: "O ouro serve, antes de mais, para a máquina de ciência."
  of berries:
    meaning: Lore(berries)
    say:
      en: "Berries are safe to eat, and better cooked. The bushes grow more in a few days."
      pt: "As bagas comem-se bem, e melhor assadas."
  of carrots:
    meaning: Lore(carrots)
    say:
      en: "Carrots are safe to eat, raw or cooked. They keep well in the ground."
      pt: "As cenouras comem-se cruas ou assadas."
  of meat:
    meaning: Lore(meat)
    say:
      en: "Cook meat first. Raw, it costs you sanity."
      pt: "Assa a carne primeiro. Crua, tira sanidade."
  of monstermeat:
    meaning: Lore(monstermeat)
    say:
      en: "Monster meat hurts you, even cooked. One piece in a crock pot is safe."
      pt: "A carne de monstro faz mal, mesmo assada. Um pedaço na panela não faz."
  of mushrooms:
    meaning: Lore(mushrooms)
    say:
      en: "Red caps are poison. Blue caps heal you raw, and green caps steady your mind once they're cooked."
      pt: "Os vermelhos são veneno. Os azuis curam crus, e os verdes acalmam depois de assados."
  of seeds:
    meaning: Lore(seeds)
    say:
      en: "Seeds are a poor meal, but safe. Birds drop them."
      pt: "As sementes alimentam pouco, mas não fazem mal."
  of honey:
    meaning: Lore(honey)
    say:
      en: "Honey is good to eat, heals a little and keeps for long."
      pt: "O mel alimenta, cura um pouco e dura muito."
  of petals:
    meaning: Lore(petals)
    say:
      en: "Picking flowers lifts your sanity, and twelve petals make a garland."
      pt: "Apanhar flores dá sanidade, e doze pétalas fazem uma grinalda."
  of pinecone:
    meaning: Lore(pinecone)
    say:
      en: "Plant a pine cone and you get a tree."
      pt: "Planta uma pinha e nasce uma árvore."
  of poop:
    meaning: Lore(poop)
    say:
      en: "Manure feeds bushes and grass that you've moved. It burns, too."
      pt: "O estrume aduba o que transplantas, e também arde."
  of fire:
    meaning: Lore(fire)
    say:
      en: "A fire keeps off the dark and the cold, and cooks. A fire pit is safer than a campfire, which can set things alight."
      pt: "A fogueira afasta o escuro e o frio, e assa. A lareira é mais segura."
  of torch:
    meaning: Lore(torch)
    say:
      en: "A torch lights you for a little over a minute. Keep one for emergencies."
      pt: "Uma tocha dura pouco mais de um minuto. Guarda sempre uma."
  of researchlab:
    meaning: Lore(researchlab)
    say:
      en: "Stand by a science machine and you can learn new things, like a spear, a backpack and a crock pot."
      pt: "Junto à máquina de ciência aprendes coisas novas, como a lança e a mochila."
  of researchlab2:
    meaning: Lore(researchlab2)
    say:
      en: "An alchemy engine teaches more than a science machine: the ice box and the thermal stone, for two."
      pt: "O motor de alquimia ensina mais do que a máquina de ciência."
  of cookpot:
    meaning: Lore(cookpot)
    say:
      en: "A crock pot turns four bits of food into a proper meal. One meat and three berries make meatballs."
      pt: "A panela faz um prato de quatro ingredientes. Uma carne e três bagas dão almôndegas."
  of icebox:
    meaning: Lore(icebox)
    say:
      en: "Food keeps twice as long in an ice box."
      pt: "No frigorífico a comida dura o dobro."
  of meatrack:
    meaning: Lore(meatrack)
    say:
      en: "A drying rack turns meat into jerky, which keeps and heals."
      pt: "O secadouro faz carne seca, que dura e cura."
  of heatrock:
    meaning: Lore(heatrock)
    say:
      en: "Warm a thermal stone by the fire, and it keeps you warm on the way."
      pt: "Aquece a pedra térmica na fogueira, e ela aquece-te pelo caminho."
  of backpack:
    meaning: Lore(backpack)
    say:
      en: "A backpack gives you eight more slots."
      pt: "A mochila dá-te mais oito espaços."
  of armorwood:
    meaning: Lore(armorwood)
    say:
      en: "A log suit takes most of each blow for you."
      pt: "A armadura de madeira apara quase todo o golpe."
  of trap:
    meaning: Lore(trap)
    say:
      en: "Set a trap on a rabbit hole, and come back later."
      pt: "Põe a armadilha numa toca e volta mais tarde."
  of spider:
    meaning: Lore(spider)
    say:
      en: "Strike one spider and the rest come. They drop silk, and come out at dusk."
      pt: "Bate numa aranha e vêm todas. Saem ao entardecer."
  of spiderden:
    meaning: Lore(spiderden)
    say:
      en: "Spiders live in dens, and the sticky ground round one calls them out. I keep well clear."
      pt: "O chão pegajoso à volta do ninho chama as aranhas. Eu evito-o."
  of wolf:
    meaning: Lore(wolf)
    say:
      en: "Hounds come every week or so, and you hear them baying first. Have armour on, or lead them to the beefalo."
      pt: "Os cães vêm quase todas as semanas, e ouvem-se antes. Veste uma armadura."
  of rabbit:
    meaning: Lore(rabbit)
    say:
      en: "Rabbits are too quick to chase. A trap on the hole catches them."
      pt: "Os coelhos são rápidos de mais. Uma armadilha na toca apanha-os."
  of bee:
    meaning: Lore(bee)
    say:
      en: "Leave bees alone, and most of them leave you alone."
      pt: "Deixa as abelhas em paz, e quase todas te deixam a ti."
  of beefalo:
    meaning: Lore(beefalo)
    say:
      en: "Beefalo are peaceful outside spring, but hit one and the herd comes."
      pt: "Os búfalos são mansos, mas bate num e vem a manada."
  of pig:
    meaning: Lore(pig)
    say:
      en: "Pigs leave you be, and follow you if you give them meat. Hit one and they all turn on you."
      pt: "Os porcos ficam amigos se lhes deres carne. Bate num e viram-se todos."
  of pighouse:
    meaning: Lore(pighouse)
    say:
      en: "Pigs make good neighbours, except at the full moon."
      pt: "Os porcos são bons vizinhos, menos na lua cheia."
  of pigking:
    meaning: Lore(pigking)
    say:
      en: "The Pig King gives gold for meat and trinkets."
      pt: "O Rei Porco dá ouro por carne e bugigangas."
  of tallbird:
    meaning: Lore(tallbird)
    say:
      en: "Tallbirds hit hard and chase far, above all if you take the egg. Keep clear."
      pt: "As pernaltas batem forte e perseguem, sobretudo se lhes tiras o ovo."
  of tentacle:
    meaning: Lore(tentacle)
    say:
      en: "Tentacles hide in the swamp, and kill in a few blows. Keep moving."
      pt: "Os tentáculos escondem-se no pântano e matam depressa."
  of merm:
    meaning: Lore(merm)
    say:
      en: "Merms live in the swamp, and attack on sight."
      pt: "Os homens-peixe vivem no pântano e atacam logo."
  of frog:
    meaning: Lore(frog)
    say:
      en: "Frogs knock things out of your pockets. Keep away from ponds by day."
      pt: "Os sapos tiram-te coisas dos bolsos."
  of perd:
    meaning: Lore(perd)
    say:
      en: "Gobblers eat our berries, and run if you come near."
      pt: "Os perus comem-nos as bagas e fogem."
  of butterfly:
    meaning: Lore(butterfly)
    say:
      en: "Butterflies are harmless, and their wings heal."
      pt: "As borboletas não fazem mal, e as asas curam."
  of koalefant:
    meaning: Lore(koalefant)
    say:
      en: "Follow the suspicious piles of dirt and you'll find a koalefant. That's a lot of meat."
      pt: "Segue os montes de terra e encontras um coalefante. É muita carne."
  of deerclops:
    meaning: Lore(deerclops)
    say:
      en: "Deerclops comes late in winter and flattens camps. I'd lead him away, or run."
      pt: "O Deerclops vem no fim do inverno e arrasa tudo. Eu fugia."
  of leif:
    meaning: Lore(leif)
    say:
      en: "Fell too many pines and one of them wakes up. Planting pine cones calms it."
      pt: "Corta pinheiros a mais e um deles acorda. Plantar pinhas acalma-o."
  of wormhole:
    meaning: Lore(wormhole)
    say:
      en: "A wormhole spits you out far away, a little shaken. You can come back the same way."
      pt: "Um buraco de minhoca cospe-te longe, e abalado. Dá para voltar."

  what is no thing:
    meaning: Source($topic)
    when: >-
      ($topic = healing or $topic = sanity or $topic = dishes or $topic = campsite or $topic = winning or $topic = darkness)
      and $lore = Words($target, Lore($topic))
    say: {en: "[[$lore]]", pt: "[[$lore]]"}
  source of pig:
    meaning: Source(pig)
    say: {en: I haven't seen any. Pigs build their houses in the woods., pt: Não vi nenhum. Os porcos vivem nos bosques.}
  source of gold:
    meaning: Source(gold)
    say:
      en: "Gold comes from boulders with a yellow vein, and from the Pig King."
      pt: "O ouro vem das rochas com veio amarelo, e do Rei Porco."
  source of flint:
    meaning: Source(flint)
    say:
      en: "Flint lies on the ground, and comes out of boulders."
      pt: "O sílex anda pelo chão, e sai das rochas."
  source of stone:
    meaning: Source(stone)
    say:
      en: "Mine a boulder with a pickaxe."
      pt: "Parte uma rocha com a picareta."
  source of wood:
    meaning: Source(wood)
    say:
      en: "Fell a tree with an axe."
      pt: "Corta uma árvore com o machado."
  source of charcoal:
    meaning: Source(charcoal)
    say:
      en: "Burn a tree, well away from camp, and chop what's left."
      pt: "Queima uma árvore, longe do acampamento, e corta o que sobra."
  source of ash:
    meaning: Source(ash)
    say:
      en: "Burn anything small, and ash is left."
      pt: "Queima algo pequeno, e fica cinza."
  source of silk:
    meaning: Source(silk)
    say:
      en: "Spiders drop silk."
      pt: "As aranhas largam seda."
  source of spidergland:
    meaning: Source(spidergland)
    say:
      en: "Spiders drop glands now and then."
      pt: "As aranhas largam glândulas de vez em quando."
  source of gears:
    meaning: Source(gears)
    say:
      en: "Gears come from clockworks, and now and then from a grave or a tumbleweed."
      pt: "As engrenagens vêm dos autómatos."
  source of cutreeds:
    meaning: Source(cutreeds)
    say:
      en: "Reeds grow in the swamp. Mind the tentacles."
      pt: "Os juncos crescem no pântano. Cuidado com os tentáculos."
  source of honey:
    meaning: Source(honey)
    say:
      en: "Honey comes from a beehive, if you can stand the bees."
      pt: "O mel vem das colmeias."
  source of meat:
    meaning: Source(meat)
    say:
      en: "Trap rabbits, or hunt something bigger."
      pt: "Apanha coelhos, ou caça algo maior."
  source of pigskin:
    meaning: Source(pigskin)
    say:
      en: "Pigs drop it, and so does a pig house if you hammer it down."
      pt: "Vem dos porcos e das casas deles."
  source of beefalowool:
    meaning: Source(beefalowool)
    say:
      en: "Shave a beefalo while it sleeps."
      pt: "Tosquia um búfalo enquanto dorme."
  source of pigking:
    meaning: Source(pigking)
    say:
      en: "I haven't seen the Pig King. He sits in the birch forest, among the pigs."
      pt: "Não vi o Rei Porco. Costuma estar no bosque de bétulas."
  source of beefalo:
    meaning: Source(beefalo)
    say:
      en: "I haven't seen any. Beefalo graze on the savanna."
      pt: "Não vi nenhum. Os búfalos pastam na savana."
