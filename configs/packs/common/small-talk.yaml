# What players say to a character between orders: `include: [common/small-talk]`.
# Courtesies have priorities below those of orders, so "hi, follow me" is Follow and "thanks, good job" is Praise.
# Questions and farewells do not, or "why go home" and "i have to go eat" would be orders.
format: 1

slots:
  kind_word:
    words: [good, great, nice, awesome, amazing, excellent, brilliant, fantastic, wonderful, perfect, incredible, superb,
            impressive, smart, clever, brave, helpful, useful, cool, solid, terrific, outstanding, stellar, splendid,
            best, greatest, genius, legend, hero, star, lifesaver, life saver, champion, goat, pro, kind, sweet]
  rude_word:
    words: [idiot, moron, fool, loser, jerk, dummy, dumbass, imbecile, clown, noob, coward, nitwit, dimwit, halfwit,
            numbskull, bonehead, buffoon, oaf, slob, bum, twit, muppet, donkey, failure, disgrace, joke, trash, garbage, rubbish, stupid, dumb,
            useless, worthless, pathetic, lazy, ugly, annoying, hopeless, incompetent, terrible, awful, horrible, worst,
            slow, brainless, braindead, idiotic, waste of space, piece of junk, piece of crap, piece of trash,
            piece of garbage, good for nothing, dead weight, pain, asshole, bastard]
  degree:
    words: [a, an, so, such a, such an, one, my, pretty, super, totally, absolutely, completely, truly, utterly, a real,
            a total, a complete, an absolute, an utter, absolute, total, complete, utter, literally, kind of, kinda, big]
  someone:
    words: [guy, boy, companion, helper, worker, sidekick, bot, robot, npc, ai, person, thing, lad, one, little guy]

intents:
  HowAreYou:
    chat: true
    match: clause
    examples:
      - how [are] you [doing|feeling|holding up|keeping|getting on|going] [this morning|this evening|over there]
      - how (do you feel|have you been|you been|goes it|is it going|is it hanging|are things|is life|is everything)
      - how is your (day|mood|health) [going|been]
      - "[are] you [doing|feeling|holding up] (ok|okay|alright|all right|well|good|fine) [there|over there]"
      - are you (hurt|happy)
      - "[is] everything (ok|okay|alright|all right) [with you]"
      - (feeling|doing) (ok|okay|alright|better)
  WhatAreYouDoing:
    chat: true
    match: clause
    examples:
      - what [are] you (doing|up to|working on|busy with) [there|here|over there|at moment]
      - what (do you think|is it|is that) you are doing
      - tell me what you are (doing|up to|working on)
      - what is (your current task|keeping you busy)
  Why:
    chat: true
    match: exact
    examples:
      - "[but] why [is that|so|that|tho]"
      - "[but] why [did|would|do|are] you (do|doing) (that|this|it)"
      - "[but] (how come|what for|for what|for what reason)"
      - how come you (did|are doing) (that|this)
      - what (was|is) (that|this) for
      - what (did|are) you (do|doing) (that|this) for
      - what (is|was) [your] (reason|point) [for that|for this|of that|of this|for doing that|behind that]
      - what made you do (that|it)
      - (explain yourself|explain|tell me why|explain why) [you did that|you are doing that]
  WhoAreYou:
    chat: true
    match: clause
    examples:
      - "[and] who are you [supposed to be]"
      - (and you are|what are you supposed to be)
      - who (is this|might you be|am i talking to|am i speaking to|you|goes there)
      - what is your (name|story)
      - what (do they|should i|do i|can i) call you
      - what are you called
      - tell me (about yourself|your name|who you are)
      - (introduce|identify) yourself
      - (do you have a name|you got a name|do i know you|your name)

  Praise:
    chat: true
    priority: -3
    match: clause
    examples:
      - "[that is|that was|what] [<degree>|some] <kind_word> (job|work|going|one|boy|lad|stuff|effort|move|shot|thinking)"
      - "[<degree>] <kind_word> (job|work) (on|with|out|there|back) <text>"
      - (you are|your|you were|what) [<degree>] <kind_word> [<someone>]
      - you are [<degree>] <kind_word> at <text>
      - you (did|do|are doing|have done) [<degree>] (<kind_word>|well) [job|work]
      - (that is|that was|this is) [<degree>] (amazing|awesome|brilliant|impressive|incredible|excellent|fantastic)
      - (well|nicely|beautifully) (done|played)
      - (nice|awesome|excellent|brilliant|bravo|attaboy|atta boy|way to go|keep it up|keep up good work|kudos|gj|wp|impressive|legend|you legend)
      - you (rock|rule|nailed it|are killing it|crushed it)
      - "[i am] [so] proud of you"
      - "[i] (love|like) (you|your work)"
      - i am impressed
      - best <someone>
  Insult:
    chat: true
    priority: -3
    match: clause
    examples:
      - "[you|you are|your|what] [<degree>] [<rude_word>] <rude_word> [<someone>]"
      - you are [<degree>] (<rude_word>|bad) (at|as) <text>
      - you are dumber than <text>
      - you (suck|stink|smell) [at this|at everything|so much|so bad]
      - "[i] (hate|despise|can not stand) you"
      - (screw you|shut up|go to hell|drop dead|nobody likes you|you have no brain|you can not do anything right)
      - (bad|terrible|awful|lousy) (job|work)

  Farewell:
    chat: true
    match: exact
    examples:
      - (bye|goodbye|good bye|bye bye|farewell|so long|later|laters|cya|ciao|adios|cheerio|peace|peace out|ttyl)
      - (night|good night|goodnight|night night|nighty night|gn|take care|take care of yourself|safe travels)
      - "[i will] (see|catch|talk to) you [later|soon|around|tomorrow|next time|in morning|in a bit]"
      - cya (later|soon|around|tomorrow)
      - (until|till) (next time|tomorrow|we meet again)
      - "[i|i have] (got to|have to|must) (go|run|head out)"
      - (gtg|g2g)
      - "[i am] (logging off|logging out|signing off|heading out|heading off)"
      - i am (off|out|leaving|out of here|off to bed)
      - have a (good|nice) (one|day|night)
  Thanks:
    chat: true
    priority: -5
    match: exact
    examples:
      - (thanks|thank you|thankyou|thx|thanx|thnx|ty|tysm|tyvm|cheers|many thanks) [a lot|a bunch|a ton|a million|much|so much]
      - (thanks|thank you|thx|ty|cheers) [a lot|much|so much] for <text>
      - "[i] [much] (appreciate|appreciated) [it|that|you|this|help|your help]"
      - (much obliged|i owe you [one]|i am [so] grateful|that is kind of you|that helps [a lot]|that helped [a lot])
  Sorry:
    chat: true
    priority: -5
    match: exact
    examples:
      - "[i am] [so|terribly|truly] (sorry|sry|soz|srry)"
      - "[i am] [so|terribly|truly] (sorry|sry|soz) (about|bout|for|that i) <text>"
      - "[i am] [so] sorry i (hit|hurt|yelled|shouted|called|took|left|was|snapped|attacked|stole|got) [<text>]"
      - "[i|my] (apologise|apologize|apologies) [for <text>]"
      - "[that was|that is|it was] my (bad|fault|mistake)"
      - (forgive me|pardon me|oops|whoops|that was an accident|it was an accident) [for <text>]
      - "[i] did not mean (it|that|to|to do that|to hit you|to hurt you)"
  Greet:
    chat: true
    priority: -6
    match: exact
    examples:
      - (hi|hello|hey|heya|hiya|howdy|yo|greetings|ahoy|hullo|hola|salutations|hai) [there|you]
      - "[good] (morning|afternoon|evening) [to you]"
      - (good day|g'day|sup|wassup|what is up|long time no see|welcome back)
      - (nice|good|glad|pleased|great) to (see|meet) you
  "Yes":
    chat: true
    priority: -7
    match: exact
    examples:
      - (yes|yess|yeh|okey|yeah|yea|yep|yup|yah|aye|ok|okay|k|kk|okey dokey|alright|all right|sure|fine|indeed|agreed|deal|correct)
      - (of course|sure thing|for sure|absolutely|definitely|certainly|affirmative|by all means|go ahead|go for it|do it)
      - (sounds (good|great|like a plan)|i agree|that is (right|fine)|you bet|why not|uh huh|mhm|fine by me|let us do it)
  "No":
    chat: true
    priority: -4
    match: exact
    examples:
      - (no|never|nope|nah|naw|negative|nuh uh|no no|no no no) [thanks|thank you|thx|way|chance|i am good|i am fine]
      - (absolutely|definitely|certainly|of course|i think|i would rather|rather|better) not
      - (not really|not at all|not interested|not a chance|hell no|i do not think so|i will pass|i refuse|i disagree)

  # These look like one of the above, and are not.
  not small talk:
    meaning: "-"
    priority: -1
    match: clause
    examples:
      - (thanks|thank you) for nothing
      - no thanks to you
      - sorry not sorry
      - maybe later
