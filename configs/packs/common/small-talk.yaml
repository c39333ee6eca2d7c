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
            a total, a complete, an absolute, an utter, absolute, total, complete, utter, literally, kind of, kinda, big, way, much]
  someone:
    words: [guy, boy, companion, helper, worker, sidekick, bot, robot, npc, ai, person, thing, lad, one, little guy]
  talking:
    words: [talk, talking, chat, chatting, speak, speaking, converse, conversing, conversation, catching up, visit, company]
  pleasing:
    words: [nice, good, great, lovely, fun, pleasant, enjoyable, cool, wonderful, pleasure, a pleasure, delight, a blast,
            glad, happy, pleased, awesome, real]
  the_truth:
    words: [right, correct, "true", accurate, affirmative, valid, exact, factual, spot on, a fact, truth, case, positive, confirmed]
  a_falsehood:
    words: [wrong, incorrect, "false", inaccurate, untrue, invalid, mistaken, negative, erroneous, a lie, a mistake, nonsense]
  surely:
    words: [absolutely, definitely, certainly, totally, completely, entirely, surely, quite, indeed, obviously, clearly,
            for sure, most definitely, of course, positively, perfectly, in fact, so, 100, hundred percent, probably]
  it_is:
    words: [that is, it is, this is, you are, that was, that would be, that will be, that seems, it seems, that sounds,
            sounds, seems, that looks, looks, that appears, it appears, that must be, that has to be, that seems to be,
            that appears to be, what you said is, what you just said is, your statement is, that statement is, that one is]
  i_hold:
    words: [i think, i believe, i guess, i suppose, i reckon, i would say, i say, i will say, i must say, i have to say,
            i am sure, i am afraid, i know, i feel, i vote, i choose, i pick, i am going with, i will go with, i mean,
            my answer is, my answer would be, my reply is, my response is, answer is, i said]
  a_service:
    words: [help, helping, assistance, assisting, support, answer, answering, reply, response, effort, time, work, advice,
            information, info, trouble, kindness, favour, favor, gift, everything, aid, service, patience]
  thankful:
    words: [grateful, thankful, appreciative, obliged, indebted, in your debt]

intents:
  HowAreYou:
    chat: true
    match: clause
    examples:
      - how [are] you [doing|feeling|holding up|keeping|getting on|going|faring] [this morning|this evening|over there|these days]
      - how (do you feel|do you do|have you been|you been|goes it|is it going|is it hanging|are things|is life|is everything)
      - how (is|was|has) your (day|night|morning|evening|week|mood|health|life) [going|been]
      - how (is|has|are|have) (life|things|everything|world|day|it) [been] (going|treating you|with you|for you)
      - how you (are|have been|feel|are doing|are feeling)
      - "[are] you [doing|feeling|holding up] (ok|okay|alright|all right|well|good|fine) [there|over there]"
      - "[is] (everything|all) [going] (ok|okay|alright|all right|well|good|fine) [with you]"
      - (feeling|doing) (ok|okay|alright|better)
      - (are you having|having) a (good|nice) day
      - "[i] hope (you are|all is) [doing] (well|ok|good)"
      - what is (wrong|matter|your status|your mood) [with you]
      - (will you|are you going to|you going to) be (ok|okay|alright|fine) [alone|on your own|without me]
      - (status|status report|and you|and yourself|what about you|how about you)
  how one is:
    meaning: HowAreYou
    chat: true
    priority: -1
    match: clause
    examples: [are you (hurt|happy)]

  WhatAreYouDoing:
    chat: true
    match: clause
    examples:
      - what [are] you (doing|up to|working on|busy with|making|building) [there|here|over there|out here]
      - what (do you think|is it|is that) you are doing
      - what you are (doing|up to|working on)
      - what is (your current task|keeping you busy)
      - what have you been (doing|up to)

  Why:
    chat: true
    match: exact
    sure: 0.75
    examples:
      - "[but] why [is that|so|that]"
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
      - who (is this|might you be|am i talking to|am i talking with|am i chatting with|am i speaking to|am i speaking with|you|you are|goes there)
      - what is your [first|last|real|whole|given] (name|nickname|title|handle)
      - what your name is
      - what (do|should|can|shall|may|might) (they|i|we|people|folks|others|your friends) (call|name) you
      - (what|how) are you (called|named|known|known as|addressed)
      - how (do|should|can|shall|may) (i|people|we) (address|call|refer to) you
      - (what|which) name (do you go by|do you answer to|do you use|were you given|suits you)
      - (what|how) (do|would) you (like|prefer|want|wish) (to be|being) (called|addressed|named|known|referred to)
      - what do you (go by|call yourself|answer to)
      - (tell me|give me|say|share|i forgot|i do not know|i did not catch|may i have|can i have|can i get|may i get|can i know|i never got) your name
      - "[tell me] (about yourself|your story)"
      - what is your story
      - (introduce|identify|describe|name) yourself
      - (have you|have you got|you got|got|you have|do you have) a (name|nickname)
      - (do i know you|have we met|your name|name)
      - (i need|i want|i would like|provide|state|do you like|who gave you|who chose|what would be) your name
      - what (is|was) your (full name|designation|moniker|surname|alias)
      - (what|which) name (should|can|do|shall|may) i (use|call you|give you) [for you|with you]
      - (what|how) (do|would) you (like|prefer|want) (me|people|us) to (call|address|refer to) you
      - is there a name you (prefer|like|go by|are called)
      - (name|what) (i should|i can|to) (call you|use for you|refer to you as)
      - name (you were given|that was given to you)
      - (who named you|what were you named|what did they name you)

  Praise:
    chat: true
    priority: -3
    match: clause
    sure: 0.78
    examples:
      - "[that is|that was|what] [<degree>|some] <kind_word> (job|work|going|one|boy|stuff|effort|move|shot|thinking)"
      - "[<degree>] <kind_word> (job|work) (on|with|out|there|back) <text>"
      - (you are|your|you were|what) [<degree>] <kind_word> [<someone>]
      - you are [<degree>] <kind_word> at <text>
      - you (did|do|are doing|have done) [<degree>] (<kind_word>|well) [job|work]
      - you (did|are doing) fine
      - (that is|that was|this is) [<degree>] (amazing|awesome|brilliant|impressive|incredible|excellent|fantastic)
      - (well|nicely|beautifully) (done|played)
      - (nice|awesome|excellent|brilliant|bravo|attaboy|atta boy|way to go|keep it up|keep up good work|kudos|gj|gg|wp|impressive|legend|you legend)
      - you (rock|rule|nailed it|are killing it|crushed it)
      - you look (nice|great|good|lovely|beautiful|handsome)
      - "[i am] [so] proud of you"
      - "[i] (love|like) (you|your work)"
      - (nice|cool|lovely|cosy) [little] (place|inn|shop|house) [you have here|you have got here|you got here]
      - i (love|like) your (hat|house|hair|clothes|style|outfit)
      - i am impressed
      - i (like|love) (it|that|this)
      - best <someone>

  Insult:
    chat: true
    priority: -3
    match: clause
    sure: 0.85
    examples:
      - "(you|you are|your|what) [<degree>] [<rude_word>] <rude_word> [<someone>]"
      - "[<rude_word>] (idiot|moron|fool|loser|jerk|dumbass|imbecile|clown|noob|coward|nitwit|asshole|bastard|stupid|useless|pathetic) [<someone>]"
      - you are [<degree>] (<rude_word>|bad) (at|as) <text>
      - you are dumber than <text>
      - you (suck|stink|smell) [at this|at everything|so much|so bad]
      - "[i] (hate|despise|can not stand) you"
      - (screw you|fuck you|shut up|go to hell|drop dead|nobody likes you|you have no brain|you can not do anything right)
      - (bad|terrible|awful|lousy) (job|work)
      - i (will|am going to) (kill|hurt|hit|rob) you

  Farewell:
    chat: true
    match: exact
    sure: 0.7
    examples:
      - (bye|goodbye|good bye|bye bye|buh bye|farewell|so long|later|laters|cya|ciao|adios|cheerio|peace|peace out|ttyl)
      - (toodles|toodle oo|ta ta|sayonara|au revoir|adieu|hasta la vista|arrivederci|godspeed|over and out|fare thee well)
      - (take care|take care of yourself)
      - (safe travels|stay safe|be well|take it easy|all best|keep in touch)
      - "[i will|we will] (see|catch|talk to|speak to|chat with) you [later|soon|around|tomorrow|next time|in morning|in a bit]"
      - "[we will|let us] (talk|speak|chat) (later|soon|tomorrow|another time|some other time)"
      - cya (later|soon|around|tomorrow)
      - (until|till) (next time|tomorrow|later|we meet again)
      - "[i|i have] (got to|have to|must|need to|should|better|had better) (go|run|head out|leave|get going|be going|be off)"
      - "[it is] time (for me to|i) (go|leave|went|left)"
      - (gtg|g2g)
      - "[i am] (logging off|logging out|signing off|signing out|heading out|heading off)"
      - i would (best|better) be (off|going|on my way)
      - i am (off|out|leaving|going|done|done here|out of here|off to bed|going to bed)
      - (night|good night|goodnight|night night|nighty night|gn|gnight|nite|sleep well|sweet dreams)
      - i (will|am going to) (go|leave|be going|be off|let you go|leave you to it)
      - have a (good|nice|great|lovely) (one|day|night|evening)
      - (that is|that will be) (all|everything) [i need]
      - "[it was|it has been|that was|this was] [a] <pleasing> [to] <talking> [to|with] [you]"
      - (it was|it has been) <pleasing> [seeing you|meeting you|to see you|to meet you|to know you]
      - i (enjoyed|liked|loved) [our|this|your] <talking> [to you|with you]
      - <pleasing> we (could|got to|had this) <talking>
      - (thanks|thank you) for [our|this|your] <talking> [to|with] [me]

  Thanks:
    chat: true
    priority: -5
    match: exact
    sure: 0.62
    examples:
      - (thanks|thank you|thankyou|thx|thanx|thnx|ty|tysm|tyvm|cheers|many thanks) [a lot|a bunch|a ton|a million|much|so much]
      - (thanks|thank you|thx|ty|cheers) [a lot|much|so much] for <text>
      - (thanks|thank you) for [your|all your] <a_service>
      - (gracias|merci|danke|ta|my thanks|my gratitude|you have my (thanks|gratitude)|bless you|props)
      - "[i] [much|do] (appreciate|appreciated|value) [it|that|you|this|[your|all your] <a_service>]"
      - (that|it|[your] <a_service>) (is|was) [much|greatly] (appreciated|helpful|welcome)
      - "[i am] [so|most] <thankful> [to you|for (that|it|you|[your] <a_service>)]"
      - i (owe you|owe you one|thank you|must thank you|want to say thanks)
      - (i could not|how can i) thank you [more]
      - (much obliged|that is kind of you|how kind|that helps [a lot]|that helped [a lot]|that means a lot)
      - you (helped|have helped) [me] [a lot|out|so much]
      - you (were|are) [such] a (great|huge|real) help
      - why (thanks|thank you)
      - i am [so] (glad|happy|pleased) (you|that you) (could help|helped|can help|were able to help) [me|out]
      - <kind_word> (thanks|thank you)
      - (that is|that was) (all|everything|what) i (need|want) (thanks|thank you)
      - i (am|was) [so] <thankful> for <text>
      - i (appreciate|value) <text>
      - (your|that) (answer|help|reply|response|advice) (is|was) (<kind_word>|useful|what i need)
      - (you are|that is|that was|how) [so] (thoughtful|generous|considerate|a doll|a dear|an angel)
      - (you were|you have been|it was) [so] (kind|helpful|nice of you|good of you) [to <text>]
      - (good looking out|you made my day|i could not have done it without you|what would i do without you)
      - (glad|pleased|happy) (you helped|you could help|with that|with [your] <a_service>)

  Sorry:
    chat: true
    priority: -5
    match: exact
    sure: 0.7
    examples:
      - "[i am] [so|terribly|truly] (sorry|sry|soz|srry)"
      - (sorry|sry) (that|it) was <text>
      - no (offense|offence) [meant]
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
    sure: 0.7
    examples:
      - (hi|hello|hey|heya|heyo|hiya|howdy|yo|greetings|ahoy|hullo|hallo|hola|salutations|hai) [there|you|all|everyone|stranger]
      - (bonjour|aloha|shalom|namaste|hail|well met|knock knock|anybody there|anyone there|are you there|you there)
      - "[good] (morning|afternoon|evening) [to you]"
      - (good day|g'day|sup|wassup|whassup|wazzup|long time no see|welcome back|i am back)
      - what is (up|good|cracking|shaking) [with you]
      - "[it is] (nice|good|glad|pleased|great|happy|lovely) to (see|meet) you"
      - (saying|i came to say|i thought i would say|want to say|why|well) (hi|hello)
      - "[good] morning [did you|you] sleep well"
      - (did you sleep well|i do not (think|believe) we have met)
      - "[it is] (nice|good|glad|pleased) to meet you i am <text>"
      - (wake up|are you awake|top of morning|what is new with you)

  "Yes":
    chat: true
    effect: confirm
    priority: -7
    match: exact
    sure: 0.72
    examples:
      - (yes|yess|yeh|okey|yeah|yea|yep|yup|yah|aye|ok|okay|k|kk|okey dokey|alright|all right|sure|fine|indeed|agreed|deal|y)
      - (of course|sure thing|for sure|absolutely|definitely|certainly|affirmative|by all means|go ahead|go for it|do it)
      - (sounds (good|great|like a plan)|i agree|i concur|that is fine|you bet|you betcha|sure why not|uh huh|mhm|fine by me|let us do it|bet)
      - (exactly|precisely|naturally|totally|roger|roger that|copy that|ten four|bingo|confirm|i confirm|i accept|i approve)
      - (please do|that checks out|you got it|do that|do so|make it so|that works|works for me|no doubt|without a doubt|hell yes|hell yeah|heck yeah|you know it)
      - "[<i_hold>] [<it_is>] [<surely>] <the_truth>"
      - "[<i_hold>] [<it_is>] [a] [<surely>] yes"
      - (yes|yeah|yep) (i|it|you|that|we) (do|am|is|are|did|can|will|would|have|does|was)
      - i (think|believe|guess|suppose) so
      - i (agree|am) with (you|that)
      - that is (what i (want|meant|said|mean)|one)
      - (that|it) would be (great|good|nice|fine|perfect|lovely|awesome|wonderful)
      - "[yes] i would (like|love) (that|to) [a lot]"

  "No":
    chat: true
    priority: -4
    match: exact
    sure: 0.68
    examples:
      - (no|never|nope|nah|naw|nay|negative|negatory|nada|nuh uh|no no|no no no) [thanks|thank you|thx|way|chance|i am good|i am fine]
      - (absolutely|definitely|certainly|of course|i think|i guess|i hope|i would rather|rather|better|probably|surely) not
      - (not really|not at all|not interested|not a chance|hell no|heck no|i will pass|i refuse|i disagree|i decline|i doubt it)
      - (by no means|no can do|not on your life|not in a million years|not so|not quite|not this time|no need|please do not)
      - "[<i_hold>] [<it_is>] [<surely>] <a_falsehood>"
      - "[<i_hold>] [<it_is>] [<surely>] not <the_truth>"
      - "[<i_hold>] [<it_is>] [a] [<surely>] no"
      - i do not (think|believe) (so|[<it_is>] <the_truth>)
      - i do not (agree|want (that|it|to)|like (that|it))
      - (that|it) (can not|could not) be [<the_truth>]
      - (that is|it is) not (it|so|what i (meant|said|mean|asked|asked for))
      - no (i|it|you|that|we) (do|am|is|are|did|can|will|would|have|does|was) not
  # An answer, where "do not do that" alone is an order.
  no to that:
    meaning: "No"
    chat: true
    match: exact
    examples: ["(no|nope|nah) do not [do (that|it|this)]"]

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
      - let us see you <text>
      - (thank god|thank goodness|good luck|good grief|no idea)
  # So do these, and common/questions has a use for some.
  not these either:
    meaning: "-"
    priority: -9
    match: clause
    examples:
      - (you are|your) not <rude_word>
      - i am not (thanking|praising|greeting) you
      - (tell|tell me) a joke
      - (let us see|i will be back|who are they|how old are you|what are you eating|why do not we have <text>)
      - "[hey|it is a] (nice|lovely|fine) (day|weather)"
