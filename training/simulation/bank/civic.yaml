# Model-written and model-labelled.
- name: bulky_waste_collection
  description: Ask the council to collect large household items.
  openers: ["I need some big items taken away", "can I book a bulky waste pickup", "does the council collect large rubbish"]
  slots:
    items: {type: text, multiple: true, description: Items to collect, called: [items, things], ask: ["What needs collecting?", "Which items?"], say: ["I'm getting rid of the {}", "please take the {}", "it's the {} that I want gone"], add: [], values: [mattress, armchair, chest freezer, rolled up carpet, bookcase, treadmill, broken dishwasher, cot]}
    address: {type: text, pool: address, description: Collection address, called: [address], ask: ["What's the address?", "Where are we collecting from?"], say: ["collect from {}", "I'm at {}", "it's all at {}"], add: ["from {}"]}
    pickup_day: {type: date, looks: ahead, description: Collection date, called: [collection day], ask: ["Which day?", "When would you like it collected?"], say: ["come on {}", "I'll have it out for {}", "it needs to go {}"], add: ["on {}"]}
    left_at: {type: enum, description: Where the items will be, called: [collection point], ask: ["Where will you leave them?", "Where will the crew find it?"], say: ["it'll be {}", "I'll leave it {}", "the crew will find it {}"], add: [], values: {kerbside: [on the pavement, at the curb], driveway: [on the drive], rear_lane: [in the back alley, round the back]}, implied: {kerbside: ["I'll drag it out to the street"], driveway: ["it's where I park the car"]}}
    needs_help: {type: boolean, description: Resident needs help carrying, called: [assistance], ask: ["Do you need help moving it?", "Should the crew carry it out?"], implied: {"yes": ["I can't lift it", "I use a wheelchair so I'll need a hand", "they'll have to carry it out"], "no": ["my son will shift it", "I can get it outside myself", "no help needed"]}}
    concession: {type: boolean, description: Qualifies for the reduced fee, called: [discount, concession], ask: ["Do you qualify for a concession?", "Are you on benefits or a pension?"], implied: {"yes": ["I'm a pensioner", "I get housing benefit", "I have the discount card"], "no": ["I'll pay full price", "I'm not on benefits", "no concession"]}}
  dialogues:
    - |
      U: old mattress and a wardrobe to go from 52 Canal Street || items=old mattress+wardrobe; address=52 Canal Street
      A: We're in your area on the 16th and the 23rd.
      U: earlier one || pickup_day=2027-03-16
      A: Where will they be?
      U: back alley by the bins || left_at=rear_lane
    - |
      A: What needs collecting?
      U: A chest freezer. I'm 84 and on a pension, and I can't possibly move it. || items=chest freezer; concession=yes; needs_help=yes
      A: We'll carry it. Friday?
      U: Friday's my hospital day. || || refuse
      A: Monday?
      U: Yes dear, that's fine. || pickup_day=2027-03-15 || agree
    - |
      U: couch dresser and crib at the curb || items=couch+dresser+crib; left_at=kerbside
      U: neighbor took the dresser || items=couch+crib
      U: any day. schedule it || pickup_day=dontcare || book
    - |
      U: ive a collection booked for a cooker, can i add a microwave || items=cooker+microwave || change
      A: Yes. Need help moving them?
      U: no me and my brother will put them on the drive || needs_help=no; left_at=driveway || refuse
      A: Concession?
      U: sadly not || concession=no
    - |
      U: Would you take a piano? || || ask
      A: No, sorry.
      U: Then cancel the pickup at 8 Elm Park, it was mainly for that. || address=8 Elm Park || cancel
      A: Cancelled.
      U: Do I get my 35 back? || || ask
- name: resident_parking_permit
  description: Apply for a permit to park on a residential street.
  openers: ["I need a parking permit", "how do I get a permit for my street", "applying for residents parking"]
  slots:
    vrm: {type: text, code: ["AA## AAA", "AAA ####"], description: Vehicle registration, called: [reg, plate], ask: ["What's the registration?", "License plate?"], say: ["the reg is {}", "my plate reads {}", "it's for the car {}"], add: ["for {}"]}
    home: {type: text, pool: address, description: Applicant's address, called: [address], ask: ["Where do you live?", "Your address?"], say: ["I live at {}", "we've moved into {}", "home is {}"], add: ["at {}"]}
    fuelType: {type: enum, description: Vehicle fuel, called: [fuel type], ask: ["What does it run on?", "Fuel type?"], say: ["it's {}", "the car is {}", "mine's {}"], add: [], values: {petrol: [gasoline, unleaded], diesel: [a diesel], electric: [an EV, battery powered], hybrid: [a plug-in hybrid]}, implied: {electric: ["it's a Tesla"], hybrid: ["it's a Prius"]}}
    months: {type: integer, range: [3, 12], description: Permit length in months, called: [length], ask: ["For how many months?", "How long a permit?"], say: ["I want {} months", "make it last {} months", "a {} month permit"], add: ["for {} months"]}
    visitorPasses: {type: integer, range: [0, 40], description: Visitor day passes, called: [visitor passes], ask: ["How many visitor passes?", "Any guest vouchers?"], say: ["add {} visitor passes", "I need {} for guests", "{} visitor scratchcards too"], add: ["with {} visitor passes"]}
    validFrom: {type: date, looks: ahead, description: Permit start date, called: [start date], ask: ["Starting when?", "When should it be valid from?"], say: ["start it {}", "I need to park from {}", "valid from {} please"], add: ["from {}"]}
    proofs: {type: enum, multiple: true, description: Proofs of address supplied, called: [proof of address, documents], ask: ["What proof of address do you have?", "Which documents can you show?"], say: ["I can show {}", "I'll upload {}", "I've got {}"], add: [], values: {tenancy_agreement: [my lease], utility_bill: [a gas bill, a water bill], driving_licence: [my driver's license], bank_statement: [a statement from the bank]}}
  dialogues:
    - |
      U: just moved to 14 Albion Terrace, need a year's permit from monday || home=14 Albion Terrace; months=12; validFrom=2027-03-15
      A: Vehicle?
      U: YH19 KLP, diesel || vrm=YH19 KLP; fuelType=diesel
      A: Proof of address?
      U: lease and a gas bill || proofs=tenancy_agreement+utility_bill
    - |
      A: Three, six or twelve months?
      U: The shortest, I'm only subletting. || months=3
      A: Visitor passes come in books of ten.
      U: Two books. || visitorPasses=20
      A: Submit?
      U: Yes. || || agree, book
    - |
      U: changed cars, permit needs moving from BD15 XRA to EV72 NOM || vrm=EV72 NOM || change
      U: new ones fully electric || fuelType=electric
      U: as of today || validFrom=2027-03-10
    - |
      U: i have my license and a bank statement || proofs=driving_licence+bank_statement
      A: Does the license show the new address?
      U: no so use the water bill instead of that || proofs=bank_statement+utility_bill
      A: Guest passes?
      U: none || visitorPasses=0
    - |
      U: Is it cheaper for hybrids? || || ask
      A: Yes, 60 a year. Is yours one?
      U: No, regular gasoline. Just curious. || fuelType=petrol
      A: Plate JKT 4820, six months?
      U: Both correct. || vrm=JKT 4820; months=6 || agree
- name: street_party_permit
  description: Apply to close a road for a community event.
  openers: ["we want to close our road for an event", "how do I get a street closure permit", "need permission to hold something in the street"]
  slots:
    street: {type: text, description: Road to be closed, called: [street, road], ask: ["Which street?", "What road would be closed?"], say: ["we'd close {}", "it's on {}", "the road is {}"], add: ["on {}"], values: [Maple Drive, Church Lane, West 9th Street, Kingsway, Upper Brook Road, Juniper Court, Harbour Parade, Lincoln Avenue]}
    event_date: {type: date, looks: ahead, description: Day of the event, called: [date], ask: ["What date?", "When's the event?"], say: ["we're holding it {}", "the big day is {}", "it's planned for {}"], add: ["on {}"]}
    close_at: {type: time, hours: [8, 15], description: Road closes, called: [start time, closing time], ask: ["When would the road close?", "From what time?"], say: ["barriers go up at {}", "close it from {}", "we start at {}"], add: ["from {}"]}
    reopen_at: {type: time, hours: [16, 23], after: close_at, description: Road reopens, called: [finish time, reopening], ask: ["When would it reopen?", "Until what time?"], say: ["we'll be cleared by {}", "reopen it at {}", "it wraps up at {}"], add: ["until {}"]}
    headcount: {type: integer, range: [20, 400], description: Expected attendance, called: [attendance, numbers], ask: ["How many people?", "Expected attendance?"], say: ["we expect {} people", "about {} will come", "plan for {} residents"], add: ["for {} people"]}
    features: {type: text, multiple: true, description: Things set up in the road, called: [attractions, setup], ask: ["What will you be setting up?", "Any structures or entertainment?"], say: ["we'll have the {}", "we're setting up the {}", "allow for the {}"], add: [], values: [bouncy castle, barbecue, trestle tables, brass band, gazebos, face painting stall, sound system, raffle]}
    selling_alcohol: {type: boolean, description: Alcohol will be sold, called: [alcohol sales], ask: ["Will you sell alcohol?", "Is there a paid bar?"], implied: {"yes": ["there'll be a cash bar", "we're selling beer", "we'll charge for wine"], "no": ["it's bring your own", "soft drinks only", "no bar"]}}
    organiser: {type: text, pool: person, description: Responsible resident, called: [organiser], ask: ["Who's organising?", "Who is the contact?"], say: ["{} is organising", "the contact is {}", "{} is in charge"], add: []}
  dialogues:
    - |
      U: block party on Juniper Court, June 12, noon to 8 || street=Juniper Court; event_date=2027-06-12; close_at=12:00; reopen_at=20:00
      A: How many people?
      U: 50 adults and 30 kids give or take || headcount=80
      A: Selling alcohol?
      U: strictly BYOB || selling_alcohol=no
    - |
      A: What will you set up?
      U: Gazebos, a barbecue and a bouncy castle. || features=Gazebos+barbecue+bouncy castle
      A: Inflatables need 5 million in liability cover.
      U: Blimey. We'll have a raffle in its place. || features=Gazebos+barbecue+raffle
      A: Organiser?
      U: Sue did it last year but it's me now, Helen Marsh. || organiser=Helen Marsh
    - |
      U: close church lane may 3rd || street=church lane; event_date=2027-05-03
      U: from eleven for six hours || close_at=11:00; reopen_at=17:00
      U: pub is running a paid bar. put the application in || selling_alcohol=yes || book
    - |
      U: we have a permit for April 17 and need the day after instead || event_date=2027-04-18 || change
      A: Sundays must end by 7. OK?
      U: 7 is fine || reopen_at=19:00 || agree
      A: Still Omar Haddad in charge?
      U: he is || organiser=Omar Haddad || agree
    - |
      U: Is there a fee if it's over 100 people? || || ask
      A: Only above 200.
      U: Good, we're 150. It's Kingsway. || headcount=150; street=Kingsway
      A: Shall I file it?
      U: Hold off until I've asked the neighbours. || || refuse
- name: report_theft
  description: Make a non-emergency police report of a theft.
  openers: ["I want to report a theft", "I've had some things stolen", "need to file a police report"]
  slots:
    stolen: {type: text, multiple: true, description: Property taken, called: [stolen items, what was taken], ask: ["What was taken?", "What's missing?"], say: ["they took my {}", "someone's stolen my {}", "I'm missing my {}"], add: [], values: [wallet, power tools, gold necklace, lawnmower, passport, golf clubs, sat nav, camera bag]}
    taken_from: {type: enum, description: Where the property was, called: [place], ask: ["Where was it taken from?", "Where was it kept?"], say: ["it was taken from {}", "they got it out of {}", "it was in {}"], add: ["from {}"], values: {VEHICLE: [my car, the van], HOME: [the house, my apartment], OUTBUILDING: [the shed, the garage], PERSON: [my pocket, my hand]}, implied: {VEHICLE: ["they emptied the glovebox"], HOME: ["we've been burgled"], PERSON: ["I was pickpocketed"]}}
    incident_date: {type: date, looks: back, description: Day of the theft, called: [date], ask: ["What day was it?", "When did it happen?"], say: ["it happened {}", "the theft was on {}", "it went missing {}"], add: []}
    last_seen: {type: time, hours: [6, 14], description: When the property was last seen, called: [time last seen], ask: ["What time did you last see it?", "When was it definitely still there?"], say: ["it was still there at {}", "I last saw it at {}", "I left it at {}"], add: []}
    found_gone: {type: time, hours: [14, 23], after: last_seen, description: When the loss was discovered, called: [time discovered], ask: ["When did you notice?", "What time did you find it gone?"], say: ["I noticed at {}", "by {} it was gone", "I discovered it at {}"], add: []}
    value: {type: number, range: [30, 5000], money: true, description: Estimated total value, called: [value], ask: ["What's it all worth?", "Approximate value?"], say: ["it's worth about {}", "it'll cost {} to replace", "I paid {} for it"], add: ["worth {}"]}
    cctv: {type: boolean, description: Video footage exists, called: [CCTV, footage], ask: ["Is there any footage?", "Was it caught on camera?"], implied: {"yes": ["my doorbell filmed it", "the shop has it on video", "I've got them on camera"], "no": ["there are no cameras", "the camera was off", "nothing was recorded"]}}
  dialogues:
    - |
      U: van got broken into yesterday, drill and angle grinder gone || taken_from=VEHICLE; incident_date=2027-03-09; stolen=drill+angle grinder
      A: Between what times?
      U: parked at 8, came back at half 4 || last_seen=08:00; found_gone=16:30
      A: Value?
      U: 300 for the drill and 120 the grinder || value=420
    - |
      U: I was pickpocketed on the subway Saturday. || taken_from=PERSON; incident_date=2027-03-06
      A: What was taken?
      U: My wallet and keys. || stolen=wallet+keys
      U: Wait, the keys are in my other coat. || stolen=wallet
      A: When did you notice?
      U: About ten past six that evening. || found_gone=18:10
    - |
      U: mower nicked out the shed || stolen=mower; taken_from=OUTBUILDING
      U: doorbell cam got him || cctv=yes
      U: do i get a crime number for the insurance || || ask
    - |
      A: So you found it gone at 9 in the morning on Monday?
      U: monday yes but at night. 9am is when i last saw it || incident_date=2027-03-08; found_gone=21:00; last_seen=09:00 || refuse
      A: Any footage?
      U: building cameras have been broken since june || cctv=no
      A: File it?
      U: yes || || agree, book
    - |
      U: I reported my gold necklace taken from the house || stolen=gold necklace; taken_from=HOME
      A: Yes, I have the report.
      U: this is embarrassing but my daughter had borrowed it
      A: Glad it's safe.
      U: please withdraw the report || || cancel
- name: noise_complaint
  description: Report a noise nuisance to the local authority.
  openers: ["I want to make a noise complaint", "the racket round here is unbearable", "who do I tell about noisy neighbours"]
  slots:
    source_addr: {type: text, pool: address, description: Where the noise comes from, called: [their address, source], ask: ["Where's the noise coming from?", "Which property is it?"], say: ["it's coming from {}", "the culprits are at {}", "the noisy house is {}"], add: ["about {}"]}
    my_addr: {type: text, pool: address, description: Complainant's address, called: [my address], ask: ["Where do you live?", "And your own address?"], say: ["I live at {}", "I hear it from my place at {}", "my own address is {}"], add: []}
    noises: {type: enum, multiple: true, description: Kinds of noise, called: [type of noise], ask: ["What sort of noise?", "What can you hear?"], say: ["it's {}", "we keep hearing {}", "the problem is {}"], add: ["about {}"], values: {music: [thumping bass, loud tunes], barking: [dogs], construction: [drilling, building work], shouting: [yelling, arguments], alarm: [a siren]}, implied: {music: ["he plays the drums"], barking: ["their terrier never shuts up"], construction: ["they're knocking walls down"]}}
    starts: {type: time, hours: [6, 21], description: When it usually starts, called: [start time], ask: ["What time does it start?", "When does it begin?"], say: ["it starts at {}", "they kick off around {}", "it begins about {}"], add: ["from {}"]}
    stops: {type: time, hours: [12, 23], after: starts, description: When it usually stops, called: [end time], ask: ["When does it stop?", "How late does it go on?"], say: ["it goes on till {}", "it dies down at {}", "there's no peace until {}"], add: ["until {}"]}
    times_per_week: {type: integer, range: [1, 7], description: Days a week it occurs, called: [frequency], ask: ["How many days a week?", "How often?"], say: ["it's {} days a week", "it happens {} times a week", "{} nights out of seven"], add: []}
    anonymous: {type: boolean, description: Withhold the complainant's identity, called: [anonymity], ask: ["Do you want to stay anonymous?", "Shall we withhold your name?"], implied: {"yes": ["don't tell them it was me", "keep my name out of it", "they mustn't know who complained"], "no": ["you can give my name", "I don't care if they know it's me", "tell them I complained"]}}
  dialogues:
    - |
      U: 19 Poplar Road has music blaring every single night from 9 till 2am || source_addr=19 Poplar Road; noises=music; times_per_week=7; starts=21:00; stops=02:00
      A: Your address?
      U: 21 Poplar Road, but please don't let on it's me || my_addr=21 Poplar Road; anonymous=yes
      A: Anything besides music?
      U: yelling when they leave || noises=music+shouting
    - |
      A: What can you hear?
      U: Jackhammers, from 6:15 in the morning. || noises=construction; starts=06:15
      A: How often?
      U: Monday through Friday. Isn't 8 the legal start? || times_per_week=5 || ask
      A: It is. Withhold your name?
      U: No, they can know. || anonymous=no || refuse
    - |
      U: dogs at 404 grant street || noises=barking; source_addr=404 grant street
      U: all day til the owner gets home at six || stops=18:00
      U: three or four days, say four || times_per_week=4
    - |
      A: The noise is at 6 Vine Close?
      U: no that's me! they're 10 Vine Close || my_addr=6 Vine Close; source_addr=10 Vine Close || refuse
      A: Sorry. What is it?
      U: an alarm and drilling || noises=alarm+construction
      U: to be fair the drilling's finished now || noises=alarm
    - |
      U: rows upstairs, screaming at each other, weekends only so twice a week || noises=shouting; times_per_week=2
      A: Starting when?
      U: 10 at night || starts=22:00
      A: OK.
      U: well it varies, don't put a time. just send someone || starts= || book
- name: library_card_application
  description: Join the public library.
  openers: ["I'd like to join the library", "how do I get a library card", "need to register as a borrower"]
  slots:
    member_name: {type: text, pool: person, description: Name on the card, called: [name on the card], ask: ["Who's the card for?", "Name of the new member?"], say: ["the card's for {}", "{} is joining", "put {} on the card"], add: ["for {}"]}
    guarantor: {type: text, pool: person, description: Adult responsible for the loans, called: [guarantor, parent], ask: ["Who's the guarantor?", "Which adult will sign?"], say: ["{} will sign for it", "the parent is {}", "{} is guarantor"], add: []}
    born: {type: date, looks: birth, description: Member's date of birth, called: [date of birth], ask: ["Date of birth?", "What's the member's birth date?"], say: ["born on {}", "date of birth is {}", "the birth date's {}"], add: []}
    branch: {type: text, description: Home branch, called: [branch], ask: ["Which branch will you use?", "Home branch?"], say: ["we're nearest to {}", "I'll mostly use {}", "make {} my branch"], add: ["at {}"], values: [Central, Eastside, Carnegie Road, Old Town, North Hill, Riverside, Market Square, Lakeview]}
    interests: {type: text, multiple: true, description: Reading interests, called: [interests, genres], ask: ["What do you like to read?", "Any favourite genres?"], say: ["I'm into {}", "I mostly read {}", "recommend me {}"], add: [], values: [crime, sci-fi, local history, graphic novels, poetry, cookery, books about dinosaurs, romance]}
    notify_by: {type: enum, description: Channel for notices, called: [notifications], ask: ["How should we send notices?", "Text, email or post?"], say: ["contact me by {}", "{} is best for reminders", "send notices by {}"], add: [], values: {sms: [text, text message], email: [e-mail], letter: [post, mail]}, implied: {sms: ["just message my phone"], email: ["my inbox is best"], letter: ["I've no phone or internet"]}}
    ebooks: {type: boolean, description: Enable digital lending, called: [e-books], ask: ["Want e-book access?", "Shall I enable digital loans?"], implied: {"yes": ["I read on a tablet", "I'd like downloads too", "set up the e-book app"], "no": ["real books only", "no digital", "I can't stand reading on screens"]}}
  dialogues:
    - |
      U: card for my son Theo Blake, I'm his mum Carys Blake || member_name=Theo Blake; guarantor=Carys Blake
      A: His date of birth?
      U: 2nd August 2020 || born=2020-08-02
      A: What does he like?
      U: sharks and space, nothing scary || interests=sharks+space
    - |
      A: Central or Riverside?
      U: Which opens Sundays? || || ask
      A: Central.
      U: That one then. || branch=Central
      A: Notices by email?
      U: I'd rather a text. || notify_by=sms || refuse
    - |
      U: join library wen zhao born january 30 1998 || member_name=wen zhao; born=1998-01-30
      U: mainly want the ebooks, any branch || ebooks=yes; branch=dontcare
      U: sign me up || || book
    - |
      U: I read westerns and biography || interests=westerns+biography
      A: We have those as e-books too.
      U: not for me, paper only. and write to me by post || ebooks=no; notify_by=letter || refuse
      A: Of course.
      U: put gardening down as well || interests=westerns+biography+gardening
    - |
      A: I have Ana Silva, guarantor Rui Silva, at Old Town.
      U: yes thats all right || member_name=Ana Silva; guarantor=Rui Silva; branch=Old Town || agree
      A: She's 18, so no guarantor is needed.
      U: oh take me off then || guarantor=
      A: Done.
      U: how many books can she have at once || || ask
- name: interlibrary_loan
  description: Request a book from another library.
  openers: ["can you get a book in for me", "I need an interlibrary loan", "after a book you don't stock"]
  slots:
    title: {type: text, description: Title wanted, called: [title, book], ask: ["What's the title?", "Which book?"], say: ["it's called {}", "I'm looking for {}", "the title is {}"], add: ["called {}"], values: [Middlemarch, Salt and Stone, Rivers of the North, Beloved, Practical Beekeeping, Dune, Letters from a Cold Island, Silent Spring]}
    author: {type: text, pool: person, description: Author, called: [author, writer], ask: ["Who wrote it?", "Author?"], say: ["it's by {}", "{} wrote it", "the author is {}"], add: ["by {}"]}
    borrower: {type: text, pool: person, description: Member making the request, called: [my name, borrower], ask: ["Your name?", "Who's borrowing it?"], say: ["hold it for {}", "I'm {}", "the request is from {}"], add: []}
    card_no: {type: text, code: ["L#######", "##########"], description: Library card number, called: [card number], ask: ["Card number?", "What's the number on your card?"], say: ["my card is {}", "card number {}", "the barcode reads {}"], add: []}
    edition: {type: enum, description: Physical format, called: [format], ask: ["Which format?", "Standard, large print or audio?"], say: ["I need it in {}", "get the {} version", "{} if possible"], add: ["in {}"], values: {standard: [ordinary print, regular print], large_print: [big type], audio_cd: [audiobook, CD], braille: [embossed braille]}, implied: {large_print: ["I struggle with small text"], audio_cd: ["I want to listen in the car"]}}
    need_by: {type: date, looks: ahead, description: Last useful date, called: [deadline], ask: ["When do you need it by?", "Is there a deadline?"], say: ["I need it by {}", "it's no use after {}", "it has to arrive before {}"], add: ["by {}"]}
    max_fee: {type: number, range: [2, 30], money: true, description: Highest fee accepted, called: [fee limit], ask: ["What's the most you'd pay?", "Maximum fee?"], say: ["I'll pay up to {}", "no more than {} in fees", "{} is my limit"], add: []}
  dialogues:
    - |
      U: Could you get Silent Spring by Rachel Carson? My eyes aren't good with small type. || title=Silent Spring; author=Rachel Carson; edition=large_print
      A: Certainly. Your name?
      U: Doris Kemp, card L2209183 || borrower=Doris Kemp; card_no=L2209183
      A: Any deadline?
      U: No hurry at all. || need_by=dontcare
    - |
      U: something by Ian Moffat, about canals || author=Ian Moffat
      A: There's Cut and Lock, or Towpath Years.
      U: the second || title=Towpath Years
      A: The fee could be 12.
      U: I'd go to 8 and no more || max_fee=8 || refuse
    - |
      U: dune on cd || title=dune; edition=audio_cd
      U: by april 5 road trip is the 7th || need_by=2027-04-05
      U: request it please || || book
    - |
      U: I ordered Emma but book club's switched to Persuasion || title=Persuasion || change
      A: Same deadline, the 24th?
      U: a week later now || need_by=2027-03-31 || refuse
      A: Format?
      U: normal print || edition=standard
    - |
      A: Author?
      U: Marcus Bell || author=Marcus Bell
      A: I can't find him.
      U: oh sorry I thought you meant my name. no idea who wrote it || borrower=Marcus Bell; author=
      A: Title?
      U: Practical Beekeeping, the 1974 one || title=Practical Beekeeping
- name: transit_lost_property
  description: Report something left on public transport.
  openers: ["I left something behind on my journey", "is this lost property", "hoping someone's handed my stuff in"]
  slots:
    item: {type: text, description: What was lost, called: [item], ask: ["What did you lose?", "What's the item?"], say: ["I left my {}", "I've lost my {}", "it's my {} that's missing"], add: [], values: [umbrella, rucksack, reading glasses, violin case, scarf, hearing aid, stuffed rabbit, winter coat]}
    colour: {type: text, description: Colour of the item, called: [colour, color], ask: ["What colour is it?", "Color?"], say: ["it's {}", "the colour is {}", "look for a {} one"], add: [], values: [black, navy, bright yellow, red, dark green, grey and white, tan, pale pink]}
    vehicle: {type: enum, description: Mode of transport, called: [transport], ask: ["What were you travelling on?", "Bus, train, tram or ferry?"], say: ["I was on the {}", "it's still on the {}", "I'd taken the {}"], add: ["on the {}"], values: {bus: [coach, double decker], train: [railway], tram: [streetcar, light rail], ferry: [boat]}, implied: {ferry: ["I left it up on deck during the crossing"], train: ["it was in the quiet carriage"]}}
    boarded: {type: text, pool: city, description: Where the passenger got on, called: [boarding point], ask: ["Where did you get on?", "Travelling from?"], say: ["I got on at {}", "I boarded in {}", "I was coming from {}"], add: ["from {}"]}
    alighted: {type: text, pool: city, description: Where the passenger got off, called: [stop I got off], ask: ["Where did you get off?", "Travelling to?"], say: ["I got off at {}", "I was heading to {}", "my stop was {}"], add: ["to {}"]}
    travel_date: {type: date, looks: back, description: Day of travel, called: [day], ask: ["Which day?", "When did you travel?"], say: ["I travelled {}", "this was on {}", "I lost it {}"], add: []}
    dep_time: {type: time, hours: [5, 23], description: Departure time, called: [departure time], ask: ["What time did it leave?", "Which departure?"], say: ["it left at {}", "I caught the {}", "we set off around {}"], add: []}
    phone: {type: phone, description: Contact number, called: [number], ask: ["A number in case it turns up?", "Phone?"], say: ["call {} if you find it", "I'm on {}", "my number is {}"], add: []}
  dialogues:
    - |
      U: left a navy rucksack on the 17:42 train from Derby to Sheffield last night || colour=navy; item=rucksack; dep_time=17:42; vehicle=train; boarded=Derby; alighted=Sheffield; travel_date=2027-03-09
      A: A number for you?
      U: 07700 900 615 || phone=07700900615
      A: We'll ring.
      U: how long do you keep things || || ask
    - |
      U: My 3 year old lost her stuffed rabbit and won't sleep || item=stuffed rabbit
      A: Oh no. Color?
      U: Was white, more gray now. Put gray || colour=gray
      A: Where?
      U: On the boat to Bremerton, Sunday || vehicle=ferry; alighted=Bremerton; travel_date=2027-03-07
    - |
      U: glasses on the number 12 bus || item=glasses; vehicle=bus
      U: this morning quarter to eight || travel_date=2027-03-10; dep_time=07:45
      U: no the one after, five past || dep_time=08:05
    - |
      A: Oxford to Reading?
      U: The reverse, I was going home. || boarded=Reading; alighted=Oxford || refuse
      A: We have a black umbrella and a red one.
      U: Mine's the red! || item=umbrella; colour=red
      A: Phone?
      U: oh one six three two nine six oh four four eight || phone=01632960448
    - |
      U: reported a scarf lost on the tram || item=scarf; vehicle=tram
      A: Date?
      U: march 4 || travel_date=2027-03-04
      A: Nothing yet.
      U: its ok it was up my sleeve all along, close the report || || cancel
- name: food_bank_volunteer
  description: Sign up to volunteer at a food bank.
  openers: ["I'd like to volunteer", "do you need any helpers", "want to give some time to the food bank"]
  slots:
    volunteerName: {type: text, pool: person, description: Volunteer's name, called: [name], ask: ["What's your name?", "Who's volunteering?"], say: ["I'm {}", "sign up {}", "the volunteer is {}"], add: []}
    referee: {type: text, pool: person, description: Character reference, called: [referee, reference], ask: ["Who can give you a reference?", "Name of a referee?"], say: ["{} will vouch for me", "my reference is {}", "ask {} about me"], add: []}
    roles: {type: enum, multiple: true, description: Roles of interest, called: [roles, jobs], ask: ["What would you like to do?", "Which roles interest you?"], say: ["I could help with {}", "I'd enjoy {}", "put me on {}"], add: ["with {}"], values: {sorting: [stacking shelves, the stockroom], driving: [deliveries], front_desk: [greeting, reception], admin: [paperwork, office work], fundraising: [raising money]}, implied: {driving: ["I can take food out in my van"], front_desk: ["I'd like to welcome people in"], admin: ["I'm good with spreadsheets"]}}
    hoursPerWeek: {type: integer, range: [2, 20], description: Hours offered each week, called: [hours], ask: ["How many hours a week?", "How much time can you give?"], say: ["I can give {} hours a week", "I've {} hours spare", "about {} hours weekly"], add: ["for {} hours a week"]}
    firstShift: {type: date, looks: ahead, description: First shift date, called: [start date], ask: ["When could you start?", "Date of your first shift?"], say: ["I can start {}", "I'm free from {}", "my first day could be {}"], add: ["from {}"]}
    canLift: {type: boolean, description: Able to lift heavy crates, called: [lifting], ask: ["Can you lift heavy crates?", "OK with lifting?"], implied: {"yes": ["heavy boxes are no problem", "I'm pretty strong", "happy to do the lugging"], "no": ["I have a bad back", "light duties only", "I can't carry much"]}}
    email: {type: email, description: Email for the rota, called: [email], ask: ["Email for the rota?", "What's your email?"], say: ["send the rota to {}", "email me at {}", "it's {} for email"], add: []}
  dialogues:
    - |
      U: Just retired after 31 years in accounts and could do your paperwork, six hours a week or so || roles=admin; hoursPerWeek=6
      A: Wonderful. Can you lift?
      U: Not with my hip || canLift=no
      A: Name and a referee?
      U: Gordon Tait, and you can ask Mary Quinn || volunteerName=Gordon Tait; referee=Mary Quinn
    - |
      A: We need sorting, driving and front desk.
      U: first two || roles=sorting+driving
      A: Drivers must be over 25.
      U: ah im 19 so not that || roles=sorting
      A: Start Saturday?
      U: the saturday after || firstShift=2027-03-20 || refuse
    - |
      U: keisha long here happy to do anything || volunteerName=keisha long; roles=dontcare
      U: two mornings three hours each || hoursPerWeek=6
      U: klong at example dot com sign me up || email=klong@example.com || book
    - |
      U: I'm due to start tomorrow but need to make it Monday || firstShift=2027-03-15 || change
      A: No problem. OK with crates?
      U: sure, I used to do removals || canLift=yes
      A: Great.
      U: is there parking? || || ask
    - |
      A: Referee?
      U: My old boss, Neil Park. || referee=Neil Park
      A: Could you do ten hours?
      U: Half that. || hoursPerWeek=5 || refuse
      A: Five it is.
      U: Oh, and use Fatima Noor for the reference, Neil's abroad. || referee=Fatima Noor
- name: report_street_fault
  description: Tell the city about a defect in the street.
  openers: ["I want to report a problem on my road", "something in the street needs fixing", "is this the highways department"]
  slots:
    fault_type: {type: enum, description: Kind of defect, called: [problem], ask: ["What's the problem?", "What needs fixing?"], say: ["there's {}", "I'm reporting {}", "we've got {}"], add: ["about {}"], values: {POTHOLE: [a hole in the road, a crater], STREETLIGHT: [a dead lamp, a light out], BLOCKED_DRAIN: [a clogged gully], GRAFFITI: [spray paint, tagging], FLY_TIPPING: [dumped rubbish, illegal dumping]}, implied: {POTHOLE: ["the tarmac's caved in"], STREETLIGHT: ["it's pitch black at night"], BLOCKED_DRAIN: ["the rain won't go down the grate"]}}
    road: {type: text, description: Road where the fault is, called: [road, street], ask: ["Which road is it on?", "What street?"], say: ["it's on {}", "it's halfway along {}", "the street is {}"], add: ["on {}"], values: [High Street, Route 9, Beech Avenue, Gasworks Lane, South Main, Queen Elizabeth Drive, Broadway, Ferry Road]}
    cross_street: {type: text, description: Nearest junction, called: [junction, cross street], ask: ["Nearest junction?", "What's the cross street?"], say: ["the nearest junction is {}", "it's by the corner with {}", "just past the turning for {}"], add: ["near {}"], values: [Park Row, 5th Avenue, School Lane, Oak, Victoria Crescent, Depot Street, Old London Road, Pine Hill]}
    first_noticed: {type: date, looks: back, description: When it was first seen, called: [date noticed], ask: ["When did you first see it?", "Since when?"], say: ["I spotted it {}", "it's been like that since {}", "it appeared on {}"], add: ["since {}"]}
    how_many: {type: integer, range: [1, 8], description: Number of defects, called: [number], ask: ["How many are there?", "Is it one or several?"], say: ["there are {} of them", "I counted {}", "it's in {} places"], add: []}
    dangerous: {type: boolean, description: Poses an immediate danger, called: [danger], ask: ["Is it dangerous?", "Is anyone at risk?"], implied: {"yes": ["someone's going to get hurt", "cars are swerving round it", "it's a real hazard"], "no": ["it's just an eyesore", "nobody's at risk", "annoying but harmless"]}}
    updates_to: {type: email, description: Email for progress updates, called: [email], ask: ["Email for updates?", "Where shall we send progress?"], say: ["keep me posted at {}", "updates to {}", "let me know on {}"], add: []}
  dialogues:
    - |
      U: massive pothole on Ferry Road by the School Lane turning, cars are swerving into oncoming traffic || fault_type=POTHOLE; road=Ferry Road; cross_street=School Lane; dangerous=yes
      A: Just one?
      U: one big and two smaller || how_many=3
      A: Since when?
      U: last thursday || first_noticed=2027-03-04
    - |
      A: Which street?
      U: Broadway at 5th || road=Broadway; cross_street=5th
      A: What's wrong?
      U: Two lamps are out. || fault_type=STREETLIGHT; how_many=2
      A: Email?
      U: t.nguyen@example.com, sorry, .org || updates_to=t.nguyen@example.org
    - |
      U: someones dumped a load of tyres on gasworks lane || fault_type=FLY_TIPPING; road=gasworks lane
      U: werent there sunday, saw them monday || first_noticed=2027-03-08
      U: not blocking anything just ugly || dangerous=no
    - |
      A: Is it the blocked drain already logged on Beech Avenue?
      U: Same road, but mine's graffiti. || road=Beech Avenue; fault_type=GRAFFITI || refuse
      A: Nearest junction?
      U: Park Row. Will it be gone within 7 days? || cross_street=Park Row || ask
      A: Usually.
      U: Put it through, then. || || book
    - |
      U: drain's overflowing on High Street, updates to bev@example.net || fault_type=BLOCKED_DRAIN; road=High Street; updates_to=bev@example.net
      A: We'll add you to our newsletter too.
      U: no, delete my email in that case || updates_to= || refuse
      A: Removed.
      U: 2000 a year council tax and this is what we get || || off_topic
- name: order_vital_certificate
  description: Order an official copy of a certificate from the register office.
  openers: ["I need a copy of a certificate", "how do I order from vital records", "want a replacement certificate from the registrar"]
  slots:
    cert_type: {type: enum, description: Kind of record, called: [certificate type], ask: ["Which kind of certificate?", "Birth, marriage or death?"], say: ["it's a {} certificate", "I need the {} record", "the {} one"], add: [], values: {birth: [live birth], marriage: [wedding], death: [death registration], civil_partnership: [civil union]}, implied: {birth: ["I need to prove where I was born"], marriage: ["I have to show we're husband and wife"], death: ["the bank wants proof that he's passed"]}}
    subject_name: {type: text, pool: person, description: Person named on the record, called: [name on the certificate], ask: ["Whose certificate is it?", "What name is on the record?"], say: ["the record is for {}", "it's in the name of {}", "the certificate names {}"], add: ["for {}"]}
    applicant_name: {type: text, pool: person, description: Person ordering, called: [applicant, my name], ask: ["Who's applying?", "And your own name?"], say: ["I'm {}", "{} is ordering it", "the applicant is {}"], add: []}
    registered_in: {type: text, pool: city, description: Place of registration, called: [place, district], ask: ["Where was it registered?", "Which town?"], say: ["it was registered in {}", "it took place in {}", "the office was {}"], add: ["from {}"]}
    year: {type: integer, range: [1920, 2026], description: Year of the event, called: [year], ask: ["Which year?", "What year was it?"], say: ["it was in {}", "the year was {}", "look under {}"], add: ["from {}"]}
    copies: {type: integer, range: [1, 8], description: Copies wanted, called: [copies], ask: ["How many copies?", "Number of copies?"], say: ["I need {} copies", "print {}", "send me {} of them"], add: ["{} copies"]}
    priority: {type: boolean, description: Next-day service, called: [priority service, rush], ask: ["Do you want priority service?", "Shall we rush it?"], implied: {"yes": ["it's urgent", "I'll pay for next day", "expedite it"], "no": ["there's no rush", "standard service is fine", "I can wait a few weeks"]}}
  dialogues:
    - |
      U: need my birth certificate urgently for a passport, born in Cardiff in 1988 || cert_type=birth; priority=yes; registered_in=Cardiff; year=1988
      A: Your name?
      U: Rhian Evans, same on the certificate || applicant_name=Rhian Evans; subject_name=Rhian Evans
      A: Copies?
      U: just the one || copies=1
    - |
      U: My father Walter Boyd died last year and I need the certificate. || subject_name=Walter Boyd; cert_type=death; year=2026
      A: I'm sorry. How many copies?
      U: One each for the bank, the insurer and the lawyer. || copies=3
      A: Rush service is 25 more.
      U: Regular is fine. || priority=no || refuse
    - |
      U: marriage record for ida novak chicago || cert_type=marriage; subject_name=ida novak; registered_in=chicago
      U: nineteen fifty two or no fifty three || year=1953
      U: im her grandson ben novak place the order || applicant_name=ben novak || book
    - |
      U: I ordered 2 copies on Monday, can I make that 4 || copies=4 || change
      A: Yes. Civil partnership, Brighton, 2009?
      U: it was Hove actually, rest is right || cert_type=civil_partnership; registered_in=Hove; year=2009 || refuse
      A: Corrected.
      U: will they come by the 19th? || || ask
    - |
      A: I found two for Joseph Adler, 1931 and 1946.
      U: the older one || subject_name=Joseph Adler; year=1931
      A: Priority?
      U: whichever, it's only for the family tree || priority=dontcare
      A: Shall I order it?
      U: yes please || || agree, book
