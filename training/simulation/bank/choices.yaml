# Model-written and model-labelled.
- name: balloon_flight
  description: Book a hot air balloon flight.
  openers: ["I'd like a balloon ride", "looking at hot air balloon flights", "can we go up in a balloon"]
  slots:
    fly_on: {type: date, looks: ahead, description: Day of the flight, called: [flight date], ask: ["Which day?", "When would you like to fly?"], say: ["we want to fly {}", "first choice is {}", "take us up {}"], add: ["on {}"]}
    rain_date: {type: date, looks: ahead, after: fly_on, description: Fallback day for bad weather, called: [backup date, rain date], ask: ["And a backup day?", "If the weather's bad?"], say: ["our backup is {}", "if it's windy then {}", "fall back to {}"], add: ["with {} in reserve"]}
    basket: {type: enum, description: Kind of basket, called: [basket], ask: ["Which basket?", "Shared or private?"], say: ["a {} basket", "we'd like the {} flight", "go for {}"], add: ["in a {} basket"], values: {shared: [group], private: [exclusive], accessible: [step-free]}, implied: {private: ["no strangers with us"], accessible: ["I use a wheelchair"]}}
    site: {type: text, description: Launch site, called: [launch site], ask: ["Launching from where?", "Which site?"], say: ["launch from {}", "{} is our nearest", "we'll take off at {}"], add: ["from {}"], values: [Ashton Park, Mill Meadow, Napa, Castle Field, Tring, Old Sarum airfield, Red Mesa, Bakewell]}
    flyers: {type: integer, range: [1, 8], description: Passengers, called: [passengers], ask: ["How many flying?", "How many passengers?"], say: ["{} of us are flying", "{} passengers", "places for {}"], add: ["for {}"]}
  dialogues:
    - |
      U: balloon ride for two || flyers=2
      A: I have Friday, Sunday or the 20th.
      U: the middle one || fly_on=2027-03-14
      A: Keep the 20th as backup?
      U: sure || rain_date=2027-03-20 || agree
    - |
      A: Shared is 150 each, private is 400.
      U: the cheaper || basket=shared
      A: Mill Meadow is ten minutes from town, Castle Field is forty.
      U: nearest || site=Mill Meadow
      U: me and three friends || flyers=4
    - |
      A: How about tomorrow?
      U: too soon, anything else ||  || refuse, another
      A: The 18th or the 25th.
      U: later one, with the 27th in reserve || fly_on=2027-03-25; rain_date=2027-03-27
      U: book it ||  || book
    - |
      A: We launch from Tring or Bakewell.
      U: which has better views ||  || ask
      A: Bakewell, easily.
      U: that one then || site=Bakewell
      U: and no strangers with us || basket=private
    - |
      U: 3 flying saturday || flyers=3; fly_on=2027-03-13
      U: backup sunday or monday, hmm, the latter || rain_date=2027-03-15
      U: step-free || basket=accessible
    - |
      A: May I suggest the private basket on Friday?
      U: Friday yes, but group is fine || fly_on=2027-03-12; basket=shared
      A: Napa or Red Mesa?
      U: Either || site=dontcare
      U: Five of us || flyers=5
    - |
      U: got to move our flight ||  || change
      A: The 16th or 17th?
      U: neither, could you do the 19th || fly_on=2027-03-19 || refuse
      A: Yes. Backup the day after?
      U: fine || rain_date=2027-03-20 || agree
    - |
      U: six of us || flyers=6
      A: Ashton Park takes four, Old Sarum takes eight.
      U: has to be the bigger one || site=Old Sarum
      A: Upgrade to private?
      U: nah stick with shared || basket=shared || refuse
    - |
      A: Saturday looks gusty, Monday calm.
      U: calm please || fly_on=2027-03-15
      A: Tuesday as the fallback?
      U: not tuesday ||  || refuse
      A: Thursday the 18th?
      U: yep || rain_date=2027-03-18 || agree
- name: tattoo_session
  description: Book a session at a tattoo studio.
  openers: ["I want a tattoo", "looking to get some ink", "can I book in with an artist"]
  slots:
    artist: {type: text, pool: first_name, description: Tattoo artist, called: [artist], ask: ["Which artist?", "Who would you like?"], say: ["I want {} to do it", "book me with {}", "I like the work {} does"], add: ["with {}"]}
    style: {type: enum, description: Design style, called: [style], ask: ["What style?", "Which look?"], say: ["I want {}", "do it in {}", "the style is {}"], add: ["in {}"], values: {fine_line: [single needle], traditional: [old school], realism: [photoreal], blackwork: [solid black]}, implied: {realism: ["it should look like a photo"], fine_line: ["really thin and delicate"]}}
    consultAt: {type: time, hours: [9, 13], description: Design consultation time, called: [consultation], ask: ["When for the consult?", "What time for the design chat?"], say: ["consult at {}", "let's talk design at {}", "the chat can be at {}"], add: ["with a consult at {}"]}
    inkAt: {type: time, hours: [12, 19], after: consultAt, description: Tattooing start time, called: [session time], ask: ["When shall we start inking?", "Session time?"], say: ["start tattooing at {}", "session at {}", "I'll be in the chair at {}"], add: ["starting {}"]}
    deposit: {type: number, range: [20, 200], money: true, description: Deposit paid, called: [deposit], ask: ["How much deposit?", "What can you put down?"], say: ["I'll put down {}", "take {} now", "a deposit of {}"], add: ["with {} down"]}
  dialogues:
    - |
      A: Jo does fine line, Marco does traditional.
      U: marco, and his usual style || artist=marco; style=traditional
      A: Session at 2 or 4?
      U: earlier || inkAt=14:00
      A: Deposit is 60.
      U: can we say 40 || deposit=40 || refuse
    - |
      U: it should look like a photo || style=realism
      A: Kit has 12 years' experience, Ana has 2.
      U: the veteran please || artist=Kit
      A: Consult at 11?
      U: perfect || consultAt=11:00 || agree
    - |
      A: Consults at 9, 10:30 or noon.
      U: last one || consultAt=12:00
      A: And ink at one?
      U: give me an extra hour for lunch || inkAt=14:00 || refuse
      U: any artist || artist=dontcare
    - |
      A: I'd put you with Dex.
      U: had him before, someone else? ||  || refuse, another
      A: Luz or Priya.
      U: not Luz either, the other one || artist=Priya
      U: old school || style=traditional
    - |
      U: solid black || style=blackwork
      U: 3 or 5pm for the session, prefer the first || inkAt=15:00
      U: 50 down || deposit=50
    - |
      A: You can leave 30 or 100.
      U: is it refundable ||  || ask
      A: No.
      U: smaller amount then || deposit=30
      A: Shall I book?
      U: not just yet ||  || refuse
    - |
      A: Blackwork, realism or fine line?
      U: Number three || style=fine_line
      A: Noor can consult at 10 and tattoo at 1.
      U: All good, book that || artist=Noor; consultAt=10:00; inkAt=13:00 || agree, book
      U: I'll put down 75 || deposit=75
    - |
      U: book me with Sid || artist=Sid
      A: Sid's free at 6pm, or Bea at 3pm.
      U: six is too late, I'll take the other slot and her || artist=Bea; inkAt=15:00
      A: 80 deposit?
      U: ok || deposit=80 || agree
    - |
      A: Is 9:30 all right for the consult?
      U: god no ||  || refuse
      A: 11:15 or 12:45?
      U: first || consultAt=11:15
      U: no sorry the second || consultAt=12:45
- name: piano_tuner_visit
  description: Arrange a piano tuner's visit.
  openers: ["my piano needs tuning", "can someone look at our piano", "I need a tuner"]
  slots:
    day: {type: date, looks: ahead, description: Visit day, called: [day], ask: ["Which day?", "When suits?"], say: ["come {}", "I'm home {}", "{} suits me"], add: ["on {}"]}
    arrive: {type: time, hours: [8, 15], description: Arrival time, called: [arrival], ask: ["What time?", "When should they arrive?"], say: ["arrive at {}", "start at {}", "knock at {}"], add: ["at {}"]}
    done_by: {type: time, hours: [11, 19], after: arrive, description: Latest finish, called: [finish time], ask: ["Finished by when?", "When must they be gone?"], say: ["be done by {}", "I go out at {}", "finish before {}"], add: ["done by {}"]}
    work: {type: enum, multiple: true, description: Work to carry out, called: [work, jobs], ask: ["What work?", "What does it need?"], say: ["it needs {}", "please do {}", "quote for {}"], add: ["for {}"], values: {tuning: [a tune], regulation: [action adjustment], cleaning: [a clean, dusting], valuation: [an appraisal]}, implied: {valuation: ["I want to know what it's worth"], tuning: ["it sounds flat"]}}
    reminder: {type: boolean, description: Send a yearly reminder, called: [reminder], ask: ["Want a yearly reminder?", "Shall we remind you next year?"], implied: {"yes": ["remind me next year", "nudge me when it's due", "reminders on"], "no": ["no reminders", "don't chase me", "I'll remember myself"]}}
  dialogues:
    - |
      U: it sounds flat || work=tuning
      A: Thursday at 9 or Friday at 2?
      U: the afternoon one || day=2027-03-12; arrive=14:00
      A: Yearly reminder?
      U: go on || reminder=yes || agree
    - |
      A: We offer tuning, regulation and valuation.
      U: first and third || work=tuning+valuation
      A: Monday at 8?
      U: Monday's fine but make it ten || day=2027-03-15; arrive=10:00
      U: I go out at 1 || done_by=13:00
    - |
      A: The 16th, 19th or 23rd?
      U: soonest || day=2027-03-16
      A: He'd come at 11 and finish by 1.
      U: suits me || arrive=11:00; done_by=13:00 || agree
      U: no reminders || reminder=no
    - |
      U: a tune please || work=tuning
      A: Add a clean for 25?
      U: how long does that take ||  || ask
      A: Twenty minutes.
      U: yes why not || work=tuning+cleaning || agree
    - |
      U: appraisal || work=valuation
      U: fri or sat, weekend one's better || day=2027-03-13
      U: any time || arrive=dontcare
    - |
      A: Could we come tomorrow?
      U: I'm at work, what else have you got ||  || refuse, another
      A: Saturday 9:30, Saturday 12:00 or Monday 15:00.
      U: second || day=2027-03-13; arrive=12:00
      U: go ahead and book ||  || book
    - |
      A: Cleaning is 25, regulation 180.
      U: only the cheap one for now || work=cleaning
      A: Done by five all right?
      U: four at the latest || done_by=16:00 || refuse
      U: come on the 18th || day=2027-03-18
    - |
      U: I need to shift my tuning appointment ||  || change
      A: 8:30 or 1:30 on the 17th?
      U: I'm no early bird, so the other || day=2027-03-17; arrive=13:30
      A: Reminder next year?
      U: no ta || reminder=no || refuse
    - |
      A: I'd recommend tuning and regulation.
      U: do what you recommend || work=tuning+regulation || agree
      A: Friday or Tuesday?
      U: can't do either ||  || refuse
      A: The 24th?
      U: that'll do || day=2027-03-24 || agree
- name: pawn_loan
  description: Agree a pawnbroker's loan against valuables.
  openers: ["I want to pawn something", "can I borrow against my things", "need a pawn loan"]
  slots:
    pledges: {type: text, multiple: true, description: Items left as security, called: [items, pledge], ask: ["What are you pledging?", "What have you brought?"], say: ["I'll leave my {}", "I'm pawning the {}", "take the {} as security"], add: ["against my {}"], values: [gold chain, watch, saxophone, diamond ring, camera, silver tea set, bracelet, cordless drill]}
    loan_amt: {type: number, range: [100, 3000], money: true, description: Sum borrowed, called: [loan], ask: ["How much do you need?", "What size loan?"], say: ["lend me {}", "I need to borrow {}", "I want {} for it"], add: ["for {}"]}
    monthly_amt: {type: number, range: [10, 300], money: true, description: Monthly repayment, called: [repayment], ask: ["How much a month?", "What can you repay monthly?"], say: ["I'll repay {} a month", "instalments of {}", "I can manage {} monthly"], add: ["at {} a month"]}
    payout: {type: enum, description: How the money is paid out, called: [payout], ask: ["How do you want the money?", "Paid how?"], say: ["pay me by {}", "I'll take {}", "{} is best"], add: ["by {}"], values: {CASH: [notes], TRANSFER: [wire, bank payment], CHEQUE: [check]}, implied: {TRANSFER: ["put it in my account"], CASH: ["I want it in my hand"]}}
    redeem_by: {type: date, looks: ahead, description: Day items are bought back, called: [redemption date], ask: ["When will you redeem?", "When are you buying it back?"], say: ["I'll redeem {}", "I'll be back for it {}", "hold it until {}"], add: ["until {}"]}
  dialogues:
    - |
      U: pawning my watch || pledges=watch
      A: I can lend 200.
      U: come on, 300 || loan_amt=300 || refuse
      A: 250, final.
      U: deal || loan_amt=250 || agree
    - |
      A: Repay 40, 60 or 90 a month?
      U: lowest || monthly_amt=40
      A: Cash is instant, a transfer takes a day.
      U: the quick way || payout=CASH
      U: it's for the camera || pledges=camera
    - |
      U: what would I get for a ring or a bracelet ||  || ask
      A: 500 for the ring, 150 for the bracelet.
      U: the one that gets more, at that price || pledges=ring; loan_amt=500
      A: Redeem by June 10?
      U: make it July 1 || redeem_by=2027-07-01 || refuse
    - |
      A: How about 800 at 100 a month?
      U: 800's good but I can only do 70 || loan_amt=800; monthly_amt=70
      A: Cheque?
      U: who uses those, put it in my account || payout=TRANSFER || refuse
      U: let's do it ||  || book
    - |
      U: saxophone, 600 || pledges=saxophone; loan_amt=600
      U: wire or check, the former ideally || payout=TRANSFER
      U: back for it april 30 || redeem_by=2027-04-30
    - |
      U: I'll leave the drill || pledges=drill
      A: Add that chain and I'd go to 350.
      U: all right, both, for that || pledges=drill+chain; loan_amt=350 || agree
      A: Hold until 10 April or 10 May?
      U: the longer || redeem_by=2027-05-10
    - |
      A: I'd offer 120.
      U: that's an insult, try again ||  || refuse, another
      A: 160?
      U: let me think ||  || refuse
      U: okay I'll take it || loan_amt=160 || agree
    - |
      A: Cash, cheque or transfer?
      U: Makes no odds || payout=dontcare
      A: 55 a month clears it in a year, 105 in six months.
      U: I'd rather be done sooner || monthly_amt=105
      U: The silver tray is what I'm leaving || pledges=silver tray
    - |
      U: need 1000 || loan_amt=1000
      A: I can only do 900 or 700.
      U: closest to what i asked || loan_amt=900
      A: 75 monthly, by cheque?
      U: yeah || monthly_amt=75; payout=CHEQUE || agree
- name: sleeper_train_berth
  description: Reserve a berth on an overnight train.
  openers: ["I want the night train", "booking a sleeper", "any berths going"]
  slots:
    boardAt: {type: text, pool: city, description: Where the passenger boards, called: [boarding station], ask: ["Boarding where?", "Where from?"], say: ["I board at {}", "leaving from {}", "I get on in {}"], add: ["from {}"]}
    alightAt: {type: text, pool: city, description: Where the passenger gets off, called: [destination], ask: ["Where to?", "Getting off where?"], say: ["I get off at {}", "I'm going to {}", "wake me in {}"], add: ["to {}"]}
    berth: {type: enum, description: Accommodation class, called: [berth, class], ask: ["Which berth?", "What class?"], say: ["I'll take a {}", "a {} please", "put me in a {}"], add: ["in a {}"], values: {seat: [recliner], couchette: [bunk], cabin: [compartment], suite: [deluxe room]}, implied: {seat: ["I'll sleep sitting up"]}}
    night: {type: date, looks: ahead, description: Night of departure, called: [night], ask: ["Which night?", "When do you travel?"], say: ["I travel {}", "leaving {}", "the train on {}"], add: ["on {}"]}
    breakfast: {type: boolean, description: Breakfast included, called: [breakfast], ask: ["Add breakfast?", "Want a breakfast tray?"], implied: {"yes": ["with breakfast", "feed me in the morning", "I'll have the tray"], "no": ["no breakfast", "I'll eat when I arrive", "skip the tray"]}}
  dialogues:
    - |
      U: sleeper Vienna to Rome || boardAt=Vienna; alightAt=Rome
      A: Seat 39, couchette 69, cabin 140.
      U: mid priced one || berth=couchette
      A: Breakfast?
      U: yes please || breakfast=yes || agree
    - |
      A: You can board at Glasgow or Carlisle.
      U: the second || boardAt=Carlisle
      A: Tonight or tomorrow?
      U: the sooner the better || night=2027-03-10
      U: I'll eat when I arrive || breakfast=no
    - |
      A: There's a suite left on Friday.
      U: anything cheaper? ||  || another
      A: A cabin on Sunday.
      U: I'll have it || berth=cabin; night=2027-03-14 || agree
      U: going to Inverness || alightAt=Inverness
    - |
      U: from Paris || boardAt=Paris
      A: It reaches Toulon at 7, Cannes at 8 and Nice at 9.
      U: end of the line || alightAt=Nice
      A: A couchette?
      U: no, a compartment || berth=cabin || refuse
    - |
      U: denver to reno || boardAt=denver; alightAt=reno
      U: 15th or 16th, lets say the later || night=2027-03-16
      U: recliner no breakfast || berth=seat; breakfast=no
    - |
      A: Cabin or suite?
      U: Which has a shower? ||  || ask
      A: Only the suite.
      U: The one with the shower, then || berth=suite
      A: Saturday, with breakfast?
      U: Saturday yes, breakfast no || night=2027-03-13; breakfast=no
    - |
      A: Berlin to Malmo like last time?
      U: other way round || boardAt=Malmo; alightAt=Berlin || refuse
      A: The 19th is busy, the 22nd is quiet.
      U: quiet one || night=2027-03-22
      U: reserve it ||  || book
    - |
      U: a bunk on thursday || berth=couchette; night=2027-03-11
      A: Sold out. A seat that night, or a bunk on Friday?
      U: I have to go that night so the first || berth=seat
      A: Breakfast?
      U: whatever || breakfast=dontcare
    - |
      A: Get off at Krakow or Katowice?
      U: neither, Warsaw || alightAt=Warsaw || refuse
      A: Best boarded at Prague. All right?
      U: ok || boardAt=Prague || agree
      A: Seat, couchette or suite?
      U: poshest you have || berth=suite
- name: swim_spa_day
  description: Book a day at a thermal bathhouse.
  openers: ["I'd like a spa day", "booking the baths", "can we come for a soak"]
  slots:
    treatments: {type: text, multiple: true, description: Treatments added, called: [treatments], ask: ["Any treatments?", "Which treatments?"], say: ["I'd like the {}", "book the {}", "treat me to the {}"], add: ["with the {}"], values: [facial, salt scrub, mud wrap, hot stone massage, reflexology, float, head massage, seaweed bath]}
    entry: {type: time, hours: [9, 19], description: Entry time, called: [entry time], ask: ["What time?", "When will you arrive?"], say: ["we'll arrive at {}", "entry at {}", "let us in at {}"], add: ["at {}"]}
    n_bathers: {type: integer, range: [1, 8], description: People bathing, called: [bathers, guests], ask: ["How many guests?", "How many bathing?"], say: ["{} of us", "entry for {}", "we're {} bathers"], add: ["for {}"]}
    n_robes: {type: integer, range: [1, 8], description: Robes hired, called: [robes], ask: ["How many robes?", "Robes for how many?"], say: ["we need {} robes", "hire {} gowns", "robes for {}"], add: ["with {} robes"]}
    zone: {type: enum, description: Bathing area, called: [area], ask: ["Which area?", "Which pool?"], say: ["the {} pool", "we prefer {}", "put us in the {} area"], add: ["in the {} pool"], values: {rooftop: [open air], vault: [underground], family: [all ages]}, implied: {family: ["the kids are coming in too"], rooftop: ["we want to see the sky"]}}
  dialogues:
    - |
      U: three of us || n_bathers=3
      A: A robe each?
      U: yes || n_robes=3 || agree
      A: 10, 2 or 6?
      U: the evening slot || entry=18:00
    - |
      A: The rooftop is lively, the vault is silent.
      U: peace and quiet please || zone=vault
      A: A facial, a salt scrub or a mud wrap?
      U: first two || treatments=facial+salt scrub
      U: just me || n_bathers=1
    - |
      A: 9am?
      U: later? ||  || another
      A: 11:30 or 12:15.
      U: the one before noon || entry=11:30
      A: Four robes?
      U: half that || n_robes=2 || refuse
    - |
      A: The float takes 60 minutes, reflexology 25.
      U: the short one || treatments=reflexology
      A: Add a head massage?
      U: no thank you ||  || refuse
      U: actually do the long one as well || treatments=reflexology+float
    - |
      U: 2 adults 2 kids all ages pool || n_bathers=4; zone=family
      U: 1 or 3, whichever || entry=dontcare
      U: no wait the later is better || entry=15:00
    - |
      A: Vault, family or rooftop?
      U: Is the last one heated? ||  || ask
      A: To 35 degrees.
      U: Then yes, that || zone=rooftop
      U: Book for two at 4 || n_bathers=2; entry=16:00 || book
    - |
      U: seaweed bath please || treatments=seaweed bath
      A: That's off. A mud wrap or a facial instead?
      U: the muddy one || treatments=mud wrap
      A: At 1:45?
      U: quarter of an hour later || entry=14:00 || refuse
    - |
      U: five bathers || n_bathers=5
      A: A sixth goes free. Make it six?
      U: ooh yes I'll bring mum || n_bathers=6 || agree
      A: Robes come in packs of 3 or 6.
      U: small pack || n_robes=3
    - |
      A: I suggest the vault at 5 with a hot stone massage.
      U: all that but on the roof || zone=rooftop; entry=17:00; treatments=hot stone massage
      A: Confirm?
      U: hold on, let me ask my partner ||  || refuse
      U: she's in, so two. confirm || n_bathers=2 || book
- name: firewood_load
  description: Order a load of firewood.
  openers: ["I need some logs", "ordering firewood", "do you deliver wood"]
  slots:
    wood: {type: enum, description: Timber species, called: [wood], ask: ["Which wood?", "What timber?"], say: ["I burn {}", "send {}", "{} logs please"], add: ["in {}"], values: {oak: [white oak], birch: [silver birch], softwood: [pine, larch], mixed: [a mixture, assorted]}, implied: {mixed: ["a bit of everything"]}}
    crates: {type: integer, range: [1, 6], description: Crates of logs, called: [crates], ask: ["How many crates?", "How many crates of logs?"], say: ["{} crates", "send {} crates of logs", "logs, {} crates"], add: ["{} crates"]}
    kindling_bags: {type: integer, range: [1, 12], description: Bags of kindling, called: [kindling], ask: ["How much kindling?", "How many bags of sticks?"], say: ["{} bags of kindling", "{} nets of sticks", "kindling times {}"], add: ["with {} kindling"]}
    drop_day: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["Which day?", "When shall we deliver?"], say: ["deliver {}", "drop it {}", "I'm in {}"], add: ["for {}"]}
    address: {type: text, pool: address, description: Delivery address, called: [address], ask: ["Where to?", "What address?"], say: ["bring it to {}", "I'm at {}", "tip it at {}"], add: ["to {}"]}
    stacked: {type: boolean, description: Driver stacks the logs, called: [stacking], ask: ["Want it stacked?", "Shall we stack it?"], implied: {"yes": ["stack it for me", "put it away in the store", "with stacking"], "no": ["just tip it", "I'll stack it myself", "leave it in a heap"]}}
  dialogues:
    - |
      A: Oak burns longest, birch lights easiest.
      U: long burning || wood=oak
      A: One crate is 130, two are 220.
      U: the better value one || crates=2
      U: just tip it || stacked=no
    - |
      A: To 4 Quarry Lane or 18 Bell Street?
      U: the first || address=4 Quarry Lane
      A: Friday?
      U: day after would be better || drop_day=2027-03-13 || refuse
      U: pine || wood=softwood
    - |
      U: 3 crates birch || crates=3; wood=birch
      A: Most people take six bags of kindling with that.
      U: four's plenty || kindling_bags=4 || refuse
      A: Stack it for 20?
      U: with my back, yes || stacked=yes || agree
    - |
      A: Tomorrow costs 15, Tuesday is free.
      U: free one obviously || drop_day=2027-03-16
      A: We can tip it or stack it.
      U: the latter || stacked=yes
      U: 9 Fell Road || address=9 Fell Road
    - |
      U: oak or assorted hmm go with the second || wood=mixed
      U: 1 crate 2 kindling || crates=1; kindling_bags=2
      U: order that ||  || book
    - |
      A: Same as last year, two crates of oak to 7 Elm Row?
      U: Yes but one more crate || crates=3; wood=oak; address=7 Elm Row
      A: Monday?
      U: Any other days? ||  || another
      A: The 18th or 19th.
      U: The Thursday || drop_day=2027-03-18
    - |
      A: Softwood is on offer.
      U: spits too much ||  || refuse
      A: Birch at 140 or mixed at 115?
      U: is the mixed dry ||  || ask
      A: Not fully.
      U: dearer one then || wood=birch
    - |
      A: Kindling comes in 3, 5 or 10 bags.
      U: biggest || kindling_bags=10
      A: Stacked?
      U: no || stacked=no || refuse
      U: and go down to the middle size on the sticks || kindling_bags=5
    - |
      U: want to rearrange my delivery ||  || change
      A: The 12th, 17th or 26th?
      U: as late as possible || drop_day=2027-03-26
      A: Still to 22 Kiln Close?
      U: that's right || address=22 Kiln Close || agree
- name: driving_test_slot
  description: Book a practical driving test.
  openers: ["I need to book my driving test", "any road test slots", "ready to take my practical"]
  slots:
    centre: {type: text, pool: city, description: Preferred test centre, called: [test centre], ask: ["Which centre?", "Where will you take it?"], say: ["I'll take it in {}", "first choice is {}", "test me at {}"], add: ["in {}"]}
    backup_centre: {type: text, pool: city, description: Centre to watch for cancellations, called: [backup centre], ask: ["A backup centre?", "Where else could you go?"], say: ["my backup is {}", "failing that {}", "also watch {}"], add: ["with {} as backup"]}
    test_date: {type: date, looks: ahead, description: Day of the test, called: [date], ask: ["Which date?", "What day?"], say: ["I'm free {}", "test on {}", "make the date {}"], add: ["on {}"]}
    test_time: {type: time, hours: [8, 16], description: Start time, called: [time], ask: ["What time?", "Which slot?"], say: ["start at {}", "the {} slot", "I can be there for {}"], add: ["at {}"]}
    gearbox: {type: enum, description: Transmission, called: [gearbox], ask: ["Manual or automatic?", "Which transmission?"], say: ["I drive {}", "it's {}", "I learned in {}"], add: ["in {}"], values: {manual: [stick shift], automatic: [auto]}, implied: {automatic: ["I've never used a clutch"], manual: ["I change gear myself"]}}
  dialogues:
    - |
      A: Derby passes 48 percent, Buxton 61.
      U: the easier one lol || centre=Buxton
      A: Keep the other as backup?
      U: ya || backup_centre=Derby || agree
      U: auto || gearbox=automatic
    - |
      U: test in Leeds || centre=Leeds
      A: April 6 at 8:10, April 14 at 11:20 or May 3 at 2:30.
      U: the may one || test_date=2027-05-03; test_time=14:30
      A: Manual?
      U: correct || gearbox=manual || agree
    - |
      A: There's a cancellation tomorrow.
      U: no way am i ready ||  || refuse
      A: March 31?
      U: better, yes || test_date=2027-03-31 || agree
      A: 8:40 or 10:50?
      U: whichever misses rush hour, so the second || test_time=10:50
    - |
      A: Akron, Canton or Dayton?
      U: Second one, with the first as backup || centre=Canton; backup_centre=Akron
      U: Actually flip them || centre=Akron; backup_centre=Canton
      U: Stick shift || gearbox=manual
    - |
      U: york, failing that hull || centre=york; backup_centre=hull
      U: 22nd or 29th, take the earlier || test_date=2027-03-22
      U: any time || test_time=dontcare
    - |
      U: I want to move my test ||  || change
      A: The 18th at 9?
      U: that day but after lunch? || test_date=2027-03-18 || another
      A: 1:15 or 3:05.
      U: last of the day || test_time=15:05
    - |
      A: Automatic or manual?
      U: does the second let me drive both ||  || ask
      A: It does.
      U: that then || gearbox=manual
      A: Reading is nearest. Use it?
      U: too many roundabouts, Newbury || centre=Newbury || refuse
    - |
      A: Exeter has a slot in June, Taunton has one on March 24.
      U: I'll grab the sooner || centre=Taunton; test_date=2027-03-24
      A: It's at 12:40. Book it?
      U: yes book || test_time=12:40 || agree, book
      U: never used a clutch by the way || gearbox=automatic
    - |
      A: Backup of Perth or Stirling?
      U: no need for one ||  || refuse
      A: Dundee at 9:20 then?
      U: place is right, could it be 10 || centre=Dundee; test_time=10:00
      U: oh go on put the first of those backups || backup_centre=Perth
