# Model-written and model-labelled.
- name: gym_signup
  description: Join a gym.
  openers: ["I want to join the gym", "thinking of getting a membership", "how do i sign up"]
  slots:
    member_name: {type: text, pool: person, description: New member, called: [name], ask: ["What's your name?", "Who's joining?"], say: ["I'm {}", "the membership is for {}", "sign up {}"], add: ["for {}"]}
    referred_by: {type: text, pool: person, description: Existing member who referred them, called: [referrer], ask: ["Did a member refer you?", "Who recommended us?"], say: ["{} referred me", "I heard about you from {}", "give {} the referral credit"], add: ["recommended by {}"]}
    dob: {type: date, looks: birth, description: Date of birth, called: [date of birth, birthday], ask: ["Date of birth?", "When were you born?"], say: ["I was born {}", "my date of birth is {}", "DOB {}"], add: []}
    starts: {type: date, looks: ahead, description: First day of membership, called: [start date], ask: ["When do you want to start?", "Starting when?"], say: ["I'll start {}", "begin it on {}", "my first day would be {}"], add: ["from {}"]}
    plan: {type: enum, description: Membership plan, called: [plan, membership type], ask: ["Which plan?", "Off-peak, anytime, student or weekend?"], say: ["I'll go {}", "put me on {}", "the {} plan please"], add: ["on the {} plan"],
      values: {off_peak: [daytime], anytime: [unlimited, full access], student: [uni rate], weekend: [Saturday and Sunday]}, implied: {student: ["I'm at college so I get the discount"], anytime: ["I want to come whenever I like"], off_peak: ["I'd only come in the quiet hours"]}}
    interests: {type: text, multiple: true, description: Activities of interest, values: [spin, yoga, free weights, boxing, swimming, circuit training, pilates, aqua aerobics], called: [interests, activities], ask: ["What are you into?", "Which activities interest you?"], say: ["I'm into {}", "I mainly want {}", "I'd come for {}"], add: ["for {}"]}
    locker: {type: boolean, description: Rent a permanent locker, called: [locker], ask: ["Want your own locker?", "Add a locker?"], implied: {"yes": ["I'd like a locker", "I want to leave my kit there", "add locker rental"], "no": ["no locker", "I'll carry my stuff", "I get changed at home"]}}
  dialogues:
    - |
      U: hi my mate Josh Kerr said to join, I'm Liam Doyle || referred_by=Josh Kerr; member_name=Liam Doyle
      A: Welcome. Which plan?
      U: im at uni so that one, mostly weights and boxing || plan=student; interests=weights+boxing
      A: Date of birth?
      U: 14 feb 2006 || dob=2006-02-14
    - |
      A: Off-peak is 22 a month and anytime is 35.
      U: When does off-peak end? ||  || ask
      A: Four.
      U: No use, I work till 5. The other one. || plan=anytime
      A: Add a locker?
      U: No thanks. Sign me up from April 1st. || locker=no; starts=2027-04-01 || refuse, book
    - |
      U: yoga swimming and spin || interests=yoga+swimming+spin
      U: who am i kidding take off spin || interests=yoga+swimming
      U: start monday and i want to leave my kit there || starts=2027-03-15; locker=yes
    - |
      U: I'd like to switch my membership to weekends only || plan=weekend || change
      A: Name and date of birth?
      U: Carol Nunez, October 30th 1969 || member_name=Carol Nunez; dob=1969-10-30
      A: From tomorrow?
      U: That works || starts=2027-03-11 || agree
    - |
      A: Did a member refer you?
      U: Tess Ward did || referred_by=Tess Ward
      A: I can't find her.
      U: oh she left in January, never mind, leave it blank || referred_by=
      A: Starting when?
      U: whenever really || starts=dontcare
- name: court_hire
  description: Hire a racket court at a sports centre.
  openers: ["can I book a court", "any courts free", "we fancy a game"]
  slots:
    sport: {type: enum, description: Game to be played, called: [sport, game], ask: ["Which sport?", "What are you playing?"], say: ["we're playing {}", "it's for {}", "set it up for {}"], add: ["for {}"],
      values: {tennis: [lawn tennis], badminton: [badders], squash: [squash rackets], padel: [padel tennis], pickleball: [pickle]}, implied: {badminton: ["the one with the shuttlecock"]}}
    play_date: {type: date, looks: ahead, description: Day of play, called: [day], ask: ["Which day?", "When do you want to play?"], say: ["we want to play {}", "our game's on {}", "we can all do {}"], add: ["on {}"]}
    start: {type: time, hours: [7, 21], description: Start time, called: [start time], ask: ["What time?", "Starting at?"], say: ["we'd start at {}", "get us on at {}", "we can be there for {}"], add: ["at {}"]}
    mins: {type: integer, range: [30, 120], unit: minutes, description: Length of hire in minutes, called: [length], ask: ["For how long?", "How many minutes?"], say: ["we want {}", "we'll play for {}", "{} is long enough"], add: ["for {}"]}
    players: {type: integer, range: [2, 8], description: Number of players, called: [players], ask: ["How many players?", "How many of you?"], say: ["{} of us are playing", "we have {} players", "it'll be {} people"], add: ["for {} players"]}
    rackets: {type: integer, range: [1, 4], description: Rackets to hire, called: [rackets], ask: ["How many rackets do you need?", "Hiring any rackets?"], say: ["we need {} rackets", "lend us {} racquets", "{} of us have no racket"], add: ["with {} hire rackets"]}
    indoor: {type: boolean, description: Indoor court wanted, called: [indoor], ask: ["Do you want an indoor court?", "Indoors?"], implied: {"yes": ["inside please", "we need a roof over us", "keep us out of the rain"], "no": ["outdoors please", "we want fresh air", "one of the outside courts"]}}
  dialogues:
    - |
      U: padel tonight at 7, doubles || sport=padel; play_date=2027-03-10; start=19:00; players=4
      A: Seven's gone. 8:30?
      U: ok, hour and a half || start=20:30; mins=90 || agree
      A: Rackets?
      U: one each || rackets=4
    - |
      A: Which sport?
      U: Squash. I lost 3-0 last Friday and want revenge || sport=squash
      A: Which day?
      U: Sunday, ten till eleven in the morning || play_date=2027-03-14; start=10:00; mins=60
      A: Hiring rackets?
      U: None, we have our own || rackets=0
    - |
      U: tennis outside saturday || sport=tennis; indoor=no; play_date=2027-03-13
      U: ugh rain forecast. inside || indoor=yes
      U: 2pm book it || start=14:00 || book
    - |
      U: Cancel my badminton tomorrow please || sport=badminton; play_date=2027-03-11 || cancel
      A: The 6pm one?
      U: Yes that one || start=18:00 || agree
      U: Do I get the 12 quid back? ||  || ask
    - |
      A: How many players?
      U: six, two need paddles, its pickleball || players=6; rackets=2; sport=pickleball
      A: Indoors?
      U: either || indoor=dontcare
      U: oh bev's coming too so one more player || players=7
- name: theatre_tickets
  description: Buy seats from a theatre box office.
  openers: ["I'd like tickets for a show", "is this the box office", "after some theatre seats"]
  slots:
    showTitle: {type: text, description: Production, values: [Hamlet, Wicked, Swan Lake, Death of a Salesman, Cabaret, Twelfth Night, Guys and Dolls, La Boheme], called: [show], ask: ["Which show?", "What would you like to see?"], say: ["we want to see {}", "the show is {}", "I've heard {} is good, so that"], add: ["for {}"]}
    performanceDate: {type: date, looks: ahead, description: Date of the performance, called: [date, night], ask: ["Which date?", "When would you like to come?"], say: ["we'll come {}", "the performance on {}", "we're free {}"], add: ["on {}"]}
    fullPrice: {type: integer, range: [1, 8], description: Full-price tickets, called: [full-price tickets, adult tickets], ask: ["How many full price?", "How many standard tickets?"], say: ["{} at full price", "I need {} adult tickets", "{} of us pay the normal rate"], add: ["{} adults"]}
    concessions: {type: integer, range: [1, 6], description: Senior or student tickets, called: [concessions], ask: ["Any concessions?", "How many seniors or students?"], say: ["{} are concessions", "we have {} seniors", "add {} student tickets"], add: ["with {} concessions"]}
    section: {type: enum, description: Seating area, called: [section, seating], ask: ["Where would you like to sit?", "Which section?"], say: ["seat us in the {}", "we like the {}", "try the {}"], add: ["in the {}"],
      values: {stalls: [orchestra], dress_circle: [mezzanine, circle], balcony: [gods, gallery], box: [private box]}, implied: {stalls: ["ground level near the stage"], balcony: ["right up at the top is fine"]}}
    aisleSeat: {type: boolean, description: Needs a seat on the aisle, called: [aisle seat], ask: ["Do you need an aisle seat?", "End of a row?"], implied: {"yes": ["on the aisle please", "I need to stretch my leg out at the end of a row", "we may have to slip out so put us on the end"], "no": ["middle of the row is fine", "no need for the aisle", "we'd rather be central"]}}
    intervalOrder: {type: text, multiple: true, description: Pre-ordered interval refreshments, values: [prosecco, ice cream, gin and tonic, red wine, crisps, sparkling water, chocolate raisins, lager], called: [interval order, intermission drinks], ask: ["Anything for the interval?", "Pre-order refreshments?"], say: ["have {} ready at the interval", "we'll pre-order {}", "{} for intermission"], add: []}
  dialogues:
    - |
      U: Two adults and one senior for Macbeth on Saturday || fullPrice=2; concessions=1; showTitle=Macbeth; performanceDate=2027-03-13
      A: Stalls at 55 or balcony at 20?
      U: Mum can't do stairs so the first, on the aisle || section=stalls; aisleSeat=yes
      A: Shall I book those?
      U: Please ||  || agree, book
    - |
      U: how long is Les Mis ||  || ask
      A: Nearly three hours.
      U: too long for him. Matilda then, march 27 || showTitle=Matilda; performanceDate=2027-03-27
      A: Anything for the interval?
      U: ice cream and white wine || intervalOrder=ice cream+white wine
      U: make the wine a coffee im driving || intervalOrder=ice cream+coffee
    - |
      U: 4 students cabaret any night || concessions=4; showTitle=cabaret; performanceDate=dontcare
      U: up in the gods || section=balcony
      U: one's graduated so 3 students 1 full || concessions=3; fullPrice=1
    - |
      A: I have a box on Friday.
      U: Friday's right but not a box. Anything else? || performanceDate=2027-03-12 || refuse, another
      A: Mezzanine, middle of row C.
      U: Middle's great, we'll take it || section=dress_circle; aisleSeat=no || agree, book
      A: How many?
      U: A pair, regular price || fullPrice=2
    - |
      U: can I exchange my Swan Lake tickets || showTitle=Swan Lake || change
      A: For which date?
      U: they're for the 17th and I want a week later || performanceDate=2027-03-24
      A: Keep the prosecco for the interval?
      U: obviously || intervalOrder=prosecco || agree
- name: guided_city_tour
  description: Book a private guided walk.
  openers: ["we'd like a walking tour", "can I hire a guide", "looking for someone to show us round"]
  slots:
    tour_city: {type: text, pool: city, description: City to be toured, called: [city], ask: ["Which city?", "Where's the tour?"], say: ["we're visiting {}", "show us round {}", "the tour should be in {}"], add: ["of {}"]}
    home_city: {type: text, pool: city, description: Where the visitors live, called: [home town], ask: ["Where are you visiting from?", "Where's home?"], say: ["we live in {}", "we're over from {}", "home is {}"], add: ["we're from {}"]}
    themes: {type: enum, multiple: true, description: Topics to cover, called: [themes, topics], ask: ["What interests you?", "Which themes?"], say: ["we're keen on {}", "focus on {}", "cover {}"], add: ["about {}"],
      values: {history: [the past, heritage], food: [local food, tastings], street_art: [murals, graffiti], architecture: [buildings], ghosts: [hauntings, ghost stories]}, implied: {food: ["we want to eat our way round"], ghosts: ["something spooky"]}}
    lang: {type: enum, description: Guide's language, called: [language], ask: ["Which language?", "What should the guide speak?"], say: ["we need it in {}", "the guide should speak {}", "{} is easiest for us"], add: ["in {}"],
      values: {english: [plain English], spanish: [espanol], french: [francais], german: [Deutsch]}, implied: {english: ["the language we're using now"]}}
    date: {type: date, looks: ahead, description: Tour day, called: [day], ask: ["Which day?", "When would suit?"], say: ["our free day is {}", "we'd go on {}", "do it {}"], add: ["on {}"]}
    meet_at: {type: time, hours: [9, 20], description: Meeting time, called: [start time], ask: ["What time shall we meet?", "Start time?"], say: ["let's meet at {}", "set off at {}", "we'll be ready by {}"], add: ["at {}"]}
    group_size: {type: integer, range: [1, 15], description: People on the tour, called: [group size], ask: ["How many in the group?", "How many walking?"], say: ["we're a group of {}", "{} will come along", "count {} of us"], add: ["for {} people"]}
  dialogues:
    - |
      U: We're over from Toronto and in Edinburgh on Friday, want something spooky || home_city=Toronto; tour_city=Edinburgh; date=2027-03-12; themes=ghosts
      A: What time?
      U: After dark, say 8 || meet_at=20:00
      A: How many?
      U: Two adults, two teens || group_size=4
    - |
      A: What interests you?
      U: buildings food and murals || themes=architecture+food+street_art
      A: Three is a lot for two hours.
      U: drop the last one || themes=architecture+food
      A: Language?
      U: my in laws only speak spanish so that || lang=spanish
    - |
      U: history walk bruges 9 people || themes=history; tour_city=bruges; group_size=9
      U: not german, french || lang=french
      U: april 10 half past ten, reserve it || date=2027-04-10; meet_at=10:30 || book
    - |
      U: Is Marta still guiding? She took 12 of us round in 2024 ||  || ask
      A: She is, in Prague. She has tomorrow at 11.
      U: We'll have that, only me this time || tour_city=Prague; date=2027-03-11; meet_at=11:00; group_size=1 || agree, book
      A: Any theme?
      U: Leave it up to her || themes=dontcare
    - |
      A: So a tour of Nashville, and you live in Savannah?
      U: nope flip those || tour_city=Savannah; home_city=Nashville || refuse
      A: Which day?
      U: sunday || date=2027-03-14
      U: wait we might be leaving then, take the day off for now || date=
- name: golf_tee_time
  description: Reserve a tee time.
  openers: ["I'd like a tee time", "any chance of a round", "want to get out on the course"]
  slots:
    lead_golfer: {type: text, pool: person, description: Name on the tee sheet, called: [name], ask: ["Name for the tee sheet?", "Who's booking?"], say: ["put it under {}", "this is {}", "{} is the lead name"], add: ["under {}"]}
    day: {type: date, looks: ahead, description: Day of the round, called: [day], ask: ["What day?", "When are you playing?"], say: ["we're playing {}", "get us out on {}", "the round's for {}"], add: ["for {}"]}
    tee_off: {type: time, hours: [6, 16], description: Tee time, called: [tee time], ask: ["What time?", "When do you want to tee off?"], say: ["we'd tee off at {}", "send us out at {}", "around {} on the first tee"], add: ["at {}"]}
    golfers: {type: integer, range: [1, 4], description: Players in the group, called: [players], ask: ["How many playing?", "How many golfers?"], say: ["{} of us are playing", "we're {} golfers", "it's a group of {}"], add: ["for {} players"]}
    hcp: {type: integer, range: [2, 36], description: Lead golfer's handicap, called: [handicap], ask: ["What's your handicap?", "What do you play off?"], say: ["I play off {}", "my handicap is {}", "I'm a {} handicap"], add: []}
    round: {type: enum, description: Holes to play, called: [round], ask: ["Front nine, back nine or all eighteen?", "How much of the course?"], say: ["we'll play {}", "{} for us", "put us down for {}"], add: ["for {}"],
      values: {FRONT_9: [the front nine], BACK_9: [the back nine], FULL_18: [eighteen holes, a full round]}, implied: {FULL_18: ["we'll go the whole way round"], BACK_9: ["start us on the tenth"]}}
    rentals: {type: enum, multiple: true, description: Things to hire, called: [rentals, hire], ask: ["Need to hire anything?", "Buggy, trolley, clubs or a caddie?"], say: ["we'll hire {}", "have {} waiting", "we need {}"], add: ["with {}"],
      values: {buggy: [a golf cart, a buggy], trolley: [a push cart], clubs: [rental clubs, a set of clubs], caddie: [a caddy]}, implied: {buggy: ["we'd rather ride than walk"], clubs: ["I've nothing to hit with"]}}
  dialogues:
    - |
      U: fourball saturday, full round || golfers=4; day=2027-03-13; round=FULL_18
      A: 7:52, 8:40 or 11:04.
      U: earliest || tee_off=07:52
      A: Name?
      U: Doug Reid, and we'd rather ride than walk || lead_golfer=Doug Reid; rentals=buggy
    - |
      A: What do you play off?
      U: 18, though I shot 104 last week || hcp=18
      A: Hiring anything?
      U: clubs and a cart to ride in || rentals=clubs+buggy
      A: No buggies today, it's too wet.
      U: trolley instead then || rentals=clubs+trolley
    - |
      U: quick front nine on my own today at 3 || round=FRONT_9; golfers=1; day=2027-03-10; tee_off=15:00
      U: twenty minutes later actually || tee_off=15:20
      U: lock it in, ken abe || lead_golfer=ken abe || book
    - |
      U: Sue Lamb here, one of our four has dropped out of Monday || lead_golfer=Sue Lamb; golfers=3; day=2027-03-15 || change
      A: Noted. Would you like a caddie?
      U: No thank you ||  || refuse
      U: Are you on winter greens? ||  || ask
    - |
      A: The front is closed tomorrow. Back nine OK?
      U: sure tomorrow back nine || day=2027-03-11; round=BACK_9 || agree
      A: Time?
      U: don't care, we're both retired || tee_off=dontcare; golfers=2
      U: who do you like for the Masters ||  || off_topic
- name: road_race_entry
  description: Enter a running event.
  openers: ["I want to enter the race", "are there still places in the run", "sign me up to run"]
  slots:
    runner: {type: text, pool: person, description: Entrant, called: [runner, name], ask: ["Runner's name?", "Who's running?"], say: ["{} is running", "enter {}", "the bib should say {}"], add: ["for {}"]}
    ice_name: {type: text, pool: person, description: Emergency contact, called: [emergency contact, next of kin], ask: ["Who's your emergency contact?", "Who do we call if you're hurt?"], say: ["my emergency contact is {}", "if I collapse call {}", "next of kin is {}"], add: []}
    ice_phone: {type: phone, description: Emergency contact's number, called: [emergency number], ask: ["Their phone number?", "Emergency contact number?"], say: ["the emergency number is {}", "they're on {}", "in an emergency ring {}"], add: []}
    distance: {type: enum, description: Race distance, called: [distance, race], ask: ["Which distance?", "Which race are you entering?"], say: ["I'm doing the {}", "enter me in the {}", "I've trained for the {}"], add: ["for the {}"],
      values: {five_k: [5k, fun run], ten_k: [10k], half_marathon: [half], marathon: [full marathon, full]}, implied: {five_k: ["the shortest one"], marathon: ["all twenty-six miles"]}}
    shirt: {type: enum, description: T-shirt size, called: [shirt size], ask: ["T-shirt size?", "What size top?"], say: ["I wear {}", "shirt size {}", "give me the {} tee"], add: [],
      values: {S: [small], M: [medium], L: [large], XL: [extra large]}, implied: {XL: ["the biggest shirt you have"], S: ["your smallest top"]}}
    club: {type: text, description: Running club, values: [Valley Striders, Riverside Harriers, Tri Team North, Dawn Patrol, Kent AC, Lakeside Road Runners, Plodders, Mile High Track Club], called: [club], ask: ["Do you run for a club?", "Which club?"], say: ["I run with {}", "my club is {}", "list me under {}"], add: ["running for {}"]}
    donation: {type: number, range: [5, 100], money: true, description: Optional charity gift, called: [donation], ask: ["Add a donation?", "How much for the charity?"], say: ["I'll donate {}", "add {} for the charity", "put {} in the pot"], add: ["with a {} donation"]}
    first_race: {type: boolean, description: Has never raced before, called: [first race], ask: ["Is this your first race?", "First time racing?"], implied: {"yes": ["I've never raced before", "it's my first one", "total beginner here"], "no": ["I ran it last year", "I've done loads of these", "not my first race"]}}
  dialogues:
    - |
      U: Hi, Meg Tanner, for the half. Did the 10k last year. || runner=Meg Tanner; distance=half_marathon; first_race=no
      A: Emergency contact?
      U: Paul Tanner 07700 900482 || ice_name=Paul Tanner; ice_phone=07700900482
      A: Add a 10 pound donation?
      U: Make it twenty || donation=20
    - |
      A: Which distance?
      U: shortest one ive never done this || distance=five_k; first_race=yes
      A: T-shirt size?
      U: do they run small ||  || ask
      A: A little.
      U: large then || shirt=L
    - |
      U: marathon, medium, Hill End Harriers || distance=marathon; shirt=M; club=Hill End Harriers
      U: actually my club membership lapsed so leave that off || club=
      U: enter me ||  || book
    - |
      U: I've hurt my calf, can I drop from the full to the 10k || distance=ten_k || change
      A: Yes. Is Ana Ruiz still your emergency contact?
      U: yes but she has a new number || ice_name=Ana Ruiz || agree
      U: six one seven five five five zero one nine three || ice_phone=6175550193
    - |
      A: Runner's name?
      U: It's for my son Theo Grant, I'm Lisa Grant and I'll be his emergency contact || runner=Theo Grant; ice_name=Lisa Grant
      A: Shirt size?
      U: Any, he won't wear it || shirt=dontcare
      A: Donation?
      U: $7.50 || donation=7.5
- name: ski_pass_and_hire
  description: Order lift passes and ski equipment.
  openers: ["I need lift passes", "sorting out our ski trip", "want to get on the slopes"]
  slots:
    resort: {type: text, description: Ski area, values: [Vail, Val Thorens, Aviemore, Park City, Zermatt, Les Deux Alpes, Whistler, Killington], called: [resort], ask: ["Which resort?", "Where are you skiing?"], say: ["we're skiing at {}", "it's for {}", "we'll be up in {}"], add: ["at {}"]}
    firstDay: {type: date, looks: ahead, description: First day on the snow, called: [first day], ask: ["First day on the slopes?", "Starting when?"], say: ["we start skiing {}", "first run is on {}", "passes should begin {}"], add: ["from {}"]}
    lastDay: {type: date, looks: ahead, after: firstDay, description: Last day on the snow, called: [last day], ask: ["And your last day?", "Skiing until when?"], say: ["we finish on {}", "our last day is {}", "they should run through {}"], add: ["through {}"]}
    passCount: {type: integer, range: [1, 10], description: Lift passes wanted, called: [passes], ask: ["How many passes?", "How many skiers?"], say: ["we need {} passes", "{} of us ski", "make it {} lift tickets"], add: ["for {} people"]}
    ability: {type: enum, description: Skiing level, called: [level, ability], ask: ["What level are you?", "How well do you ski?"], say: ["I'm {} level", "put us as {}", "I'd say {}"], add: ["at {} level"],
      values: {beginner: [novice], intermediate: [middling, average], expert: [advanced]}, implied: {beginner: ["I've never been on snow"], intermediate: ["blues and the odd red"], expert: ["I ski blacks all day"]}}
    gear: {type: enum, multiple: true, description: Equipment to rent, called: [gear, equipment], ask: ["What gear do you need?", "Renting any equipment?"], say: ["I need to rent {}", "we'll hire {}", "kit me out with {}"], add: ["plus {}"],
      values: {skis: [a pair of skis], snowboard: [a board], boots: [ski boots], helmet: [a lid, a helmet], poles: [sticks]}, implied: {helmet: ["I need something to protect my head"]}}
    breakageCover: {type: boolean, description: Equipment damage waiver, called: [damage waiver], ask: ["Add the damage waiver?", "Want breakage cover?"], implied: {"yes": ["add the waiver", "cover me in case I snap something", "I want the gear insured"], "no": ["no waiver", "my travel insurance handles that", "I'll risk it"]}}
  dialogues:
    - |
      U: 3 passes for Tignes, March 21 through 26 || passCount=3; resort=Tignes; firstDay=2027-03-21; lastDay=2027-03-26
      A: Any gear?
      U: skis and poles, got our own boots || gear=skis+poles
      A: Helmets are free. Add them?
      U: oh go on || gear=skis+poles+helmet || agree
    - |
      A: How well do you ski?
      U: never seen snow in my life || ability=beginner
      A: What gear?
      U: board and boots, and cover me cause ill break it || gear=snowboard+boots; breakageCover=yes
      U: my buddy says skis are easier, switch the board for skis || gear=skis+boots
    - |
      U: stowe this saturday only, one pass || resort=stowe; firstDay=2027-03-13; lastDay=2027-03-13; passCount=1
      U: add sunday || lastDay=2027-03-14
      U: no waiver. buy || breakageCover=no || book
    - |
      U: Is there still snow at Glencoe? ||  || ask
      A: Thin. Aviemore has 60cm.
      U: We'll go there then. Me and three friends, all happy on blacks. || resort=Aviemore; passCount=4; ability=expert
      A: Ready to pay?
      U: Not until they've sent me the money ||  || refuse
    - |
      U: our flight moved so the passes need to start on april 4 || firstDay=2027-04-04 || change
      A: Five passes, ending April 8?
      U: five yes but end on the 9th || passCount=5; lastDay=2027-04-09
      A: Level?
      U: about average || ability=intermediate
- name: match_tickets
  description: Buy tickets for a football match.
  openers: ["want tickets for the match", "any seats left for the game", "I'm after football tickets"]
  slots:
    opponent: {type: text, description: Visiting team, values: [Leeds, Aston Villa, Rovers, Sheffield Wednesday, Portland, Real Salt Lake, Hibs, Atlanta United], called: [opponent, fixture], ask: ["Which fixture?", "Against who?"], say: ["the game against {}", "when we play {}", "I want the {} match"], add: ["against {}"]}
    stand: {type: enum, description: Part of the ground, called: [stand], ask: ["Which stand?", "Where do you want to sit?"], say: ["put us in the {}", "we sit in the {}", "the {} if possible"], add: ["in the {}"],
      values: {main_stand: [grandstand], home_end: [supporters section, kop], family_zone: [family stand], hospitality: [VIP suite, corporate seats]}, implied: {home_end: ["behind the goal with the singing"], family_zone: ["somewhere the kids won't hear swearing"], hospitality: ["the package with the meal"]}}
    adult_qty: {type: integer, range: [1, 6], description: Adult tickets, called: [adults], ask: ["How many adults?", "Adult tickets?"], say: ["{} adult tickets", "{} of us are adults", "I need {} at adult price"], add: ["for {} adults"]}
    junior_qty: {type: integer, range: [1, 5], description: Under-18 tickets, called: [juniors, kids], ask: ["Any juniors?", "How many under 18?"], say: ["{} junior tickets", "I'm bringing {} kids", "{} are under eighteen"], add: ["and {} juniors"]}
    fan_id: {type: text, code: ["#######", "A######"], description: Supporter number, called: [supporter number, fan ID], ask: ["Supporter number?", "What's your fan ID?"], say: ["my fan ID is {}", "supporter number {}", "put the points on {}"], add: []}
    fulfilment: {type: enum, description: How tickets are received, called: [delivery], ask: ["How do you want the tickets?", "Mobile, post or collection?"], say: ["I'll get them by {}", "{} is best", "go with {}"], add: ["by {}"],
      values: {MOBILE: [e-ticket, app], POST: [mail], COLLECT: [will call, collection]}, implied: {MOBILE: ["stick them on my phone"], POST: ["send them to the house"], COLLECT: ["I'll pick them up at the ground"]}}
    email: {type: email, description: Receipt address, called: [email], ask: ["Email for the receipt?", "What's your email?"], say: ["receipt to {}", "I'm {}", "mail the confirmation to {}"], add: []}
  dialogues:
    - |
      U: me and my 2 lads for the Sheffield Wednesday game || adult_qty=1; junior_qty=2; opponent=Sheffield Wednesday
      A: Which stand?
      U: they're 7 and 9 so away from the swearing || stand=family_zone
      A: How do you want the tickets?
      U: on my phone || fulfilment=MOBILE
    - |
      A: Next up are Norwich, then Hull.
      U: second one || opponent=Hull
      A: Hospitality is 120 a head.
      U: lol no. anything cheaper ||  || refuse, another
      A: Home end, 26.
      U: thats us, four adults, get them booked || stand=home_end; adult_qty=4 || agree, book
    - |
      U: fan id 4471920 || fan_id=4471920
      U: 2 adults vs Austin, will call || adult_qty=2; opponent=Austin; fulfilment=COLLECT
      U: receipt to j dot mora at example dot org || email=j.mora@example.org
    - |
      U: I need my tickets posted rather than collected || fulfilment=POST || change
      A: Supporter number?
      U: K220184. Is kick off still 3pm? || fan_id=K220184 || ask
      A: Yes. That's two adults and a junior?
      U: Correct || adult_qty=2; junior_qty=1 || agree
    - |
      A: Where do you want to sit?
      U: anywhere, been going 40 years and sat in all of them || stand=dontcare
      A: How many?
      U: three adults three kids || adult_qty=3; junior_qty=3
      U: eldest just turned 18 mind, so move one over || adult_qty=4; junior_qty=2
- name: fishing_charter
  description: Charter a boat for a sea fishing trip.
  openers: ["we want to go out fishing", "can I charter the boat", "do you run fishing trips"]
  slots:
    trip_date: {type: date, looks: ahead, description: Preferred day, called: [date, first choice], ask: ["What day do you want?", "First choice of date?"], say: ["we want to go out {}", "our first choice is {}", "ideally {}"], add: ["on {}"]}
    weather_date: {type: date, looks: ahead, after: trip_date, description: Fallback if the sea is rough, called: [backup date], ask: ["And a backup date?", "Which day if it's blown off?"], say: ["if it's rough we can do {}", "our backup is {}", "fall back on {}"], add: ["with {} as a backup"]}
    cast_off: {type: time, hours: [5, 14], description: Departure from the dock, called: [departure time], ask: ["What time do you want to leave?", "Casting off when?"], say: ["leave the dock at {}", "we'll be on the quay for {}", "cast off at {}"], add: ["leaving at {}"]}
    hours_out: {type: integer, range: [2, 10], unit: hours, description: Trip length in hours, called: [trip length], ask: ["How many hours?", "How long a trip?"], say: ["we'd stay out {}", "{} on the water", "make the trip {}"], add: ["for {}"]}
    anglers: {type: integer, range: [1, 10], description: People fishing, called: [anglers], ask: ["How many fishing?", "How many anglers?"], say: ["{} of us will fish", "we're {} anglers", "there'll be {} aboard"], add: ["for {} of us"]}
    target_species: {type: text, multiple: true, description: Fish they hope to catch, values: [mackerel, cod, striped bass, tuna, red snapper, pollack, conger eel, mahi mahi], called: [species, target fish], ask: ["What do you want to catch?", "Which species?"], say: ["we're after {}", "I'd love to catch {}", "put us on {}"], add: ["for {}"]}
    tackle_needed: {type: boolean, description: Boat supplies rods, called: [tackle, rod hire], ask: ["Do you need rods supplied?", "Shall we provide tackle?"], implied: {"yes": ["we'll need your rods", "we have no gear", "supply the tackle"], "no": ["we bring our own rods", "we've all the gear", "no tackle needed"]}}
  dialogues:
    - |
      U: six of us on April 17, or the day after if it's blowing || anglers=6; trip_date=2027-04-17; weather_date=2027-04-18
      A: What are you after?
      U: cod and pollack || target_species=cod+pollack
      A: Ling are about too.
      U: them as well then, and we've our own rods || target_species=cod+pollack+ling; tackle_needed=no
    - |
      A: How long a trip?
      U: six am till noon || cast_off=06:00; hours_out=6
      A: Species?
      U: anything that bites || target_species=dontcare
      A: Need rods?
      U: yes sir || tackle_needed=yes
    - |
      U: snapper and grouper friday 4 hours || target_species=snapper+grouper; trip_date=2027-03-12; hours_out=4
      A: Grouper's closed.
      U: ok scratch that one || target_species=snapper
      U: book us, three anglers || anglers=3 || book
    - |
      U: My brother got a 30 pounder with you in August. Is there a toilet on board? ||  || ask
      A: There is. I have Sunday at 7.
      U: Sunday's good but could we go at 9? || trip_date=2027-03-14; cast_off=09:00
      A: Yes. Monday as the backup?
      U: No, working. The 21st. || weather_date=2027-03-21 || refuse
    - |
      U: need to call off saturdays trip || trip_date=2027-03-13 || cancel
      A: The party of eight?
      U: thats us || anglers=8 || agree
      A: Rebook now?
      U: not just yet ||  || refuse
- name: escape_room
  description: Book an escape room game.
  openers: ["we'd like to do an escape room", "can I book a game", "got any escape slots"]
  slots:
    scenario: {type: enum, description: Which game, called: [game, room], ask: ["Which game?", "Which room do you fancy?"], say: ["we'll try the {}", "we want the {} one", "lock us in the {}"], add: ["the {} one"],
      values: {bank_heist: [vault, robbery], haunted_manor: [haunted house], submarine: [sub], pharaohs_tomb: [pyramid, Egyptian tomb]}, implied: {haunted_manor: ["the scariest you have"], submarine: ["the underwater one"], bank_heist: ["the one where you steal the gold"]}}
    team_name: {type: text, description: Name for the leaderboard, values: [Lock Stars, Clueless, Sherlock Homies, Keymasters, Great Escapers, Team Biscuit, No Way Out, Houdinis], called: [team name], ask: ["Team name?", "What shall we put on the leaderboard?"], say: ["call us {}", "our team name is {}", "we go by {}"], add: []}
    game_date: {type: date, looks: ahead, description: Day of the game, called: [day], ask: ["What day?", "When are you coming?"], say: ["we're coming {}", "we'd play on {}", "it's for {}"], add: ["for {}"]}
    game_time: {type: time, hours: [10, 21], description: Start time, called: [time, slot], ask: ["Which time?", "What slot?"], say: ["the {} slot", "start us at {}", "we can make {}"], add: ["at {}"]}
    headcount: {type: integer, range: [2, 10], description: Number of players, called: [players], ask: ["How many players?", "How big is the team?"], say: ["we're a team of {}", "{} are playing", "there'll be {} of us"], add: ["for {} players"]}
    youngest_age: {type: integer, range: [7, 30], description: Age of the youngest player, called: [youngest player's age], ask: ["How old is the youngest?", "Age of the youngest player?"], say: ["the youngest is {}", "our littlest is {} years old", "nobody's under {}"], add: ["youngest aged {}"]}
    live_actor: {type: boolean, description: Include a live actor, called: [actor], ask: ["Want the live actor?", "Shall we include an actor?"], implied: {"yes": ["with the actor", "we want someone jumping out", "do the live version"], "no": ["no actor", "nobody jumping out please", "just the puzzles"]}}
  dialogues:
    - |
      U: 2 adults 3 kids on sunday, youngest is 8 || headcount=5; game_date=2027-03-14; youngest_age=8
      A: The tomb or the submarine suit that age.
      U: first one, shes doing egypt at school || scenario=pharaohs_tomb
      A: Live actor?
      U: she'd scream the place down, no || live_actor=no
    - |
      U: scariest one you've got with someone jumping out || scenario=haunted_manor; live_actor=yes
      A: Friday at 9pm?
      U: YES book it || game_date=2027-03-12; game_time=21:00 || agree, book
      A: Team name?
      U: Scream Queens || team_name=Scream Queens
    - |
      U: vault tomorrow at six, four of us || scenario=bank_heist; game_date=2027-03-11; game_time=18:00; headcount=4
      U: two more just said yes || headcount=6
      U: call us Safe Bets. no, Crack Team || team_name=Crack Team
    - |
      A: Which game?
      U: We did the sub in 48 minutes. What's the record? ||  || ask
      A: Thirty-one. Want another go at it?
      U: No, a different one ||  || refuse, another
      A: The bank heist?
      U: Go on. Any time on the 20th. || scenario=bank_heist; game_time=dontcare; game_date=2027-03-20 || agree
    - |
      U: we're booked as Team Otter, can we come an hour later than 2pm || team_name=Team Otter; game_time=15:00 || change
      A: Sure. How old is the youngest?
      U: sixteen, seventeen in may || youngest_age=16
      A: Still seven players?
      U: yep || headcount=7 || agree
- name: community_choir_join
  description: Join an amateur choir.
  openers: ["I'd like to join the choir", "are you taking new singers", "can I come and sing with you"]
  slots:
    singer_full_name: {type: text, pool: person, description: Name for the register, called: [full name], ask: ["Your full name?", "Name for the register?"], say: ["my full name is {}", "register me as {}", "officially I'm {}"], add: []}
    badge_name: {type: text, pool: first_name, description: Name shown on the badge, called: [badge name, nickname], ask: ["What should your badge say?", "What do you like to be called?"], say: ["everyone calls me {}", "put {} on the badge", "I go by {}"], add: []}
    voice_part: {type: enum, description: Section, called: [voice part, section], ask: ["Which part do you sing?", "What's your voice type?"], say: ["I sing {}", "put me in the {} section", "my voice is {}"], add: ["singing {}"],
      values: {soprano: [sop, treble], alto: [contralto], tenor: [first tenor], bass: [basso, low bass]}, implied: {soprano: ["I take the very top line"], bass: ["I sing the lowest notes"]}}
    free_evenings: {type: enum, multiple: true, description: Evenings available to rehearse, called: [evenings], ask: ["Which evenings can you do?", "When could you rehearse?"], say: ["I can rehearse {}", "I'm usually free {}", "{} work each week"], add: [],
      values: {mon: [Mondays], tue: [Tuesdays], wed: [Wednesdays], thu: [Thursdays]}, implied: {mon: ["the first night of the working week suits me"]}}
    reads_music: {type: boolean, description: Can read sheet music, called: [music reading], ask: ["Do you read music?", "Can you follow a score?"], implied: {"yes": ["I can sight-read", "I'm fine with a score", "I read music"], "no": ["I learn by ear", "the dots mean nothing to me", "I can't read music"]}}
    wants_solos: {type: boolean, description: Would like solo parts, called: [solos], ask: ["Interested in solos?", "Would you sing a solo?"], implied: {"yes": ["I'd love a solo", "put me in the spotlight", "happy to sing on my own"], "no": ["no solos", "I'll hide at the back", "I'd never sing alone"]}}
    years_singing: {type: integer, range: [1, 40], description: Years of choir experience, called: [experience], ask: ["How many years have you sung?", "Years of experience?"], say: ["I've sung for {} years", "I did {} years in a church choir", "{} years of experience"], add: []}
    contact_email: {type: email, description: For the mailing list, called: [email], ask: ["Your email?", "Where do we send the rehearsal notes?"], say: ["write to {}", "my address is {}", "add {} to the list"], add: []}
  dialogues:
    - |
      U: Hello, I'm Margaret Ellis but everyone calls me Peggy. Alto. || singer_full_name=Margaret Ellis; badge_name=Peggy; voice_part=alto
      A: Do you read music?
      U: Oh yes, 25 years in the chapel choir. No solos though. || reads_music=yes; years_singing=25; wants_solos=no
      A: Which evenings?
      U: Mondays or Thursdays, never Tuesdays || free_evenings=mon+thu
    - |
      U: is there an audition ||  || ask
      A: None. Which part?
      U: no idea stick me anywhere, i learn by ear || voice_part=dontcare; reads_music=no
      A: Email?
      U: dev88 at
      U: example dot com || contact_email=dev88@example.com
    - |
      U: tenor, free tues and weds || voice_part=tenor; free_evenings=tue+wed
      U: weds is out now, thurs instead || free_evenings=tue+thu
      U: would love a solo. sign me up || wants_solos=yes || book
    - |
      A: I have you as Robert King, bass.
      U: That's right || singer_full_name=Robert King; voice_part=bass || agree
      A: Robert on the badge?
      U: No, Bob || badge_name=Bob || refuse
      A: Years of experience?
      U: None unless the shower counts || years_singing=0
    - |
      U: I'm already a member but the top notes are killing me, can I move from soprano to alto || voice_part=alto || change
      A: Of course. Name?
      U: Yuki Mori, yuki.m@example.net || singer_full_name=Yuki Mori; contact_email=yuki.m@example.net
      U: oh don't use that email, I'm about to close it || contact_email=
