# What things take, for telling. He goes in search only of what `Takes` lists.
define:
  NeedsPart($recipe, $kind, $count): Takes($recipe, $kind) = $count or Ingredient($recipe, $kind) = $count and not Takes($recipe, *) > 0
  ShortOf($recipe, $kind, $short): NeedsPart($recipe, $kind, $count) and $short = $count - Carried($kind) and $short > 0
  Ingredient(researchlab, goldnugget): 1
  Ingredient(researchlab, log): 4
  Ingredient(researchlab, rocks): 4
  Ingredient(researchlab2, boards): 4
  Ingredient(researchlab2, cutstone): 2
  Ingredient(researchlab2, transistor): 2
  Ingredient(cookpot, cutstone): 3
  Ingredient(cookpot, charcoal): 6
  Ingredient(cookpot, twigs): 6
  Ingredient(icebox, goldnugget): 2
  Ingredient(icebox, gears): 1
  Ingredient(icebox, cutstone): 1
  Ingredient(meatrack, twigs): 3
  Ingredient(meatrack, charcoal): 2
  Ingredient(meatrack, rope): 3
  Ingredient(lightning_rod, goldnugget): 4
  Ingredient(lightning_rod, cutstone): 1
  Ingredient(treasurechest, boards): 3
  Ingredient(spear, twigs): 2
  Ingredient(spear, rope): 1
  Ingredient(spear, flint): 1
  Ingredient(hambat, pigskin): 1
  Ingredient(hambat, twigs): 2
  Ingredient(hambat, meat): 2
  Ingredient(rope, cutgrass): 3
  Ingredient(boards, log): 4
  Ingredient(cutstone, rocks): 3
  Ingredient(transistor, goldnugget): 2
  Ingredient(transistor, cutstone): 1
  Ingredient(backpack, cutgrass): 4
  Ingredient(backpack, twigs): 4
  Ingredient(armorwood, log): 8
  Ingredient(armorwood, rope): 2
  Ingredient(armorgrass, cutgrass): 10
  Ingredient(armorgrass, twigs): 2
  Ingredient(footballhat, pigskin): 1
  Ingredient(footballhat, rope): 1
  Ingredient(shovel, twigs): 2
  Ingredient(shovel, flint): 2
  Ingredient(hammer, twigs): 3
  Ingredient(hammer, rocks): 3
  Ingredient(hammer, cutgrass): 6
  Ingredient(flowerhat, petals): 12
  Ingredient(strawhat, cutgrass): 12
  Ingredient(winterhat, beefalowool): 4
  Ingredient(winterhat, silk): 4
  Ingredient(earmuffshat, rabbit): 2
  Ingredient(earmuffshat, twigs): 1
  Ingredient(minerhat, strawhat): 1
  Ingredient(minerhat, goldnugget): 1
  Ingredient(minerhat, fireflies): 1
  Ingredient(heatrock, rocks): 10
  Ingredient(heatrock, pickaxe): 1
  Ingredient(heatrock, flint): 3
  Ingredient(bugnet, twigs): 4
  Ingredient(bugnet, silk): 2
  Ingredient(bugnet, rope): 1
  Ingredient(fishingrod, twigs): 2
  Ingredient(fishingrod, silk): 2
  Ingredient(birdtrap, twigs): 3
  Ingredient(birdtrap, silk): 4
  Ingredient(healingsalve, ash): 2
  Ingredient(healingsalve, rocks): 1
  Ingredient(healingsalve, spidergland): 1
  Ingredient(umbrella, twigs): 6
  Ingredient(umbrella, pigskin): 1
  Ingredient(umbrella, silk): 2
  Ingredient(reviver, cutgrass): 3
  Ingredient(reviver, spidergland): 1

dialogue:
  a recipe:
    meaning: Reply(HowToMake($thing))
    when: Covers($thing, $recipe) and NeedsPart($recipe, $any, $number)
    say:
      en: "[[A($thing)]] takes [[List(Amount($count, $kind) where NeedsPart($recipe, $kind, $count))]]."
      pt: "[[A($thing)]] leva [[List(Amount($count, $kind) where NeedsPart($recipe, $kind, $count))]]."
  it is made, not found:
    meaning: Source($thing)
    when: Covers($thing, $recipe) and NeedsPart($recipe, $any, $number)
    priority: -1
    say:
      en: "It has to be made. [[Words($target, Reply(HowToMake($recipe)))]]"
      pt: "Tem de ser feito. [[Words($target, Reply(HowToMake($recipe)))]]"
  a recipe that he has not learned:
    meaning: Reply(HowToMake($thing))
    priority: -1
    say: {en: I don't know that one by heart. Try the crafting menu., pt: Essa não sei de cor. Vê no menu.}
  a thing that he has not heard of:
    meaning: UnknownValue(HowToMake($it), $word)
    priority: -9
    say:
      en: "I don't know how to make [[$word]]. Try the crafting menu, or a crock pot if it's a dish."
      pt: "Não sei fazer [[$word]]. Vê no menu, ou na panela se for um prato."
  what he is short of:
    meaning: Shortfall($thing)
    when: Covers($thing, $recipe) and ShortOf($recipe, $any, $number)
    say:
      en: "For [[A($thing)]] I'm short of [[List(Amount($short, $kind) where ShortOf($recipe, $kind, $short))]]."
      pt: "Para [[A($thing)]] falta-me [[List(Amount($short, $kind) where ShortOf($recipe, $kind, $short))]]."
  he has not enough:
    meaning: Reply(CanItBeMade($thing))
    when: $words = Words($target, Shortfall($thing))
    priority: 1
    say: {en: "Not with what I carry. [[$words]]", pt: "Com o que trago, não. [[$words]]"}
  he has enough:
    meaning: Reply(CanItBeMade($thing))
    when: Covers($thing, $recipe) and NeedsPart($recipe, $any, $number)
    say:
      en: "I have all the parts. [[Words($target, Reply(HowToMake($thing)))]]"
      pt: "Tenho tudo o que é preciso. [[Words($target, Reply(HowToMake($thing)))]]"
  not for want of parts:
    meaning: Refuse(impossible)
    style: Build($thing)
    when: $words = Words($target, Shortfall($thing))
    priority: 1
    say: {en: "I can't yet. [[$words]]", pt: "Ainda não consigo. [[$words]]"}
