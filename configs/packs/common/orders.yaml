# What players tell a companion to do: `include: [common/orders]`. Forbidding one gives Dont(...) round it.
# A pack adds its own things with a slot that `extends` item, thing, foe or food, and its own verbs likewise.
format: 1

slots:
  count:
    numbers: true
    default: some
    values:
      1: [a, an, another]
      all: [every, all of]
      some: [any, a few, few, several, a bit of, a little, a little bit of, a bunch of, a lot of, lots of, loads of,
             plenty of, a ton of, tons of, a handful of, a stack of, a pile of, a load of]
  item:
    values:
      wood: [log, lumber, timber, firewood, tree]
      twigs: [twig, stick, branch, sapling]
      grass: [cut grass, straw, hay]
      stone: [rock, boulder, pebble]
      flint: []
      gold: [gold nugget, nugget, gold ore]
      berries: [berry, berry bush]
      carrots: [carrot]
      meat: [steak, morsel, raw meat, cooked meat]
      food: [snack, grub, something to eat, anything to eat, stuff to eat, rations]
      axe: [ax, hatchet]
      pickaxe: [pick, pickax, pick axe]
      spear: []
      torch: []
  thing:
    values:
      fire: [campfire, camp fire, firepit, fire pit, bonfire]
      torch: []
      axe: [ax, hatchet]
      pickaxe: [pick, pickax, pick axe]
      spear: []
      trap: [snare, rabbit trap]
      chest: [box, crate, storage box, storage chest, wooden chest]
      wall: [fence, barricade, stone wall, wood wall, wooden wall]
      shelter: [hut, tent, house, shack, cabin, lean to]
  foe:
    default: any
    values:
      spider: []
      wolf: [wolves, hound]
      pig: [pigman, pigmen, hog, boar, piggy]
      rabbit: [bunny, hare]
      monster: [beast, creature]
  food:
    default: food
    values:
      berries: [berry]
      carrots: [carrot]
      meat: [steak, morsel, raw meat, cooked meat]
      food: [snack, grub, meal, something, anything, bite, bite to eat, something to eat, breakfast, lunch, dinner]

  gather_verb:
    words: [gather, gather up, collect, get, fetch, find, grab, pick, pick up, harvest, chop, chop down, chop up, cut,
            cut down, fell, mine, dig, dig up, dig for, mine for, look for, search for, forage, forage for, hunt for,
            scavenge, scavenge for, farm, round up, stock up on, pull up, pluck, break, smash, scrounge up]
  give_verb:
    words: [give, hand, pass, toss, throw, lend, bring, spare, slide, send, chuck, drop, hook]
  build_verb:
    words: [build, make, craft, construct, create, set up, put up, put together, whip up, erect, assemble, forge,
            put down, place, set, lay, pitch, rig up, knock together]
  attack_verb:
    words: [attack, kill, fight, hit, slay, stab, strike, destroy, murder, whack, smack, punch, hunt, hunt down,
            take out, take down, take on, take care of, go after, deal with, get rid of, finish off, fight off, beat up,
            hurt, harm, charge, engage, wipe out, squash, squish, smash, slaughter, defeat, eliminate, kick]
  eat_verb:
    words: [eat, eat up, consume, munch, munch on, snack on, chow down, chow down on, devour, nibble on]
  home:
    words: [home, camp, base, base camp, basecamp, campsite, our camp, our base, my base, my camp, your camp, home base]
  plight:
    words: [hungry, starving, cold, freezing, dark, late, night, hurt, dying, tired, weak, stuck, surrounded, scared,
            busy, leaving, in trouble, in danger, under attack, being attacked, dangerous, low on health, going to die]

intents:
  Follow:
    negated: Dont
    examples:
      - follow [me|us] [around|everywhere]
      - follow (along|behind|behind me|my lead)
      - follow me (to|into|wherever) <text>
      - (come|walk|travel|stick|stay|run|go|tag along|come along|keep up|roll) with (me|us)
      - (stay|stick|keep) (close|near|close by|nearby) [to me|me|behind me]
      - (stay|stick|keep|walk) (by|at|on) (me|my side|my heels|my tail)
      - (stay|stick|keep|walk) [right] (behind|beside|next to) me
      - (tag|come) along
      - (join|accompany|escort|trail|tail|shadow) (me|us)
      - (with|on|after) me
      - keep me company
      - go (where|wherever) i go
      - (do not|never) leave my side
      - walk (alongside|together with) me
      - keep up
      - fall in
      - let us (go|get going|get moving|move|move out|head out|roll|go together|stick together|go exploring)
      - you are (coming|) with me
      - this way
  Come:
    negated: Dont
    priority: -1
    match: clause
    examples:
      - come [on] [back] [right] [over] [here|to me|here to me]
      - (get|walk|run|head|move|step) [back] [on] (over here|here|over to me|to me)
      - get your (butt|ass|self) [back] [over] here
      - come (closer|any closer|closer to me|near me|see me|find me|this way|to my side|to where i am|over to where i am)
      - (here|here boy|over here|to me|meet me here|approach me|return to me)
      - i (need|want) you [over] here
      - come [over] here (i|so|and look|for) <text>
  Stay:
    negated: Dont
    examples:
      - (stay|wait|remain) [right] [here|there|over there|over here|where you are|in place|in this spot|in that spot|on this spot]
      - (stay|wait) (until|till|while) <text>
      - you (stay|wait) [right] (here|there|put)
      - stay (put|still|behind|at camp)
      - (stand|sit|hold|keep) [right] (still|here|there|where you are)
      - hold [your|this|that] (position|ground|spot)
      - (sit|hang) tight
      - hang (here|out here|around here|back)
      - (stand by|stand guard|freeze|sit|sit down|wait up|hold up|hold on|park it|park yourself here)
      - (do not|never) (move|budge|wander|wander off|go anywhere|move a muscle|move an inch|take another step)
      - do not (leave|move from) (this|that|your) (spot|place|post|position)
      - (stop|quit|no) (moving|walking|wandering) [around|off]
      - stop (right there|where you are)
  Stop:
    negated: Dont
    priority: -1
    match: clause
    examples:
      - "[no] stop [it|that|this|everything|working|work|all that]"
      - (stop|quit) doing (that|this|it)
      - (stop|drop|quit|cancel) (what|whatever|everything) [it is] (you are|your) doing
      - (quit|cancel|drop) (it|that)
      - drop everything
      - stop doing whatever (that|it) is
      - (that is|you have done) (plenty|enough)
      - (halt|pause|stahp|cease|abort|cancel|quit|desist|cease and desist|stand down|at ease|belay that)
      - "[that is] enough [of that|of this]"
      - (cut (it|that) out|knock (it|that) off|give it a rest|that will do)
      - (never mind|nvm|forget it|scratch that) [that]
      - take a (break|rest|breather)
      - do not do that
  Leave:
    negated: Dont
    match: clause
    examples:
      - (go|get|move|walk|step|stay|keep) away [from me|from here]
      - leave [me|us] [alone|be|in peace]
      - (get lost|scram|shoo|begone|be gone|beat it|take a hike|go|off with you|off you go|make yourself scarce)
      - (buzz|back|bug|bugger|piss|clear|push|shove|sod|screw) off
      - "[get] out of (here|my sight|my face|my way)"
      - get out
      - go (somewhere else|elsewhere|bother someone else|bother somebody else)
      - (give me|i need) [some] (space|room)
      - i (want|need) to be alone
  GoHome:
    negated: Dont
    examples:
      - (go|head|get|run|walk|return|retreat|hurry|fall|move|come) [on] [straight] [back] [to] <home>
      - (make|find) your way [back] [to] <home>
      - get (yourself|your butt|your ass) [back] [to] <home>
      - (back|off) to <home> [with you]
      - (head back|rtb)

  Gather:
    meaning: Gather($count, $item)
    negated: Dont
    examples:
      - <gather_verb> [me|us] {count} {item}
      - we (need|could use|are going to need|will need) {count} {item}
      - bring back {count} {item}
      - <gather_verb> {item} {count!}
  gather by chopping:
    meaning: Gather(some, wood)
    negated: Dont
    match: clause
    examples: [chop, do some chopping]
  gather by mining:
    meaning: Gather(some, stone)
    negated: Dont
    match: clause
    examples: [mine, do some mining]
  Give:
    meaning: Give($count, $item)
    negated: Dont
    examples:
      - <give_verb> (me|us) [back|over|up with] {count} {item}
      - (give|hand|pass|toss|throw|bring) {count} {item} [back|over] (to me|to us|here|over|back|my way)
      - (hand over|fork over|give up|give back|cough up|pass|spare|give|hand) {count} {item}
      - (got|have you got|you got) any {item} (i can have|i could have|to spare)
      - share {count} {item} [with me]
      - (can|could|may) i (have|get|borrow|take|use) {count} {item}
      - let me (have|get|borrow|use) {count} {item}
      - mind if i (have|borrow|take) {count} {item}
      - i (want|need|would like|could use|will take) {count} {item}
  Build:
    meaning: Build($thing)
    negated: Dont
    examples:
      - <build_verb> [me|us|yourself] {thing}
      - we need {thing} <build_verb> one
      - get {thing} (going|built|started|set up|made)
  build by lighting:
    meaning: Build(fire)
    negated: Dont
    examples:
      - (light|start|kindle|spark|light up) [me|us] [a|another] (fire|campfire|camp fire|bonfire)
      - we (need|could use) a (fire|campfire)
  Attack:
    meaning: Attack($foe)
    negated: Dont
    examples:
      - <attack_verb> {foe}
  attack by getting:
    meaning: Attack($foe)
    negated: Dont
    examples: ["(get|beat|finish) {foe!}", "take {foe!} (out|down)"]
  attack without naming:
    meaning: Attack(any)
    negated: Dont
    match: clause
    examples:
      - <attack_verb> (it|him|her|them|them all|that|that thing|those things|this thing|everything|anything|something)
      - <attack_verb> (anyone|anybody|enemy|enemies|whatever that is|back)
      - (get|sic|finish) (him|them)
      - take (it|him|them) (out|down)
      - finish (it|him|them) off
  Eat:
    meaning: Eat($food)
    negated: Dont
    examples:
      - <eat_verb> {food}
      - (have|help yourself to|treat yourself to) {food!}
  eat without naming:
    meaning: Eat(food)
    negated: Dont
    match: clause
    examples:
      - eat (it|that|this|them|these|those)
      - (feed yourself|dig in|fill your belly|get some food in you|grab a bite [to eat])
      - (get|grab) something to eat
      - (get|grab) yourself (something to eat|some food|a snack)
  Help:
    negated: Dont
    priority: -1
    match: clause
    examples:
      - (help|halp) [me|us] [out] [here|over here]
      - (save|rescue|protect|defend|assist|cover) (me|us)
      - "[i|we] (need|could use|want) [some|your|a little] (help|assistance|backup|a hand) [here|over here]"
      - (give|lend) (me|us|) a hand [here|over here]
      - (a little|some) help [here|over here]
      - (sos|mayday|back me up|get me out of here|come to my (aid|rescue))
      - get (it|them|this thing|these things) off [of] me

  refuse help:
    meaning: Dont(Help)
    match: clause
    examples: ["[i] do not (need|want) [your|any] help"]
  spare a foe:
    meaning: Dont(Attack($foe))
    examples: ["leave {foe!} (alone|be)"]

  # Reasons that come with an order, often with no comma: "i am cold make a fire". Alone, they are not understood.
  a reason:
    meaning: "-"
    priority: -20
    match: exact
    examples:
      - (i am|we are|it is|you are|you look|you must be) [getting|so|almost] <plight>
      - (night|winter) is coming
