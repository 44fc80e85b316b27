# Model-written and model-labelled.
- name: clock_restoration
  description: Have an antique clock collected for restoration.
  openers: ["I have an old clock that needs attention", "do you restore clocks", "our clock is playing up"]
  slots:
    clock_type: {type: enum, description: Kind of clock, called: [kind of clock], ask: ["What kind of clock?", "Which type is it?"], say: ["it's a {} clock", "mine is the {} sort", "a {} one"], add: ["a {} clock"], values: {longcase: [grandfather], mantel: [shelf], cuckoo: [Black Forest], wall: [hanging]}, implied: {cuckoo: ["a little bird pops out"], longcase: ["it stands taller than me"]}}
    stopped_on: {type: date, looks: back, description: Day the fault began, called: [day it stopped], ask: ["When did it stop?", "When did the trouble start?"], say: ["it stopped {}", "it went wrong {}", "it last ticked {}"], add: ["broken since {}"]}
    collect_on: {type: date, looks: ahead, description: Collection day, called: [collection day], ask: ["When can we collect?", "Which day for pickup?"], say: ["collect it {}", "come for it {}", "you can fetch it {}"], add: ["for pickup {}"]}
    budget: {type: number, range: [80, 1500], money: true, description: Most the owner will spend, called: [budget], ask: ["Your budget?", "How much can we spend?"], say: ["I'll spend up to {}", "my limit is {}", "keep it under {}"], add: ["for under {}"]}
    owner: {type: text, pool: person, description: Owner's name, called: [name], ask: ["Your name?", "Whose name on the ticket?"], say: ["I'm {}", "the owner is {}", "ticket it to {}"], add: []}
  dialogues:
    - |
      U: My father Albert bought this grandfather clock in Ludlow in 1962 for 14 pounds, and it never missed a beat until Sunday, just as we sat down at one. || clock_type=longcase; stopped_on=2027-03-07
      A: When can we collect?
      U: Well Thursday is my chiropodist and Friday I have the twins, they're 6 now, so it had better be Monday. || collect_on=2027-03-15
      U: A man in Hereford wanted 900, can you imagine. I'll go to 500. || budget=500
    - |
      A: Your name?
      U: you might have us under Ted Marsh, that was my husband, he came in every Saturday for 20 years, but I'm Vera Marsh || owner=Vera Marsh
      A: What kind of clock?
      U: not the wall one he brought you before, this is the one where the little bird pops out, we got it on a coach trip to Freiburg || clock_type=cuckoo
      U: eleven hours on that coach and the driver Klaus sang the whole way ||  || off_topic
    - |
      U: so we had the plasterers in from the 1st to the 4th and it was fine all through that and then yesterday it just quit at ten past three || stopped_on=2027-03-09
      U: its a mantel clock about 12 inches high my aunt jean had two of them || clock_type=mantel
      U: i get paid on the 25th so come the day after that || collect_on=2027-03-26
    - |
      U: My neighbour Colin says you did his cuckoo for 150 and had it back in 3 weeks, is that still about the going rate? ||  || ask
      A: Nearer 200 now.
      U: Everything's gone up, I paid 4.20 for a coffee on Monday. All right, say 250 tops. || budget=250
      U: Mine's a hanging one, came out of the station at Crewe. || clock_type=wall
    - |
      A: Could we collect Friday?
      U: Friday, let me see, Sheila's coming on the 9.40 from Bath, but that's Saturday, isn't it, so yes that's fine || collect_on=2027-03-12 || agree
      A: Your budget?
      U: it's insured for 3000 but honestly it was mother's so whatever it costs || budget=dontcare
      U: Nigel Frost, like the detective, though he was a Jack || owner=Nigel Frost
    - |
      U: It stopped on March 2nd, I remember because it was Dana's 40th and we had 30 people over. || stopped_on=2027-03-02
      A: Noted.
      U: No, I tell a lie, it chimed at the party, Uncle Ray complained at midnight. It was the next day. || stopped_on=2027-03-03
      U: It stands taller than me and I'm 5 foot 11, so send two men. || clock_type=longcase
    - |
      U: you were meant to come tomorrow but the hospital's moved my scan to 11.15 so can we make it the 18th || collect_on=2027-03-18 || change
      A: Of course.
      U: thanks, doctor Patel only does two days a week and I've waited since November ||  || off_topic
      U: and my son says 300 was daft, go up to 450 || budget=450
    - |
      U: Hello from Duluth where it's 9 degrees, this is Carol Lund, my friend Barb Olsen gave me your number || owner=Carol Lund
      U: We own seven clocks, Hank collects them, but just the shelf one needs you || clock_type=mantel
      U: Don't come Tuesday whatever you do, that's bridge from 2 till 5
    - |
      U: I'd put by 600 for a week in Tenby but that's off, so half of it can go on the clock || budget=300
      A: When can we collect?
      U: I'm on earlies till Saturday, up at 4.30, so Sunday if you work it || collect_on=2027-03-14
      A: We don't, sorry.
      U: then leave the day open, the new rota comes out on the 12th || collect_on=
- name: class_reunion_dinner
  description: Reserve a private dinner for a reunion.
  openers: ["I'm organising a reunion", "we're getting the old crowd together", "can you host a reunion dinner"]
  slots:
    dinnerDate: {type: date, looks: ahead, description: Day of the dinner, called: [date], ask: ["What date?", "When is it?"], say: ["the dinner is {}", "we settled on {}", "we're meeting {}"], add: ["on {}"]}
    drinksAt: {type: time, hours: [17, 19], description: Drinks start, called: [drinks time], ask: ["Drinks from when?", "When does the bar open?"], say: ["drinks at {}", "open the bar at {}", "we'll mingle from {}"], add: ["with drinks at {}"]}
    seatedAt: {type: time, hours: [18, 21], after: drinksAt, description: Meal served, called: [meal time], ask: ["When do you eat?", "Sit down at what time?"], say: ["we eat at {}", "serve at {}", "sit us down at {}"], add: ["eating at {}"]}
    headcount: {type: integer, range: [8, 90], description: Diners, called: [numbers], ask: ["How many diners?", "How many are coming?"], say: ["{} are coming", "lay for {}", "we'll be {}"], add: ["for {}"]}
    speakers: {type: text, multiple: true, pool: first_name, description: Who gives a speech, called: [speakers], ask: ["Who's speaking?", "Any speeches?"], say: ["speeches from {}", "we'll hear from {}", "give the microphone to {}"], add: ["with toasts by {}"]}
  dialogues:
    - |
      U: There were 120 of us in the class of 87 and I've traced 64, would you believe one's in Perth, but only 38 are actually coming. || headcount=38
      A: What date?
      U: We did June 5 last time and it poured, and Pam's on a cruise till May 10, so May 22. || dinnerDate=2027-05-22
      U: Pam will speak and so will Derek. Not Alan, he went on for 50 minutes in Harrogate. || speakers=Pam+Derek
    - |
      A: Drinks from when?
      U: well the Boston train gets in at 5:12 and they'll want to shower so call it 6:30 || drinksAt=18:30
      A: And the meal?
      U: at my niece's wedding we didn't eat till 10 and people were fainting, so an hour after drinks || seatedAt=19:30
      U: 300 guests she had, in a barn in Vermont ||  || off_topic
    - |
      U: right so 20 old nurses from ward 9 plus 6 husbands who've been told to behave || headcount=26
      U: we qualified on the 3rd of april 1990 but the do is on the 10th of april || dinnerDate=2027-04-10
      U: maureen is doing the toast since sister bridget passed, 94 she was || speakers=maureen
    - |
      U: The Crown in Stamford quoted 42 a head for 50 people on a Friday, and Geoff thinks that's robbery, what do you charge? ||  || ask
      A: 35 a head.
      U: He'll be thrilled. We're only 30 in truth, the Leeds lot having dropped out. || headcount=30
      U: Food at 8, because the last bus is 10.55. || seatedAt=20:00
    - |
      U: I booked a while back, but Lou rang at 7 this morning, he's getting a new hip on the 19th, so we need April 24 instead || dinnerDate=2027-04-24 || change
      A: Who's speaking?
      U: Lou if he can stand, and Rita, who captained us for 3 seasons under Coach Dunn || speakers=Lou+Rita
      U: oh, text from his wife Ellen, he'd rather not || speakers=Rita
    - |
      A: Shall we serve at seven?
      U: Seven was when the bell went for prep, funny, I still get twitchy after 45 years. Yes, do. || seatedAt=19:00 || agree
      A: How many?
      U: I had 18 on Monday, then the two Harris brothers said yes last night, so add them on. || headcount=20
      U: Bar from six, though Monty will be there at four regardless. || drinksAt=18:00
    - |
      U: we all worked at the Luton plant, line 4, six till two shift, and we want the 27th of this month || dinnerDate=2027-03-27
      U: i did think saturday week was too soon but Baz says strike while the iron's hot, he's 71
      U: about 25 he reckons but i've counted and it's 22 || headcount=22
    - |
      U: Speeches from Ines and Tom, they met on our trip to Lyon and have 4 kids now || speakers=Ines+Tom
      A: Lovely.
      U: Although the poll closed at 9 last night and 15 out of 19 voted for no speeches, so scrap them || speakers=
      U: All 19 are coming though, even Hugo from Oslo, so please reserve it || headcount=19 || book
    - |
      A: Is the 20th any good?
      U: Oh no, that's the rugby, Wales kick off at 4.45 and I'd lose 10 of them ||  || refuse
      A: The 21st?
      U: A Sunday, my mother would turn in her grave, but go on || dinnerDate=2027-03-21 || agree
      U: Drinks at 5 and eat at 6, as Owen has 90 miles to drive to Bangor || drinksAt=17:00; seatedAt=18:00
- name: family_tree_search
  description: Commission a genealogist to trace an ancestor.
  openers: ["I'm tracing my family", "can you look into an ancestor", "I need help with my family tree"]
  slots:
    ancestor: {type: text, pool: person, description: Person to trace, called: [ancestor], ask: ["Who are we tracing?", "The ancestor's name?"], say: ["please trace {}", "I'm looking for {}", "my ancestor was {}"], add: ["about {}"]}
    born_in: {type: text, pool: city, description: Ancestor's birthplace, called: [birthplace], ask: ["Born where?", "Place of birth?"], say: ["she was born in {}", "he started life in {}", "the birthplace is {}"], add: ["born in {}"]}
    died_in: {type: text, pool: city, description: Where the ancestor died, called: [place of death], ask: ["Where did they die?", "Place of death?"], say: ["he died in {}", "she passed away in {}", "the death was in {}"], add: ["who died in {}"]}
    records: {type: enum, multiple: true, description: Archives to search, called: [records], ask: ["Which records?", "Where shall we look?"], say: ["search the {} records", "try {} files", "go through the {} archives"], add: ["in {} records"], values: {census: [household], parish: [church], military: [army, navy], passenger: [shipping, immigration]}, implied: {military: ["find out which regiment"]}}
    research_hours: {type: integer, range: [2, 30], unit: hours, description: Hours commissioned, called: [hours], ask: ["How many hours?", "How long shall we spend?"], say: ["spend {} on it", "I'll pay for {}", "stop after {}"], add: ["for {}"]}
  dialogues:
    - |
      U: My cousin Joy Bell in Toronto has done the whole of Mum's side back to 1790, but nobody can find Silas Crane, who was one of 11. || ancestor=Silas Crane
      A: Born where?
      U: Gran always swore Dublin, but the family bible says Cork and I trust that. He married in Liverpool. || born_in=Cork
      U: I've wasted 200 hours on it myself, so you have 10. || research_hours=10
    - |
      A: Which records?
      U: I did the census at the library every Tuesday for 2 years with a nice man called Keith, so skip that, try church and army || records=parish+military
      A: Where did he die?
      U: he survived Ypres and Arras only to be hit by a tram in Leeds aged 52 || died_in=Leeds
      U: Walter Pugh, named after his uncle Walter Dean || ancestor=Walter Pugh
    - |
      U: so nonna was born in palermo sailed from naples at 16 with 8 dollars and died in newark || born_in=palermo; died_in=newark
      U: her name was rosa amato although the neighbors all called her mrs king for some reason || ancestor=rosa amato
      U: check immigration, my brother sal says he did on sunday but he lies || records=passenger
    - |
      U: I saw a programme on Monday at 9 where they found a duke in 3 hours, is it ever really that quick? ||  || ask
      A: Rarely. I'd suggest eight.
      U: Well, I spent longer than that stuck at Gatwick on the 2nd, so fine. || research_hours=8 || agree
      U: It's Ada Finch I'm after, not her sister Maud Finch, we know all about Maud. || ancestor=Ada Finch
    - |
      U: He was born in Bergen, we went in 2019, it rained 13 days out of 14 || born_in=Bergen
      A: And died?
      U: Same place, after 40 years at sea, been to Rio and Shanghai and ended up two streets from home || died_in=Bergen
      U: My daughter Liv is just like him, she's off to Peru on Friday ||  || off_topic
    - |
      U: Try census and parish, my aunt Flo, who's 96, thinks there were 5 more children || records=census+parish
      A: Will do.
      U: Mind you the vicar at Diss wrote on the 4th to say the registers burned in 1911, so forget the church || records=census
      U: At 40 an hour, and the boiler just cost 2200, make it five hours || research_hours=5
    - |
      U: she died in Tulsa, or that's where the stone is, next to her second husband Earl Boone || died_in=Tulsa
      U: hang on mom's shouting from the kitchen, she's had the TV on since 6, she says it was Wichita and they drove her down after || died_in=Wichita
      U: no clue on the birth, some say Ohio, some say Kentucky
    - |
      A: Who are we tracing?
      U: Long story. I'm Peter Lowe, and when we cleared number 27 last month we found 3 medals engraved to an Isaac Roth, so him. || ancestor=Isaac Roth
      A: Military records, then?
      U: Yes, a dealer in York offered 400 for them but I want the story first. || records=military || agree
      U: Do start, Dad turns 80 on May 6 and I'd love to tell him. ||  || book
    - |
      U: I ordered 6 hours from your colleague Fiona on the 1st but I've won 150 on the bingo so double it || research_hours=12 || change
      A: Which records?
      U: oh you know best, I did 31 years at the post office in Ayr and never filed a thing right || records=dontcare
      U: and I told her Paisley for the birth but that was his wife, his was Greenock || born_in=Greenock
- name: tree_surgeon_quote
  description: Ask a tree surgeon to come and quote.
  openers: ["I've got a tree problem", "need someone to look at some trees", "can I get a quote for tree work"]
  slots:
    species: {type: text, multiple: true, description: Trees needing work, called: [trees], ask: ["Which trees?", "What kind are they?"], say: ["the trouble is the {}", "look at the {}", "work is needed on the {}"], add: ["for the {}"], values: [oak, sycamore, weeping willow, leylandii, ash, copper beech, maple, monkey puzzle]}
    height_ft: {type: integer, range: [10, 90], description: Height of the tallest in feet, called: [height], ask: ["How tall?", "What height?"], say: ["it's {} feet tall", "it's grown to {} foot", "the height is {}"], add: ["{} feet high"]}
    gap_ft: {type: integer, range: [3, 60], description: Distance from the house in feet, called: [distance], ask: ["How far from the house?", "What's the distance to the building?"], say: ["it's {} feet from the house", "{} foot off the wall", "the gap is {} feet"], add: ["{} feet away"]}
    visit: {type: date, looks: ahead, description: Day of the quote visit, called: [visit day], ask: ["When can we visit?", "Which day?"], say: ["come round {}", "I'm in {}", "visit {}"], add: ["on {}"]}
    tel: {type: phone, description: Contact number, called: [number], ask: ["Best number?", "Your phone?"], say: ["ring {}", "I'm on {}", "call me on {}"], add: []}
    keep_logs: {type: boolean, description: Customer keeps the wood, called: [keeping the logs], ask: ["Keep the logs?", "Shall we leave the wood?"], implied: {"yes": ["leave me the logs", "I'll burn the wood", "I want the timber"], "no": ["take it all away", "I've no use for logs", "clear the wood"]}}
  dialogues:
    - |
      U: When we moved here in 1998 the sycamore was 8 feet and the kids jumped over it, nearly, and now it's 50. The apple's fine. || species=sycamore; height_ft=50
      A: How far from the house?
      U: The garden's 100 foot long but of course it's at this end, 12 from the kitchen. || gap_ft=12
      U: Leave me the logs, we paid 140 a load last winter. || keep_logs=yes
    - |
      A: When can we visit?
      U: not tomorrow, I'm taking Brenda to Stoke for 10, and the weekend's hopeless, so Tuesday || visit=2027-03-16
      A: Best number?
      U: the landline's been dead since the storm on the 2nd, 3 engineers we've had, so 07700 900412 || tel=07700900412
      U: it's the ash, and the willow while you're here, Mr Gill at 44 keeps moaning || species=ash+willow
    - |
      U: so saturday around 2am this branch comes off the maple and misses my truck by 3 feet || species=maple
      U: the house is 30 feet tall and the tree's got ten on that || height_ft=40
      U: haul it all off, we went to gas in 2015 || keep_logs=no
    - |
      U: My sister in Kent was fined 2000 over a beech, took 18 months to sort out, would I need permission? ||  || ask
      A: We check when we visit. Friday?
      U: Friday's bin day and the lane's blocked till 9, but after that yes. || visit=2027-03-12 || agree
      U: Mine are leylandii, 14 of the brutes, 25 feet high. || species=leylandii; height_ft=25
    - |
      U: The oak and the holly, both planted by old Major Hart who lived to 101 || species=oak+holly
      A: Both, right.
      U: Though Sue says there's been a robin in the holly since Sunday with 4 eggs so leave that be || species=oak
      U: She's named him Gordon, after a boy she knew in Filey ||  || off_topic
    - |
      A: How far from the house?
      U: Dave paced it at 20 but he's 6 foot 4, and I got the tape out on Monday and it's 23 || gap_ft=23
      A: Keep the logs?
      U: Our Neil has a stove but he's 200 miles off in Truro, so no || keep_logs=no || refuse
      U: any day, I've been retired 9 years || visit=dontcare
    - |
      U: you're booked for monday but my flight from denver now lands at 4 that day so push it to the 17th || visit=2027-03-17 || change
      U: don't use the office line ending 0100, Tracy never passes messages, my cell is 303 555 0177 || tel=3035550177
      U: gate 32 for five hours last time, never again ||  || off_topic
    - |
      U: It's a cedar, the surveyor Mr Amin put it on page 17, says it's 60 feet tall and 15 from the wall, and charged us 650 for the privilege || species=cedar; height_ft=60; gap_ft=15
      A: When shall we come?
      U: We exchange on the 26th and the bank wants it by the 19th so tomorrow please || visit=2027-03-11
      U: Put it in the diary, I've rung 4 firms since 8 ||  || book
    - |
      U: I thought it was an elm for 30 years but my grandson Ollie has an app and it's a hornbeam || species=hornbeam
      A: Shall we leave the wood?
      U: Ooh yes, Stan turns bowls, he sold 12 at Malton market on Saturday || keep_logs=yes || agree
      U: Actually cancel it all, he's just said he asked his mate Ron for the 20th ||  || cancel
- name: radio_dedication
  description: Request a dedication on a local radio show.
  openers: ["can I have a dedication", "I'd like a shout-out on air", "will you play something for someone"]
  slots:
    forName: {type: text, pool: first_name, description: Who it is dedicated to, called: [who it's for], ask: ["Who's it for?", "Dedicated to whom?"], say: ["it's for {}", "dedicate it to {}", "say hello to {}"], add: ["for {}"]}
    fromName: {type: text, pool: first_name, description: Who it is from, called: [sender], ask: ["Who's it from?", "And you are?"], say: ["it's from {}", "say love from {}", "sign it {}"], add: ["from {}"]}
    occasion: {type: enum, description: Reason for it, called: [occasion], ask: ["What's the occasion?", "What are we marking?"], say: ["it's a {} message", "make it a {} one", "the occasion is {}"], add: ["as a {} surprise"], values: {birthday: [bday], anniversary: [wedding anniversary], retirement: [leaving work], get_well: [speedy recovery]}, implied: {birthday: ["she's turning fifty"], get_well: ["he's laid up in hospital"]}}
    airDate: {type: date, looks: ahead, description: Broadcast day, called: [day], ask: ["Which day?", "When should it air?"], say: ["play it {}", "air it {}", "read it out {}"], add: ["on {}"]}
    airTime: {type: time, hours: [6, 22], description: Broadcast time, called: [time], ask: ["What time?", "When will they be listening?"], say: ["put it on at {}", "she tunes in at {}", "around {} is best"], add: ["at {}"]}
  dialogues:
    - |
      U: I've listened since Terry did the 6 o'clock show and never written, but my Doris turns 85 on Sunday. || forName=Doris; occasion=birthday
      A: Air it that day?
      U: No, we're at our Karen's in Poole then, so the day before. || airDate=2027-03-13 || refuse
      U: She's up at 7 but has no hearing aids in until 9, so half past nine. || airTime=09:30
    - |
      A: Who's it from?
      U: well Raj had the idea and Tina did the whip round, got 85 quid, but just say Mo || fromName=Mo
      A: And for?
      U: Len, hanging up his keys after 41 years driving the number 12 to Bilston || forName=Len; occasion=retirement
      U: friday, his shift ends at 2 and we'll have him in the canteen by 3 so 3 || airDate=2027-03-12; airTime=15:00
    - |
      U: my buddy carlos came off a ladder monday and he's laid up in room 214 with 3 broken ribs || forName=carlos; occasion=get_well
      U: they do his meds at 8 and lunch at noon so play it 4pm when he's bored || airTime=16:00
      U: nurse named patty says he's the worst patient in fresno ||  || off_topic
    - |
      U: You did one for my friend Gail last Thursday about 11 and she cried all the way to Swindon, does it cost anything? ||  || ask
      A: It's free.
      U: Then one for Howard from Jill, 30 years married, though he'll say it's 29. || forName=Howard; fromName=Jill; occasion=anniversary
      U: The wedding was the 16th but he's in Hull then, so play it the 18th. || airDate=2027-03-18
    - |
      A: Is 8:15 tomorrow morning okay?
      U: She drops Finn at 8 and then it's 25 minutes on the ring road, so she'd be in the car, yes perfect || airDate=2027-03-11; airTime=08:15 || agree
      A: Her name?
      U: Elizabeth on her passport and Betty to her dad but say Liz || forName=Liz
      U: no occasion I can think of, we did her birthday in January at a place in Ely
    - |
      U: it's for Amy, who I met in a queue for 5 hours at Wembley || forName=Amy
      U: from Josh, and not the dog, Biscuit got a mention on the 14th of Feb and I didn't || fromName=Josh
      U: she works nights 10 to 6 and listens back on the app so any time || airTime=dontcare
    - |
      U: I asked Wendy on your desk for a Monday slot but his operation's been put back 2 days so it needs to be the 17th || airDate=2027-03-17 || change
      A: A get well message?
      U: That's it, second knee, the first was in 2024 at Derriford || occasion=get_well || agree
      U: 6 in the evening, visiting finishes at half five and he gets low || airTime=18:00
    - |
      U: From Nan, for Tilly, who's 7 today and has already had 2 cakes || fromName=Nan; forName=Tilly; occasion=birthday
      A: When?
      U: Today, she's out at 3.15 and swimming's at 5 so say 4 || airDate=2027-03-10; airTime=16:00
      U: Oh her mum Jess says swimming's at 4 this week, make it two hours later || airTime=18:00
    - |
      U: Sign it Bill, though there are 3 Bills at the bowls club and one owes me 20 || fromName=Bill
      A: Who's it for?
      U: Marge. Thinking about it, her brother Cliff listens from 9 to 5, so take my name off || forName=Marge; fromName=
      U: Send it through before I lose my nerve, it's taken me since Christmas ||  || book
- name: mail_hold_request
  description: Have post held while away from home.
  openers: ["can you hold my mail", "I need my post kept back", "going away and need deliveries stopped"]
  slots:
    home_address: {type: text, pool: address, description: Address whose post is held, called: [address], ask: ["Which address?", "Where do you live?"], say: ["I live at {}", "hold mail for {}", "the house is {}"], add: ["at {}"]}
    hold_from: {type: date, looks: ahead, description: First day of the hold, called: [start date], ask: ["Starting when?", "From which day?"], say: ["start holding {}", "stop the post from {}", "begin {}"], add: ["from {}"]}
    hold_until: {type: date, looks: ahead, after: hold_from, description: Last day of the hold, called: [end date], ask: ["Until when?", "When does it end?"], say: ["keep it until {}", "end it {}", "the last day is {}"], add: ["until {}"]}
    residents: {type: text, multiple: true, pool: first_name, description: Whose post is held, called: [names], ask: ["Whose mail?", "Which residents?"], say: ["hold it for {}", "it covers {}", "anything addressed to {}"], add: ["for {}"]}
    deliver_after: {type: boolean, description: Deliver the bundle rather than collect it, called: [delivery afterwards], ask: ["Deliver it afterwards?", "Shall we bring the bundle round?"], implied: {"yes": ["bring it round after", "deliver the lot when I'm back", "drop it all off"], "no": ["I'll collect it", "I'll come to the counter", "don't deliver it"]}}
  dialogues:
    - |
      U: We sail from Southampton on the 21st, 14 nights, Madeira and so on, but we're stopping with Pat first so start on the 19th. || hold_from=2027-03-19
      A: Until when?
      U: We dock April 4 and I'll have 6 loads of washing, so April 6. || hold_until=2027-04-06
      U: It's 8 Rowan Way, your man keeps taking things to 18 Rowan Close. || home_address=8 Rowan Way
    - |
      A: Whose mail?
      U: Mine, I'm Gwen, and Hugh's. We still get things for a Simon who left in 2011, ignore those. || residents=Gwen+Hugh
      A: Deliver it afterwards?
      U: Your office shuts at 10 and it's 2 buses, so yes please || deliver_after=yes || agree
      U: Our lodger Kai has just said he's off to Seville as well, for 3 weeks, so him too || residents=Gwen+Hugh+Kai
    - |
      U: my daughter in tucson is due on the 25th, her third, so hold it from monday to the 31st || hold_from=2027-03-15; hold_until=2027-03-31
      U: i'll be at 90 Mesa Drive but my own place is 412 Birch Avenue || home_address=412 Birch Avenue
      U: the last one was 9 pounds 2 and came at 3 in the morning ||  || off_topic
    - |
      U: When we went to Malta in 2022 it was 17 pounds for 10 days and Irene at number 5 said she'd have done it free, what is it now? ||  || ask
      A: 24.
      U: Well, Irene's moved to Rhyl. Start Saturday and end a week later. || hold_from=2027-03-13; hold_until=2027-03-20
      U: I'll collect, I need my 10000 steps. || deliver_after=no
    - |
      U: I set a hold up on the 3rd but the builders, Mick and his lad, found rot in 7 joists so we're out until April 16 now || hold_until=2027-04-16 || change
      A: Which address?
      U: 3 Tanner Street, what's left of it, 11 thousand so far || home_address=3 Tanner Street
      U: they turn up at 10 and leave at 2, nice work if you can get it ||  || off_topic
    - |
      A: Start tomorrow?
      U: No no, I've a card coming from Aunt Bea with 20 dollars in it, she mailed it Monday from Omaha, so Friday || hold_from=2027-03-12 || refuse
      A: And end?
      U: The trial could run 2 weeks or 6, the judge said, so I can't say yet
      U: Just for Dennis, that's me, Laura has a box downtown || residents=Dennis
    - |
      U: its for ola and piotr, were driving to gdansk, 19 hours with 2 cats || residents=ola+piotr
      U: actually his boss martin just gave him shifts through the 28th so he stays, only mine || residents=ola
      U: from the 18th, the ferry's at 6.40 that morning || hold_from=2027-03-18
    - |
      U: Until the 29th please, I'm walking from St Bees, 192 miles, at 68 years of age || hold_until=2027-03-29
      A: Until the 29th?
      U: Hmm, Graham did it in 12 days but he's a machine, give me one more day || hold_until=2027-03-30 || refuse
      U: And bring it round after as I shan't have any feet left || deliver_after=yes
    - |
      U: Mum went into Oak Lodge on Sunday, just for 4 weeks, and the post at 61 Hill Rise is piling up, so from today || home_address=61 Hill Rise; hold_from=2027-03-10
      A: Whose mail?
      U: Edna. I'm Paul, but I live in Corby, 50 minutes away. || residents=Edna
      U: Set it going please, I've a call at half ten ||  || book
- name: quilt_commission
  description: Commission a keepsake quilt made from old clothes.
  openers: ["I'd like a memory quilt made", "do you make quilts from clothes", "asking about a keepsake blanket"]
  slots:
    garments: {type: text, multiple: true, description: Clothes to cut up, called: [clothes, fabric], ask: ["What are we using?", "Which clothes?"], say: ["use the {}", "I'm sending {}", "make it out of {}"], add: ["from {}"], values: [ties, work shirts, baby grows, football jerseys, scarves, summer dresses, jeans, flannel pyjamas]}
    size: {type: enum, description: Finished size, called: [size], ask: ["What size?", "How big?"], say: ["make it {} size", "a {} quilt", "I want the {}"], add: ["in {} size"], values: {cot: [crib], lap: [throw], single: [twin], double: [full]}, implied: {lap: ["just to go over my knees"]}}
    budget: {type: number, range: [120, 900], money: true, description: Total spend, called: [budget], ask: ["Total budget?", "What will you spend overall?"], say: ["my budget is {}", "{} all in", "no more than {} in total"], add: ["for about {}"]}
    upfront: {type: number, range: [20, 200], money: true, description: Paid now, called: [deposit], ask: ["How much up front?", "What deposit?"], say: ["I'll pay {} now", "{} up front", "take a deposit of {}"], add: ["with {} down"]}
    needed_by: {type: date, looks: ahead, description: Deadline, called: [deadline], ask: ["Needed by when?", "What's the deadline?"], say: ["I need it by {}", "finish it by {}", "it must arrive {}"], add: ["by {}"]}
  dialogues:
    - |
      U: Dad was 35 years at the bank in Exeter and left 60 ties. The suits went to charity on Saturday but I want the ties used. || garments=ties
      A: What size?
      U: Mum has a double bed but she's in her chair from 8 till 10, so just to go over her knees. || size=lap
      U: Her birthday's May 9 and I drive down on the 7th, so I need it by May 5. || needed_by=2027-05-05
    - |
      A: Total budget?
      U: there's 3 of us putting in 100 each, it would be 4 but Darren never pays for anything || budget=300
      A: Up front?
      U: I've 212 in the account and the gas goes out Friday so 50 || upfront=50
      U: it's Nan's aprons and headscarves, she ran a cafe in Margate till she was 79 || garments=aprons+headscarves
    - |
      U: tyler leaves for purdue august 14 and i've kept all his jerseys since he was 5, he wore number 23 || garments=jerseys
      U: he has a full at home but the dorm's a twin so twin || size=single
      U: by august 1 because we're at the lake the 3rd to the 10th || needed_by=2027-08-01
    - |
      U: A lady in Frome made one for my friend Anita, 48 squares, 275 pounds, took 5 months. Are you any quicker? ||  || ask
      A: Six weeks. A double is 400.
      U: That's less than the 520 I just gave the vet for Monty, so yes to both size and price. || size=double; budget=400 || agree
      U: He'd eaten a sock, on a Sunday naturally. ||  || off_topic
    - |
      U: Use the sleepsuits and the christening gown, Isla's 2 now and grows an inch a week || garments=sleepsuits+christening gown
      A: Are you sure about the gown?
      U: Oh, you're right, it's from 1931 and Granny Rose would haunt me. Her bibs instead. || garments=sleepsuits+bibs
      U: Crib size, there's another due on the 30th of June || size=cot
    - |
      A: Would 80 up front do?
      U: I sold the caravan on Monday for 3500 to a chap from Louth so have 150 || upfront=150 || refuse
      A: Deadline?
      U: They've sat in the loft 12 years since Jim went, so whenever || needed_by=dontcare
      U: His cardigans, he wore one even in Corfu || garments=cardigans
    - |
      U: I ordered in January for a June 12 wedding, and now they've brought it forward, 90 guests and all, so I need it April 20 || needed_by=2027-04-20 || change
      U: we'd said 350 but with the rush go to 425, don't tell Frank || budget=425
      U: he thinks a haircut still costs 6 ||  || off_topic
    - |
      U: I've been to 140 gigs, first was in Leeds at 15, and I want the tour shirts doing || garments=tour shirts
      A: How big?
      U: was thinking throw but Bex counted 42 of them last night so go double || size=double
      U: 500 all in and 100 now, and go ahead, I'm at work till 6 and can't keep texting || budget=500; upfront=100 || book
    - |
      U: My limit is 200, that's what Aunt Meena left each of us 9 cousins || budget=200
      A: Which clothes?
      U: Her saris, she brought 2 trunks from Kampala in 72 || garments=saris
      U: You know, forget the limit, I'll talk to Dev on Sunday and let you know || budget=
- name: coach_outing_charter
  description: Charter a coach for a club's day out.
  openers: ["our club needs a coach", "arranging a day trip for a group", "can I charter a bus"]
  slots:
    start_town: {type: text, pool: city, description: Pickup town, called: [pickup], ask: ["Picking up where?", "Where from?"], say: ["pick us up in {}", "we start from {}", "we board in {}"], add: ["from {}"]}
    trip_to: {type: text, pool: city, description: Destination, called: [destination], ask: ["Where to?", "Where's the outing?"], say: ["we're off to {}", "take us to {}", "the trip is to {}"], add: ["to {}"]}
    out_time: {type: time, hours: [6, 11], description: Departure time, called: [departure], ask: ["Leaving when?", "What time do you set off?"], say: ["set off at {}", "we leave at {}", "depart {}"], add: ["leaving at {}"]}
    home_time: {type: time, hours: [15, 22], after: out_time, description: When the coach starts back, called: [return time], ask: ["Heading back when?", "What time do you start home?"], say: ["head home at {}", "start back at {}", "the return is at {}"], add: ["back at {}"]}
    pax: {type: integer, range: [12, 70], description: Passengers, called: [passengers], ask: ["How many passengers?", "How many seats?"], say: ["{} are travelling", "seats for {}", "there are {} of us"], add: ["for {}"]}
    toilet: {type: boolean, description: Coach has a toilet, called: [toilet], ask: ["Need a toilet on board?", "Want a coach with a restroom?"], implied: {"yes": ["we need a loo", "with a restroom", "it must have facilities"], "no": ["no toilet needed", "we'll use the services", "skip the restroom"]}}
  dialogues:
    - |
      U: Last year we did Whitby and the year before Chester, and after a 2 hour meeting on Monday the ladies have chosen Lincoln. || trip_to=Lincoln
      A: How many?
      U: We've 58 on the books but 9 are housebound and some are just awkward, so 41. || pax=41
      U: And with an average age of 77 we shall need a loo. || toilet=yes
    - |
      A: Leaving when?
      U: Norman wants 7, he was a milkman, but the paper shop doesn't open till 8, so quarter past 8 || out_time=08:15
      A: Heading back?
      U: the matinee's at 2.30 and runs till 5, so give us half an hour after that || home_time=17:30
      U: from Kendal, though I'm in Penrith myself these days || start_town=Kendal
    - |
      U: so it's 24 band kids and 6 parents, would be 7 but Mrs Diaz has jury duty in Austin || pax=30
      U: waco to dallas, we play at 1 and we came 2nd last time || start_town=waco; trip_to=dallas
      U: no restroom, not after what happened on bus 9 || toilet=no
    - |
      U: We used Bakers for 15 years until their Trevor left 3 of us in Skegness at 9 at night, do your drivers count heads? ||  || ask
      A: Always.
      U: Good. Then it's Bath, from Newport, with 33, Mavis included this time. || trip_to=Bath; start_town=Newport; pax=33
      U: She's still got the 86 pound taxi receipt on her fridge. ||  || off_topic
    - |
      A: Shall we start back at four?
      U: Four! The tide's not out till 3 and Ken's brought 2 metal detectors. Six. || home_time=18:00 || refuse
      A: Toilet on board?
      U: It's only 40 miles and we stop at junction 21 anyway, so not fussed || toilet=dontcare
      U: It's Cromer we're going to, did I say, Ken's from Ipswich and never been || trip_to=Cromer
    - |
      U: I booked for 45 on the phone with Sandra, but there's a bug going round and 5 have cried off since Sunday || pax=40 || change
      A: Updated.
      U: And York's flooded, it was on the 6 o'clock news, so we'll try Ripon || trip_to=Ripon
      U: my cellar had 2 feet in it back in 2015 ||  || off_topic
    - |
      U: kick off is 3 and the lads want 2 hours in the pub so we leave at 9 || out_time=09:00
      U: going to Carlisle, we lost 4 nil at Barrow on tuesday so god knows why || trip_to=Carlisle
      U: Big Steve finishes nights at 9 so make it half past, and home at 5.30 || out_time=09:30; home_time=17:30
    - |
      U: The choir rehearses in Salem but the lot there only fits 10 cars, so pick up in Beverly || start_town=Beverly
      A: Beverly, with a restroom?
      U: Yes, Father Tom drinks 5 coffees before the 8 o'clock Mass || toilet=yes || agree
      U: 28 singers plus him, and please book it, I promised to report by Thursday || pax=29 || book
    - |
      A: Where to?
      U: It's between Oxford and Stratford, 11 votes each, and Hilary has the casting vote but she's in Crete till the 17th
      A: And the time?
      U: That I do know, 7.45, the same as the old 52 bus used to go || out_time=07:45
      U: Oh she's messaged, at 12 o'clock their time, it's Oxford || trip_to=Oxford
