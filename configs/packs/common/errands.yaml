# More orders, and the details that may follow any order: `include: [common/errands]`.
# A pack that includes this should act on each detail, or say that it cannot. See docs/orders.md.
format: 1
include: [common/orders, common/names]

slots:
  direction:
    closed: true
    values:
      north: [northward, northwards]
      south: [southward, southwards]
      east: [eastward, eastwards]
      west: [westward, westwards]
      northeast: [north east]
      northwest: [north west]
      southeast: [south east]
      southwest: [south west]
      left: []
      right: []
      forward: [forwards, straight, straight ahead, straight on, up]
      backward: [backwards, down]
  destination: {includes: [place, person, thing, item]}
  yonder:
    includes: [destination]
    values: {home: []}
    pronouns: [there, over there]
  load:
    includes: [item]
    values:
      everything: [all your stuff, your stuff, your things, your items, your inventory, what you have, all you have,
                   what you are carrying, everything you have, it all, loot, items, supplies, all the things, rest]
  go_verb:
    words: [go, walk, run, head, move, travel, step, proceed, march, wander, explore, scout, continue, sprint]
  store_verb:
    words: [put, store, stash, place, deposit, dump, drop, leave, stow, unload, stick, throw, keep, pack, empty, move, pop, save]
  container:
    words: [chest, box, crate, storage, container, stash, storage chest, storage box]
  anew:
    words: [do it again, do that again, do it once more, try again, try once more]
  # The details.
  recipient: {includes: [person]}
  until:
    values:
      morning: [dawn, sunrise, daybreak, daylight, day, sun comes up, sun rises, it is light, it gets light, next morning]
      evening: [dusk, sunset, sundown, sun goes down, sun sets]
      night: [nightfall, dark, it is dark, it gets dark, night falls, night time, nighttime]
  until_other: {text: true}
  minutes: {fractions: true}
  seconds: {numbers: true}
  paces: {numbers: true}
  several: {numbers: true}

intents:
  Resume:
    chat: true
    effect: resume
    match: clause
    sure: 0.85
    examples:
      - (resume|continue|proceed|unpause|carry on|go on|keep at it|back to it|get on with it|as before)
      - (keep|keep on|continue|resume|carry on) (going|working|doing (that|this|it|what you (were|are) doing))
      - (keep|keep on|continue|resume|carry on) <ongoing> [<text>]
      - (resume|continue|finish|restart|carry on|go on|proceed) [with] [your|that|this|my] [last|previous|current] <the_task>
      - (resume|continue|finish|carry on with|go back to|get back to|back to|return to) what you (were doing|started)
      - "[go|get] back to [your] <the_task>"
      - (go|get) back to <ongoing> [<text>]
      - (pick up|continue|resume|carry on) [from] where you (left off|stopped)
      - (finish|finish up) (it|that|up)
      - (resume|unpause|restart) <text>
      - (start|begin) (<the_task>|working) again
  Again:
    chat: true
    effect: repeat
    match: exact
    examples: [again, more, once more, one more time, same again, repeat that, do the same, another one, what else, anything else, <anew>]

  Go:
    meaning: Go($direction)
    negated: Dont
    examples:
      - <go_verb> [to|to your|off|further|a bit|a little] {direction}
      - <go_verb> {paces} [steps|paces|blocks|metres|meters|feet|tiles] [to|to your] {direction}
      - (resume|continue|keep|keep on) (walking|going|moving|heading|running) [to] {direction}
      - take (a|a few|{paces}) steps [to|to your] {direction}
  go somewhere:
    meaning: Go($destination)
    negated: Dont
    examples:
      - <go_verb> [on|back|over|up|down] (to|toward|towards|into) {destination}
      - (return|get|make your way|meet me|come) [back|over] (to|at) {destination}
      - (take|lead|bring|walk|guide) (me|us) [back|over] to {destination}
      - go (see|visit|stand by|stand next to) {destination}
  go after someone:
    meaning: Go($person)
    negated: Dont
    examples: ["go (find|look for) {person}"]
  go where it was said:
    meaning: Go($yonder)
    priority: -1
    match: exact
    examples: ["(go|head|walk|take me|lead me|walk me) {yonder}"]

  Store:
    meaning: Store($count, $load)
    negated: Dont
    priority: 1
    examples:
      - <store_verb> {count} {load} [away|back] (in|into|inside|to) [a|my|our|your|that|this] <container>
      - (store|stash|stow|deposit|put away) {count} {load}
      - put {count} {load} away
      - (bring|take|carry) {count} {load} to [a|my|our|that] <container>
      - fill [my|our|that] <container> with {count} {load}

  Drop:
    meaning: Drop($count, $item)
    negated: Dont
    priority: 1
    examples:
      - (drop|discard|ditch|dump|put down|set down|lay down|throw away|throw out|let go of) {count} {item}
      - (put|set|lay|throw|drop|leave) {count} {item} (down|on ground|on floor)
      - throw {count} {item} away
  drop all:
    meaning: Drop(all, everything)
    negated: Dont
    priority: 1
    examples: ["(drop|dump|empty) [all] your (stuff|things|items|inventory|pockets)"]

  Cook:
    meaning: Cook($food)
    negated: Dont
    examples:
      - (cook|roast|grill|fry|bake|heat up|cook up|barbecue) [me|us] {food}
      - (make|prepare|fix) [me|us] (some food|a meal|dinner|lunch|breakfast|something to eat)
      - put {food!} (on|over) fire

  give to someone:
    meaning: Give($count, $item)
    negated: Dont
    examples:
      - <give_verb> {recipient} {count} {item}
      - (give|hand|pass|toss|throw|bring|take|carry|deliver) {count} {item} [back|over] to {recipient}
      - share {count} {item} with {recipient}
  gather for someone:
    meaning: Gather($count, $item)
    negated: Dont
    examples: ["(get|fetch|find|grab) {recipient} {count} {item}"]
  build for someone:
    meaning: Build($thing)
    negated: Dont
    examples: ["<build_verb> {recipient} {thing}", "<build_verb> [me|us] {several} {thing}"]

  ForSomeone: {detail: true, examples: ["for {recipient}"]}
  UpToATime: {detail: true, examples: ["(until|till) {until}", "(until|till) {until_other}"]}
  ForATime:
    detail: true
    examples: ["for [about] {minutes} (minute|min)", "for [about] {seconds} (second|sec)"]
  ForADistance: {detail: true, examples: ["[for] [about] {paces} (steps|paces|blocks|metres|meters|feet|tiles)"]}
