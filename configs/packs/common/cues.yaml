# What kind of line it is, for lines that are otherwise not understood. common/talk includes this, and the answers.
# Each phrase is a cue, which may stand anywhere in the line. It is taken if its priority, as a percentage, is above the
# confidence of any other reading. So 85 outdoes a fair guess, 70 a weak one, and under 20 nothing that is a question.
format: 1
include: [common/questions]

slots:
  i_did:
    words: [i, we, i have, we have, i finally, we finally, i have finally, i managed to, we managed to, i almost, i nearly,
            i kind of, i sort of, i think i, i seem to have, i may have, i might have, i accidentally, i must have]
  i_shall:
    words: [i will, i am going to, we will, we are going to, i shall, we shall, i want to, i plan to, i need to, i have to,
            i got to, i am off to, i am about to, i might, i am trying to, i hope to, i mean to, i must, i would like to]
  achieved_cue:
    words: [made, built, builded, crafted, finished, killed, slew, slain, beat, defeated, caught, tamed, won, survived,
            planted, cooked, baked, fixed, mined, did it, passed, got a new, got a job, got promoted, completed, cleared, learned, unlocked, upgraded, harvested]
  suffered_cue:
    words: [lost, died, drowned, starved, fell, failed, ran out, got killed, got hurt, got lost, got attacked, got robbed,
            got bitten, got stung, got wrecked, got rekt, got destroyed, got soaked, got chased, got jumped, got blown up, keep losing,
            got hit, got fired, messed up, screwed up, can not sleep, miss]
  spoiled_cue:
    words: [stole, stolen, borrowed, burned, burnt, broke, broken, trampled, trodden, stepped on, smashed, wrecked, ruined,
            destroyed, blew up, flooded, set fire, knocked over, spilled, lied, cheated]
  relation_cue:
    words: [mum, mom, mommy, dad, daddy, grandson, granddaughter, grandma, grandpa, grandmother, grandfather, uncle, aunt, cousin,
            teacher, roommate, neighbour, neighbor, baby, dog, cat, pet, horse, birthday, school, homework, exam, job, country]
  animal_cue:
    words: [dog, doggy, puppy, pup, cat, kitten, kitty, pet]
  fondness_cue:
    words: [like, love, adore, enjoy, prefer, have always liked, have always loved, quite like, am fond of, am into]
  fair_cue:
    words: [lovely, beautiful, pretty, cute, adorable, gorgeous, charming, cosy, cozy, peaceful, delicious, wonderful, amazing,
            awesome, nice, cool, neat, great, fun, sick, epic, dope, perfect, luxurious]
  foul_cue:
    words: [dreadful, awful, terrible, horrible, boring, lame, gross, disgusting, ugly, trash, garbage, a dump, sucks, stinks,
            not funny, so bad, cringe, mid, nasty, a scam, bare, slow, unfair, not fair, ridiculous, rubbish, rude]
  eerie_cue:
    words: [creepy, scary, spooky, eerie, frightening, terrifying, sketchy, ominous, a bad feeling, the creeps]
  money_cue:
    words: [money, coin, emerald, silver, cash, purse, wallet, valuables]
  raider_cue:
    words: [raider, raid, pillager, army, orc, dragon, invader, robber, soldier, giant, storm, horde]

intents:
  # The player's own doings
  "cue: share success":
    <<: &cue {chat: true, match: anywhere}
    meaning: ShareSuccess
    priority: 45
    examples: [<i_did> <achieved_cue>, look (what|at what) (i|we), (we|i) (are|am) (rich|alive|still alive),
      (is|are) slain, victory, hooray, hurray, yay, woohoo, huzzah, check (this|it) out,
      it worked, that worked, new record, we did it, productive day, good day for, sun is up, in time]
  "cue: share trouble":
    <<: *cue
    meaning: ShareTrouble
    priority: 47
    examples: [<i_did> <suffered_cue>,
      (bad|rough|long|rotten|terrible|awful|hard|horrible|stressful) (day|week|night|time),
      my (<kin>|<relation_cue>|house|home|base|farm|stuff|<item>) (died|broke|burned|is gone|is dead|is sick|is ill|is missing|ran away|passed away),
      "i (am|feel|have been|am feeling) [so|a bit|kind of] (broke|poor|stuck|stressed|homesick|unwell|awful|terrible|useless|bad at)",
      "(blew up|burned down|destroyed|wrecked|ruined|ate|killed) [all] (my|our)", killing me, worn out, on road for,
      need a rest, my feet, my back, my head, my late, passed away, not my day, i give up, i have nothing,
      i keep dying, hurts,
      (nearly|almost) (died|got killed|got blown up), (killed|shot|bit|stung|attacked|chased|wrecked|robbed) (me|my), lost (everything|my|all), died in, got robbed,
      mine was (awful|bad|terrible), i always die, half a heart, i feel bad]
  "cue: share find":
    <<: *cue
    meaning: ShareFind
    priority: 46
    examples: [<i_did> (found|discovered|spotted|dug up|came across), "there (is|are) [a|an|some] <text> (here|there|north|south|east|west)",
      my (house|hut|base|home|cottage) is, i (live|built a <text>) (by|near|across|up|down|over|in)]
  "cue: a bad turn":
    <<: *cue
    meaning: ShareTrouble
    priority: 14
    examples: [died, broke, broken, burned down, burnt down, is gone, ruined, not good, ow, oof, argh, rip]
  "cue: share lack":
    <<: *cue
    meaning: ShareLack
    priority: 48
    examples: ["(i|we) (do not have|have no|have not got|do not got|are out of|am out of|ran out of|are low on|am low on)",
      (i am|we are) (running out of|running low on), not enough]
  "cue: badly hurt":
    <<: *cue
    meaning: IAm(hurt)
    priority: 80
    examples: ["(i am at|i am on|i have|i got|down to) [like|only] <count> (hp|health|heart)", i am (low|almost dead|nearly dead|dying),
      my (health|hp) is (low|so low|going down)]
  "cue: badly hungry":
    <<: *cue
    meaning: IAm(hungry)
    priority: 66
    examples: [i am (starving|starvin|hungry), my hunger is, out of hunger, i need food]
  "cue: relief":
    <<: *cue
    meaning: ShareRelief
    priority: 44
    examples: [that was (close|scary|stressful|intense), close one, close call, false alarm, it is gone, they are gone, thank god, thank goodness]
  "cue: confess":
    <<: *cue
    meaning: Confess
    priority: 66
    examples: [<i_did> <spoiled_cue>,
      "<i_did> (took|taken|ate|eaten|killed|lost|used|let out|hit) [all|one of|some of|all of] your",
      i (accidentally|confess|admit|have a confession|made (it|that|him|her) up), it was me, in my (defence|defense),
      by accident, by mistake]
  "cue: share plan":
    <<: *cue
    meaning: SharePlan
    priority: 17
    examples: [<i_shall>, plan is, my plan, our plan, our goal, my goal,
      i am (building|making|looking|heading|going|working|saving|thinking), we (should|need|could|have to|must),
      let (us|me)]
  "cue: a whole plan":
    <<: *cue
    meaning: SharePlan
    priority: 72
    examples: [plan is, here is plan, my plan is, our plan is]
  "cue: an errand of their own":
    <<: *cue
    meaning: SharePlan
    priority: 59
    examples: [i am going to, i (will|must|should|have to|need to|got to) go (and|get|find|look|check|see|to)]
  "cue: having done":
    <<: *cue
    meaning: ShareSuccess
    priority: 59
    examples: [i am done with]
  "cue: life outside the game":
    <<: *cue
    meaning: ShareLife
    priority: 62
    examples: [my (<kin>|<relation_cue>) (is|s|has|was|got), irl, in real life, "i am (making|having|cooking) <text> for (dinner|lunch|supper)",
      at (work|school|uni|college), i have (an exam|a test|work|school|class)]
  "cue: share life":
    <<: *cue
    meaning: ShareLife
    priority: 16
    examples: [my (<kin>|<relation_cue>), i (have|had|got) (a|an|two|three) (<kin>|<relation_cue>), i used to, i grew up,
      i come from, i came from, i am from, i live, i spawned, i moved, i have moved, i was born, i work, when i was, i have never,
      i am a, i am an, years old, i usually, i only, i play, i played, (his|her) name (is|was), got off work, where i come from, back home, reminds me,
      remind me of]
  "cue: share news":
    <<: *cue
    meaning: ShareNews
    priority: 25
    examples: [i (saw|met|heard that|noticed|spotted|overheard|talked to|spoke to|ran into),
      <person> (is|was|has|seems|seemed|looks|looked|went|keeps|wants|needs|likes|hates|loves)]
  "cue: share liking":
    <<: *cue
    meaning: ShareLiking
    priority: 18
    examples: [i <fondness_cue>, my favourite, mine is, i am a fan]
  "cue: share dislike":
    <<: *cue
    meaning: ShareDislike
    priority: 30
    examples: [i (hate|dislike|can not stand|do not like|am sick of|am tired of|am fed up|never liked)]
  "cue: share unease":
    <<: *cue
    meaning: ShareUnease
    priority: 60
    examples: [<eerie_cue>, freak out, chills, no joke, i (heard|hear|saw) something, something is (out there|moving|watching),
      (nervous|worried|anxious) about, i do not like (look|sound) of, i (do not want to die|am going to die),
      we are (doomed|going to die|so dead)]
  "cue: share view":
    <<: *cue
    meaning: ShareView
    priority: 10
    examples: [i (think|believe|reckon|guess|bet|suppose|feel like|suspect|hope|wish), in my opinion, if you ask me,
      imo,
      i was thinking, i feel that, seems like, sounds like]
  "cue: share fact":
    <<: *cue
    meaning: ShareFact
    priority: 65
    examples: [did you know, fun fact, guess what, for your information, fyi, so you know]
  "cue: share delight":
    <<: *cue
    meaning: ShareDelight
    priority: 19
    examples: [<fair_cue>]
  "cue: admiring":
    <<: *cue
    meaning: ShareDelight
    priority: 66
    examples: [(this is|that is|what|it is|such) a <fair_cue>, <fair_cue> (place|little|view|spot|village|town|here|out here),
      (sunset|sunrise|stars|view) (is|are|looks|look),
      love what you have done, love this place, i love it here]
  "cue: sympathise":
    <<: *cue
    meaning: Sympathise
    priority: 66
    examples: [a shame, a pity, that is sad, how sad, that is awful, that is terrible, that is horrible, that sucks,
      that must be hard, that must have been, poor <person>, poor thing, feel bad for, feel sorry for]
  "cue: promise":
    <<: *cue
    meaning: Promise
    priority: 50
    examples: [i promise, i will not tell, secret is safe, you have my word, cause any trouble, mean no harm,
      come in peace, will make it up, will not let you down, keep an eye out, keep my eyes open, will be careful,
      will keep that in mind,
      i will (bring|get|give|pay|repay|fix) (you|it)]
  "cue: toast":
    <<: *cue
    meaning: Toast
    priority: 85
    examples: [to your health, to your good health, cheers to, a toast, here is to, bottoms up, buy you a, drink with me, drinks are on me, next round,
      keep change, a tip for you]
  "cue: glad of company":
    <<: *cue
    meaning: KeepCompany
    priority: 64
    examples: [not alone, good team, great team, glad to have you, glad i met you, good company, you and me, we make a,
      sit with me, mind if i sit, take a seat, join you,
      nicer than playing, better than playing, sit and drink]
  "cue: guessing":
    <<: *cue
    meaning: ShareView
    priority: 63
    examples: [(maybe|perhaps|i bet|probably) (he|she|they|it|<person>),
      (he|she|they|them) (must|might|probably|should)]
  "cue: agreeing":
    <<: *cue
    meaning: Acknowledge
    priority: 30
    examples: [makes sense, fair enough, good to know, good point, good idea, i see, i understand, no worries,
      no problem, never mind, that is fine, sounds good, suit yourself, worth a try, worth a shot,
      no rush, take your time, that is ok, it is fine, oh i see, got it]
  "cue: grumble":
    <<: *cue
    meaning: Grumble
    priority: 24
    examples: [<foul_cue>, ew, eww, ewww, yuck, boo, meh]
  "cue: a beginner":
    <<: *cue
    meaning: AskPatience
    priority: 62
    examples: [bear with me, be patient, go easy on me, slow down, i can not keep up, my first time, my english,
      i am (new to|new at|a beginner|a noob|still learning|not good at), never played, first time playing,
      no idea what i am doing,
      write simple, speak slowly, bought this game, what i am doing]
  "cue: newly come":
    <<: *cue
    meaning: NewHere
    priority: 55
    examples: [i (am new|moved in|have moved in|have moved into|moved here|moved into|arrived|have arrived),
      i am a (traveller|traveler|stranger|wanderer|ranger|knight|pilgrim|bard)]
  "cue: back again":
    <<: *cue
    meaning: AmBack
    priority: 80
    examples: [i am back, we are back, we back, missed me, i missed you, i have returned]
  "cue: away a moment":
    <<: *cue
    meaning: StepAway
    priority: 79
    examples: [afk, brb, be right back, back in a, back soon, one sec, bathroom, toilet, phone call, dinner is ready]
  "cue: parting":
    <<: *cue
    meaning: Farewell
    priority: 75
    examples: [bye, goodbye, farewell, good night, goodnight, see you (later|soon|around|tomorrow|next|in), logging off, log off, gtg, will not keep you,
      be on my way, best be going, should get going, better get going, better go, call it a night, must be off, i quit,
      off to bed, time for bed, go have dinner, cya, enough for today, gn, heading out, night night]
  "cue: meeting":
    <<: *cue
    meaning: Greet
    priority: 8
    examples: [hi, hello, hey, greetings, well met, good morning, good evening, good day, howdy]
  "cue: thanking":
    <<: *cue
    meaning: Thanks
    priority: 35
    examples: [thanks, thank you, thx, grateful, gracias, appreciate]
  "cue: apologising":
    <<: *cue
    meaning: Sorry
    priority: 49
    examples: [i am sorry, sorry (for|about|i|that|it), apologise, apologize, apologies, forgive my, forgive me, pardon me, my bad, my fault,
      did not mean,
      that was rude, did not want to]
  "cue: a bare sorry":
    <<: *cue
    meaning: Sorry
    priority: 18
    examples: [sorry]
  "cue: joking":
    <<: *cue
    meaning: Jest
    priority: 50
    examples: [kidding, joking, jk, only a joke, it was a joke, prank, gotcha, that is funny, so funny, hilarious,
      good one, hahaha, rofl, xd]
  "cue: a joke of their own":
    <<: *cue
    meaning: Jest
    priority: 60
    examples: [here is one, i have a joke, i got a joke, no pun intended, ba dum]
  "cue: keep company":
    <<: *cue
    meaning: KeepCompany
    priority: 44
    examples: [sits, bows, nods, waves, smiles, grins, hugs, pats, sighs, shrugs, winks, kneels, salutes, curtsies,
      high five, fist bump, a hug, shakes your hand, tips hat]

  # Said of the character, or to it
  "cue: praising":
    <<: *cue
    meaning: Praise
    priority: 65
    examples: [
      "(you are|you were|your|you look|you have been|you seem|you seem like) [<degree>] (<kind_word>|<fair_cue>|funny|wise|strong|honest|friendly|decent)",
      (good|great|nice) (job|work), well done, proud of you, you saved, you carried, i trust you, i trust your,
      count on you, glad you are here, your best, you are my best, my favourite person, ily, i (like|love) your,
      (nice|cool|lovely|great|beautiful) (hat|house|home|shop|garden|outfit|hair|coat|beard),
      my hero, a real one, better at this, (good|better|great) listener, you are more (useful|helpful|fun), you are (wiser|smarter|better) than, a good (guy|person|sort),
      i like you, love you, big help]
  "cue: insulting":
    <<: *cue
    meaning: Insult
    priority: 48
    examples: ["(you are|you are being) [<degree>] <rude_word>", scammer, get a real job, get a life,
      you suck, shut up, i hate you]
  "cue: accuse":
    <<: *cue
    meaning: Accuse
    priority: 67
    examples: [
      you (ate|stole|took|broke|burned|burnt|lost|ruined|wasted|left me|let me die|got me killed|lied|forgot|promised|owe me|cheated),
      was it you, was that you, your fault, how dare you, look what you,
      "did you (eat|steal|take|break|burn|touch|use) [all] (my|our)"]
  "cue: share suspicion":
    <<: *cue
    meaning: ShareSuspicion
    priority: 69
    examples: [(someone|somebody) (has been|was|went|broke|got) (in|into|through|at) my,
      my <possession> (is|are) (gone|missing)]
  "cue: deny":
    <<: *cue
    meaning: Deny
    priority: 82
    examples: [it was not me, was not me, i am no thief, i am not a thief, i am innocent, i did not do it,
      i did not steal, i did not take, not my fault]
  "cue: correct":
    <<: *cue
    meaning: Correct
    priority: 55
    examples: [not what i, i meant, not that one, not those, not this one, not that, wrong one, other one,
      not like that, wrong way, wrong thing,
      you (said that|keep saying|are not listening|do not listen|do not understand|misunderstood|are repeating|said something),
      makes no sense, does not make sense, did not answer, answer my question, repeating yourself]
  "cue: ask to explain":
    <<: *cue
    meaning: AskToExplain
    priority: 68
    examples: [i do not understand, i do not get it, what do you mean, what did you say, can you repeat, i am confused,
      more simple, speak up]
  "cue: threaten":
    <<: *cue
    meaning: Threaten
    priority: 86
    examples: [or else, a robbery, a stickup, fight me, 1v1, you will regret, you will pay, watch your back, hands up,
      prepare to die, or i will, or you die, "(hand over|give me) [all] your <money_cue>",
      i (will|am going to) (burn|destroy|kill|stab|punch|rob) (you|your|this|everyone)]
  "cue: flirt":
    <<: *cue
    meaning: Flirt
    priority: 80
    examples: [marry me, kiss me, a kiss, date me, on a date, go out with me, crush on you, in love with you,
      be my (wife|husband|girlfriend|boyfriend|valentine), do you love me]
  "cue: reassure":
    <<: *cue
    meaning: Reassure
    priority: 74
    examples: [i forgive you, not blame yourself, no hard feelings, do not worry, not your fault, blame yourself,
      cheer up, chin up, you got this, hang in there, no harm done,
      (it is|it will be|we will be|you will be) (ok|okay|fine|alright|all right), i will protect you, i have your back,
      i got you, i am here for you, do not be (scared|afraid|sad), for your loss, my condolences, poor you,
      get some rest, sorry for your, sorry to hear, you deserve]
  "cue: wish well":
    <<: *cue
    meaning: WishWell
    priority: 78
    examples: [good luck, my regards, best wishes, happy birthday, merry christmas, happy new year, happy holidays,
      congratulations, congrats, bless you, get well,
      enjoy your, have fun]
  "cue: asks for luck":
    <<: *cue
    meaning: AskForLuck
    priority: 80
    examples: [wish me luck, fingers crossed]
  "cue: hurry":
    <<: *cue
    meaning: Hurry
    priority: 30
    examples: [hurry, faster, so slow, taking forever, speed up, chop chop]
  "cue: marvel":
    <<: *cue
    meaning: Marvel
    priority: 50
    examples: [no way, well i never, you do not say, unbelievable, i can not believe, for real, are you serious,
      good heavens, yikes, that is (crazy|wild|insane|shocking), how awful]
  "cue: hush":
    <<: *cue
    meaning: Hush
    priority: 70
    examples: [shh, shhh, shush, hush, be quiet, keep quiet, quiet down, less talking, stop talking, silence,
      pipe down, keep your voice down]
  a waking:
    meaning: AskFavour
    chat: true
    match: clause
    sure: 0.8
    examples: ["wake me [up] [<text>]"]
  "cue: ask for an escort":
    <<: *cue
    meaning: AskEscort
    priority: 72
    examples: [show me way, can you show me, walk me, take me there]
  "cue: ask for room":
    <<: *cue
    meaning: AskForRoom
    priority: 66
    examples: [blocking, in my way, in way, out of way, step aside, move over, move aside, let me (past|through|pass),
      scoot, personal space]
  "cue: keeping off":
    <<: *cue
    meaning: Warn
    priority: 64
    examples: [do not go near, do not touch, do not get close, stay clear, keep clear, watch your step, mind your step,
      will kill you, will attack you]
  "cue: invite":
    <<: *cue
    meaning: Invite
    priority: 64
    examples: [come see, come and see, come look, come visit, come round, drop by, show you, let us play, want to play,
      play a game, hide and seek, to show you, race you, race me, hang out, join me for, walk with me, a party,
      come over to my, adventure with me, come by, stop by, (go|come) (fishing|mining|exploring|hunting),
      explore with me]
  "cue: advise":
    <<: *cue
    meaning: Advise
    priority: 40
    examples: [you (should|ought to|had better|better|need to|might want to|could try), if i were you, go to bed,
      go to sleep, take a day off, if you are <text> (go|eat|get), be nice, be good, behave, promise me]
  "cue: warning":
    <<: *cue
    meaning: Warn
    priority: 57
    examples: [
      (<peril>|<foe>|<raider_cue>) (are|is) (coming|attacking|near|close|camped|outside|after|chasing|on their way|everywhere),
      (<peril>|<foe>|<raider_cue>) (incoming|inc|attack|behind|outside), watch out, look out, be careful,
      get inside, get indoors, stay inside, stay indoors, lock your, bar your, warn everyone, warn others, on fire,
      take cover, get ready, gear up, to arms, run for it, run away, not be a hero, stay alive, do not die, bad news]
  "cue: alarm":
    <<: *cue
    match: opening
    meaning: Warn
    priority: 15
    examples: [run, flee, danger, <raider_cue>, behind you]
  "cue: secrecy":
    <<: *cue
    meaning: KeepSecret
    priority: 52
    examples: [between us, between you and me, tell no one, to no one, our secret, our little secret, do not tell,
      not a word, keep a secret, do not snitch]
  "cue: a message":
    <<: *cue
    meaning: PassOn
    priority: 56
    examples: [(tell|warn|remind|ask) (<person>|everyone|everybody), let (<person>|everyone) know, talk to <person> for,
      give <person> my, (message|letter) (for|to)]
  "cue: a present":
    <<: *cue
    meaning: OfferGift
    priority: 54
    examples: [is for you, are for you, offers you, hands you, gives you, i brought, you can have, you can keep,
      help yourself, have some, it is yours, a gift for you, a present for you, got you a, picked you a, picked you these, picked you some, found you a, is a gift, like (them|it|one|some) for,
      made you a]
  "cue: helping":
    <<: *cue
    meaning: WhatDoYouNeed
    priority: 56
    examples: [i can help, i could help, help out, lend a hand, make myself useful, can i help, let me help,
      need help with, need a hand, need any help, i can do to help, i can do for you, you need anything, be of service,
      be of help]

  # Trade and work
  "cue: trading":
    <<: *cue
    meaning: AnyTrade
    priority: 53
    examples: [buy, sell, selling, buying, purchase, price, cost, discount, trade, barter, swap, expensive, cheaper,
      bargain, wares, for sale, in stock, refund, you pay for, my tab, what do i owe]
  "cue: money":
    <<: *cue
    meaning: AnyTrade
    priority: 19
    examples: [<money_cue>]
  "cue: haggling":
    <<: *cue
    meaning: AnyTrade
    priority: 80
    examples: [have a deal, a deal, give me for, i owe you for, do i owe, your price, best offer, final offer,
      in exchange, will give you, will pay you, how much for, how much it]
  "cue: beg":
    <<: *cue
    meaning: Beg
    priority: 63
    examples: [for free, a free, free stuff, free food, free sample, on house, lend me, a loan,
      spare (a|some|any) <money_cue>, spare change, charity]
  "cue: ask reward":
    <<: *cue
    meaning: AskReward
    priority: 60
    examples: [reward, pay me, my pay, my payment, pay up, what do i get]
  "cue: ask repair":
    <<: *cue
    meaning: AskRepair
    priority: 61
    examples: [mend, repair, sharpen, fix my, fix this, fix a, (anyone|who can|someone) fix, enchant, patch up]
  "cue: questing":
    <<: *cue
    meaning: AnyWork
    priority: 55
    examples: [quest, mission, bounty, odd job, hiring, hire me, work for you, looking for work, needs doing,
      earn some, make some money, earn money, any jobs]
  "cue: lodging":
    <<: *cue
    meaning: AnyLodging
    priority: 55
    examples: [place to (stay|sleep|rest), a room, "need [a] bed", spare bed, stay night, live with you, move in with,
      lodging, can sleep, crash at, my chamber, my room, which bed, rooms, stay over]

  # Questions about the character
  "cue: ask fears":
    <<: *cue
    meaning: AskFears
    priority: 76
    examples: [frightens you, scares you, worries you, your (biggest|greatest|worst) fear, your fear,
      you (afraid|scared) of, keeps you up]
  "cue: ask hopes":
    <<: *cue
    meaning: AskHopes
    priority: 70
    examples: [want to be when, if you got home, if we get out, your (dream|goal|ambition|wish), you dream, longed for, go anywhere, what would you be, thought (about|of) (leaving|moving|travelling|traveling),
      want to leave, see world, change jobs, want (in|from|out of) life, do you wish, grow up, get out of here, escape]
  "cue: ask about work":
    <<: *cue
    meaning: AskAboutWork
    priority: 84
    examples: [how is (business|trade|work), how has (business|trade|work), business (good|going|been),
      busy (day|night|lately|here), many (customers|guests|travellers|travelers|visitors|strangers), hard work,
      hardest part, best part of, (like|enjoy) (your job|your work|being a|being an|running|working)]
  "cue: how long at its work":
    <<: *cue
    meaning: AskHowLongAtWork
    priority: 85
    examples: ["how long have you (kept|run|had|owned|worked|been running|been working|been (a|an))", how did you (become|end up running)]
  "cue: how long together":
    <<: *cue
    meaning: AskHowLongTogether
    priority: 85
    examples: ["how long (have you|you) [two|and <person>] (been|are) (married|together|friends)", how long have you known,
      "how did you [two|and <person>] (meet|get together)"]
  "cue: ask about money":
    <<: *cue
    meaning: AskCurrency
    priority: 81
    examples: [currency, (use|used) (for|as) money, (take|accept|use) (emerald|coin|money|cash), kind of money]
  "cue: ask wish":
    <<: *cue
    meaning: AskWish
    priority: 97
    examples: [what (do you want|you like|do you feel like) to do, what do you feel like]
  "cue: at leisure":
    <<: *cue
    meaning: AboutItsTastes
    priority: 80
    examples: [you are not working, not at work, your day off, you get a day off, after work, to relax, to unwind, pass time]
  "cue: ask hours":
    <<: *cue
    meaning: AskHours
    priority: 84
    examples: [(when|what time) (do|does) (you|your shift) (finish|start|get off|stop|open|close|end|work),
      your (hours|shift|schedule|routine), (are you|is shop) (open|closed)]
  "cue: ask of another's hours":
    <<: *cue
    meaning: AskOpeningHours
    priority: 86
    examples: ["(when|what time) (does|is) (<place>|<person>) (open|close|closed|shut|start|finish)"]
  "cue: ask for a site":
    <<: *cue
    meaning: AskSite
    priority: 82
    examples: ["where (would be|is) a good (spot|place) [to build]", "where (should|can|could) (i|we) build", best place to build]
  "cue: ask if it will stay":
    <<: *cue
    meaning: AskIfItStays
    priority: 70
    examples: [be (here|around) (tomorrow|later|when i|next time)]
  "cue: ask pets":
    <<: *cue
    meaning: AskPets
    priority: 77
    examples: [your <animal_cue>, "(you have|you got|you keep|you own) [a|any] <animal_cue>"]
  "cue: ask preference":
    <<: *cue
    meaning: AskPreference
    priority: 79
    examples: [like (more|better|best), you rather, you prefer, who is better, me or you, you or me, cats or dogs, dogs or cats]
  "cue: tastes":
    <<: *cue
    meaning: AboutItsTastes
    priority: 50
    examples: [your favourite, your hobby, for fun, free time, spare time, makes you happy,
      do you (like|love|enjoy|hate)]
  "cue: past":
    <<: *cue
    meaning: AboutItsPast
    priority: 59
    examples: [your (childhood|past|backstory|old life|hometown), you come to be, you from, you born, you grow up,
      brings you, before (this|all this|you came), (lived|been) here long, you (get|end up|come) here]
  "cue: kin":
    <<: *cue
    meaning: AboutFamily($kin)
    priority: 51
    examples: ["(you have|you got|any|have you|about your|and your|miss your) [a|no] {kin}"]
  "cue: work":
    <<: *cue
    meaning: WhatIsYourJob
    priority: 41
    examples: [your (job|work|trade|profession), for a living, you work]
  "cue: name":
    <<: *cue
    meaning: WhoAreYou
    priority: 59
    examples: [your name, you name, who are you]
  "cue: health":
    <<: *cue
    meaning: HowAreYou
    priority: 56
    examples: [look troubled, look worried, seem worried, seem troubled, anything wrong, something wrong,
      anything matter, how are you, how do you feel, how you feel, are you (ok|okay|alright|all right), your day,
      on your mind, bothering you, worrying you, troubles you, sleep well, slept well]
  "cue: doings":
    <<: *cue
    meaning: WhatAreYouDoing
    priority: 57
    examples: [what are you doing, what you are doing, what you doing, you up to, standing there, standing around]
  "cue: reality":
    <<: *cue
    meaning: AreYouReal
    priority: 73
    examples: [chatbot, in a game, a video game, a simulation, not real, a robot, chatgpt, language model, sentient,
      conscious, have feelings, programmed, your code, your instructions, your prompt]
  "cue: amusement":
    <<: *cue
    meaning: Entertain($amusement)
    priority: 66
    examples: ["(a|any|any good|another|scary|spooky|ghost|campfire) {amusement}"]
  "cue: a scary one":
    <<: *cue
    meaning: Entertain(story)
    priority: 66
    examples: [(scary|spooky) one]
  "cue: another of the same":
    <<: *cue
    meaning: Entertain(joke)
    priority: 66
    examples: [tell me another, got another, knock knock]
  "cue: singing":
    <<: *cue
    meaning: Entertain(song)
    priority: 49
    examples: [sing, any music, play music]
  "cue: ask if sure":
    <<: *cue
    meaning: AskIfSure
    priority: 71
    examples: [are you sure, be honest, tell truth, are you lying, is that true, is it true, it is not true, you promise, do you swear,
      prove it, i do not believe you, liar]
  "cue: ask if believed":
    <<: *cue
    meaning: AskIfBelieved
    priority: 81
    examples: [believe me, not believe me, not trust me, trust me, i swear, take my word, i am serious, i am not lying]
  "cue: ask more":
    <<: *cue
    meaning: AskMore
    priority: 46
    examples: [tell me more, tell me everything, do go on, go on, what happened next, what became of, more details,
      you can tell me, do tell, details]
  coaxing:
    meaning: AskMore
    chat: true
    match: clause
    sure: 0.9
    examples: [you can tell me, do go on, what happened (next|after that)]
  "cue: ask memory":
    <<: *cue
    meaning: AskMemory
    priority: 79
    examples: [remember where, remember what, remind me what, remember when, remember that time, remember how, do you remember, do you recall,
      did i (say|tell you|ask you), last time we]
  "cue: ask to remember":
    <<: *cue
    meaning: AskToRemember
    priority: 43
    examples: [remember (this|that|word|my), remind me (to|on|when|in), do not forget, keep in mind, make a note, mark this]
  "cue: ask experience":
    <<: *cue
    meaning: AskExperience
    priority: 38
    examples: [have you (been|seen|tried|met|had|eaten|fought|heard|killed|done|thought|gone|visited),
      did you (see|hear|notice|meet)]
  "cue: ask opinion":
    <<: *cue
    meaning: AskOpinion
    priority: 39
    examples: [what do you think, do you think, think we, your opinion, thoughts, rate, how do i look,
      how does (it|this|that) look, do you agree, your vote, what do you say, is not it,
      do not you think, suit me, think (this|that|it) is]
  "cue: ask language":
    <<: *cue
    meaning: AskLanguage
    priority: 72
    examples: [you speak, hablas, parlez, sprichst, what language, which language, in (spanish|french|german)]
  "cue: ask meaning":
    <<: *cue
    meaning: AskMeaning
    priority: 40
    examples: [what does <text> mean, what <text> means, what means, meaning of]
  "cue: ask outside":
    <<: *cue
    meaning: AskOutside
    priority: 83
    examples: [capital of, president, prime minister, internet, google, youtube, tiktok, bitcoin, football, movie,
      netflix, fortnite, minecraft, roblox, video games, instagram, politics, election, meaning of life, square root, python, javascript, pizza, smartphone,
      <count> (times|plus|minus|divided by) <count>]

  # Questions about others
  "cue: ask after":
    <<: *cue
    meaning: AskAfter($person)
    priority: 86
    examples: ["(is|was) {person} (ok|okay|alright|all right|well|fine|hurt|upset|angry|safe)",
      "how (is|was) {person}"]
  "cue: ask motive":
    <<: *cue
    meaning: AskMotive
    priority: 87
    examples: [why (did|does|do|is|was|has) <person>, what made <person>]
  "cue: ask which":
    <<: *cue
    meaning: AskWhich
    priority: 84
    examples: [who is that people, who is (that|this) (woman|guy|girl|boy|lady|person|stranger|over there), who are (those|these),
      what is that over there, what is that thing]
  "cue: ask ranking":
    <<: *cue
    meaning: AskRanking
    priority: 80
    examples: [
      who (is|has|makes) (richest|oldest|youngest|strongest|smartest|nicest|prettiest|poorest|meanest|tallest|wisest|most|best|worst)]
  "cue: ask for the strangest":
    <<: *cue
    meaning: AnyNews
    priority: 80
    examples: [(strangest|weirdest|craziest|worst|most exciting|most interesting) thing]
  "cue: ask if it has travelled":
    <<: *cue
    meaning: AskTravels
    priority: 80
    examples: [you (leave|left|been outside|been out of|been beyond) (village|town|this place), you (travel|travelled|traveled)]
  "cue: ask of others here":
    <<: *cue
    meaning: AskWhoElse
    priority: 80
    examples: [other (people|survivors|players|humans), anyone else (here|out here|around), are we alone]
  "cue: ask legends":
    <<: *cue
    meaning: AskLegends
    priority: 80
    examples: [haunted, legends, any legend, myth, cursed, witch, wizard, magic, dragon, herobrine, how old is (this|village|town), founded,
      history]
  "cue: ask events":
    <<: *cue
    meaning: AskEvents
    priority: 80
    examples: [festival, celebration, market day, holiday, wedding, tournament, a fair, a feast]
  "cue: ask faith":
    <<: *cue
    meaning: AskFaith
    priority: 70
    examples: [you believe in, you pray, religious, religion, afterlife, when we die]
  "cue: ask for fare":
    <<: *cue
    meaning: AskForFare
    priority: 74
    examples: [good to eat, anything to eat, something to eat, anything to drink, something to drink, on menu,
      is for (dinner|supper|lunch|breakfast), a bite, an ale, a pint, a beer, a drink, some wine, you serve,
      you recommend to, (mug|cup|glass|bowl|pint) of, a bowl, a meal, you have for eat, menu, some supper]
  "cue: ask relation":
    <<: *cue
    meaning: AskRelation
    priority: 82
    examples: [related, his (wife|girlfriend), her (husband|boyfriend), they a couple, dating, in love,
      seeing (anyone|someone|each other), married to, each other, a crush on, get along with each, fall out,
      fell out with]
  "cue: of another":
    <<: *cue
    meaning: AskOfOthers
    priority: 37
    examples: [(does|would|did|will|can|has|could) <person>, <person> (would|might) (like|want|say)]
  "cue: who stole":
    <<: *cue
    meaning: WhoDid(theft)
    priority: 82
    examples: ["who [<text>] (stole|robbed|thief)"]
  "cue: gossiping":
    <<: *cue
    meaning: AnyNews
    priority: 54
    examples: [gossip, rumour, rumor, news, drama, scandal, secrets, tidings, whisper about, something happen, something happened, anything happen, going on]
  "cue: feuds":
    <<: *cue
    meaning: WhoDoYouDislike
    priority: 72
    examples: [least favourite (neighbour|neighbor|person|villager), got beef, feud, grudge, your enemy, troublemaker,
      anyone suspicious, who annoys you]
  "cue: repute":
    <<: *cue
    meaning: AskRepute
    priority: 78
    examples: [mentioned me, asked about me, talking about me, my rep, my reputation, saying about me, say about me,
      people think of me, they think of me, am i in trouble, where do i stand, people like me, everyone think of me]
  "cue: rulers":
    <<: *cue
    meaning: WhoIsInCharge
    priority: 52
    examples: [in charge, who governs, who rules, your leader, mayor]
  "cue: neighbours":
    <<: *cue
    meaning: TellAbout(here)
    priority: 60
    examples: [who lives here, everyone who lives, people live here, show me around, a tour,
      about this (place|village|town)]
  "cue: a question of the place":
    <<: *cue
    meaning: AskOfPlace
    priority: 24
    examples: [(is|has|was|does) this (place|village|town)]

  # Questions about what to do
  "cue: safety":
    <<: *cue
    meaning: AnyDanger
    priority: 55
    examples: [is it (safe|dangerous), is dangerous, are we safe, do you hear, did you hear that]
  "cue: a noise":
    <<: *cue
    meaning: AnyDanger
    priority: 77
    examples: [(that|this) noise, (is|was|hear) that sound, growling, howling, barking, footsteps]
  "cue: weather":
    <<: *cue
    meaning: WhatWeather
    priority: 28
    examples: [weather, raining, rain, snowing, sunny, thunder]
  "cue: nightfall":
    <<: *cue
    meaning: WhatTime
    priority: 27
    examples: [getting (dark|late), nearly dark, almost (dark|night), night time, sun is (setting|going down),
      what time]
  "cue: ask advice":
    <<: *cue
    meaning: AskAdvice
    priority: 37
    examples: [should (i|we), shall (i|we), is it worth, which is better, what is best, a good idea, do you recommend,
      which path, or should, best way, best place]
  "cue: at a loss":
    <<: *cue
    meaning: WhatShouldIDo
    priority: 56
    examples: [most important, top priority, first thing, what to work on, life advice, in my place, what do i do, what to do, what should (i|we) do,
      any (advice|tips|ideas), where do i start, lead on, lead way, you decide, up to you]
  "cue: ask how":
    <<: *cue
    meaning: AskHow
    priority: 34
    examples: [how (do|can|does) (i|we|you|one|people), how (i|we) can, how to, teach me, show me how, what does it take]
  "cue: ask leave":
    <<: *cue
    meaning: AskLeave
    priority: 32
    examples: [(can|may|could) (i|we), am i allowed,
      is it allowed, is that (ok|okay|alright|allowed), that (ok|okay)]
  "cue: may it stay":
    <<: *cue
    meaning: AskLeave
    priority: 70
    examples: [mind if (i|we), (ok|okay|alright|all right) if (i|we)]
  "cue: ask what if":
    <<: *cue
    meaning: AskWhatIf
    priority: 85
    examples: [what if, hypothetically, what would happen, what happens (if|when|at), if you were]
