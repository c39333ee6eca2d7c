# The game's things: what players call them, beyond common/things, and what he calls them.
# A word that is not the game's own name for the thing has a `Means` in companion.yaml.
slots:
  game items:
    extends: item
    values:
      rope: [corda]
      boards: [board, plank, tábua]
      cutstone: [cut stone, stone brick, pedra cortada]
      nitre: [niter, saltpeter, salitre]
      charcoal: [carvão]
      ash: [ashes, cinza]
      pinecone: [pine cone, pinha]
      acorn: [birchnut, bolota]
      seeds: [seed, semente]
      petals: [petal, flower, flor, flores, pétala]
      cutreeds: [reed, cut reeds, junco]
      silk: [web, seda]
      spidergland: [spider gland, gland, glândula]
      monstermeat: [monster meat, carne de monstro]
      honey: [mel]
      poop: [manure, dung, estrume]
      ice: [gelo]
      gears: [gear, engrenagem, engrenagens]
      pigskin: [pig skin, pele de porco]
      beefalowool: [beefalo wool, lã]
      butterflywings: [butterfly wing, asa de borboleta]
      mushrooms: [mushroom, shroom, red cap, green cap, blue cap, red mushroom, green mushroom, blue mushroom, cogumelo]
      shovel: [spade, pá]
      hammer: [martelo]
      trap: [armadilha]
      backpack: [rucksack, mochila]
      armour: [armor, armadura]
      flowerhat: [garland, grinalda]
      spear: [weapon]
  game builds:
    extends: thing
    values:
      researchlab: [science machine, machine, máquina de ciência]
      researchlab2: [alchemy engine, alchemy machine, motor de alquimia]
      cookpot: [crock pot, crockpot, cooking pot, panela]
      icebox: [ice box, fridge, frigorífico, geladeira]
      meatrack: [drying rack, secadouro]
      lightning_rod: [lightning rod, para raios]
      rope: [corda]
      boards: [board, plank, tábua]
      shovel: [spade, pá]
      hammer: [martelo]
      backpack: [rucksack, mochila]
      armorwood: [log suit, armour, armor, armadura]
      armorgrass: [grass suit, fato de erva]
      flowerhat: [garland, grinalda]
      strawhat: [straw hat, chapéu de palha]
      earmuffshat: [earmuffs, tapa orelhas]
      heatrock: [thermal stone, pedra térmica]
      bugnet: [bug net, rede]
      fishingrod: [fishing rod, rod, cana de pesca]
      birdtrap: [bird trap]
      cutstone: [cut stone, pedra cortada]
      healingsalve: [healing salve, salve, pomada]
      umbrella: [guarda chuva]
      footballhat: [football helmet, helmet, capacete]
      winterhat: [winter hat, gorro]
      transistor: [electrical doodad, doodad]
      reviver: [telltale heart]
      minerhat: [miner hat]
      hambat: [ham bat]
  game creatures:
    extends: foe
    values:
      spider: [aranha]
      wolf: [lobo, cão, cães]
      pig: [porco]
      rabbit: [coelho]
      monster: [monstro]
      beefalo: [buffalo, cow, hairy cow, búfalo]
      bee: [abelha]
      frog: [sapo, rã]
      butterfly: [borboleta]
      tentacle: [tentáculo]
      tallbird: [tall bird, pernalta]
      merm: []
      mole: [moleworm, toupeira]
      perd: [gobbler, turkey, peru]
      leif: [treeguard, tree guard, guarda da floresta]
      deerclops: []
      koalefant: [elephant, koalefant tracks]
      crow: [bird, pássaro]
  game foods:
    extends: food
    values:
      berries: [baga, amora]
      carrots: [cenoura]
      meat: [carne]
      food: [comida]
      seeds: [seed, semente]
      honey: [mel]
      mushrooms: [mushroom, shroom, red cap, green cap, blue cap, red mushroom, green mushroom, blue mushroom, cogumelo]
  game places:
    extends: place
    values:
      spiderden: [spider den, spider nest, ninho de aranhas]
      pighouse: [pig house, pig village, casa de porco]
      pigking: [pig king, rei porco]
      rabbithole: [rabbit hole, burrow, toca]
      beehive: [bee hive, hive, colmeia]
      pond: [lago, charco]
      wormhole: [worm hole, hole with teeth, buraco de minhoca]
      multiplayer_portal: [portal, florid postern, spawn]

names:
  # What players ask for
  wood: {en: wood, pt: (/a) lenha}
  grass: {en: grass, pt: (/a) erva}
  stone: {en: stone, pt: (/a) pedra | pedras}
  gold: {en: gold, pt: (/o) ouro}
  carrots: {en: (a) carrot | carrots, pt: (uma/a) cenoura | cenouras}
  food: {en: food, pt: (/a) comida}
  mushrooms: {en: (a) mushroom | mushrooms, pt: (um/o) cogumelo | cogumelos}
  armour: {en: armour, pt: (uma/a) armadura | armaduras}
  everything: {en: (/) everything, pt: tudo}
  home: {en: camp, pt: (/o) acampamento}
  fire: {en: (a) fire | fires, pt: (uma/a) fogueira | fogueiras}
  chest: {en: (a) chest | chests, pt: (um/o) baú | baús}
  wall: {en: (a) wall | walls, pt: (um/o) muro | muros}
  shelter: {en: (a) shelter | shelters, pt: (um/o) abrigo | abrigos}
  wolf: {en: (a) hound | hounds, pt: (um/o) cão | cães}
  pig: {en: (a) pig | pigs, pt: (um/o) porco | porcos}
  monster: {en: (a) monster | monsters, pt: (um/o) monstro | monstros}
  any: {en: (an) enemy | enemies, pt: (um/o) inimigo | inimigos}

  # Materials
  log: {en: (a) log | logs, pt: (um/o) tronco | troncos}
  twigs: {en: (a) twig | twigs, pt: (um/o) galho | galhos}
  cutgrass: {en: grass, pt: (/a) erva | ervas}
  rocks: {en: (a) rock | rocks, pt: (uma/a) pedra | pedras}
  flint: {en: flint, pt: (/o) sílex}
  goldnugget: {en: (a) gold nugget | gold nuggets, pt: (uma/a) pepita de ouro | pepitas de ouro}
  rope: {en: (a) rope | ropes, pt: (uma/a) corda | cordas}
  boards: {en: (a) board | boards, pt: (uma/a) tábua | tábuas}
  cutstone: {en: cut stone, pt: (uma/a) pedra cortada | pedras cortadas}
  nitre: {en: nitre, pt: (/o) salitre}
  charcoal: {en: charcoal, pt: (/o) carvão}
  ash: {en: ash, pt: (/a) cinza | cinzas}
  pinecone: {en: (a) pine cone | pine cones, pt: (uma/a) pinha | pinhas}
  petals: {en: (a) petal | petals, pt: (uma/a) pétala | pétalas}
  cutreeds: {en: (a) reed | reeds, pt: (um/o) junco | juncos}
  silk: {en: silk, pt: (/a) seda}
  spidergland: {en: (a) spider gland | spider glands, pt: (uma/a) glândula | glândulas}
  poop: {en: manure, pt: (/o) estrume}
  ice: {en: ice, pt: (/o) gelo}
  gears: {en: (a) gear | gears, pt: (uma/a) engrenagem | engrenagens}
  pigskin: {en: (a) pig skin | pig skins, pt: (uma/a) pele de porco | peles de porco}
  beefalowool: {en: beefalo wool, pt: (/a) lã}

  # Food
  berries: {en: (a) berry | berries, pt: (uma/a) baga | bagas}
  berries_juicy: {en: (a) juicy berry | juicy berries, pt: (uma/a) baga sumarenta | bagas sumarentas}
  berries_cooked: {en: (a) roast berry | roast berries, pt: (uma/a) baga assada | bagas assadas}
  carrot: {en: (a) carrot | carrots, pt: (uma/a) cenoura | cenouras}
  carrot_cooked: {en: (a) roast carrot | roast carrots, pt: (uma/a) cenoura assada | cenouras assadas}
  seeds: {en: (a) seed | seeds, pt: (uma/a) semente | sementes}
  acorn: {en: (a) birchnut | birchnuts, pt: (uma/a) bolota | bolotas}
  acorn_cooked: {en: (a) roast birchnut | roast birchnuts, pt: (uma/a) bolota assada | bolotas assadas}
  meat: {en: meat, pt: (/a) carne}
  cookedmeat: {en: cooked meat, pt: (/a) carne assada}
  smallmeat: {en: (a) morsel | morsels, pt: (um/o) naco de carne | nacos de carne}
  cookedsmallmeat: {en: (a) cooked morsel | cooked morsels, pt: (um/o) naco assado | nacos assados}
  drumstick: {en: (a) drumstick | drumsticks, pt: (uma/a) coxa | coxas}
  drumstick_cooked: {en: (a) fried drumstick | fried drumsticks, pt: (uma/a) coxa frita | coxas fritas}
  monstermeat: {en: monster meat, pt: (/a) carne de monstro}
  honey: {en: honey, pt: (/o) mel}
  butterflywings: {en: (a) butterfly wing | butterfly wings, pt: (uma/a) asa de borboleta | asas de borboleta}
  red_cap: {en: (a) red cap | red caps, pt: (um/o) cogumelo vermelho | cogumelos vermelhos}
  green_cap: {en: (a) green cap | green caps, pt: (um/o) cogumelo verde | cogumelos verdes}
  green_cap_cooked: {en: (a) cooked green cap | cooked green caps, pt: (um/o) cogumelo assado | cogumelos assados}
  blue_cap: {en: (a) blue cap | blue caps, pt: (um/o) cogumelo azul | cogumelos azuis}
  spoiled_food: {en: rot, pt: (/a) comida podre}

  # Tools and clothes
  axe: {en: (an) axe | axes, pt: (um/o) machado | machados}
  pickaxe: {en: (a) pickaxe | pickaxes, pt: (uma/a) picareta | picaretas}
  shovel: {en: (a) shovel | shovels, pt: (uma/a) pá | pás}
  hammer: {en: (a) hammer | hammers, pt: (um/o) martelo | martelos}
  spear: {en: (a) spear | spears, pt: (uma/a) lança | lanças}
  torch: {en: (a) torch | torches, pt: (uma/a) tocha | tochas}
  trap: {en: (a) trap | traps, pt: (uma/a) armadilha | armadilhas}
  birdtrap: {en: (a) bird trap | bird traps, pt: (uma/a) armadilha de pássaros | armadilhas de pássaros}
  bugnet: {en: (a) bug net | bug nets, pt: (uma/a) rede | redes}
  fishingrod: {en: (a) fishing rod | fishing rods, pt: (uma/a) cana de pesca | canas de pesca}
  heatrock: {en: (a) thermal stone | thermal stones, pt: (uma/a) pedra térmica | pedras térmicas}
  backpack: {en: (a) backpack | backpacks, pt: (uma/a) mochila | mochilas}
  armorwood: {en: (a) log suit | log suits, pt: (uma/a) armadura de madeira | armaduras de madeira}
  armorgrass: {en: (a) grass suit | grass suits, pt: (um/o) fato de erva | fatos de erva}
  flowerhat: {en: (a) garland | garlands, pt: (uma/a) grinalda | grinaldas}
  strawhat: {en: (a) straw hat | straw hats, pt: (um/o) chapéu de palha | chapéus de palha}
  healingsalve: {en: (a) healing salve | healing salves, pt: (uma/a) pomada | pomadas}
  umbrella: {en: (an) umbrella | umbrellas, pt: (um/o) guarda-chuva | guarda-chuvas}
  footballhat: {en: (a) football helmet | football helmets, pt: (um/o) capacete | capacetes}
  winterhat: {en: (a) winter hat | winter hats, pt: (um/o) gorro | gorros}
  transistor: {en: (an) electrical doodad | electrical doodads, pt: (uma/a) peça elétrica | peças elétricas}
  reviver: {en: (a) telltale heart | telltale hearts, pt: (um/o) coração | corações}
  minerhat: {en: (a) miner hat | miner hats, pt: (um/o) capacete de mineiro | capacetes de mineiro}
  fireflies: {en: fireflies, pt: pirilampos}
  hambat: {en: (a) ham bat | ham bats, pt: (uma/a) moca de presunto | mocas de presunto}
  earmuffshat: {en: (a) pair of earmuffs | pairs of earmuffs, pt: (um/o) tapa-orelhas}

  # Structures and places
  campfire: {en: (a) campfire | campfires, pt: (uma/a) fogueira | fogueiras}
  firepit: {en: (a) fire pit | fire pits, pt: (uma/a) lareira | lareiras}
  treasurechest: {en: (a) chest | chests, pt: (um/o) baú | baús}
  researchlab: {en: (a) science machine | science machines, pt: (uma/a) máquina de ciência | máquinas de ciência}
  researchlab2: {en: (an) alchemy engine | alchemy engines, pt: (um/o) motor de alquimia | motores de alquimia}
  cookpot: {en: (a) crock pot | crock pots, pt: (uma/a) panela | panelas}
  icebox: {en: (an) ice box | ice boxes, pt: (um/o) frigorífico | frigoríficos}
  meatrack: {en: (a) drying rack | drying racks, pt: (um/o) secadouro | secadouros}
  lightning_rod: {en: (a) lightning rod | lightning rods, pt: (um/o) para-raios}
  spiderden: {en: (a) spider den | spider dens, pt: (um/o) ninho de aranhas | ninhos de aranhas}
  pighouse: {en: (a) pig house | pig houses, pt: (uma/a) casa de porco | casas de porco}
  pigking: {en: (the) Pig King, pt: (o/o) Rei Porco}
  rabbithole: {en: (a) rabbit hole | rabbit holes, pt: (uma/a) toca | tocas}
  beehive: {en: (a) beehive | beehives, pt: (uma/a) colmeia | colmeias}
  pond: {en: (a) pond | ponds, pt: (um/o) charco | charcos}
  wormhole: {en: (a) wormhole | wormholes, pt: (um/o) buraco de minhoca | buracos de minhoca}
  multiplayer_portal: {en: (the) portal, pt: (o/o) portal}

  # What grows or lies about
  evergreen: {en: (a) pine | pines, pt: (um/o) pinheiro | pinheiros}
  evergreen_sparse: {en: (a) pine | pines, pt: (um/o) pinheiro | pinheiros}
  deciduoustree: {en: (a) birchnut tree | birchnut trees, pt: (uma/a) bétula | bétulas}
  twiggytree: {en: (a) twiggy tree | twiggy trees, pt: (uma/a) árvore de galhos | árvores de galhos}
  sapling: {en: (a) sapling | saplings, pt: (um/o) rebento | rebentos}
  berrybush: {en: (a) berry bush | berry bushes, pt: (um/o) arbusto de bagas | arbustos de bagas}
  berrybush2: {en: (a) berry bush | berry bushes, pt: (um/o) arbusto de bagas | arbustos de bagas}
  carrot_planted: {en: (a) carrot | carrots, pt: (uma/a) cenoura | cenouras}
  flower: {en: (a) flower | flowers, pt: (uma/a) flor | flores}
  rock1: {en: (a) boulder | boulders, pt: (uma/a) rocha | rochas}
  rock2: {en: (a) gold boulder | gold boulders, pt: (uma/a) rocha com ouro | rochas com ouro}
  rock_flintless: {en: (a) boulder | boulders, pt: (uma/a) rocha | rochas}

  # Creatures
  spider: {en: (a) spider | spiders, pt: (uma/a) aranha | aranhas}
  spider_warrior: {en: (a) spider warrior | spider warriors, pt: (uma/a) aranha guerreira | aranhas guerreiras}
  hound: {en: (a) hound | hounds, pt: (um/o) cão | cães}
  pigman: {en: (a) pig | pigs, pt: (um/o) porco | porcos}
  rabbit: {en: (a) rabbit | rabbits, pt: (um/o) coelho | coelhos}
  beefalo: {en: (a) beefalo, pt: (um/o) búfalo | búfalos}
  bee: {en: (a) bee | bees, pt: (uma/a) abelha | abelhas}
  killerbee: {en: (a) killer bee | killer bees, pt: (uma/a) abelha assassina | abelhas assassinas}
  frog: {en: (a) frog | frogs, pt: (um/o) sapo | sapos}
  butterfly: {en: (a) butterfly | butterflies, pt: (uma/a) borboleta | borboletas}
  tentacle: {en: (a) tentacle | tentacles, pt: (um/o) tentáculo | tentáculos}
  tallbird: {en: (a) tallbird | tallbirds, pt: (uma/a) pernalta | pernaltas}
  merm: {en: (a) merm | merms, pt: (um/o) homem-peixe | homens-peixe}
  mole: {en: (a) moleworm | moleworms, pt: (uma/a) toupeira | toupeiras}
  perd: {en: (a) gobbler | gobblers, pt: (um/o) peru | perus}
  leif: {en: (a) treeguard | treeguards, pt: (um/o) guarda da floresta | guardas da floresta}
  koalefant: {en: (a) koalefant | koalefants, pt: (um/o) coalefante | coalefantes}
  crow: {en: (a) bird | birds, pt: (um/o) pássaro | pássaros}
  deerclops: {en: (a) Deerclops, pt: (um/o) Deerclops}
