# Model-written and model-labelled.
- name: guitar_setup
  description: Leave a stringed instrument with a luthier.
  openers: ["my instrument needs some work", "can your luthier look at something for me", "after a slot in the workshop"]
  slots:
    instrument: {type: enum, description: Kind of instrument, called: [instrument], ask: ["What's the instrument?", "What are you bringing in?"], say: ["it's my {}", "I play {}", "I'm bringing the {}"], add: ["on my {}"],
      values: {electric: [electric guitar], acoustic: [acoustic guitar, steel-string], bass: [bass guitar], ukulele: [uke]}, implied: {electric: ["it's a Strat"], acoustic: ["it's a dreadnought"]}}
    jobs: {type: text, multiple: true, description: Work wanted, called: [work, jobs], ask: ["What needs doing?", "What work do you want?"], say: ["it needs {}", "I'm after {}", "quote me for {}"], add: ["for {}"],
      values: [restringing, fret dressing, new pickups, intonation, truss rod adjustment, rewiring, crack repair, lower action]}
    drop_off: {type: date, looks: ahead, description: Day it is left, called: [drop-off day], ask: ["When can you bring it in?", "Drop-off day?"], say: ["I'll bring it in {}", "I can drop it off {}", "you'll have it {}"], add: []}
    need_by: {type: date, looks: ahead, after: drop_off, description: Day it must be ready, called: [deadline], ask: ["When do you need it back?", "Any deadline?"], say: ["I need it back by {}", "have it ready for {}", "I'll collect {}"], add: ["by {}"]}
    max_spend: {type: number, range: [30, 400], money: true, description: Spending limit, called: [budget], ask: ["What's your limit?", "Budget?"], say: ["don't go over {}", "I can spend {}", "my limit is {}"], add: ["for under {}"]}
    tel: {type: phone, description: Number to call when ready, called: [number], ask: ["Number to ring when it's done?", "Your phone?"], say: ["ring me on {}", "my number's {}", "text {} when it's ready"], add: []}
    own_strings: {type: boolean, description: Customer supplies strings, called: [own strings], ask: ["Bringing your own strings?", "Will you supply the strings?"],
      implied: {"yes": ["there's a fresh set in the case", "I'll bring strings", "use my strings"], "no": ["use whatever strings you stock", "I'll buy a set off you", "I've no spare strings"]}}
  dialogues:
    - |
      U: my telecaster needs rewiring and fret dressing, need it back by the 20th for a gig || instrument=electric; jobs=rewiring+fret dressing; need_by=2027-03-20
      A: Both would be about 180.
      U: ouch ive only got 100. just the wiring || max_spend=100; jobs=rewiring
      A: Bring it tomorrow?
      U: can do || drop_off=2027-03-11 || agree
    - |
      A: What's the instrument?
      U: A five string bass, 1998 || instrument=bass
      A: Bringing your own strings?
      U: There's a new pack in the gig bag || own_strings=yes
      A: Drop-off day?
      U: Saturday, and I'll fetch it three days later || drop_off=2027-03-13; need_by=2027-03-16
    - |
      U: uke restringing || instrument=ukulele; jobs=restringing
      U: your strings, no deadline || own_strings=no; need_by=dontcare
      U: 415 555 0163 || tel=4155550163
    - |
      U: Is Mick still there on Mondays? || || ask
      A: Mondays and Fridays.
      U: Book my acoustic in for the Friday then || instrument=acoustic; drop_off=2027-03-12 || book
      A: What needs doing?
      U: Crack repair. Spend what you have to || jobs=Crack repair; max_spend=dontcare
    - |
      U: want to add new tuners to my job || jobs=new tuners || change
      A: Along with the intonation?
      U: yep || jobs=new tuners+intonation || agree
      A: Still on 07700 900381?
      U: its 318 at the end || tel=07700900318 || refuse
- name: open_mic_signup
  description: Put an act on the list for an open mic night.
  openers: ["can I get on the open mic list", "we'd like to play a set", "any performer spots going"]
  slots:
    act: {type: text, description: Name on the running order, called: [act name, stage name], ask: ["What's the act called?", "How should we bill you?"], say: ["we're called {}", "bill us as {}", "I perform as {}"], add: ["as {}"],
      values: [Velvet Pigeon, Two Left Feet, Marnie Gold, Dust and Honey, Northbound, Sad Dad Club, Kid Juniper, Low Fen]}
    contact: {type: text, pool: person, description: Person to contact, called: [contact, real name], ask: ["Who's the contact?", "And your real name?"], say: ["my real name is {}", "the contact is {}", "ask for {}"], add: []}
    genre: {type: enum, description: Style, called: [style, genre], ask: ["What style?", "What do you play?"], say: ["we play {}", "it's mostly {}", "I do {}"], add: ["doing {}"],
      values: {folk: [trad, Americana], rock: [indie, punk], jazz: [swing, bebop], hip_hop: [rap]}, implied: {folk: ["it's sea shanties and old ballads"], hip_hop: ["I spit bars over beats"]}}
    night: {type: date, looks: ahead, description: Night of the performance, called: [night], ask: ["Which night?", "What date?"], say: ["we want to play {}", "put us on {}", "we're free {}"], add: ["on {}"]}
    slot: {type: time, hours: [18, 23], description: Stage time, called: [stage time, slot], ask: ["What time slot?", "When do you want to go on?"], say: ["we'd go on at {}", "give us the {} slot", "stage time {}"], add: ["at {}"]}
    performers: {type: integer, range: [1, 6], description: People on stage, called: [performers], ask: ["How many on stage?", "How many in the act?"], say: ["there are {} of us", "we're a {} piece", "{} on stage"], add: []}
    songs: {type: integer, range: [1, 6], description: Songs in the set, called: [songs], ask: ["How many songs?", "How many numbers will you do?"], say: ["we'll do {} songs", "the set is {} tunes", "I've got {} tracks ready"], add: ["for {} songs"]}
    borrow: {type: enum, multiple: true, description: House gear needed, called: [gear], ask: ["Need any house gear?", "What do you need to borrow?"], say: ["we need the {}", "can we borrow the {}", "set up the {}"], add: [],
      values: {piano: [keys, keyboard], drums: [kit, drum kit], amp: [amplifier], stool: [chair]}, implied: {stool: ["I need something to sit on"]}}
  dialogues:
    - |
      U: hey we're a jazz trio called Blue Hour, any room friday || genre=jazz; performers=3; act=Blue Hour; night=2027-03-12 || ask
      A: 7:40 or 9:20.
      U: later pls || slot=21:20
      A: Need any house gear?
      U: keys and the kit || borrow=piano+drums
    - |
      A: How should we bill you?
      U: MC Teacup. It's only me || act=MC Teacup; performers=1
      A: And your real name?
      U: Owen Price, don't announce that lol || contact=Owen Price
      A: How many songs?
      U: two originals and a cover || songs=3
    - |
      U: folk duo, tonight, 8 || genre=folk; performers=2; night=2027-03-10; slot=20:00
      U: need amp and stool || borrow=amp+stool
      U: found our amp nvm that one || borrow=stool
    - |
      U: Our drummer's ill, can we move Paper Moths to another week? || act=Paper Moths || change
      A: The 17th at 7?
      U: Date's good, anything later in the evening? || night=2027-03-17 || another
      A: 10:15.
      U: Sold || slot=22:15 || agree
    - |
      U: sign us up, 4 piece punk band, 5 songs || performers=4; genre=rock; songs=5 || book
      A: The limit is four songs.
      U: four then || songs=4
      A: What time slot?
      U: stick us anywhere || slot=dontcare
- name: board_game_table
  description: Reserve a table at a board game cafe.
  openers: ["can I get a table for games", "we want to come and play something", "booking for a games night"]
  slots:
    players: {type: integer, range: [2, 10], description: Number of players, called: [players], ask: ["How many players?", "How many of you?"], say: ["there's {} of us", "{} are playing", "we're a group of {}"], add: ["for {}"]}
    youngest_age: {type: integer, range: [4, 17], description: Age of the youngest player, called: [youngest age], ask: ["How old is the youngest?", "Age of the youngest player?"], say: ["the youngest is {}", "our littlest is {} years old", "nobody's under {}"], add: []}
    date: {type: date, looks: ahead, description: Day of the visit, called: [day], ask: ["Which day?", "When are you coming?"], say: ["we're coming {}", "make it {}", "games night is {}"], add: ["on {}"]}
    from_time: {type: time, hours: [11, 20], description: Start of the session, called: [start time], ask: ["From what time?", "When will you arrive?"], say: ["we'll arrive at {}", "start us at {}", "we'll be there from {}"], add: ["from {}"]}
    to_time: {type: time, hours: [13, 23], after: from_time, description: End of the session, called: [finish time], ask: ["Until when?", "When will you finish?"], say: ["we'll leave at {}", "keep the table till {}", "we'll be done by {}"], add: ["till {}"]}
    games: {type: text, multiple: true, description: Games to set aside, called: [games], ask: ["Any games to put aside?", "What do you want to play?"], say: ["put aside {}", "we want to play {}", "save us {}"], add: ["to play {}"],
      values: [Catan, Wingspan, Ticket to Ride, Azul, Codenames, Terraforming Mars, Scrabble, Betrayal at House on the Hill]}
    rules_help: {type: boolean, description: Staff explain the rules, called: [rules help], ask: ["Want someone to explain the rules?", "Need a walkthrough?"],
      implied: {"yes": ["we've never played before", "someone will have to show us", "we'd like the rules explained"], "no": ["we know the rules", "we've played it to death", "just leave us to it"]}}
  dialogues:
    - |
      U: table for 5 saturday 2 till 6 || players=5; date=2027-03-13; from_time=14:00; to_time=18:00 || book
      A: Any games to put aside?
      U: Wingspan and 7 Wonders || games=Wingspan+7 Wonders
      A: Need a walkthrough?
      U: we could recite them || rules_help=no
    - |
      A: How many players?
      U: Two grown-ups and the kids, who are 7 and 11 || players=4; youngest_age=7
      A: Ticket to Ride would suit.
      U: Go on then, but someone will need to show us how || games=Ticket to Ride; rules_help=yes || agree
      A: When are you coming?
      U: Sunday at noon for a couple of hours || date=2027-03-14; from_time=12:00; to_time=14:00
    - |
      U: tonight 7pm, three of us || date=2027-03-10; from_time=19:00; players=3
      U: catan and azul || games=catan+azul
      U: jess dropped out so forget catan || players=2; games=azul
    - |
      U: Does Root work with 6? || || ask
      A: With the expansion, which we have.
      U: Brilliant, reserve it, six of us on the 19th || games=Root; players=6; date=2027-03-19 || book
      A: From 6 until 10?
      U: Start's right but make it 11 || from_time=18:00; to_time=23:00
    - |
      U: can we shift our booking || || change
      A: You're tomorrow from 5 to 8.
      U: same day, everything an hour later || date=2027-03-11; from_time=18:00; to_time=21:00
      A: Any games to put aside?
      U: anything, we're not picky || games=dontcare
- name: pottery_firing
  description: Book shelf space in a community kiln.
  openers: ["I've got some pots that need firing", "can I rent kiln space", "do you fire other people's work"]
  slots:
    firing: {type: enum, description: Type of firing, called: [firing type], ask: ["Which firing?", "Bisque, glaze or raku?"], say: ["it's a {} firing", "they need {}", "put them in the {} load"], add: ["for {}"],
      values: {bisque: [biscuit], glaze: [glost], raku: [raku-style]}, implied: {bisque: ["they're still greenware", "it's their first time in the kiln"], glaze: ["they've been dipped and need finishing"]}}
    clay: {type: text, description: Clay body, called: [clay], ask: ["Which clay?", "What clay body is it?"], say: ["they're made of {}", "I used {}", "the clay is {}"], add: ["in {}"],
      values: [porcelain, buff stoneware, terracotta, paper clay, white earthenware, B-Mix, black stoneware, grogged crank]}
    qty: {type: integer, range: [1, 40], description: Number of pieces, called: [pieces], ask: ["How many pieces?", "How many pots?"], say: ["I have {} pieces", "there are {} pots", "{} items altogether"], add: ["{} pieces"]}
    tallest_cm: {type: number, range: [5, 55], description: Height of the tallest piece in cm, called: [height], ask: ["How tall is the tallest?", "Maximum height in cm?"], say: ["the tallest is {} cm", "nothing's higher than {}", "it stands {} centimetres"], add: []}
    widest_cm: {type: number, range: [5, 45], description: Width of the widest piece in cm, called: [width], ask: ["How wide is the widest?", "Maximum width in cm?"], say: ["the widest is {} cm", "it's {} across", "the biggest diameter is {}"], add: []}
    bring_on: {type: date, looks: ahead, description: Day the work is brought in, called: [drop-off], ask: ["When will you bring them?", "Drop-off day?"], say: ["I'll bring them {}", "they'll be dry by {}", "I can come in {}"], add: ["on {}"]}
    member: {type: boolean, description: Is a studio member, called: [membership], ask: ["Are you a member?", "Do you have studio membership?"],
      implied: {"yes": ["I'm a member", "I pay the monthly studio fee", "I've got my member's card"], "no": ["I'm not a member", "I never joined", "my membership lapsed"]}}
  dialogues:
    - |
      U: I have 6 mugs and 4 bowls in porcelain, bone dry and never fired || qty=10; clay=porcelain; firing=bisque
      A: How tall is the tallest?
      U: 12 cm, and the bowls are 18 across || tallest_cm=12; widest_cm=18
      A: Are you a member?
      U: Used to be || member=no
    - |
      U: glaze firing 15 pieces monday || firing=glaze; qty=15; bring_on=2027-03-15
      U: two just cracked ffs || qty=13
      U: speckled stoneware, im a member || clay=speckled stoneware; member=yes
    - |
      A: Which firing?
      U: do you go to cone 10? || || ask
      A: Cone 6 at most. There's also raku on the 27th.
      U: ooh raku, ill bring it that day. one vase || firing=raku; bring_on=2027-03-27; qty=1
      A: Height?
      U: half a metre || tallest_cm=50
    - |
      A: So that's 30 tall and 22 wide?
      U: Other way round || tallest_cm=22; widest_cm=30 || refuse
      A: Thanks. Terracotta?
      U: Yes || clay=Terracotta || agree
      U: Please book the shelf || || book
    - |
      U: my pots are still damp, need to put back the drop off || || change
      A: Friday or next Wednesday?
      U: wednesday to be safe || bring_on=2027-03-17
      A: How many pieces?
      U: a dozen || qty=12
- name: fishing_charter
  description: Book a sea angling trip.
  openers: ["want to get out on a boat for some fishing", "do you run fishing trips", "looking to charter a boat"]
  slots:
    species: {type: text, multiple: true, description: Fish to target, called: [target species], ask: ["What do you want to catch?", "Which species?"], say: ["we're after {}", "I'd love to catch {}", "let's target {}"], add: ["for {}"],
      values: [cod, sea bass, mackerel, red snapper, pollack, mahi mahi, conger eel, yellowfin tuna]}
    tripType: {type: enum, description: Fishing ground, called: [trip type], ask: ["Inshore, wreck or deep sea?", "What kind of trip?"], say: ["we want the {} trip", "make it {}", "{} fishing please"], add: [],
      values: {INSHORE: [coastal, bay], WRECK: [wrecking], DEEP_SEA: [offshore, blue water]}, implied: {INSHORE: ["keep us in sight of land"], WRECK: ["take us over the sunken ships"], DEEP_SEA: ["go as far out as you can"]}}
    tripDate: {type: date, looks: ahead, description: Day of the trip, called: [date], ask: ["What date?", "When do you want to go out?"], say: ["we want to go out {}", "book the boat for {}", "first choice is {}"], add: ["on {}"]}
    weatherDate: {type: date, looks: ahead, after: tripDate, description: Fallback day if blown off, called: [backup date], ask: ["A backup date for bad weather?", "And if it's too rough?"], say: ["if it's rough then {}", "our rain date is {}", "fall back to {}"], add: []}
    anglers: {type: integer, range: [1, 10], description: People fishing, called: [anglers], ask: ["How many fishing?", "Number of anglers?"], say: ["{} of us will fish", "we're {} anglers", "count {} fishing"], add: ["for {} anglers"]}
    rodHire: {type: integer, range: [0, 10], description: Rods to hire, called: [hire rods], ask: ["How many rods to hire?", "How many need tackle?"], say: ["we need to hire {} rods", "lend us {} rods", "{} will need tackle"], add: []}
    sailAt: {type: time, hours: [5, 15], description: Departure from the quay, called: [sailing time], ask: ["What time do you want to sail?", "Leaving when?"], say: ["cast off at {}", "we'd sail at {}", "leave the dock at {}"], add: ["at {}"]}
    fillet: {type: boolean, description: Crew fillets the catch, called: [filleting], ask: ["Want the catch filleted?", "Shall the crew clean your fish?"],
      implied: {"yes": ["clean them for us", "we want it ready for the pan", "filleting please"], "no": ["it's all catch and release", "I gut my own", "leave them whole"]}}
  dialogues:
    - |
      U: 6 of us want a wreck trip on the 27th for cod and ling || anglers=6; tripType=WRECK; tripDate=2027-03-27; species=cod+ling
      A: How many rods to hire?
      U: two have their own, the rest need one || rodHire=4
      A: And if it's too rough?
      U: next day || weatherDate=2027-03-28
    - |
      A: What kind of trip?
      U: My boy gets seasick so close to shore. It's the two of us fishing || tripType=INSHORE; anglers=2
      A: We sail at 6 or at 1.
      U: Afternoon for sure || sailAt=13:00
      A: What do you want to catch?
      U: Whatever bites, we'll throw them back || species=dontcare; fillet=no
    - |
      U: offshore saturday 5:30am || tripType=DEEP_SEA; tripDate=2027-03-13; sailAt=05:30
      U: tuna, wahoo || species=tuna+wahoo
      U: mahi rather than wahoo. bringing all our own gear || species=tuna+mahi; rodHire=0
    - |
      U: mate of mine had a 14 pounder with you last June || || off_topic
      A: I remember! Fancy a go at bass yourself?
      U: too right. three anglers, three rods || species=bass; anglers=3; rodHire=3 || agree
      A: Want the catch filleted?
      U: yeah im useless with a knife || fillet=yes
    - |
      U: Forecast looks awful, can we move our trip to April 3rd? || tripDate=2027-04-03 || change
      A: Yes. Backup on the 4th?
      U: No, the 10th || weatherDate=2027-04-10 || refuse
      U: Hmm, on second thoughts no backup at all || weatherDate=
- name: trail_ride
  description: Book a horseback ride at a trekking centre.
  openers: ["I'd like to go horse riding", "do you take people out on hacks", "booking a trail ride"]
  slots:
    rider: {type: text, pool: person, description: Rider's name, called: [rider], ask: ["Who's riding?", "Rider's name?"], say: ["the rider is {}", "{} will be riding", "book it for {}"], add: ["for {}"]}
    ability: {type: enum, description: Riding ability, called: [level, experience], ask: ["How experienced is the rider?", "What level?"], say: ["I'm {}", "put me down as {}", "my riding is {}"], add: [],
      values: {beginner: [a novice, brand new], intermediate: [middling, fairly competent], advanced: [very experienced, expert]}, implied: {beginner: ["I've never sat on a horse"], intermediate: ["I can trot and just about canter"], advanced: ["I used to event"]}}
    height_cm: {type: integer, range: [115, 198], description: Rider's height in cm, called: [height], ask: ["Height in cm?", "How tall is the rider?"], say: ["I'm {} cm tall", "height is {}", "I stand {} centimetres"], add: []}
    weight_kg: {type: integer, range: [25, 105], description: Rider's weight in kg, called: [weight], ask: ["Weight in kilos?", "What does the rider weigh?"], say: ["I weigh {} kg", "weight is {}", "about {} kilos"], add: []}
    route: {type: enum, description: Route, called: [route, ride], ask: ["Which route?", "Beach, forest or moor?"], say: ["I'd like the {} ride", "take me on the {} route", "the {} one"], add: ["on the {} route"],
      values: {beach: [seaside, shore], forest: [woodland], moor: [hill, moorland]}, implied: {beach: ["I want to splash through the waves"], forest: ["somewhere under the trees"]}}
    ride_day: {type: date, looks: ahead, description: Day of the ride, called: [day], ask: ["Which day?", "When would you like to ride?"], say: ["I'd ride on {}", "{} is good", "saddle up for {}"], add: ["on {}"]}
    kit: {type: enum, multiple: true, description: Kit to borrow, called: [kit], ask: ["Need to borrow any kit?", "What gear do you need?"], say: ["I need to borrow {}", "lend me {}", "please have {} ready"], add: [],
      values: {helmet: [a hat, a riding hat], boots: [riding boots], body_protector: [a safety vest], gloves: [riding gloves]}, implied: {boots: ["I've only got trainers"], helmet: ["I've nothing for my head"]}}
    horse: {type: text, description: Requested horse, called: [horse], ask: ["Any horse in particular?", "Got a favourite horse?"], say: ["I'd like to ride {}", "give me {} again", "put me on {}"], add: [],
      values: [Bramble, Duke, Old Tom, Misty, Captain Jack, Peanut, Willow, Sir Lancelot]}
  dialogues:
    - |
      U: Beach ride on Sunday please, I've never been on a horse in my life || route=beach; ride_day=2027-03-14; ability=beginner || book
      A: Height and weight?
      U: 168 and 64 || height_cm=168; weight_kg=64
      A: Need to borrow any kit?
      U: Hat and boots. I have gloves || kit=helmet+boots
    - |
      A: Who's riding?
      U: my daughter Poppy Lane, shes 12 and had Misty last time || rider=Poppy Lane
      A: Misty again?
      U: no she was a bit slow, who else is there || || another
      A: Peanut or Duke.
      U: the first one || horse=Peanut
    - |
      U: moor, 20 march, competed for years || route=moor; ride_day=2027-03-20; ability=advanced
      U: 82kg 1.85m || weight_kg=82; height_cm=185
      U: any horse || horse=dontcare
    - |
      U: is the weight limit 95 || || ask
      A: It's 100 kilos.
      U: ok im 97. woods please || weight_kg=97; route=forest
      A: I'll put out a helmet and body protector.
      U: great and gloves || kit=helmet+body_protector+gloves || agree
    - |
      U: Greta Olsen here, I need to rearrange my ride || rider=Greta Olsen || change
      A: To when?
      U: Friday. No, sorry, tomorrow || ride_day=2027-03-11
      A: You're down as advanced?
      U: Gosh no, somewhere in the middle || ability=intermediate || refuse
- name: dive_boat_booking
  description: Reserve a place on a scuba day boat.
  openers: ["I want to go diving", "any spaces on the dive boat", "book some fun dives"]
  slots:
    cert: {type: enum, description: Highest certification, called: [certification, level], ask: ["What's your certification?", "Which card do you hold?"], say: ["I'm certified {}", "I hold {}", "my card says {}"], add: [],
      values: {OW: [open water], AOW: [advanced, advanced open water], RESCUE: [rescue diver], DM: [divemaster]}, implied: {OW: ["I've only done the entry course"], DM: ["I guide dives for a living"]}}
    cert_no: {type: text, code: ["####AA####", "AA-######"], description: Certification card number, called: [card number], ask: ["Card number?", "What's your diver number?"], say: ["my diver number is {}", "card number {}", "the card reads {}"], add: []}
    logged: {type: integer, range: [4, 600], description: Dives logged so far, called: [logged dives], ask: ["How many dives have you logged?", "Total dives?"], say: ["I've logged {} dives", "there are {} in my logbook", "I've done {} so far"], add: []}
    last_dive: {type: date, looks: back, description: Most recent dive, called: [last dive], ask: ["When did you last dive?", "Date of your last dive?"], say: ["I last dived on {}", "my most recent was {}", "haven't been in since {}"], add: []}
    dive_day: {type: date, looks: ahead, description: Day on the boat, called: [dive day], ask: ["Which day do you want to dive?", "Date for the boat?"], say: ["I want to dive {}", "get me on the boat {}", "I'm free {}"], add: ["on {}"]}
    buddy: {type: text, pool: person, description: Dive buddy, called: [buddy], ask: ["Who's your buddy?", "Diving with anyone?"], say: ["my buddy is {}", "pair me with {}", "I'm diving with {}"], add: ["with {}"]}
    rental: {type: enum, multiple: true, description: Gear to rent, called: [rental gear], ask: ["What do you need to rent?", "Any gear hire?"], say: ["I need to rent {}", "hire me {}", "I don't own {}"], add: [],
      values: {bcd: [a BCD, a jacket], regulator: [regs], wetsuit: [a suit], fins: [flippers], torch: [a dive light]}, implied: {torch: ["I'll need something to see with in the caves"]}}
    nitrox: {type: boolean, description: Enriched air fills, called: [nitrox], ask: ["Do you want nitrox?", "Enriched air?"],
      implied: {"yes": ["fill me with 32 percent", "nitrox please", "I'd like enriched air"], "no": ["plain air is fine", "I'm not nitrox certified", "regular tanks"]}}
  dialogues:
    - |
      U: advanced diver, 60 dives, looking to go out saturday || cert=AOW; logged=60; dive_day=2027-03-13
      A: When did you last dive?
      U: feb 14 in Egypt, 28 metres || last_dive=2027-02-14
      A: Do you want nitrox?
      U: just air || nitrox=no
    - |
      A: What do you need to rent?
      U: Everything but the fins and torch || rental=bcd+regulator+wetsuit
      A: Who's your buddy?
      U: Haven't got one, anyone's fine || buddy=dontcare
      U: Oh I've packed my suit after all || rental=bcd+regulator
    - |
      U: rescue diver card 1904EX2275 || cert=RESCUE; cert_no=1904EX2275
      U: dived yesterday want to go again tomorrow || last_dive=2027-03-09; dive_day=2027-03-11
      U: with Lena Vogt, on nitrox. book || buddy=Lena Vogt; nitrox=yes || book
    - |
      U: Can I do the 40 metre wreck with just my open water? || cert=OW || ask
      A: No, but the reef boat goes on Monday.
      U: Okay, put me on that || dive_day=2027-03-15 || agree, book
      A: Total dives?
      U: Four on the course and five since || logged=9
    - |
      U: got an ear infection, have to cancel friday || || cancel
      A: Sorry! Rebook for the 26th instead?
      U: yeah should be clear by then || dive_day=2027-03-26 || agree
      A: Still with Raj Mehta?
      U: no he flies home, take him off || buddy= || refuse
- name: dating_profile
  description: Set up a profile and match preferences on a dating service.
  openers: ["help me set up my profile", "I'm ready to start dating again", "I'd like to meet someone"]
  slots:
    display_name: {type: text, pool: first_name, description: Name shown on the profile, called: [name], ask: ["What name should we show?", "What do you go by?"], say: ["call me {}", "show my name as {}", "I go by {}"], add: []}
    my_age: {type: integer, range: [21, 75], description: Member's own age, called: [my age], ask: ["How old are you?", "Your age?"], say: ["I'm {}", "I just turned {}", "my own age is {}"], add: []}
    age_min: {type: integer, range: [21, 50], description: Youngest match, called: [minimum age], ask: ["Youngest you'd date?", "Minimum age?"], say: ["nobody under {}", "they should be at least {}", "{} and up"], add: []}
    age_max: {type: integer, range: [35, 80], description: Oldest match, called: [maximum age], ask: ["Oldest you'd date?", "Maximum age?"], say: ["no older than {}", "up to age {}", "cap it at {}"], add: []}
    city: {type: text, pool: city, description: Where to look for matches, called: [location], ask: ["Where are you based?", "Which city?"], say: ["I live in {}", "look around {}", "I'm based in {}"], add: ["in {}"]}
    seeking: {type: enum, description: Kind of relationship, called: [what I'm looking for], ask: ["What are you looking for?", "Serious, casual or friends?"], say: ["I want {}", "I'm looking for {}", "I'm here for {}"], add: ["for {}"],
      values: {long_term: [something serious, a relationship], casual: [something light, casual dates], friendship: [friends, just company]}, implied: {long_term: ["I'm ready to settle down"], casual: ["no strings"], friendship: ["nothing romantic"]}}
    interests: {type: text, multiple: true, description: Interests on the profile, called: [interests, hobbies], ask: ["What are you into?", "Any hobbies to list?"], say: ["I'm into {}", "I love {}", "my weekends are all {}"], add: [],
      values: [salsa, pub quizzes, wild swimming, baking, old films, birdwatching, live comedy, true crime podcasts]}
    smokerOk: {type: boolean, description: Would date a smoker, called: [smokers], ask: ["Would you date a smoker?", "Are smokers okay?"],
      implied: {"yes": ["smoking doesn't bother me", "smokers welcome", "they can light up if they like"], "no": ["non-smokers only", "cigarettes are a dealbreaker", "I can't bear smoke"]}}
  dialogues:
    - |
      U: I'm Denise, 58, widowed 4 years and only after a bit of company, nothing romantic || display_name=Denise; my_age=58; seeking=friendship
      A: What age range?
      U: Five years either side || age_min=53; age_max=63
      A: What are you into?
      U: Gardening and bridge || interests=Gardening+bridge
    - |
      U: 31, chicago, want something serious || my_age=31; city=chicago; seeking=long_term
      U: 28 to 38 no smokers || age_min=28; age_max=38; smokerOk=no
      U: eh make the top end 40 || age_max=40
    - |
      A: Any hobbies to list?
      U: climbing, gaming and karaoke || interests=climbing+gaming+karaoke
      A: Nice mix.
      U: does gaming put people off || || ask
      A: Not usually!
      U: swap it for cooking anyway || interests=climbing+karaoke+cooking
    - |
      U: I've moved from Leeds to Glasgow, update my profile || city=Glasgow || change
      A: Done. Keep the minimum age at 35?
      U: Yes, and no upper limit || age_min=35; age_max=dontcare || agree
      A: Would you date a smoker?
      U: I'd be a hypocrite not to || smokerOk=yes
    - |
      A: What name should we show?
      U: Robert. actually Rob sounds friendlier || display_name=Rob
      A: What are you looking for?
      U: just got out of a 9 year thing so nothing heavy || seeking=casual
      A: Shall I put the profile live?
      U: not till ive found a photo || || refuse
- name: coin_grading
  description: Submit collectable coins for grading.
  openers: ["I want some coins graded", "how do I get my coins slabbed", "new grading submission"]
  slots:
    coin: {type: text, description: Coin type, called: [coin], ask: ["What's the coin?", "Which type of coin?"], say: ["it's a {}", "I'm sending my {}", "I've got a {}"], add: ["starting with a {}"],
      values: [Morgan dollar, gold sovereign, half crown, buffalo nickel, wheat penny, florin, Walking Liberty half, threepenny bit]}
    mint_year: {type: integer, range: [1820, 1990], description: Year struck, called: [year], ask: ["What year is on it?", "Year of minting?"], say: ["it's dated {}", "struck in {}", "the year is {}"], add: ["from {}"]}
    paid: {type: number, range: [10, 900], money: true, description: Purchase price, called: [purchase price], ask: ["What did you pay?", "Purchase price?"], say: ["I paid {}", "it cost me {}", "I picked it up for {}"], add: []}
    insured_value: {type: number, range: [50, 5000], money: true, description: Declared value for insurance, called: [insured value], ask: ["What should we insure it for?", "Declared value?"], say: ["insure it for {}", "it's worth {} now", "declare {}"], add: []}
    tier: {type: enum, description: Turnaround tier, called: [service level, tier], ask: ["Which tier?", "Economy, standard or express?"], say: ["go with {}", "I'll take {}", "use the {} service"], add: ["on {}"],
      values: {economy: [budget], standard: [regular], express: [priority, rush]}, implied: {economy: ["the cheapest you do"], express: ["as fast as possible"]}}
    extras: {type: enum, multiple: true, description: Add-on services, called: [extras], ask: ["Any extras?", "Want any add-ons?"], say: ["add {}", "I'd like {} too", "include {}"], add: ["with {}"],
      values: {photos: [imaging, pictures], conservation: [professional cleaning], variety: [variety attribution]}, implied: {conservation: ["get the green gunk off it"], variety: ["check whether it's the doubled die"]}}
    acct: {type: text, code: ["AA#####", "C-######"], description: Collector account number, called: [account number], ask: ["Your account number?", "Collector number?"], say: ["my account is {}", "collector number {}", "bill account {}"], add: []}
  dialogues:
    - |
      U: Got an 1889 Morgan dollar, paid 120 but I reckon it's worth 600 || mint_year=1889; coin=Morgan dollar; paid=120; insured_value=600
      A: Which tier?
      U: No hurry, cheapest || tier=economy
      A: Any extras?
      U: Pictures please || extras=photos
    - |
      A: What's the coin?
      U: a sovereign my grandad had since 1950 || coin=sovereign
      A: What year is on it?
      U: 1911, hang on wheres my glass, 1917 || mint_year=1917
      A: Insure it for 800?
      U: sounds sensible || insured_value=800 || agree
    - |
      U: acct KD40917 express || acct=KD40917; tier=express
      U: wheat penny 1955, check for the doubled die, plus imaging || coin=wheat penny; mint_year=1955; extras=variety+photos
      U: cost 300, insure for the same || paid=300; insured_value=300
    - |
      U: how long does standard take || || ask
      A: 30 days. Express is 7.
      U: auctions in 2 weeks so the quick one || tier=express
      A: I'd suggest conservation too.
      U: no dont touch the toning || || refuse
    - |
      U: I'd like to amend my submission, account C-220481 || acct=C-220481 || change
      A: It has photos and conservation.
      U: Keep only the conservation || extras=conservation
      A: Anything else?
      U: Put the cover up to twelve hundred || insured_value=1200
- name: custom_dyed_yarn
  description: Order hand-dyed yarn for a knitting project.
  openers: ["I'd like some yarn dyed", "do you take custom wool orders", "need yarn for a project"]
  slots:
    main_colour: {type: text, description: Base colour, called: [main colour], ask: ["What main colour?", "Base shade?"], say: ["mainly {}", "the base should be {}", "dye it {}"], add: ["in {}"],
      values: [teal, mustard, dusty pink, forest green, oatmeal, deep plum, navy, duck egg blue]}
    speckles: {type: text, multiple: true, description: Accent colours, called: [speckles, accents], ask: ["Any speckle colours?", "Which accents?"], say: ["speckle it with {}", "add flecks of {}", "accents in {}"], add: ["flecked with {}"],
      values: [gold, rust, hot pink, charcoal, lime, burnt orange, navy, cream]}
    weight: {type: enum, description: Yarn thickness, called: [weight, thickness], ask: ["Which weight?", "How thick?"], say: ["I knit with {}", "it needs to be {}", "the pattern calls for {}"], add: ["in {}"],
      values: {lace: [laceweight], fingering: [4 ply, sock weight], dk: [double knit], chunky: [bulky]}, implied: {lace: ["the finest you have"], chunky: ["the thickest you have"]}}
    skeins: {type: integer, range: [1, 14], description: Number of skeins, called: [skeins], ask: ["How many skeins?", "How many hanks?"], say: ["I need {} skeins", "dye {} hanks", "{} should be enough"], add: ["{} skeins"]}
    wanted_by: {type: date, looks: ahead, description: Day it must arrive, called: [deadline], ask: ["When do you need it?", "Any deadline?"], say: ["I need it by {}", "I cast on {}", "get it to me for {}"], add: ["by {}"]}
    wound: {type: boolean, description: Wind into cakes, called: [winding], ask: ["Shall I wind it for you?", "Want it caked?"],
      implied: {"yes": ["wind it for me", "I want it ready to knit", "I don't own a winder"], "no": ["leave it in hanks", "I like winding my own", "no winding"]}}
    superwash: {type: boolean, description: Machine-washable base, called: [superwash], ask: ["Do you want superwash?", "Should it be machine washable?"],
      implied: {"yes": ["it has to survive the washing machine", "superwash please", "they'll never hand wash it"], "no": ["untreated wool", "I'm going to felt it", "non-superwash"]}}
  dialogues:
    - |
      U: could I order 5 skeins of double knit in sage with gold and rust flecks || skeins=5; weight=dk; main_colour=sage; speckles=gold+rust || book
      A: Do you want superwash?
      U: its for a toddler so it'll be in the machine daily || superwash=yes
      U: better add one more skein for luck || skeins=6
    - |
      A: What main colour?
      U: Not black, I can't see the stitches. Navy? Yes, navy. || main_colour=navy
      A: Silver speckles would look good.
      U: Ooh yes, and cream || speckles=Silver+cream || agree
      A: Shall I wind it for you?
      U: No that's my favourite bit || wound=no
    - |
      U: 4 ply, 2 hanks, mustard || weight=fingering; skeins=2; main_colour=mustard
      U: caked, untreated || wound=yes; superwash=no
      U: by end of the month || wanted_by=2027-03-31
    - |
      U: pattern says 800 yards of bulky, how many is that || weight=chunky || ask
      A: Eight skeins.
      U: ok eight || skeins=8 || agree
      A: Any deadline?
      U: nope whenever || wanted_by=dontcare
    - |
      U: Is it too late to change my order? || || change
      A: Not yet. It's teal with plum speckles.
      U: Reverse them || main_colour=plum; speckles=teal
      A: Plum with teal speckles.
      U: Hmm, no speckles at all actually || speckles=
- name: chess_tournament_entry
  description: Enter a weekend chess congress.
  openers: ["I'd like to enter the tournament", "are entries open for the congress", "sign me up for the chess"]
  slots:
    player: {type: text, pool: person, description: Player's name, called: [name], ask: ["Player's name?", "Who's entering?"], say: ["the player is {}", "enter {}", "my name is {}"], add: ["for {}"]}
    club: {type: text, description: Player's club, called: [club], ask: ["Which club?", "Who do you play for?"], say: ["I play for {}", "my club is {}", "I'm with {}"], add: [],
      values: [Hackney, Riverside Knights, Marshall, Bishops of Bath, Oak Park, Kings Head, Leeds Central, Pawn Stars]}
    classical_elo: {type: integer, range: [800, 2400], description: Standard-play rating, called: [standard rating], ask: ["Your standard rating?", "Classical rating?"], say: ["my classical is {}", "I'm {} at standard play", "long-play rating {}"], add: []}
    blitz_elo: {type: integer, range: [800, 2400], description: Blitz rating, called: [blitz rating], ask: ["And your blitz rating?", "What are you rated at blitz?"], say: ["my blitz is {}", "I'm {} at speed chess", "blitz rating {}"], add: []}
    section: {type: enum, description: Section entered, called: [section], ask: ["Which section?", "Open, major or minor?"], say: ["I'll play in the {}", "put me in the {}", "enter me for the {}"], add: ["in the {}"],
      values: {open: [open section, championship], major: [intermediate], minor: [novice section]}, implied: {open: ["I want to face the masters"], minor: ["the easiest group please"]}}
    byes: {type: enum, multiple: true, description: Rounds to sit out, called: [byes], ask: ["Need any byes?", "Which rounds will you miss?"], say: ["I need a bye for {}", "I'll miss {}", "I can't make {}"], add: [],
      values: {r1: [round one, the first round], r2: [round two], r3: [round three], r4: [round four, the last round]}, implied: {r1: ["I'll arrive too late for the opening game"]}}
    email: {type: email, description: Where pairings are sent, called: [email], ask: ["Email for pairings?", "Your email?"], say: ["send pairings to {}", "my email is {}", "use {}"], add: []}
  dialogues:
    - |
      U: Please enter Nikhil Shah, 1740 standard, 1815 blitz || player=Nikhil Shah; classical_elo=1740; blitz_elo=1815 || book
      A: He qualifies for the major or the open.
      U: The tougher of the two || section=open
      A: Need any byes?
      U: Rounds 1 and 3 || byes=r1+r3
    - |
      A: Classical rating?
      U: i only know my blitz, 1120 || blitz_elo=1120
      A: Then I'd suggest the minor.
      U: ok || section=minor || agree
      A: Your email?
      U: rookie64 at example dot net || email=rookie64@example.net
    - |
      U: Ada Novak, Oak Park, major || player=Ada Novak; club=Oak Park; section=major
      U: bye round 2 || byes=r2
      U: sorry meant the last round || byes=r4
    - |
      U: whats first prize in the under 1600 || || ask
      A: 250, that's the minor.
      U: im 1590 classical so ill have that thanks || classical_elo=1590; section=minor
      A: Blitz rating?
      U: exactly the same weirdly || blitz_elo=1590
    - |
      U: Need to alter my entry, I can play every round now || byes= || change
      A: Good. Still with Hackney?
      U: No, I joined Battersea in January || club=Battersea || refuse
      U: And use m.grant@example.com from now on || email=m.grant@example.com
