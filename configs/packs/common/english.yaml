# The small words of English. Every pack that has intents or conversations gets this file.
format: 1

words:
  english:
    language: en

    fillers: [
      the, please, pls, plz, plox, pretty please, kindly, just, really, very, actually, also, too, again, already, then,
      now, right now, right away, at once, immediately, asap, quick, quickly, real quick, fast, for now, from now on,
      today, tonight, yet, ever, anymore, any more, anyway, exactly, even, though, instead, honestly, seriously,
      for me, for us, for a bit, for a while, for a sec, for a second, for a minute, for a moment, a sec, a second,
      a minute, a moment, a while, will you, would you, could you, will not you, if you can, if you could,
      if you do not mind, if you would, if you please, when you can, when you get a chance,
      oh, ah, aw, um, uh, hmm, er, ugh, wow, whoa, omg, lol, lmao, haha, hehe, damn, dammit, freaking, bloody,
      the hell, the heck, on earth, the fuck, fucking, tf, as soon as possible, as soon as you can, as fast as you can,
      this instant, at the moment, at present, currently, for the time being, by the way, btw, by any chance, anyways,
      basically, simply, tho, rn, tbh, ngl, fr, literally, lowkey, ooh, aww, ha, lmfao, gosh,
      at all, at least, real fast, or something, or what, so far]
    addresses: [
      buddy, bud, pal, mate, dude, bro, bruh, man, friend, my friend, old friend, my man, my dude, sir, madam, miss, kid,
      fella, fellow, partner, chief, champ, boss, guys, mister, old man, amigo, lad, lil bro, good sir, bot, ai, npc]
    closers: [thanks, thank you, thx, ty, cheers, ok, okay]

    openers: [
      ok, okay, k, aight, alright, all right, right, well, so, welp, fine, phew, huh, pray, hey, yo, oi, look, listen, wait, hurry, hurry up, hurry up and,
      come on, maybe, perhaps, go, go and, go ahead and, go on and, go on, go out and, run and, come, come and,
      come here and, come over here and, try to, try and, continue to,
      can you, can we, you can, you could, you may, you go, you should, you must, you need to, you have to, you got to,
      you better, you had better, we should, we need to, we have to, we got to, we must, we better, let us, time to,
      it is time to, time for you to, i want you to, i need you to, need you to, i would like you to, i said,
      i would love it if you could, i order you to, i am asking you to, want to,
      do you want to, would you like to, care to, think you could, do you think you could, any chance you could,
      any chance you can, would you be so kind as to, would you be able to, be so kind as to, be a dear and,
      be a pal and, be a good lad and, see if you can, would you care to, is it possible to, i think you should,
      it would be great if you could, somebody, someone, god, gosh, jeez, geez, hang on,
      do me a favor and, do me a favour and, how about you, why do not you, why not, make sure to,
      make sure you, be sure to, remember to, do not forget to, feel free to, excuse me, i wish you would, i am telling you to,
      i command you to, your job is to, your task is to, go out there and, head out and, come with me and help me,
      tell me, let me know, do you know, do you happen to know, would you know, you know, any idea, have you any idea,
      i want to know, i need to know, i would like to know, i wonder, i was wondering, may i ask, remind me, question,
      answer, answer me, say, when you are done, when you have finished, when you finish, when that is done]

    starters: [
      go, start, begin, keep, keep on, get to, get back to, continue, try, mind, do you mind, would you mind, how about,
      do not stop]

    modifiers: [
      a, an, some, any, all, every, of, your, my, our, his, that, this, these, those, them, more, another, other, extra,
      spare, new, fresh, nice, good, big, small, little, nearby, nearest, closest, stupid, about, around, like, at least,
      tall, large, huge, tiny, old, dead, ripe, raw, whole, simple, basic, decent, proper, oak, pine, birch, spruce,
      block of, blocks of, stack of, stacks of, piece of, pieces of, bit of, bits of, chunk of, chunks of, bundle of, bundles of, units of, one of, x]

    forbid: [
      do not, no do not, never, do not you dare, do not dare, do not bother to, do not even, try not to,
      let us not, better not, you better not, you should not, you must not, you may not, you need not, no need to,
      there is no need to, no need for you to, you do not need to, you do not have to, you are not allowed to,
      we should not, we do not need to, i do not want you to, i do not need you to, i would rather you did not,
      i would rather you not, i forbid you to, i told you not to, i said do not, can you not, could you not,
      would you not, how about you do not, whatever you do do not]

    stop: [
      stop, no stop, quit, cease, "no", no more, enough, that is enough, enough with, enough of, stop with, quit with,
      cut out, give up, avoid, refrain from, hold off on, do not bother, do not keep, forget about, never mind,
      do not even think about, you are done]

    negations: [
      not, nor, neither, none, nobody, no one, nothing, nowhere, without, hardly, nope, nah, refuse, cancel, except,
      forget it, scratch that, nvm]

    doubts: [
      said, says, told, tells, asked, means, yesterday, tomorrow, later, someday, earlier, if, when, whenever, unless,
      kidding, joking, jk, built, mined, fired]

    asides: [
      because, cause, cuz, coz, since, so, before, until, till, while, for, from, with, near, by, at, in, over, behind,
      next to, here, there, outside, around, nearby, you have, you got, you are carrying, you found, you see, you can, i am,
      i will, i need, we need, we are, it is, to make, to build, to craft, to cook, to eat, to keep, to catch,
      into, onto, on top of, on this, on that, on my, inside, under, beside, between, across, along, through, toward, towards,
      to the left, to the right, to my left, to my right, to your left, to your right, to the north, to the south,
      to the east, to the west, out of, off of, off that, off this, off those, made of, using, that is, that are, that i, that you, which is, where i]

    joins: [or, but]
    sequels: [
      and, and then, then, and also, after that, and after that, afterwards, and afterwards, and finally, and next, plus,
      when you are done, when you have finished, when you finish, when that is done, once you are done, once that is done]
    likewise: [what about, how about, what of]
    questions: [
      who, what, where, when, why, how, which, whose, are you, were you, did you, do you, have you, should i, should we,
      do i, can i, is, are, does, did, was, will it, will we, should, am i, has, will he, will she, will they, do we,
      would he, would she, would they, can he, can she, can they, do they, may i, might i, shall we, shall i]
    subjects: [i, we, he, she, they, my, his, her, their]
    topics: [it, that, this, there, you, your, our]
    small: [
      a, an, is, are, am, was, were, be, been, do, does, did, have, has, had, will, would, to, of, in, on, at, for, with,
      by, as, it, that, this, some, any, there, so, and, s]
    articles: [a, an, the]
    vague: [something, anything, stuff, some stuff, things, someone, somebody, somewhere]

    back: [back, go back, previous, something else]

    # Never taken for slips: "glass" is not "grass".
    others: [
      glass, gross, grasp, speak, spare, swear, smear, touch, torn, store, stove, stole, stale, story, flirt, cheat, cheap,
      chess, crest, crate, fired, fine, firm, flood, food, golf, hell, held, meant, mean, meal, trip, tramp, three, twins,
      spicer, parrot, leaves, fright, flight, figure, fellow, hollow, stray, stick, steak, step, shop, comet, came, gave,
      made, took, went, ate, shell, shelf, though, think, thinks, tanks, worry, sword, word, would, wool, rocket, pie,
      boat, square, bridge, water, want, what, where, which, wheat, chat, cheese, night, light, right, might, skill, still,
      being, heals, eight, sounds, later, mines, cute, scare]

    numbers: {
      zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
      twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
      twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
      thousand: 1000, dozen: 12, a dozen: 12, half a dozen: 6, a couple: 2, couple: 2, a pair: 2, a single: 1,
      a hundred: 100, a thousand: 1000, k: 1000, million: 1000000, a million: 1000000, a half: 0.5, fourty: 40}

    endings: {s: "", es: "", ies: "y", ing: ["", e], in: ["", e]}

    contractions: {
      dont: do not, dnt: do not, doesnt: does not, didnt: did not, cant: can not, cannot: can not, wont: will not,
      wouldnt: would not, couldnt: could not, shouldnt: should not, mustnt: must not, neednt: need not, isnt: is not,
      arent: are not, wasnt: was not, werent: were not, havent: have not, hasnt: has not, aint: am not,
      im: i am, ill: i will, ive: i have, id: i would, youre: you are, youve: you have, youll: you will,
      youd: you had, "we're": we are, "we'll": we will, weve: we have, "we'd": we had, its: it is, thats: that is,
      theres: there is, theyre: they are, whats: what is, whos: who is, hows: how is, "how're": how are,
      "what're": what are, whyd: why did, lets: let us, gimme: give me, gimmie: give me, lemme: let me,
      wanna: want to, gonna: going to, gotta: got to, outta: out of, cmon: come on, cmere: come here,
      whatcha: what are you, watcha: what are you, wyd: what are you doing, hru: how are you, nevermind: never mind,
      doin: doing, gud: good, ere: here, "who're": who are, yall: you, gettin: getting,
      whys: why is, wed: we would, theyll: they will, "he'll": he will, "she'll": she will, "he'd": he would,
      "she'd": she would, urself: yourself, mb: my bad, gf: girlfriend, bf: boyfriend, tmrw: tomorrow, imma: i am going to,
      wheres: where is, whens: when is, hes: he is, shes: she is, "where're": where are, "where'd": where did,
      "what'd": what did, "how'd": how did, "who'd": who did, "that'd": that would, "that'll": that will,
      "it'll": it will, "here's": here is, dunno: i do not know, idk: i do not know, kinda: kind of, sorta: sort of,
      lotta: lot of, gotcha: got you, dya: do you, wheredya: where did you, whaddya: what do you, wdym: what do you mean,
      wbu: what about you, hbu: how about you, abt: about, bout: about, wth: what the hell, wtf: what the hell,
      wanted: want, needed: need, fav: favourite, fave: favourite, favorite: favourite, color: colour, ppl: people,
      smth: something, sth: something, somethin: something, goin: going, nothin: nothing, wher: where, wht: what,
      da: the, teh: the, dat: that, dis: this, yu: you, hav: have, kno: know, wit: with, thru: through, til: till,
      alot: a lot, u: you, ya: you, ur: your, yer: your, r: are, em: them, wat: what, wut: what, sum: some, n: and, w: with}
