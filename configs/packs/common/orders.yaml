# What players tell a companion to do: `include: [common/orders]`. Forbidding one gives Dont(...) round it.
# A pack adds its own things with a slot that `extends` item, thing, foe or food, and its own verbs likewise.
format: 1
include: [common/things]

slots:
  gather_verb:
    words: [gather, gather up, collect, get, fetch, find, grab, pick, pick up, harvest, chop, chop down, chop up, cut,
            cut down, fell, mine, dig, dig up, dig for, mine for, look for, search for, search, forage, forage for, hunt for,
            scavenge, scavenge for, farm, round up, stock up on, pull up, pluck, break, smash, scrounge up, obtain, acquire,
            procure, retrieve, hack down, knock down, quarry, excavate, loot, reap]
  give_verb:
    words: [give, hand, pass, toss, throw, lend, bring, spare, slide, send, chuck, drop, hook]
  build_verb:
    words: [build, make, craft, construct, create, set up, put up, put together, whip up, erect, assemble, forge,
            put down, place, set, lay, pitch, rig up, knock together, prototype, refine, build up, fashion, produce]
  attack_verb:
    words: [attack, kill, fight, hit, slay, stab, strike, destroy, murder, whack, smack, punch, hunt, hunt down,
            take out, take down, take on, take care of, go after, deal with, get rid of, finish off, fight off, beat up,
            hurt, harm, charge, engage, wipe out, squash, squish, smash, slaughter, defeat, eliminate, kick,
            shoot, battle, butcher, exterminate, slash, bash]
  eat_verb:
    words: [eat, eat up, consume, munch, munch on, snack on, chow down, chow down on, devour, nibble on]
  home:
    words: [home, camp, base, base camp, basecamp, campsite, our camp, our base, my base, my camp, your camp, home base]
  # "A roof would be nice" is only a wish.
  wished: {includes: [item], closed: true}
  ongoing:
    ending: ing
  the_task:
    words: [task, job, work, action, activity, order, command, project, errand, chore]
  plight:
    words: [hungry, starving, cold, freezing, dark, late, night, hurt, dying, tired, weak, stuck, surrounded, scared,
            busy, leaving, in trouble, in danger, under attack, being attacked, dangerous, low on health, going to die]

intents:
  Follow:
    negated: Dont
    standing: true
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
      - keep me company
      - go (where|wherever) i go
      - (do not|never) leave my side
      - walk (alongside|together with) me
      - keep up
      - fall in
      - let us (go|get going|get moving|move|move out|head out|roll|go together|stick together|go exploring|explore|go explore)
      - let us (go for|take) a (walk|stroll) [together]
      - you are (coming|) with me
      - this way
      - (stay|stick|keep|walk|run) (with|near|by|close to) (me|us) (as|while|wherever) <text>
      - (come|run|walk|chase) after me
      - (come|walk|go) with me (to|on) <text>
      - (match|keep) my pace
      - you and (me|i) are going <text>
  follow in two words:
    meaning: Follow
    match: exact
    examples: [(with|on|after) me]
  Come:
    negated: Dont
    priority: -1
    match: clause
    examples:
      - come [on] [back] [right] [over] [here|to me|here to me]
      - (get|walk|run|head|move|step) [back] [on] (over here|here|over to me|to me)
      - get your (butt|ass|self) [back] [over] here
      - come (closer|any closer|closer to me|near me|see me|find me|this way|to my side|to where i am|over to where i am)
      - come back i am <text>
      - (here boy|over here|to me|meet me here|approach me|return to me)
      - i (need|want) you [over] here
      - (come|get|walk|run|move|return|go) [back|over] (to|toward) (me|my (location|position|spot|side)|where i am [standing])
      - (come|get|stand|move) [and stand] (next to|beside|in front of|close to|closer to|near) me
      - come where i am
      - (regroup|regroup on me|report to me|find me|meet me|come and find me)
      - come [over] here (i|so|and look|for) <text>
  come in a word:
    meaning: Come
    priority: -1
    match: exact
    examples: [here]
  Stay:
    negated: Dont
    standing: true
    pause: true
    examples:
      - (stay|wait|remain) [right] [here|there|over there|over here|where you are|in place|in this spot|in that spot|on this spot]
      - (stay|wait) (until|till|while) <text>
      - wait (me|for me) here
      - you (stay|wait) [right] (here|there|put)
      - stay (put|still|behind|at camp)
      - (stand|sit|hold|keep) [right] (still|here|there|where you are)
      - hold [your|this|that] (position|ground|spot)
      - (sit|hang) tight
      - hang (here|out here|around here|back)
      - (stand by|stand guard|freeze|sit|sit down|wait up|hold up|hold on|park it|park yourself here)
      - (do not|never) (move|budge|wander|wander off|go anywhere|move a muscle|move an inch|take another step)
      - do not (leave|move from) (this|that|your) (spot|place|post|position)
      - stop (right there|where you are|there|here|in your tracks|in place)
      - (stay|wait|remain|stand|sit) (at|by|near|in|on|next to|beside|outside|inside) <text>
      - (guard|watch|watch over|defend|protect|keep an eye on|look after|mind) (<home>|this (spot|place|area)|here|(my|our) (stuff|things))
      - (keep watch|keep guard|be still|remain still|remain stationary|stay right where you are|wait for me)
  stay by halting:
    meaning: Stay
    match: clause
    examples: ["(stop|quit|no) (moving|walking|wandering) [around|off]"]
  Stop:
    negated: Dont
    pause: true
    priority: -1
    match: clause
    examples:
      - "[no] stop [it|that|this|everything|working|work|all that]"
      - (stop|quit) doing (that|this|it)
      - (stop|drop|quit|cancel) (what|whatever|everything) [it is] (you are|your) doing
      - (quit|cancel|drop) (it|that)
      - drop everything
      - stop doing whatever (that|it) is
      - (halt|pause|stahp|cease|abort|cancel|quit|desist|cease and desist|stand down|at ease|belay that)
      - "[that is] enough [of that|of this]"
      - (cut (it|that) out|knock (it|that) off|give it a rest|that will do)
      - (never mind|nvm|forget it|scratch that) [that]
      - take a (break|rest|breather)
      - do not do that
      - (stop|quit|cancel|end|abort|halt|pause|cease|drop|abandon|terminate|forget) [this|that|your|my|all] [current|last] <the_task>
      - (stop|quit|cease) (working on|doing|with) (that|this|it|[this|that|your] [current] <the_task>)
      - (stop|quit|cease) <ongoing> [<text>]
      - "[no] [no] stop stop [<ongoing>]"
      - (you are done|call it a day|as you were|dismissed|you are dismissed|time out|relax|chill)
      - "[go] (do|back to|get back to) your own (thing|business|work)"
      - do (whatever|what) you (want|like|think is best|think best)
  stop for having enough:
    meaning: Stop
    priority: -1
    match: exact
    examples: ["[i think] (that is|you have done|we have) (plenty|enough) [<item>]", that is all for now]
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
      - (be|make sure you are) back (at|in) <home>
      - meet (me|us) [back] at <home>
      - (go|head|get|run|walk|return) [back] to (our|my|your) (house|hut|shelter|place)
      - (take|lead|bring|walk) (me|us) [back] [to] <home>

  Gather:
    meaning: Gather($count, $item)
    negated: Dont
    examples:
      - <gather_verb> [me|us] {count} {item}
      - we (need|could use|are going to need|will need) {count} {item}
      - need {count} {item}
      - (if|when|whenever) you (see|find|pass|spot|come across) {count} {item} (<gather_verb>|bring [me]) (it|them|some) [up]
      - keep an eye out for {count} {item}
      - bring back {count} {item}
      - (cut|chop|knock|dig|pick|pull) {count} {item} (down|up)
      - <gather_verb> {item} {count!}
      - <gather_verb> [me|us] {count} {item} as (you can|possible|you can (find|carry))
      - <gather_verb> (until|till) (you|we) (have|get|have got|reach) {count!} {item}
      - (help|assist) (me|us) [to|with|in] <gather_verb> {count} {item}
      - (we are|i am) [running] (low on|short of|short on|out of) {item} <gather_verb> (some|more|some more)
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
      - (give|hand|pass|toss|bring) {count} {item} to me
  give by a hint:
    meaning: Give($count, $wished)
    negated: Dont
    examples: ["{count} {wished} would be (nice|great|handy)"]
  Build:
    meaning: Build($thing)
    negated: Dont
    examples:
      - <build_verb> [me|us|yourself] {thing}
      - we need {thing} <build_verb> one
      - we (need|could use) (a|an) {thing}
      - get {thing} (going|built|started|set up|made)
      - (help|assist) (me|us) [to|with|in] <build_verb> {thing}
      - i (want|need|would like) {thing} (built|made)
  build by lighting:
    meaning: Build(fire)
    negated: Dont
    examples:
      - (light|start|kindle|spark|light up) [me|us] [a|another] (fire|campfire|camp fire|bonfire)
  Attack:
    meaning: Attack($foe)
    negated: Dont
    examples:
      - <attack_verb> {foe!}
      - (help|assist) (me|us) [to] <attack_verb> {foe}
      - (protect|defend|save) (me|us) (from|against) {foe!}
  # Alone, a verb is an order. Before a remark it may be anything: "shoot, I forgot".
  attack by a word:
    meaning: Attack(any)
    negated: Dont
    match: exact
    examples: [<attack_verb>]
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
      - (help|halp) [me] (it is|they are|i am) (chasing|biting|attacking|killing|after|dying|surrounded) [me]
      - (save|rescue|protect|defend|assist|cover) (me|us)
      - "[i|we] (need|could use|want) [some|your|a little] (help|assistance|backup|a hand) [here|over here]"
      - (give|lend) (me|us|) a hand [here|over here]
      - (a little|some) help [here|over here]
      - (sos|mayday|back me up|get me out of here|come to my (aid|rescue))
      - get (it|them|this thing|these things) off [of] me
      - (watch my back|keep me safe|guard me|i am under attack|i am being attacked)

  bid it stay:
    meaning: Dont(Leave)
    priority: 1
    match: clause
    examples: [do not go]
  refuse help:
    meaning: Dont(Help)
    match: clause
    examples: ["[i] do not (need|want) [your|any] help"]
  spare a foe:
    meaning: Dont(Attack($foe))
    examples: ["leave {foe!} (alone|be)"]

  # "Go" alone sends him away, and these do not.
  not leaving:
    meaning: "-"
    priority: -1
    match: clause
    examples: ["(keep|keep on|continue|start) going"]

  figures of speech:
    meaning: "-"
    priority: -1
    match: clause
    examples: ["make (it count|sense|yourself at home|progress|a start)", "get (some rest|some sleep|a move on)"]

  # What the player will do, or only wonders about.
  no order:
    meaning: "-"
    priority: -20
    match: clause
    examples:
      - i (am going|want to go|will go|will head|am heading) [back] [to] <home>
      - should (i|we) go [back] [to] <home>
      - i (have|got|need) to go (<gather_verb>|<eat_verb>|<build_verb>) [<item>]
      - i do not think you should (<attack_verb>|<gather_verb>|<build_verb>)

  # Reasons that come with an order, often with no comma: "i am cold make a fire". Alone, they are not understood.
  a reason:
    meaning: "-"
    priority: -20
    match: exact
    examples:
      - (i am|we are|it is|you are|you look|you must be) [getting|so|almost] <plight>
      - (night|winter) is coming
