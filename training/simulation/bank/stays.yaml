# Model-written and model-labelled.
- name: narrowboat_holiday
  description: Hire a canal boat for several nights.
  openers: ["we fancy a canal holiday", "looking to hire a narrowboat", "any boats free"]
  slots:
    board_on: {type: date, looks: ahead, description: Day the crew boards, called: [start date, boarding day], ask: ["When do you set off?", "Start date?"], say: ["we'd board {}", "we set off {}", "pick the boat up {}"], add: ["from {}"]}
    hand_back: {type: date, looks: ahead, after: board_on, description: Day the boat is back at the marina, called: [end date, last day], ask: ["When will you be back?", "Until when?"], say: ["back at the marina {}", "we finish {}", "we'd hand it back {}"], add: ["until {}"]}
    adults: {type: integer, range: [2, 8], description: Adult crew, called: [adults], ask: ["How many adults?", "How many over 18?"], say: ["{} adults", "there are {} grown-ups", "{} of us are over 18"], add: ["for {} adults"]}
    children: {type: integer, range: [1, 5], description: Children aboard, called: [kids, children], ask: ["How many children?", "Any kids aboard?"], say: ["{} kids", "we're bringing {} children", "{} little ones"], add: ["with {} kids"]}
    addons: {type: enum, multiple: true, description: Optional extras, called: [extras], ask: ["Any extras?", "Anything put aboard?"], say: ["put {} aboard", "we'd like {}", "add {}"], add: ["with {}"], values: {hamper: [groceries, a welcome hamper], wifi: [internet], coal: [stove fuel], parking: [a car space]}, implied: {parking: ["we need somewhere to leave the car"], wifi: ["I have to get online for work"]}}
    first_time: {type: boolean, description: Whether the crew are novices, called: [first time], ask: ["Is it your first time?", "New to boating?"], implied: {"yes": ["we've never steered one", "total beginners", "never seen a lock"], "no": ["we go every year", "I used to own one", "we're old hands"]}}
  dialogues:
    - |
      U: narrowboat from april 5th for four nights, 2 adults 3 kids || board_on=2027-04-05; hand_back=2027-04-09; adults=2; children=3
      A: First time?
      U: never even seen a lock || first_time=yes
      A: Extras?
      U: somewhere to leave the car || addons=parking
    - |
      A: We have starts on 7 May or 14 May.
      U: The second, please. || board_on=2027-05-14
      A: Until?
      U: A week later. || hand_back=2027-05-21
      A: Crew?
      U: Three couples, no children. || adults=6; children=0
    - |
      U: coal wifi and the hamper || addons=coal+wifi+hamper
      U: four grown ups || adults=4
      U: skip wifi we want to switch off || addons=coal+hamper
    - |
      U: can a 12 year old steer || || ask
      A: With an adult beside them.
      U: good, its just me my wife and him. we've hired twice before || adults=2; children=1; first_time=no
      A: Dates?
      U: june 1 to 6 || board_on=2027-06-01; hand_back=2027-06-06
    - |
      U: We're booked already but want to stay out until the 24th of March || hand_back=2027-03-24 || change
      A: That's £90 more. OK?
      U: Fine || || agree
      A: More coal?
      U: Good idea || addons=coal || agree
    - |
      A: Start date?
      U: saturday || board_on=2027-03-13
      A: Nothing Saturday. Monday 15th?
      U: no good, anything else || || refuse, another
      A: The 20th.
      U: ok the 20th || board_on=2027-03-20 || agree
    - |
      U: five adults two kids || adults=5; children=2
      A: Two adults, five children?
      U: heaven forbid. five adults || || refuse
      A: Sorry. When?
      U: we can start any day || board_on=dontcare
    - |
      U: have to cancel the boat on 2 april || board_on=2027-04-02 || cancel
      A: Would you rather move it?
      U: no, dads broken his hip || || refuse
      A: I'll cancel then?
      U: please || || agree, cancel
    - |
      A: How many adults?
      U: 3, well 4 with my brother || adults=4
      A: Back when?
      U: july 10, leaving the 3rd || hand_back=2027-07-10; board_on=2027-07-03
      A: Reserve it?
      U: yes and get groceries put on || addons=hamper || agree, book
- name: log_cabin_break
  description: Reserve a lakeside log cabin.
  openers: ["I'd like to rent a cabin", "got any lodges available", "cabin getaway please"]
  slots:
    checkIn: {type: date, looks: ahead, description: Arrival date, called: [check-in, arrival], ask: ["Arriving when?", "Check-in date?"], say: ["we get in {}", "arriving {}", "first night is {}"], add: ["from {}"]}
    checkOut: {type: date, looks: ahead, after: checkIn, description: Departure date, called: [check-out, departure], ask: ["Leaving when?", "Check-out date?"], say: ["we head home {}", "leaving {}", "we'll be out on {}"], add: ["through {}"]}
    overnightGuests: {type: integer, range: [1, 10], description: People sleeping there, called: [overnight guests], ask: ["How many sleeping over?", "Beds for how many?"], say: ["{} staying the night", "it has to sleep {}", "beds for {}"], add: ["sleeping {}"]}
    dayVisitors: {type: integer, range: [1, 8], description: Daytime-only visitors, called: [day visitors], ask: ["How many day visitors?", "Anyone just visiting?"], say: ["{} are coming just for the day", "{} day passes", "{} will visit but not stay"], add: []}
    setting: {type: enum, description: Cabin location, called: [location, setting], ask: ["Lake, forest or ridge?", "Which setting?"], say: ["a {} cabin", "we like the {} ones", "{} if you have it"], add: ["a {} one"], values: {lakefront: [lake, waterside], forest: [woodland], ridge: [hilltop]}, implied: {lakefront: ["I want to fish off the deck"], ridge: ["as high up as possible"], forest: ["hidden in the trees"]}}
    upgrades: {type: enum, multiple: true, description: Paid upgrades, called: [upgrades, add-ons], ask: ["Any upgrades?", "Add-ons?"], say: ["we want {}", "include {}", "book {} too"], add: ["with {}"], values: {hot_tub: [the hot tub, a jacuzzi], canoe: [a canoe], crib: [a cot], firewood: [logs]}, implied: {crib: ["the baby needs somewhere to sleep"], canoe: ["we'd like to go paddling"]}}
    dog: {type: boolean, description: Whether a dog is coming, called: [dog], ask: ["Bringing a dog?", "Is a dog coming?"], implied: {"yes": ["our beagle's coming", "we'll have the dog", "it must take dogs"], "no": ["no pets", "the dog's staying home", "humans only"]}}
  dialogues:
    - |
      U: Friday to Sunday, two of us and a labrador || checkIn=2027-03-12; checkOut=2027-03-14; overnightGuests=2; dog=yes
      A: Which setting?
      U: I want to cast a line from the porch || setting=lakefront
      A: Hot tub for $40?
      U: oh yes || upgrades=hot_tub || agree
    - |
      A: How many?
      U: nine in all but only six sleep there, three go home after dinner || overnightGuests=6; dayVisitors=3
      A: Arriving?
      U: may 28 for 3 nights || checkIn=2027-05-28; checkOut=2027-05-31
      A: Dog?
      U: nope || dog=no
    - |
      U: woodland cabin || setting=forest
      U: 2 adults and 3 kids || overnightGuests=5
      U: logs and a cot || upgrades=firewood+crib
      U: book it || || book
    - |
      A: I have a ridge cabin.
      U: too steep for my mom, what else || || refuse, another
      A: Forest or lakefront.
      U: either || setting=dontcare
      A: Check-in?
      U: day after tomorrow || checkIn=2027-03-12
    - |
      U: need to change our reservation, arriving april 9 now instead of the 8th || checkIn=2027-04-09 || change
      A: Still leaving the 12th?
      U: yes || checkOut=2027-04-12 || agree
      A: Anything else?
      U: my sister's watching the dog now so take him off || dog=no
    - |
      U: canoe and jacuzzi please || upgrades=canoe+hot_tub
      A: The lake's still frozen.
      U: ha ok firewood instead of the canoe || upgrades=hot_tub+firewood
      A: Day visitors?
      U: none || dayVisitors=0
    - |
      U: we had cabin 7 back in 2019, loved it
      A: Welcome back! Dates?
      U: August 2nd till the 9th || checkIn=2027-08-02; checkOut=2027-08-09
      A: Aug 2 to 9.
      U: leave a day earlier actually || checkOut=2027-08-08
    - |
      U: are day passes free || || ask
      A: $5 each.
      U: four then || dayVisitors=4
      A: And overnight?
      U: same number || overnightGuests=4
      U: hm remove the passes for now || dayVisitors=
    - |
      A: Arriving when?
      U: somewhere high up with a view, just me || setting=ridge; overnightGuests=1
      A: And when?
      U: tonight, one night || checkIn=2027-03-10; checkOut=2027-03-11
      A: $180. Confirm?
      U: let me think about it || || refuse
- name: cattery_boarding
  description: Board cats while their owner is away.
  openers: ["I need the cattery", "can you board cats", "going away and need somewhere for the cat"]
  slots:
    cat_names: {type: text, multiple: true, description: Names of the cats, called: [cats, names], ask: ["What are they called?", "Cats' names?"], say: ["I'm bringing {}", "it's for {}", "book in {}"], add: ["for {}"], values: [Mog, Biscuit, Luna, Mr Whiskers, Pickle, Captain Socks, Olive, Tigger]}
    in_date: {type: date, looks: ahead, description: Drop-off day, called: [drop-off], ask: ["Dropping off when?", "First day?"], say: ["I'll bring them {}", "dropping off {}", "we fly out {}"], add: ["from {}"]}
    out_date: {type: date, looks: ahead, after: in_date, description: Collection day, called: [collection], ask: ["Collecting when?", "Last day?"], say: ["I'll fetch them {}", "collecting {}", "they come home {}"], add: ["till {}"]}
    pen: {type: enum, description: Type of pen, called: [pen], ask: ["Which pen?", "Indoor, garden or family?"], say: ["the {} pen", "put them in the {} one", "{} would suit"], add: ["in the {} pen"], values: {indoor: [inside], garden_run: [garden, outdoor], family: [double, shared]}, implied: {garden_run: ["he needs fresh air"], family: ["the roomy one so they're together"]}}
    care: {type: enum, multiple: true, description: Extra care, called: [extras, extra care], ask: ["Any extra care?", "Anything special?"], say: ["please add {}", "she'll need {}", "I'd like {}"], add: ["with {}"], values: {brushing: [grooming], medication: [meds, tablets], heat_pad: [a heat pad], photos: [photo updates]}, implied: {medication: ["he has a pill every morning"], heat_pad: ["she feels the cold"]}}
    jabs: {type: boolean, description: Whether vaccinations are current, called: [jabs, vaccinations], ask: ["Are the jabs up to date?", "Vaccinated?"], implied: {"yes": ["boosters were done last month", "fully vaccinated", "all shots are current"], "no": ["the booster's overdue", "never been vaccinated", "the jabs have lapsed"]}}
    owner_phone: {type: phone, description: Owner's number, called: [number], ask: ["Your number?", "How do we reach you?"], say: ["my mobile's {}", "text {}", "reach me on {}"], add: []}
  dialogues:
    - |
      U: Salt and Pepper need boarding 20th to 27th March || cat_names=Salt+Pepper; in_date=2027-03-20; out_date=2027-03-27
      A: Family pen, so they're together?
      U: Yes please || pen=family || agree
      A: Vaccinated?
      U: Both done in January || jabs=yes
    - |
      A: Cat's name?
      U: Doris. she's 17, on thyroid pills and always cold || cat_names=Doris; care=medication+heat_pad
      A: Your number?
      U: 07700 900
      U: 265 || owner_phone=07700900265
    - |
      U: monday for five nights || in_date=2027-03-15; out_date=2027-03-20
      U: ziggy and moo || cat_names=ziggy+moo
      U: oh and the kitten bean || cat_names=ziggy+moo+bean
    - |
      U: our flights delayed, can you keep Otis until friday || cat_names=Otis; out_date=2027-03-12 || change
      A: Of course.
      U: is he eating ok || || ask
      A: Like a horse.
      U: aw send me some pics || care=photos
    - |
      A: Jabs up to date?
      U: think they ran out at christmas || jabs=no
      A: Then the earliest is 1 April.
      U: that works, home on the 6th || in_date=2027-04-01; out_date=2027-04-06 || agree
      A: Pen?
      U: not the outdoor one. inside || pen=indoor
    - |
      U: Grooming and photo updates for Fig and Nala || care=brushing+photos; cat_names=Fig+Nala
      A: Which pen?
      U: No preference || pen=dontcare
      U: Sorry, Nala is going to my neighbour after all || cat_names=Fig
    - |
      A: Indoor is £14, garden run £18.
      U: dearer one, he's worth it || pen=garden_run
      A: Number?
      U: two oh two five five five oh one four eight || owner_phone=2025550148
      A: 202 555 0148. Book it?
      U: yep || || agree, book
    - |
      U: holiday's off so cancel Tilly's stay || cat_names=Tilly || cancel
      A: The one from 3 May?
      U: thats it || in_date=2027-05-03 || agree
      A: Cancelled.
      U: know any good travel insurers || || off_topic
    - |
      A: Dropping off?
      U: thursday 18th no friday 19th || in_date=2027-03-19
      A: Collecting?
      U: the next day || out_date=2027-03-20
      U: actually leave collection open, not sure yet || out_date=
- name: band_rehearsal_studio
  description: Hire a rehearsal studio by the hour.
  openers: ["my band needs somewhere to practise", "any rehearsal slots going", "want to book a practice studio"]
  slots:
    band: {type: text, description: Band name, called: [band name], ask: ["Band name?", "Who's the booking for?"], say: ["we're called {}", "put it under {}", "the band is {}"], add: ["for {}"], values: [Velvet Moth, Dry January, Kudzu, Paper Tigers, Late Fees, Sons of the Ring Road, Glasshouse, Neon Aunt]}
    date: {type: date, looks: ahead, description: Rehearsal day, called: [day], ask: ["Which day?", "What date?"], say: ["we're all free {}", "we want {}", "practice is {}"], add: ["on {}"]}
    start: {type: time, hours: [10, 20], description: Start time, called: [start], ask: ["Starting when?", "From what time?"], say: ["we'd start at {}", "load in at {}", "we can be there for {}"], add: ["from {}"]}
    end: {type: time, hours: [13, 23], after: start, description: Finish time, called: [finish], ask: ["Until?", "Finishing when?"], say: ["we'll wrap at {}", "out by {}", "we play till {}"], add: ["until {}"]}
    players: {type: integer, range: [2, 9], description: Musicians, called: [musicians], ask: ["How many playing?", "How big's the band?"], say: ["{} of us play", "we're a {} piece", "{} musicians"], add: ["for {} players"]}
    listeners: {type: integer, range: [1, 6], description: Non-playing guests, called: [guests], ask: ["How many guests?", "Anyone just watching?"], say: ["{} are just watching", "{} friends will sit in to listen", "sign in {} guests"], add: []}
    backline: {type: enum, multiple: true, description: Gear hired, called: [gear, backline], ask: ["Need any gear?", "What backline?"], say: ["we need {}", "set up {}", "we'll hire {}"], add: ["with {}"], values: {drum_kit: [drums, a kit], bass_amp: [a bass rig], guitar_amp: [a guitar amp], keyboard: [keys], mics: [microphones]}, implied: {drum_kit: ["our drummer's only bringing sticks"], mics: ["the singers need something to sing into"]}}
  dialogues:
    - |
      U: tomorrow 7 til 10 in the evening, 4 piece || date=2027-03-11; start=19:00; end=22:00; players=4
      A: Gear?
      U: drummer's only got sticks, and we need a bass rig || backline=drum_kit+bass_amp
      A: Band name?
      U: Wet Cement || band=Wet Cement
    - |
      A: Saturday I have 11am or 3pm.
      U: we dont do mornings. the other one || date=2027-03-13; start=15:00
      A: Until?
      U: two and a half hours || end=17:30
      A: Guests?
      U: just our manager || listeners=1
    - |
      U: five playing two watching || players=5; listeners=2
      U: keys and mics || backline=keyboard+mics
      U: sam's bringing her own keys actually || backline=mics
    - |
      U: Hi, it's Low Orbit, can we shift our session to Sunday? || band=Low Orbit; date=2027-03-14 || change
      A: Same hours, 2 to 5?
      U: Yes || start=14:00; end=17:00 || agree
      A: Done.
      U: Actually give us one more hour at the end || end=18:00
    - |
      U: is it cheaper before 6 || || ask
      A: Yes, £10 an hour.
      U: ok noon to four, any day || start=12:00; end=16:00; date=dontcare
      A: Tuesday 16th?
      U: lock it in || date=2027-03-16 || agree, book
    - |
      A: How many playing?
      U: we're a trio || players=3
      A: Start?
      U: ten || start=10:00
      A: Ten at night?
      U: morning mate || || refuse
    - |
      U: singer's lost her voice, scrap friday || date=2027-03-12 || cancel
      A: Band?
      U: honey badger || band=honey badger
      A: Rebook next week?
      U: not for now || || refuse
    - |
      A: Backline?
      U: guitar amp and drums || backline=guitar_amp+drum_kit
      A: Mics too?
      U: yeah || backline=guitar_amp+drum_kit+mics || agree
      A: How many of you?
      U: 4 brass and 3 rhythm, nobody watching || players=7; listeners=0
    - |
      U: Need to be out by 9pm on the 22nd || end=21:00; date=2027-03-22
      A: Start at 5?
      U: got anything later, we're at work || || another
      A: 6:30.
      U: sold || start=18:30 || agree
- name: padel_court_slot
  description: Reserve a padel court.
  openers: ["padel court please", "can we get a game of padel", "I want to reserve a court"]
  slots:
    play_date: {type: date, looks: ahead, description: Day of play, called: [day], ask: ["What day?", "When are you playing?"], say: ["we're playing {}", "the game's {}", "we want it {}"], add: ["for {}"]}
    on_court: {type: time, hours: [7, 20], description: Start time, called: [start time], ask: ["Start time?", "From when?"], say: ["on court at {}", "first serve at {}", "we start at {}"], add: ["at {}"]}
    off_court: {type: time, hours: [9, 22], after: on_court, description: End time, called: [end time], ask: ["Till when?", "End time?"], say: ["we'll be off by {}", "finishing at {}", "keep it until {}"], add: ["till {}"]}
    n_members: {type: integer, range: [1, 4], description: Players who are members, called: [members], ask: ["How many members?", "How many belong to the club?"], say: ["{} of us are members", "{} have club cards", "{} members"], add: ["for {} members"]}
    n_visitors: {type: integer, range: [1, 4], description: Players who are not members, called: [visitors, non-members], ask: ["How many visitors?", "How many non-members?"], say: ["{} aren't members", "I'm bringing {} guests", "{} visitors"], add: ["with {} guests"]}
    rentals: {type: enum, multiple: true, description: Things rented, called: [rentals, kit], ask: ["Renting anything?", "Need kit?"], say: ["we need {}", "leave {} at the desk", "we'll rent {}"], add: ["with {}"], values: {RACKETS: [bats, paddles], BALLS: [a tube of balls], TOWELS: [shower towels], LOCKER: [a locker]}, implied: {LOCKER: ["I need somewhere safe for my bag"], RACKETS: ["we've nothing to hit with"]}}
    covered: {type: boolean, description: Whether the court must have a roof, called: [covered court], ask: ["Covered court?", "Want one with a roof?"], implied: {"yes": ["indoors please", "somewhere out of the rain", "under the roof"], "no": ["open air", "we'd rather be outside", "one in the sun"]}}
  dialogues:
    - |
      U: tonight at 6 for 90 mins, indoors || play_date=2027-03-10; on_court=18:00; off_court=19:30; covered=yes
      A: Members?
      U: three are, one isnt || n_members=3; n_visitors=1
      A: Book it?
      U: ya || || agree, book
    - |
      A: What day?
      U: Sunday, if there's anything before lunch || play_date=2027-03-14
      A: 8, 9:30 or 11.
      U: The last one, for an hour || on_court=11:00; off_court=12:00
      A: Kit?
      U: We've nothing to hit with || rentals=RACKETS
    - |
      U: 2 members 2 guests || n_members=2; n_visitors=2
      U: bats balls locker || rentals=RACKETS+BALLS+LOCKER
      U: towels rather than the locker || rentals=RACKETS+BALLS+TOWELS
    - |
      U: what do non members pay || || ask
      A: £8 each.
      U: fine, none of us are members, there's four || n_members=0; n_visitors=4
      A: Covered?
      U: not fussed || covered=dontcare
    - |
      U: Move my court from Thursday to Friday please || play_date=2027-03-12 || change
      A: Friday's outdoor only. OK?
      U: Outside is fine || covered=no || agree
      A: 4 to 5pm?
      U: 4 yes, but until 6 || on_court=16:00; off_court=18:00
    - |
      A: Start time?
      U: seven thirty || on_court=07:30
      A: 7:30 am.
      U: no no evening || on_court=19:30 || refuse
      A: Till?
      U: nine || off_court=21:00
    - |
      U: lost 6-0 6-1 last monday, need a rematch
      A: When?
      U: this coming monday in the open air || play_date=2027-03-15; covered=no
      A: Balls?
      U: yes a tube || rentals=BALLS
      U: never mind found some || rentals=
    - |
      U: cancel my 2pm tomorrow || on_court=14:00; play_date=2027-03-11 || cancel
      A: There's a £5 fee. Go ahead?
      U: hmm no hold on || || refuse
      U: ok yeah cancel it || || cancel
    - |
      A: How many members?
      U: only me, plus three mates from work || n_members=1; n_visitors=3
      A: One and three.
      U: oh Raj joined last week so two and two || n_members=2; n_visitors=2
      A: End time?
      U: quarter past one || off_court=13:15
- name: walkers_bunkhouse
  description: Book a group into a mountain bunkhouse.
  openers: ["need bunks for a walking group", "have you space in the bunkhouse", "group hostel booking"]
  slots:
    leader: {type: text, pool: person, description: Group leader, called: [leader, name], ask: ["Who's leading the group?", "Name for the booking?"], say: ["{} is leading", "book it under {}", "the organiser is {}"], add: ["under {}"]}
    arr: {type: date, looks: ahead, description: First night, called: [arrival], ask: ["When do you arrive?", "First night?"], say: ["we reach you {}", "we walk in on {}", "arriving {}"], add: ["from {}"]}
    dep: {type: date, looks: ahead, after: arr, description: Morning of departure, called: [departure], ask: ["When do you leave?", "Which morning are you off?"], say: ["we move on {}", "off again {}", "we leave {}"], add: ["to {}"]}
    women: {type: integer, range: [1, 12], description: Bunks in the women's dorm, called: [women], ask: ["How many women?", "Bunks in the women's dorm?"], say: ["{} women", "{} in the female dorm", "there are {} ladies"], add: ["for {} women"]}
    men: {type: integer, range: [1, 12], description: Bunks in the men's dorm, called: [men], ask: ["How many men?", "Bunks in the men's dorm?"], say: ["{} men", "{} in the male dorm", "we've {} guys"], add: ["and {} men"]}
    meals: {type: enum, multiple: true, description: Meals provided, called: [meals], ask: ["Which meals?", "Want feeding?"], say: ["we'll take {}", "put us down for {}", "{} for everyone"], add: ["with {}"], values: {breakfast: [a fry-up], packed_lunch: [packed lunches, sandwiches], dinner: [supper, an evening meal]}, implied: {packed_lunch: ["we need food for on the hill"], dinner: ["we'll want feeding when we get down at night"]}}
    linen: {type: boolean, description: Whether bedding is hired, called: [bedding, linen], ask: ["Need bedding?", "Hiring linen?"], implied: {"yes": ["we'll need sheets", "make the beds up", "duvets please"], "no": ["we carry our own sheets", "we've got bedding", "skip the linen"]}}
  dialogues:
    - |
      U: 5 women and 4 men, 16 April for two nights || women=5; men=4; arr=2027-04-16; dep=2027-04-18
      A: Meals?
      U: all three || meals=breakfast+packed_lunch+dinner
      A: Name?
      U: Morag Innes || leader=Morag Innes
    - |
      A: How many?
      U: ten, split evenly men and women || women=5; men=5
      A: Bedding?
      U: everyone brings their own || linen=no
      A: Dinner?
      U: no we'll go to the pub. just a fry up || meals=breakfast || refuse
    - |
      U: in saturday out monday || arr=2027-03-13; dep=2027-03-15
      U: six lads no women || men=6; women=0
      U: need sheets || linen=yes
    - |
      U: I'm ringing to alter Pete Garside's booking, we're down to 3 men || leader=Pete Garside; men=3 || change
      A: Noted.
      U: and Pete's the one who dropped out, so put Una Bell as leader || leader=Una Bell
      A: Still seven women?
      U: that's right || women=7 || agree
    - |
      U: How far are you from the summit, 3 miles? || || ask
      A: About four.
      U: Then we'll want food to carry up. Arriving May 1st. || meals=packed_lunch; arr=2027-05-01
      A: Leaving?
      U: Next morning. And add supper. || dep=2027-05-02; meals=packed_lunch+dinner
    - |
      A: First night?
      U: march 26 || arr=2027-03-26
      A: Full, it's Easter. 2 April or 9 April?
      U: the later || arr=2027-04-09
      A: Hold it?
      U: need to ask the others first || || refuse
    - |
      U: eight ladies with breakfast and dinner || women=8; meals=breakfast+dinner
      A: Breakfast is at 8.
      U: we'll be gone by 5 so take that off || meals=dinner
      A: Linen?
      U: either way is fine || linen=dontcare
    - |
      A: Name?
      U: jon pryce || leader=jon pryce
      A: Two men, 5 to 8 June, linen, like last year?
      U: yes but leaving on the 7th || men=2; arr=2027-06-05; dep=2027-06-07; linen=yes
      A: Confirm?
      U: aye || || agree, book
    - |
      U: Forecast is dreadful, we're calling off tomorrow's stay || arr=2027-03-11 || cancel
      A: Leader's name?
      U: Ian, sorry it's under my wife, Beth Crowe || leader=Beth Crowe
      A: Cancelled.
      U: Much obliged
- name: pontoon_day_rental
  description: Rent a pontoon boat for part of a day.
  openers: ["we want to rent a pontoon", "boat for the day?", "looking to get out on the lake"]
  slots:
    rental_day: {type: date, looks: ahead, description: Rental date, called: [date], ask: ["What day?", "Which date?"], say: ["we're coming {}", "we want it {}", "the outing is {}"], add: ["on {}"]}
    castOff: {type: time, hours: [8, 15], description: Time leaving the dock, called: [departure time], ask: ["Heading out when?", "Departure time?"], say: ["we'd head out at {}", "leave the dock at {}", "have it ready by {}"], add: ["from {}"]}
    backAt: {type: time, hours: [12, 20], after: castOff, description: Time back at the dock, called: [time back], ask: ["Back when?", "When will you dock?"], say: ["we'll dock at {}", "back in by {}", "we'd stay out until {}"], add: ["until {}"]}
    aboard: {type: integer, range: [2, 14], description: Everyone aboard, called: [passengers, head count], ask: ["How many aboard in total?", "Total head count?"], say: ["{} of us altogether", "{} on the boat", "we're a party of {}"], add: ["for {} people"]}
    child_vests: {type: integer, range: [1, 6], description: Children needing life vests, called: [kids' vests], ask: ["How many kids' vests?", "How many are children?"], say: ["{} are kids", "we need {} child vests", "{} small life jackets"], add: []}
    toys: {type: enum, multiple: true, description: Add-on equipment, called: [add-ons, equipment], ask: ["Any add-ons?", "Want equipment?"], say: ["load up {}", "we'd like {}", "throw on {}"], add: ["with {}"], values: {tube: [a towable], grill: [a barbecue], cooler: [an ice chest], fishing_rods: [rods, fishing poles]}, implied: {grill: ["we want to cook on board"], cooler: ["the drinks need to stay cold"]}}
    captain: {type: boolean, description: Whether a captain is hired, called: [captain, skipper], ask: ["Want a captain?", "Shall we supply a skipper?"], implied: {"yes": ["someone else should drive", "none of us can drive a boat", "with a skipper"], "no": ["I'll drive", "I've got my boating license", "no skipper"]}}
  dialogues:
    - |
      U: July 4th, 10 to 4, six adults and three kids || rental_day=2027-07-04; castOff=10:00; backAt=16:00; aboard=9; child_vests=3
      A: Captain?
      U: nah I'm licensed || captain=no
      A: Add-ons?
      U: tube for sure || toys=tube
    - |
      A: Head count?
      U: twelve, its a bachelorette so nobody should be driving || aboard=12; captain=yes
      A: Heading out?
      U: 1pm for four hours || castOff=13:00; backAt=17:00
      A: Anything else?
      U: gotta keep the drinks cold || toys=cooler
    - |
      U: rods and a grill || toys=fishing_rods+grill
      U: saturday 8am || rental_day=2027-03-13; castOff=08:00
      U: make that sunday || rental_day=2027-03-14
    - |
      U: does a 2 year old count toward the limit || || ask
      A: Yes, everyone does.
      U: then we're 8, and she's the only kid || aboard=8; child_vests=1
      A: A captain is $120. Want one?
      U: too rich for me || captain=no || refuse
    - |
      A: I have 9 to 1 or 2 to 6.
      U: morning || castOff=09:00; backAt=13:00
      A: Date?
      U: June 12 || rental_day=2027-06-12
      A: Reserve?
      U: yes ma'am || || agree, book
    - |
      U: we've got a boat reserved, can we come back at 7 instead || backAt=19:00 || change
      A: Sure. Still five aboard?
      U: two more now || aboard=7
      A: Kids?
      U: no kids || child_vests=0
    - |
      U: Tube, cooler, and barbecue, please. || toys=tube+cooler+grill
      A: You can't tow with the grill mounted.
      U: Lose the grill, then. || toys=tube+cooler
      A: Departure time?
      U: Whatever's open. || castOff=dontcare
    - |
      A: What day?
      U: may 15 || rental_day=2027-05-15
      A: That's our regatta, very crowded.
      U: ugh give me another day || || another
      A: May 22?
      U: works || rental_day=2027-05-22 || agree
    - |
      A: Back when?
      U: four small life jackets before i forget || child_vests=4
      A: Got it. Back when?
      U: three thirty || backAt=15:30
      U: actually dont put a time yet || backAt=
- name: dance_studio_hire
  description: Hire a dance studio for a rehearsal or practice.
  openers: ["I'd like to hire a dance studio", "we need space to run a routine", "is a studio free"]
  slots:
    hire_date: {type: date, looks: ahead, description: Day of hire, called: [date], ask: ["Which day?", "For what date?"], say: ["we rehearse {}", "I need it {}", "put us in for {}"], add: ["on {}"]}
    from_time: {type: time, hours: [8, 20], description: Start of hire, called: [start], ask: ["From?", "What time do you start?"], say: ["warm-up starts at {}", "let us in at {}", "beginning {}"], add: ["from {}"]}
    to_time: {type: time, hours: [10, 22], after: from_time, description: End of hire, called: [end], ask: ["To?", "What time do you finish?"], say: ["we'll be done at {}", "ending {}", "we'll clear out by {}"], add: ["to {}"]}
    dancers: {type: integer, range: [1, 30], description: People dancing, called: [dancers], ask: ["How many dancers?", "How many on the floor?"], say: ["{} dancers", "{} on the floor", "the troupe is {}"], add: ["for {} dancers"]}
    spectators: {type: integer, range: [1, 25], description: People seated to watch, called: [spectators, audience], ask: ["How many watching?", "Seats for how many?"], say: ["{} watching", "chairs for {}", "{} parents will sit at the side"], add: []}
    floor: {type: enum, description: Floor surface, called: [floor], ask: ["Which floor?", "Wood, vinyl or matted?"], say: ["a {} floor", "we need {}", "{} underfoot"], add: ["with a {} floor"], values: {sprung_wood: [wood, hardwood], vinyl: [marley], matted: [padded]}, implied: {matted: ["we need something soft to land on"], sprung_wood: ["our taps need bare boards"]}}
    equipment: {type: enum, multiple: true, description: Equipment set out, called: [equipment], ask: ["Any equipment?", "What should we set out?"], say: ["set out {}", "we'll use {}", "can we have {}"], add: ["with {}"], values: {barres: [ballet bars], speakers: [the sound system], piano: [the upright], mirrors: [a mirror wall]}, implied: {mirrors: ["we need to see ourselves"], speakers: ["I want to play music off my phone"]}}
  dialogues:
    - |
      U: 14 dancers, Friday 5 till 7, marley floor || dancers=14; hire_date=2027-03-12; from_time=17:00; to_time=19:00; floor=vinyl
      A: Equipment?
      U: barres, and our pianist is coming so she'll need the upright || equipment=barres+piano
      A: Shall I book it?
      U: Please do || || agree, book
    - |
      U: just me and my fiance practising our first dance || dancers=2
      A: Which floor?
      U: no idea, any || floor=dontcare
      A: Equipment?
      U: need to play a song off my phone and see ourselves || equipment=speakers+mirrors
    - |
      U: march 21 || hire_date=2027-03-21
      U: 2pm, 45 minutes || from_time=14:00; to_time=14:45
      U: eight dancing and about 15 parents watching || dancers=8; spectators=15
    - |
      A: Which floor?
      U: we do flips so something soft || floor=matted
      A: That one's free Monday at 4.
      U: monday yes, 4 is too early || hire_date=2027-03-15 || another
      A: 6?
      U: good || from_time=18:00 || agree
    - |
      U: Can I push tomorrow's booking back to start at 11? || hire_date=2027-03-11; from_time=11:00 || change
      A: Yes. Finish?
      U: One o'clock. || to_time=13:00
      A: Spectators?
      U: None, it's closed. || spectators=0
    - |
      U: would 25 fit in the small one || || ask
      A: Twenty at most.
      U: ok I'll bring 18 || dancers=18
      A: Eighty dancers?
      U: eighteen! || || refuse
    - |
      U: hardwood, mirrors, sound system || floor=sprung_wood; equipment=mirrors+speakers
      A: Barres as well?
      U: no need || || refuse
      U: we'll bring our own speaker too || equipment=mirrors
    - |
      A: How many watching?
      U: six || spectators=6
      A: And dancing?
      U: twice that || dancers=12
      U: scratch the audience number, I need to check || spectators=
    - |
      U: show's been pulled so we don't need the studio on april 3 || hire_date=2027-04-03 || cancel
      A: Sorry to hear it. Cancel?
      U: yes || || agree, cancel
      U: who won strictly last year btw || || off_topic
