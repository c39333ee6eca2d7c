# What players ask and tell a character. common/talk includes this, and the answers.
# A pack adds what can be asked about with a slot that `extends` item, place or topic.
format: 1
include: [common/small-talk, common/things, common/names]

slots:
  topic:
    pronouns: [it, that]
    values:
      here: [this place, this village, this town, this land, this world, this area, village, town]
  dwelling:
    values:
      home: [camp, base, base camp, campsite, our house, my hut, our place]
  subject: {includes: [person, place, dwelling, topic, item, thing, foe]}
  possession: {includes: [item, thing]}
  anyone: {includes: [person], speaker: [me, i, myself], hearer: [you, yourself]}
  victim: {includes: [person], speaker: [me, my, mine], hearer: [you, your], closed: true}
  state:
    closed: true
    values:
      hungry: [starving, peckish, famished, hunger]
      cold: [freezing, chilly, soaked, drenched, warm, warm enough, temperature]
      hurt: [injured, wounded, bleeding, dying, sick, ill, healthy, in pain, health, hp, life, low on health, dead]
      tired: [sleepy, exhausted, weary]
      afraid: [scared, frightened, worried, nervous, terrified]
      angry: [mad, cross, upset, annoyed, furious]
      happy: [glad, content, cheerful, having fun]
      sad: [unhappy, depressed, miserable, down]
      lonely: []
      bored: []
      crazy: [insane, sane, sanity, going crazy, going insane]
  misdeed:
    closed: true
    values:
      theft: [stole, robbed, took, nicked, pinched, swiped, steal, take, thief, been stealing, stealing]
      assault: [hit, attacked, hurt, punched, struck, beat, beat up, attack]
  stole:
    words: [stole, took, nicked, pinched, swiped, has stolen, has taken, is stealing, was stealing, keeps stealing, steal,
            stealing, made off with]
  struck:
    words: [hit, attacked, hurt, punched, struck, beat up, kicked, stabbed, tried to kill, is attacking, attack, hitting]
  ally:
    words: [friend, pal, buddy, mate, best friend, closest friend]
  sort:
    words: [kind, sort, type, manner, range, list]
  matters:
    words: [thing, stuff, question, topic, subject, command, order, task, job, request, query, area, information, instruction]
  skills:
    words: [skill, ability, capability, talent, power, feature, function, option, command, expertise, speciality, specialty]
  skilled:
    words: [good at, capable of, able to do, good for, knowledgeable about, knowledgeable in, familiar with, skilled at,
            aware of, an expert in, trained in, versed in, useful for, made for, programmed to do]
  serve:
    words: [do, help with, help me with, assist with, assist me with, answer, handle, understand, tell me, tell me about,
            talk about, discuss, complete, accomplish, respond to, manage, offer, perform, teach me, make, build, craft]
  peril:
    words: [danger, threat, trouble, enemy, monster, hostile, mob, bandit, zombie, skeleton, creeper, goblin, anything dangerous, anything hostile]
  nearby:
    words: [here, around, around here, round here, nearby, near, near here, near us, near you, close, close by, about, out there, in town]
  kin:
    closed: true
    values:
      family: [relative, folks]
      spouse: [wife, husband, girlfriend, boyfriend, sweetheart]
      child: [children, kid, son, daughter]
      parent: [mother, father, mum, mom, dad]
      sibling: [brother, sister]
  the_job:
    words: [job, task, errand]
  vague_loot:
    words: [something, things, stuff]
  machine:
    words: [bot, robot, ai, npc, computer, machine, program]
  given_name: {text: true, short: true}
  loot: {text: true, short: true}
  held: {includes: [item, thing], closed: true}
  lodging:
    words: [room, bed, free room, spare room, spare bed]
  diverting:
    words: [good, funny, scary, spooky, ghost, campfire, little]
  amusement:
    closed: true
    values: {joke: [pun], story: [tale], riddle: [], song: [tune, poem], dance: [trick, flip, backflip]}

intents:
  # What it can do, has and needs
  WhatCanYouDo:
    chat: true
    match: clause
    sure: 0.7
    examples:
      - (what|which) [else|all|[<sort> of] <matters>] can you <serve>
      - (what|which) (else|[<sort> of] <matters>) (do you|you can) <serve>
      - what do you (understand|help with|offer)
      - (what|which) [else|[<sort> of] <matters>] are you (<skilled>|able to <serve>)
      - (what|which) [else|[<sort> of] <matters>] (can|could|should|may|do) i (ask|say to|tell|give) you [about|to do]
      - (what|which) [[<sort> of] <matters>] (can|should|may) i (ask|say|type) [about]
      - (what|which) [[<sort> of] <matters>] do you (know|know about|know how to do|take|follow|respond to)
      - what you (can <serve>|are <skilled>|know)
      - (what are|list|show me|name) [all] (your|my|available|possible) [list of] <skills>
      - (what|which|any) <skills> (have you|have you got|do you have|are there|can i use)
      - (do you have|have you got) any <skills>
      - (how|in what way) (can|could|do|might) you (help|assist|aid|serve|be of use|be useful|be of service) [me]
      - how (do i|should i|does one) (talk to|command|control|work with) you
      - how (do you|does this) work
      - how (can|do|could) i (use|benefit from|make use of) [using] you
      - how (can|do) i get you to help [me]
      - what can i use you (for|to do)
      - (can|could) you help [me] with (anything|something) [i need]
      - (what|which) <matters> (is|are) (allowed|permitted|permissible|available|ok to ask)
      - is there (anything|something) (i can [not] ask [you]|you can [not] (do|answer))
      - "[<sort> of] <matters> (you are <skilled>|you know [about]|you can <serve>|i can ask [you] [about])"
      - (can you do|are you good for|are you good at) (anything|something) [else|useful]
      - (what use are you|what is your purpose|commands|options|list of commands|instructions)
  WhatDoYouHave:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - what [else|all|items|things|stuff|tools|supplies] (do you have|have you got|you got|have you|you have) [on you|with you|there]
      - what [items] (are you|you are|you) (carrying|holding|wearing)
      - what (is|do you have|have you got) in your (inventory|bag|pockets|backpack|pack|hand|inv)
      - (show me|list|check|open|let me see|can i see) (your (inventory|items|stuff|things|bag|pockets)|what you (have|got))
      - (how much (do you have|you got|have you got)|[did you] find anything [good|useful])
      - what (did you|have you) (find|found|get|collect|collected|gather|gathered)
      - (inventory|inv|got anything|do you have anything|are you carrying anything) [useful|good|on you]
  DoYouHave:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - (do you have|have you got|are you carrying|do we have|did you get|did you find) {possession} [on you|left|with you]
      - (got|you got|have you) any {possession} [on you|left|with you]
      - (do you|do we) (still have|have enough) {possession} [for <text>]
      - do we have {possession} (stored|saved|in total|total)
      - how (much|many) {possession} [do you have|have you got|have you|you got|you have|do we have|are you carrying|did you get|is left|are left] [left|on you|so far]
  # With an unknown thing these are seldom about having: "have you ever left?"
  has it some:
    meaning: DoYouHave($held)
    chat: true
    match: clause
    sure: 0.85
    examples: ["(have you|you got|got|you have) {held} [on you|left|with you]"]
  WhatDoYouNeed:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - what [else] do (you|we) (need|want|lack|require) [most|from me]
      - "[do you] (need|want) (anything|something|help|any help|a hand|my help|some help) [from me|with (anything|that)]"
      - is there (anything|something) (you (need|want)|i can (do|get) [for] you)
      - (can|may|how can|could) i help [you] [with (anything|something)]
      - what (can|should) i (do for|get|bring) you
      - what are (you|we) (missing|short of|low on)
      - is there anything (you are|we are) [running] (low on|short of|out of)
  AreYou:
    chat: true
    match: clause
    examples:
      - (are you|you|do you feel|are you feeling|are you getting|are you not|feeling|you seem|you look) [still|a bit|so] {state} [here|with me|at me|at all]
      - are you {state} (of|about) <text>
      - how {state} are you
      - (how is|what is|check) your {state} [level|at|like]
      - how much {state} (do you have|you have|you got|have you got) [left]
      - (is there (anything|something) you are|you are [not]) {state} [of]
      - why are you [so] {state} [with me|at me]
  asks its health:
    meaning: AreYou(hurt)
    chat: true
    match: exact
    examples: [hp, health, did (it|they) (get|hit|bite) you, how bad is it]
  wants food:
    meaning: AreYou(hungry)
    sure: 0.8
    chat: true
    match: clause
    examples: ["(do you want|do you need|want|need|would you like) (to eat|food|some food|something to eat)", have you eaten]
  WhatAreYourOrders:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - what (are|were) your (orders|tasks|instructions)
      - what did i (ask|tell) you [to do|for]
      - what (is|comes) next [on your list]
      - what are you going to do (next|after that|after this)
      - (did you|have you) (finish|finished|do|done) (it|that|what i (asked|wanted))
      - (are you|you) [almost|nearly] (done|finished) [with (that|it)]
      - (how much longer|how long will (it|that) take|what is taking so long|what is left [to do]|how is <the_job> going)
  WhereAreYouGoing:
    chat: true
    match: clause
    sure: 0.75
    examples: ["where [are] you (going|headed|heading|off to|running|walking) [to]"]
  WhatIsDoing:
    chat: true
    match: clause
    sure: 0.85
    examples: ["what is {person} (doing|up to|making|cooking|working on) [over there]"]
  whether it is busy:
    meaning: WhatAreYouDoing
    chat: true
    match: clause
    examples:
      - (are you|you) (busy|working|following me|coming)
      - should not you be <text>
      - what (is your plan|are your plans|are you planning|are you looking for|are you eating|are you cooking)
  why it does so:
    meaning: Why
    chat: true
    match: clause
    sure: 0.7
    examples:
      - why (are|did|do|were|have) you <text>
      - how come you <text>
      - (why|y) not
  WhyNot:
    chat: true
    match: clause
    sure: 0.9
    examples: ["why (did|do|are|have|can) not you <text>", "why you (do|did|can|will) not <text>"]

  # Places
  WhereAreYou:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - where (are you|you at|you|are you at|did you go|have you gone|are you hiding|you are|have you been)
      - what is your (location|position)
      - what are your (coordinates|coords)
      - (how far [away] are you|i can not (find|see) you|i lost you|are you (nearby|close|far))
  WhereAreWe:
    chat: true
    match: clause
    examples:
      - where (are we|am i|is this|we are|i am)
      - what (is this place|(place|village|town|biome) is this)
      - i am lost
  AskPlaceName:
    chat: true
    match: clause
    sure: 0.8
    examples:
      - what is [this] (place|village|town) (called|s name)
      - what is name of [this] (place|village|town)
      - does [this] (place|village|town) have a name
  WhereIs:
    chat: true
    sure: 0.76
    match: clause
    examples:
      - where (is|are) [there] {subject} [at|located|from here]
      - where {subject} (is|are|went|might be)
      - where (can|could|do|would|should|might) (i|we|you|one) (find|get|see|buy|look for|go for|mine|gather) {subject}
      - where (to (find|get)|did you [last] (see|find|leave|put)|did (i|we) (leave|put)) {subject}
      - where (did|has|does|do) {subject} (go|gone|grow)
      - (have you seen|did you see|seen|seen any|you seen|can you see|do you see|i am looking for|looking for|i can not find|i need to find) {subject} [anywhere|lately|<nearby>]
      - (is|are) (there|) {subject} (<nearby>|in [this] (town|village))
      - (is|are) there {subject}
      - how (far|close) [away] (is|are|is it to|to|are we from|am i from) {subject} [from here]
      - (which|what) (way|direction) (is|are|to|is it to) {subject}
      - how (do|can|would) (i|we) (get [back] to|find|reach|get [back]) {subject}
      - show me where {subject} (is|are)
      - which (one|building|house) is {subject}
      - (directions|way|show me way|point me|direct me) to {subject}
      - (locate|what is location of) {subject}
  WhereDoesWork:
    chat: true
    match: clause
    sure: 0.8
    examples: ["where does {person} work", "[show me] where {person} works"]
  WhereDoesLive:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - where (does|do) {anyone} (live|sleep|stay)
      - where {anyone} (live|sleep)
      - (where is|which is|where can i find|direct me to|way to|how do i get to) {anyone} s (house|home|place)
  where it lives:
    meaning: WhereDoesLive($victim)
    chat: true
    match: clause
    examples: ["(where|which) is {victim} (house|home|bed)", "do {victim} (live <nearby>|have a (house|home))", "is this {victim} (house|home)"]
  WhatDoYouSee:
    chat: true
    match: clause
    examples:
      - what (do|can) you see [<nearby>]
      - (what|who) [else] is <nearby>
      - (do you see|can you see|see) (anything|anyone) [interesting|useful] [<nearby>]

  # The time, the weather and danger
  WhatTime:
    chat: true
    sure: 0.76
    match: clause
    examples:
      - what (time|hour|day|time of day) (is it|it is|is this|are we on)
      - what is [current] (time|hour|day|date)
      - (do you have|have you got|got|check) time
      - (time|day|what time|what day|how late is it)
      - is it (night|day|morning|evening|late|dark|noon|daytime|nighttime|getting (dark|late))
      - (how long|how much time|how much longer) [is it|is left|do we have] (until|till|before|to) (night|dark|dusk|dawn|morning|nightfall|sunset|sunrise|it gets dark|it is dark)
      - when (is|does|will) (it get dark|it be (dark|night|morning)|night|nightfall|dawn|sunset|sunrise|sun (set|rise))
      - how many days (has it been|have we (survived|been here|lasted))
  WhatSeason:
    chat: true
    match: clause
    examples:
      - (what|which) (season|time of year) (is it|it is|is this|are we in)
      - what is season
      - is (it|) (winter|summer|spring|autumn|fall) [coming|near|close|soon|here]
      - when (is|does|will) (winter|summer|spring|autumn) [come|start|end|coming]
      - (how long|how many days) [do we have|is it|are left|left] (until|till|before|to) (winter|summer|spring|autumn)
      - winter is coming
  WhatWeather:
    chat: true
    match: clause
    examples:
      - (what|how) is weather [like]
      - (is it|will it|is it going to|do you think it will|looks like|it is|it is started|it started) (rain|raining|snow|snowing)
      - "[it is|what] [a] (nice|lovely|fine|beautiful|awful|bad|terrible) (weather|day we are having) [we are having|is not it]"
      - (it is|what) a (nice|lovely|fine|beautiful) (day|morning|evening|night)
      - (nice|lovely|beautiful) day [is not it]
  AnyDanger:
    chat: true
    match: clause
    examples:
      - "[is there|are there|do you see|can you see|have you seen|see] any <peril> [<nearby>|lately]"
      - (is there|are there|do you get) <peril> [<nearby>] [at night]
      - anything (dangerous|hostile|scary|nasty) [<nearby>]
      - do <peril> come (out|here) [at night]
      - (is it|is this place|is this area|is village|is town|are we|am i) (safe|dangerous|in danger) [<nearby>|at night|to <text>]
      - is (anything|something|anyone) (coming|attacking|after us|following us|chasing you|attacking you)
      - (anything|what should i|should i) [i should|to] (worry about|be worried|watch out for|be afraid of|look out for)
      - (all clear|is coast clear|what was that (noise|sound)|did you hear that)
  Warn:
    chat: true
    priority: -2
    match: clause
    sure: 0.88
    examples:
      - watch yourself
      - (do not (go|wander|get) (in|into|near|out|outside|far|so far|close to)|(stay|keep|get) (away from|clear of|out of)) <text>
      - do not (go|wander) (out|outside|far|so far)
      - (look out|watch out|be careful|careful|beware|behind you|heads up|run|run away|incoming) [for <text>]
      - (there is|there are|i see|i saw|i hear|i think i hear) [a|some] (<foe>|<peril>) [<nearby>|behind you|coming|over there]
      - (<foe>|<peril>) (are|is) (coming|here|attacking) [<text>]

  # People
  OpinionOf:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - what [do] you (think|make|reckon) (of|about) {anyone}
      - how do you (feel about|like|get on with|get along with) {anyone}
      - "[why] do you [not] (like|trust|hate|dislike|love|get on with|get along with|mind) {anyone}"
      - why do not you (like|trust) {anyone}
      - what is your (opinion|view|take|problem) (of|on|about|with) {anyone}
      - "[why] are you (friends with|close to|close with) {anyone}"
      - (is|am) {anyone} (your <ally>|nice|friendly|reliable|trustworthy|honest|a good person|a good guy|any good|a thief|dangerous)
      - do you have (something|anything) against {anyone}
      - do you and {anyone} get (on|along)
      - are you and {anyone} (<ally>|close)
      - (can|should) i trust {anyone}
      - can {anyone} be trusted
      - is {anyone} a <ally> of yours
      - "[any] thoughts on {anyone}"
  DoYouTrustMe:
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: ["do you (trust|believe) me"]
  whom it is angry with:
    meaning: OpinionOf($person)
    chat: true
    match: clause
    examples: ["[why] are you (angry|mad|cross|upset) (with|at) {person}"]
  AskOfOthers:
    chat: true
    sure: 0.8
    priority: -1
    match: clause
    examples:
      - what do others think
      - does <person> (like|love|hate|trust|know|have|want|sell) <text>
      - what does <person> (think|say|want) [<text>]
      - (is|are) <person> (married|single|<state>|friends with <text>|dating <text>)
  PassOn:
    chat: true
    priority: -1
    match: clause
    examples: [pass on a message, "(tell|ask|warn) <person> <text>", "say (hi|hello|sorry|thanks) to <person>"]
  Hearsay:
    chat: true
    priority: -1
    match: clause
    examples: [people are talking, "<person> (said|says|told me|thinks|claims) <text>"]
  KeepSecret:
    chat: true
    match: clause
    examples: ["do not tell (anyone|anybody|<person>) [<text>]", keep (it|this|that) (a secret|quiet|between us|to yourself), keep a secret]
  AreWeFriends:
    chat: true
    match: clause
    examples: ["are (we <ally>|you my <ally>)", "[do you] want to be [my] <ally>", "(can we|let us) be <ally>"]
  TellAbout:
    chat: true
    sure: 0.75
    match: clause
    examples:
      - (tell me|talk to me|teach me) [more|something|a bit] (about|of) {subject}
      - what (do you know|can you tell me|have you heard) (about|of) {subject}
      - (do you know|know|have you heard|heard) [anything|much] (about|of) {subject}
      - (who is|what is|what are|do you know|have you met|describe|what about) {subject}
      - what is {subject} like
      - who {subject} is
      - what (is|are) {subject} (for|good for|used for)
      - what (does|do) {subject} do
      - (what is deal|what is up|what is wrong|what is matter) with {subject}
      - what is {subject} s (story|deal)
  WhatIsJobOf:
    chat: true
    priority: 1
    match: clause
    sure: 0.8
    examples: ["what does {person} do [for a living|for work|here|around here|all day]", "what is {person} s (job|trade)",
      "what does {person} (sell|make|bake)"]
  asks a name again:
    meaning: TellAbout($person)
    chat: true
    match: clause
    sure: 0.9
    examples: ["what (is|was) {person} [s] name", "which one is {person}"]
  who lives here:
    meaning: TellAbout(here)
    chat: true
    sure: 0.75
    match: clause
    examples: ["(how many [people|villagers|of you]|who|who else) (live|are there) [here|around here|in [this] (village|town)]", how big is (village|town|this place)]
  who does that job:
    meaning: TellAbout($person)
    chat: true
    match: exact
    examples: ["who is {person} <nearby>"]
  WhoIsInCharge:
    chat: true
    match: clause
    examples:
      - who (is in charge|runs|rules|leads|owns|is in charge of) [this place|this village|this town|village|town|things] [<nearby>]
      - (who is|where is|is there|do you have|take me to) [a|your] (mayor|leader|king|queen|lord|elder|ruler) [<nearby>]
  WhoWorksAt:
    chat: true
    priority: 1
    match: clause
    sure: 0.85
    examples: ["who (runs|owns|keeps|works at|works in|works) {place}"]
  WhoAmI:
    chat: true
    match: clause
    examples: [who (am i|i am), what (is my name|my name is|am i called), do you (know|remember|recognise|recognize) (me|my name), remember me]
    sure: 0.75
  Introduce:
    chat: true
    priority: -2
    match: clause
    examples:
      - (my name is|i am called|you can call me|they call me|call me|name is|i go by) {given_name}
      - (my name is|call me) {given_name} [and] (and you are|what is yours|what is your name|who are you|nice to meet you)
      - (my name is|call me) {given_name} (i|and i|from|of) <text>
  a name that it knows:
    meaning: Greet
    chat: true
    priority: -2
    match: clause
    examples: [i am <person>]
  NewHere:
    chat: true
    priority: -2
    match: clause
    examples: ["i am (new|a stranger|a traveller|a traveler|an adventurer|passing through|visiting|moving in) [here|around here|in town|to town]", i arrived]
  WhatIsYourJob:
    chat: true
    match: clause
    examples:
      - what is your (job|trade|profession|occupation|work|role|line of work|craft|business)
      - what do you do [for a living|for work|here|around here|all day|in (village|town)]
      - what (kind of|sort of|) (work|job) do you (do|have)
      - what (trade|line of work|business) are you in
      - (where do you work|do you work [here]|do you have a job|how do you (make|earn) (a living|money))
      - tell me about your (job|work)
      - (do you|are you one who) (run|own) (this place|<place>)
      - what does (a|an) (innkeeper|baker|smith|blacksmith|farmer|guard) do [all day]
      - (are you|you are|you must be) [a|an] (owner|landlord|smith|blacksmith|baker|farmer|guard|merchant|priest|cook|innkeeper|miller|shopkeeper|mayor)
  WhoAreYourFriends:
    chat: true
    match: clause
    examples:
      - who (is|are) your (<ally>|favourite (person|neighbour|neighbor|villager|customer)) [here]
      - (do you have|have you got|have you|got) [any|a|many] <ally> [here]
      - who do you (like|trust|get on with|get along with|know|hang out with) [most|best|here]
      - tell me about your <ally>
  WhoDoYouDislike:
    chat: true
    match: clause
    examples:
      - (who do you|is there anyone you|anyone you) (hate|dislike|distrust|not like|not trust|do not like|do not trust|can not stand) [most|here]
      - (do you have|have you got|got) [any] (enemies|rivals)
      - (who|anyone) (should i|i should) (avoid|steer clear of|stay away from|watch out for|not trust|be careful of) [<nearby>]
  AboutFamily:
    meaning: AboutFamily($kin)
    chat: true
    match: clause
    examples:
      - (do you have|have you got|have you|you have|you got|got) [any|a] {kin} [or <kin>]
      - (tell me about|how is|how are|who is|where is|do you miss) your {kin}
      - what (is|are) your {kin} (like|name|s name|called)
  whether it is married:
    meaning: AboutFamily(spouse)
    chat: true
    match: clause
    examples: ["(are you|you) (married|single|seeing anyone)", are you two (married|together|a couple)]
  WhoLivesWithYou:
    chat: true
    match: clause
    examples: [do you live alone, who do you live with, who lives with you]

  # What has happened
  AnyNews:
    chat: true
    sure: 0.7
    match: clause
    examples:
      - "[is there|have you|do you have|heard|have you heard|got|know] any [good|juicy|interesting] (news|gossip|rumours|rumors) [lately|<nearby>]"
      - what is (new|news|latest|latest (news|gossip)|gossip|word) [with you|<nearby>]
      - what is (happening|going on) <nearby>
      - what [has] (happened|been happening|been going on) [lately|recently|here|to you|while i was (away|gone)|last night|yesterday]
      - "[has|did|is] anything [interesting|new|strange|unusual|exciting|odd] (happen|happened|happening|going on) [lately|recently|<nearby>]"
      - "[have you] (heard|seen|noticed) anything [interesting|new|strange|unusual|suspicious|odd] [lately|recently]"
      - (anything new|what did i miss|what i miss|did i miss (anything|much)|spill tea|catch me up|what have you (heard|seen)|news|gossip|tell me (a secret|some gossip|something interesting))
  what is on:
    meaning: WhatAreYouDoing
    chat: true
    match: clause
    examples: [what is (happening|going on)]
  WhoDid:
    meaning: WhoDid($misdeed)
    chat: true
    match: clause
    examples:
      - who [is|has] {misdeed} [<text>]
      - (did|has) (anyone|anybody|someone|somebody) {misdeed} [<text>]
      - did you see who {misdeed} [<text>]
      - (someone|somebody) {misdeed} <text>
  WhatDid:
    chat: true
    sure: 0.85
    match: clause
    examples:
      - what (did|has|have) {anyone} (do|done|steal|stolen|take) [to you|wrong]
      - "{anyone} did what"
      - what (do|are) (people|they|others) (say|saying) about {anyone}
      - did {anyone} (steal|take|hit|attack) <text>
  WhoToldYou:
    chat: true
    match: clause
    examples:
      - who (told you|said|says) [that|so|this|about <text>]
      - (how do you know|where did you hear|who did you hear) [that|this|it] [from]
      - (says who|(did you see|you saw) (it|that|him|her) [yourself|happen|do it])
  Allege:
    meaning: Allege($anyone, Steal($loot), $victim)
    chat: true
    effect: allege
    match: clause
    sure: 1
    examples:
      - "[i saw|i think|i heard] {anyone} <stole> {victim} [s] {loot}"
      - "[i saw|i think|i heard] {anyone} <stole> [a|some] {loot} from {victim}"
  allege a robbery:
    meaning: Allege($anyone, Steal(something), $victim)
    chat: true
    match: clause
    sure: 1
    examples: ["[i saw] {anyone} (robbed|rob|robbing|<stole> from) {victim}"]
  allege thieving:
    meaning: Allege($anyone, Steal(something), someone)
    chat: true
    match: clause
    sure: 1
    examples: ["[i think] {anyone} (is|s|are) a (thief|robber|crook)", "[i saw] {anyone} (steal|stealing|stole|steals|is stealing) [<vague_loot>]"]
  allege a theft:
    meaning: Allege($anyone, Steal($loot), someone)
    chat: true
    priority: -1
    match: clause
    sure: 1
    examples: ["[i saw|i think|i heard] {anyone} (stole|steal|stealing|has stolen) [a|an|some] {loot}"]
  # "Rook stole it?" tells nothing new.
  asks if it is so:
    meaning: Marvel
    chat: true
    priority: 1
    match: clause
    sure: 1
    examples: [is that so, for real, "<person> <stole> (it|that)"]
  allege a blow:
    meaning: Allege($anyone, Attack, $victim)
    chat: true
    match: clause
    sure: 1
    examples: ["[i saw|i think|i heard] {anyone} <struck> {victim}"]
  allege an insult:
    meaning: Allege($anyone, Insult, $victim)
    chat: true
    match: clause
    sure: 1
    examples: ["[i heard] {anyone} (insulted|mocked|was rude to|was mean to|swore at) {victim}"]
  allege help:
    meaning: Allege($anyone, Help, $victim)
    chat: true
    match: clause
    sure: 1
    examples: ["[i saw|i heard] {anyone} (helped|saved|rescued|protected) {victim} [life]"]
  allege a gift:
    meaning: Allege($anyone, Give($loot), $victim)
    chat: true
    match: clause
    sure: 1
    examples: ["{anyone} gave {victim} [a|an|some] {loot}"]

  HaveYouTold:
    chat: true
    match: clause
    sure: 0.9
    examples: [did you tell anyone, "(did you tell|have you told) (<person>|anyone|anybody) [<text>]"]

  # What players often say, and few packs have a use for. A pack's own intent with the same phrase wins.
  HowToMake:
    chat: true
    sure: 0.8
    match: clause
    examples:
      - how (do|can|would|should) (i|you|we|one) (make|build|craft) {thing}
      - how to (make|build|craft) {thing}
      - what (do (i|you|we) need|does it take|is needed|is recipe) (for|to (make|build|craft)) {thing}
      - what (does|would|is) {thing} (take|cost|need)
      - what (materials|ingredients|items) (does|do i need for|do we need for) {thing} [take|need] [to build|to make]
      - what (will|would) (i|we) need (for|to (make|build|craft)) {thing}
      - (recipe for {thing}|{thing} recipe)
  whether it can be made:
    meaning: CanItBeMade($thing)
    chat: true
    match: clause
    sure: 0.85
    examples:
      - do (we|i|you) have enough [stuff|materials|things|resources] (for|to (make|build|craft)) {thing}
      - (can we afford|what are (we|you) missing for|how short are we for) {thing}
  IsItEdible:
    chat: true
    priority: -2
    match: clause
    examples: ["(can|should) (i|we) eat {text}", "is it (safe|ok|okay) to eat {text}",
      "(is|are) {text} (edible|safe to eat|poisonous|poison|good to eat) [raw|cooked]"]
  AnyLodging:
    chat: true
    priority: -2
    match: clause
    examples:
      - (can|could|may) i (sleep|stay|rest|spend night) (here|with you|at <text>|in <text>)
      - (can i (get|have|rent|book)|do you have|have you got|got|have you|how much (is|for)|i need) [a|any] <lodging> [for <text>|free]
      - (where can i|where i can|i need a place to|is there (somewhere|anywhere|a place) to) (sleep|stay|rest) [<text>]
  WhatShouldIDo:
    chat: true
    priority: -2
    match: clause
    examples:
      - what (should|shall|do|can) (i|we) (do|work on|focus on) [next|first|here|around here]
      - what am i supposed to (do|be doing) [here]
      - what do you think we should (do|work on|build) [next|first]
      - "[do you have|got|have you got] any (advice|tips|ideas|suggestions)"
      - (what is plan|what is on agenda|what now|what is there to (do|see) [here|around here]|where should (i|we) go|what do you (suggest|recommend))
      - how (do|can) (i|we) (survive|stay alive) [<text>]
  AskAdvice:
    chat: true
    priority: -3
    match: clause
    sure: 1
    examples: [what is your advice, "should (i|we) <text>"]
  AskBedtime:
    chat: true
    match: clause
    sure: 0.8
    examples: ["(when|what time) do you (go to bed|go to sleep|sleep|wake up|get up)", do you sleep]
  AnyWork:
    chat: true
    priority: -2
    match: clause
    examples:
      - "[do you have|have you got|got|is there|are there|know of] (any|a) (quest|work|job|task|errand|mission) [i can do|available]"
      - i (need|want|am looking for) [a|some] (quest|work|job)
      - give me a (quest|job|task|mission)
  AnyTrade:
    chat: true
    priority: -2
    match: clause
    examples:
      - (what do you|do you) (sell|buy|trade|have for sale) [<text>]
      - (can i|i want to|i would like to|want to|let us|can we) (buy|sell|trade|barter) [<text>]
      - (sell me <text>|show me your (wares|goods|trades)|shop|[got|have you|do you have] anything (to sell|for sale)|what is for sale|what are you selling|trade)
      - how much (is|are|for|does) <text>
      - (that is|it is|) too (expensive|pricey)
  AboutItsPast:
    chat: true
    priority: -2
    match: clause
    examples:
      - (where (are you|do you come) from|where were you born|were you born here|are you from [around] here)
      - (have you (always lived|lived|always been) here [all your life|long])
      - what did you do (for a living|before) [<text>]
      - how (long have you (lived|been) here|did you (get|end up) [out] here)
  AskAge:
    chat: true
    priority: -2
    match: clause
    sure: 0.8
    examples: [how old are you, what is your age, when were you born, when is your birthday, how many years you have]
  AskHomesick:
    chat: true
    match: clause
    sure: 0.85
    examples: ["do you miss (home|your home|your old life|anyone|anything)", are you homesick]
  AboutItsTastes:
    sure: 0.72
    chat: true
    priority: -2
    match: clause
    examples:
      - what are your tastes
      - what do you (like|enjoy|like to do|do for fun|do in your (free|spare) time|dream of)
      - (do you have|got) [any|a] (hobby|hobbies|dream)
  AskFavourite:
    chat: true
    priority: -2
    match: clause
    sure: 0.8
    examples: ["(what is|what are|who is|which is|do you have a|got a) [your] favourite {text}"]
  what it likes to eat:
    meaning: AskFavourite(food)
    chat: true
    match: clause
    sure: 0.85
    examples: ["what [kind of] [food] do you (like to eat|like eating)", "what [kind of] food do you (like|want)", "what is your favourite (dish|meal|snack|thing to eat)"]
  AskLiking:
    chat: true
    priority: -2
    match: clause
    sure: 0.85
    examples: ["do you (like|enjoy|love) {text}"]
  AskFears:
    chat: true
    match: clause
    sure: 0.9
    examples: [what are you (afraid|scared) of, are you (afraid|scared|frightened) of <text>]
  AskMotive:
    chat: true
    priority: -1
    match: clause
    sure: 0.9
    examples: [what is their motive, why (would|did|does|do|is|was|has) <person> <text>]
  why it thinks they did it:
    meaning: AskMotive
    chat: true
    priority: 1
    match: clause
    sure: 0.9
    examples: [why do you think <person> <text>]
  AskCause:
    chat: true
    priority: -2
    match: clause
    sure: 0.9
    examples: [what is the cause, "why (is|are|was|were|does|do|did) <text>"]
  how it likes its work:
    meaning: AskAboutWork
    chat: true
    match: clause
    sure: 0.85
    examples:
      - do you (like|enjoy|love) your (job|work)
      - how is (work|business) [been|going]
  AskOfPair:
    meaning: AskOfPair($person, $anyone)
    chat: true
    match: clause
    sure: 0.9
    examples:
      - what does {person} (think|make|say) (of|about) {anyone}
      - (are|do|did|were|have) {person} and {anyone} <text>
      - does {person} (like|love|hate|trust|know) {anyone}
      - how do {person} and {anyone} get (on|along)
      - is {person} (married to|related to|friends with|dating|in love with) {anyone}
  whether they are kin:
    meaning: AskIfKin($person)
    chat: true
    match: clause
    sure: 0.9
    examples: ["is {person} your <kin>", "are you (married to|related to) {person}"]
  how it knows them:
    meaning: TellAbout($person)
    chat: true
    match: clause
    sure: 0.9
    examples: ["how do you know {person}"]
  AskWhoIsNear:
    chat: true
    match: clause
    sure: 0.9
    examples: ["who (were|are) you (talking|speaking|chatting) (to|with)", "who was that [<text>]"]
  AreYouReal:
    chat: true
    priority: -2
    match: clause
    sure: 0.8
    examples:
      - are you real
      - (are you|you are) [a|an] (real|alive|human|<machine>|real person) [or <text>]
      - (who (made|created|programmed) you|you (talk|can talk|talk back))
  what it is:
    meaning: AreYouReal
    chat: true
    priority: -2
    match: exact
    examples: [what are you]
  Entertain:
    meaning: Entertain($amusement)
    chat: true
    priority: -2
    match: clause
    sure: 0.75
    examples: ["(tell|give|know|do you know|got|sing|do) [me|us] (a|any|another) [<diverting>] {amusement}"]
  a show:
    meaning: Entertain(dance)
    chat: true
    priority: -2
    match: clause
    sure: 0.85
    examples: [dance, jump]
  a tune:
    meaning: Entertain(song)
    chat: true
    priority: -2
    match: clause
    sure: 0.85
    examples: ["sing [me|us] [something]"]
  a laugh:
    meaning: Entertain(joke)
    chat: true
    priority: -2
    match: clause
    sure: 0.85
    examples: [make me laugh, "say something [funny]", talk to me, entertain me, cheer me up]
  IAm:
    chat: true
    sure: 0.7
    priority: -2
    match: clause
    examples: ["(i am|i feel|we are) [so|getting|going|feeling|a bit|kind of|super|pretty] {state}"]
  IAmFine:
    chat: true
    sure: 0.85
    priority: -3
    match: clause
    examples: ["i am [doing] (fine|good|ok|okay|well|great|alright)", (not bad|can not complain)]
  Acknowledge:
    chat: true
    priority: -8
    match: exact
    sure: 0.85
    examples:
      - (i see|got it|understood|makes sense|fair enough|good to know|interesting|cool|neat|good|great|no problem|no worries)
      - (lol|lmao|haha|hehe|hmm|wow|oh|huh|whatever|never mind that|me too|same|you are welcome|i do not know|good luck to you)
      - (fair point|true that|figures|thought so|i get it|oh well|oh dear|uh oh|much better|noted|ok cool|bruh|phew|huh)
  SharePlan:
    chat: true
    priority: -8
    match: exact
    sure: 0.85
    examples:
      - i have a plan
      - i (will|am going to) [go] (get|gather|chop|mine|build|make|find|look|explore|cook|hunt) <text>
  OfferGift:
    chat: true
    sure: 0.7
    priority: -2
    match: clause
    examples:
      - (here you go|here you are|take this|this is for you|i (have|got|brought) (something|a gift|a present) for you)
      - (here take|here have|here is|i brought you|do you want|would you like) [a|an|some|this|these|my] <possession>
      - here (have|take) <text>
      - i (have|got|have got) [a|an|some] [spare] <text> want (it|one|some|them)
      - (take (this|these|my)|i brought you|i made you) <text>
